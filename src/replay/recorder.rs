//! Writes a replay as it is played, flushing every second.

use std::io::{self, Write};

use flate2::{Compression, write::GzEncoder};
use serde::Serialize;
use vectorcade_kit::{Event, Input, TICKS_PER_SECOND};

use super::format::{
    Digest, Header, LONGEST_LINE, MOST_BYTES, MOST_TICKS, PadChange, Report, Seal, Second,
};
use crate::timeline::Timeline;

/// The state is stored this often, if the file stays within its allowance.
const STATE_TICKS: u32 = 2 * TICKS_PER_SECOND;
/// Packed bytes that a second may take: 130 kB a minute, which leaves room for the header.
const ALLOWANCE: u64 = 130_000 / 60;

/// A replay being written. Dropped without [`Self::finish`], it is a replay cut short.
pub struct Recorder<W: Write> {
    header: Header,
    out: GzEncoder<Counted<W>>,
    seal: Seal,
    unpacked: u64,
    held: Input,
    changes: Vec<PadChange>,
    events: Vec<(u8, Event)>,
    /// Packed bytes written before the first second.
    preamble: u64,
    last_state_tick: u32,
}

impl<W: Write> Recorder<W> {
    /// Writes the header.
    pub fn new(out: W, header: Header) -> io::Result<Self> {
        let mut recorder = Self {
            header: header.clone(),
            out: GzEncoder::new(Counted { out, bytes: 0 }, Compression::default()),
            seal: Seal::default(),
            unpacked: 0,
            held: Input::default(),
            changes: Vec::new(),
            events: Vec::new(),
            preamble: 0,
            last_state_tick: 0,
        };
        recorder.write_line(&header)?;
        recorder.preamble = recorder.out.get_ref().bytes;
        Ok(recorder)
    }

    /// Records the step that `timeline` has just taken with `input`.
    pub fn record(&mut self, input: &Input, timeline: &Timeline) -> io::Result<()> {
        let tick = timeline.tick();
        if tick > MOST_TICKS || self.unpacked + LONGEST_LINE > MOST_BYTES {
            return Err(io::Error::other("a replay holds at most 12 hours and 128 MiB"));
        }
        let offset = ((tick - 1) % TICKS_PER_SECOND) as u8;
        self.events.extend(input.event.clone().map(|event| (offset, event)));
        let seats = self.header.setup.seats.len();
        for (seat, (pad, held)) in (0..).zip(input.pads.iter().zip(&mut self.held.pads)).take(seats)
        {
            if pad != held {
                *held = *pad;
                self.changes.push((offset, seat, pad.movement, pad.aim, pad.pointer, pad.buttons));
            }
        }
        if !tick.is_multiple_of(TICKS_PER_SECOND) {
            return Ok(());
        }

        // When pads alone use up the allowance, states thin out but never stop.
        let spent = self.out.get_ref().bytes - self.preamble;
        let affordable = spent <= ALLOWANCE * u64::from(tick / TICKS_PER_SECOND);
        let with_state =
            tick - self.last_state_tick >= if affordable { STATE_TICKS } else { 10 * STATE_TICKS };
        self.write_second(timeline, with_state, None)
    }

    /// Writes the last part of a second, the final state and the result.
    pub fn finish(mut self, timeline: &Timeline) -> io::Result<W> {
        self.write_second(timeline, true, Some(self.header.report(timeline)))?;
        Ok(self.out.finish()?.out)
    }

    fn write_second(
        &mut self,
        timeline: &Timeline,
        with_state: bool,
        result: Option<Report>,
    ) -> io::Result<()> {
        if with_state {
            self.last_state_tick = timeline.tick();
        }
        let second = Second {
            tick: timeline.tick(),
            pads: std::mem::take(&mut self.changes),
            events: std::mem::take(&mut self.events),
            check: Digest(timeline.machine.check()),
            state: with_state.then(|| timeline.machine.state()),
            result,
        };
        self.write_line(&second)
    }

    fn write_line(&mut self, value: &impl Serialize) -> io::Result<()> {
        let line = self.seal.close(value);
        self.unpacked += line.len() as u64;
        self.out.write_all(&line)?;
        self.out.flush()
    }
}

struct Counted<W> {
    out: W,
    bytes: u64,
}

impl<W: Write> Write for Counted<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write(bytes).inspect(|&written| self.bytes += written as u64)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
