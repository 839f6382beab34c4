//! Reads a replay a line at a time, as far as it is sound.

use std::{
    collections::BTreeMap,
    io::{self, BufRead, BufReader, Read, Seek},
};

use flate2::read::MultiGzDecoder;
use serde::Deserialize;
use serde_json::value::RawValue;
use vectorcade_kit::{Event, Input, MAX_SEATS, Pad, TICKS_PER_SECOND};

use super::format::{
    Digest, Header, LONGEST_LINE, MOST_BYTES, MOST_TICKS, Report, Seal, Second, VERSION,
};

/// A replay in memory.
#[derive(Debug)]
pub struct Recording {
    /// How the game started.
    pub header: Header,
    /// What was stored at the end of each second, and of the game.
    pub stops: Vec<Stop>,
    /// The recorded result, or why the file stops before it.
    pub end: Result<Report, Flaw>,
    /// For each seat, its pad from each tick on.
    pads: [Vec<(u32, Pad)>; MAX_SEATS],
    events: BTreeMap<u32, Event>,
}

/// What was stored about one moment.
#[derive(Debug)]
pub struct Stop {
    pub tick: u32,
    pub check: Digest,
    pub state: Option<Box<RawValue>>,
}

/// Why a replay stops early. What comes before still plays.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Flaw {
    /// The file ends before the result.
    #[error(
        "the file is cut short after second {0}: the game was stopped abruptly, or the copy is incomplete"
    )]
    CutShort(u32),
    /// The bytes are not those that were written.
    #[error("the file is damaged or was edited after second {second}: {cause}")]
    Damaged {
        /// The last sound second.
        second: u32,
        /// What gave it away.
        cause: String,
    },
}

/// Why none of a file can be played.
#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    /// No bytes at all.
    #[error("the file is empty")]
    Empty,
    /// Some other kind of file.
    #[error("this is not a Vectorcade replay, which is JSON Lines packed with gzip")]
    Foreign,
    /// It has no sound header.
    #[error("{0}")]
    Flawed(Flaw),
    /// Its version is too high.
    #[error(
        "this replay is in format {0}, from a newer release; this one reads up to format {VERSION}"
    )]
    Newer(u64),
    /// It is past a stated limit.
    #[error("this replay is over the limit of {0}")]
    OverLimit(&'static str),
    /// The file itself could not be read.
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Recording {
    /// Reads a whole replay.
    pub fn read(mut file: impl Read + Seek) -> Result<Self, Unreadable> {
        // Unpacking is much faster than parsing, so this refuses a huge file sooner.
        let unpacked =
            io::copy(&mut MultiGzDecoder::new(&mut file).take(MOST_BYTES + 1), &mut io::sink());
        if unpacked.is_ok_and(|bytes| bytes > MOST_BYTES) {
            return Err(Unreadable::OverLimit("128 MiB unpacked"));
        }
        file.rewind()?;

        let mut lines = Lines::open(file)?;
        let header = lines.header()?;
        let mut recording = Self {
            header,
            stops: Vec::new(),
            end: Err(Flaw::CutShort(0)),
            pads: Default::default(),
            events: BTreeMap::new(),
        };
        recording.end = match recording.read_seconds(&mut lines) {
            Ok(report) => Ok(report),
            Err(Unreadable::Flawed(flaw)) => Err(flaw),
            Err(other) => return Err(other),
        };
        Ok(recording)
    }

    /// Reads no further than the header.
    pub fn read_header(file: impl Read) -> Result<Header, Unreadable> {
        Lines::open(file)?.header()
    }

    /// How many ticks can be played.
    pub fn ticks(&self) -> u32 {
        self.stops.last().map_or(0, |stop| stop.tick)
    }

    /// The pads for the step from `tick` to the next.
    pub fn input(&self, tick: u32) -> Input {
        let held = |changes: &Vec<(u32, Pad)>| {
            changes[..changes.partition_point(|&(from, _)| from <= tick)]
                .last()
                .map_or(Pad::default(), |change| change.1)
        };
        Input { pads: self.pads.each_ref().map(held), event: self.events.get(&tick).cloned() }
    }

    /// What was stored at `tick`, if anything.
    pub fn stop_at(&self, tick: u32) -> Option<&Stop> {
        self.stops
            .get((tick.div_ceil(TICKS_PER_SECOND) as usize).checked_sub(1)?)
            .filter(|stop| stop.tick == tick)
    }

    fn read_seconds(&mut self, lines: &mut Lines<impl Read>) -> Result<Report, Unreadable> {
        loop {
            lines.advance()?;
            let second: Second = lines.parse()?;
            if second.tick > MOST_TICKS {
                return Err(Unreadable::OverLimit("12 hours"));
            }
            let start = self.ticks();
            let length = second.tick.wrapping_sub(start);
            let fits =
                length == TICKS_PER_SECOND || length < TICKS_PER_SECOND && second.result.is_some();
            let seats = self.header.setup.seats.len().min(MAX_SEATS);
            let in_order = second.pads.is_sorted_by(|a, b| (a.0, a.1) < (b.0, b.1));
            let in_range = second
                .pads
                .iter()
                .all(|pad| u32::from(pad.0) < length && usize::from(pad.1) < seats);
            if !(fits && in_order && in_range) {
                return Err(lines.damaged("its ticks or seats are out of order"));
            }

            for (offset, seat, movement, aim, pointer, buttons) in second.pads {
                self.pads[usize::from(seat)]
                    .push((start + u32::from(offset), Pad { movement, aim, pointer, buttons }));
            }
            self.events.extend(
                second
                    .events
                    .iter()
                    .map(|(offset, event)| (start + u32::from(*offset), event.clone())),
            );
            if length == 0 {
                self.stops.pop();
            }
            self.stops.push(Stop { tick: second.tick, check: second.check, state: second.state });
            lines.second = second.tick / TICKS_PER_SECOND;
            if let Some(report) = second.result {
                return lines.expect_end().map(|()| report);
            }
        }
    }
}

/// The unpacked lines of a file.
struct Lines<R: Read> {
    text: BufReader<MultiGzDecoder<BufReader<R>>>,
    line: Vec<u8>,
    seal: Seal,
    unpacked: u64,
    /// The last sound second, for messages.
    second: u32,
}

impl<R: Read> Lines<R> {
    fn open(file: R) -> Result<Self, Unreadable> {
        const GZIP: [u8; 2] = [0x1f, 0x8b];
        let mut file = BufReader::new(file);
        match file.fill_buf()? {
            [] => return Err(Unreadable::Empty),
            start if !GZIP.starts_with(&start[..start.len().min(2)]) => {
                return Err(Unreadable::Foreign);
            }
            _ => {}
        }
        let text = BufReader::new(MultiGzDecoder::new(file));
        Ok(Self { text, line: Vec::new(), seal: Seal::default(), unpacked: 0, second: 0 })
    }

    fn header(&mut self) -> Result<Header, Unreadable> {
        const OPENING: &[u8] = br#"{"vectorcade_replay""#;
        #[derive(Deserialize)]
        struct Version {
            vectorcade_replay: u64,
        }

        let read = self.advance();
        if !self.line.iter().zip(OPENING).all(|(found, expected)| found == expected) {
            return Err(Unreadable::Foreign);
        }
        read?;
        // Before the checksum, which a newer format may work out differently.
        match serde_json::from_slice(&self.line) {
            Ok(Version { vectorcade_replay: version }) if version > VERSION.into() => {
                Err(Unreadable::Newer(version))
            }
            _ => self.parse(),
        }
    }

    /// Reads the next whole line.
    fn advance(&mut self) -> Result<(), Unreadable> {
        self.line.clear();
        let read = (&mut self.text).take(LONGEST_LINE + 1).read_until(b'\n', &mut self.line);
        self.unpacked += self.line.len() as u64;
        match read {
            _ if self.line.len() as u64 > LONGEST_LINE => {
                Err(Unreadable::OverLimit("8 MiB a line"))
            }
            _ if self.unpacked > MOST_BYTES => Err(Unreadable::OverLimit("128 MiB unpacked")),
            Ok(_) if self.line.ends_with(b"\n") => Ok(()),
            Ok(_) => Err(Unreadable::Flawed(Flaw::CutShort(self.second))),
            Err(error) => Err(self.explain(error)),
        }
    }

    fn parse<T: for<'de> Deserialize<'de>>(&mut self) -> Result<T, Unreadable> {
        if !self.seal.holds(&self.line) {
            return Err(self.damaged("its checksum is wrong"));
        }
        serde_json::from_slice(&self.line).map_err(|error| self.damaged(&error.to_string()))
    }

    fn expect_end(&mut self) -> Result<(), Unreadable> {
        match self.text.fill_buf().map(|rest| rest.is_empty()) {
            Ok(true) => Ok(()),
            Ok(false) => Err(self.damaged("there is more after the result")),
            Err(error) => Err(self.explain(error)),
        }
    }

    fn explain(&self, error: io::Error) -> Unreadable {
        match error.kind() {
            io::ErrorKind::UnexpectedEof => Unreadable::Flawed(Flaw::CutShort(self.second)),
            io::ErrorKind::InvalidInput | io::ErrorKind::InvalidData => {
                self.damaged(&error.to_string())
            }
            _ => error.into(),
        }
    }

    fn damaged(&self, cause: &str) -> Unreadable {
        Unreadable::Flawed(Flaw::Damaged { second: self.second, cause: cause.into() })
    }
}
