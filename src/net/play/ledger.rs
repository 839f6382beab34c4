//! What is settled: recorded, compared with the peers, and passed on to watchers.

use std::{collections::BTreeMap, fs::File};

use anyhow::{Context, Result};
use vectorcade_kit::{Input, MAX_SEATS, TICKS_PER_SECOND};

use super::pads::PackedPad;
use crate::{
    net::{
        Wire,
        protocol::{Request, encode},
    },
    replay::Recorder,
    timeline::Timeline,
};

/// Watchers are sent this many ticks at a time.
pub const STREAM_TICKS: u32 = 6;
const DIGESTS_KEPT: usize = 64;

pub type Streamed = Vec<[PackedPad; MAX_SEATS]>;

pub struct Ledger {
    /// The game at the last settled tick.
    pub settled: Timeline,
    pub recorders: Vec<Recorder<File>>,
    /// Why a recording stopped.
    pub complaints: Vec<anyhow::Error>,
    /// The first tick for which two digests differ.
    pub desync: Option<u32>,
    last_tick: u32,
    digests: BTreeMap<u32, u64>,
    stream: Option<Streamed>,
}

impl Ledger {
    pub fn new(start: &Timeline, last_tick: u32, has_watchers: bool) -> Self {
        let (recorders, complaints, desync, digests) = Default::default();
        Self {
            settled: (&start.snapshot()).into(),
            recorders,
            complaints,
            desync,
            last_tick,
            digests,
            stream: has_watchers.then(Vec::new),
        }
    }

    pub fn is_complete(&self) -> bool {
        self.settled.is_over() || self.settled.tick() >= self.last_tick
    }

    /// `after` is the game after the next tick, which `input` made.
    pub fn enter(&mut self, input: &Input, after: Timeline, wire: &mut dyn Wire) {
        self.settled = after;
        self.recorders.retain_mut(|recorder| {
            let recorded =
                recorder.record(input, &self.settled).context("the recording stops here");
            recorded.map_err(|error| self.complaints.push(error)).is_ok()
        });
        let (tick, is_last) = (self.settled.tick(), self.is_complete());
        if let Some(stream) = &mut self.stream {
            stream.push(input.pads.map(Into::into));
            if tick.is_multiple_of(STREAM_TICKS) || is_last {
                wire.send(Request::Stream(
                    tick - stream.len() as u32,
                    tick,
                    encode(&std::mem::take(stream)),
                ));
            }
        }
        if tick.is_multiple_of(TICKS_PER_SECOND) || is_last {
            let digest = self.settled.machine.digest();
            wire.send(Request::Settled(tick, digest));
            self.compare(tick, digest);
        }
    }

    pub fn compare(&mut self, tick: u32, digest: u64) {
        if *self.digests.entry(tick).or_insert(digest) != digest {
            self.desync.get_or_insert(tick);
        }
        if self.digests.len() > DIGESTS_KEPT {
            self.digests.pop_first();
        }
    }

    pub fn close(&mut self) {
        for recorder in self.recorders.drain(..) {
            let finish = || -> Result<()> { Ok(recorder.finish(&self.settled)?.sync_all()?) };
            self.complaints.extend(finish().context("cannot finish the recording").err());
        }
    }
}

/// However a match ends, it leaves a whole replay.
impl Drop for Ledger {
    fn drop(&mut self) {
        self.close();
    }
}
