//! Plays a recording again, and seeks within it.
//!
//! If the rules have changed, the game drifts from what was recorded. Playback notices at the next
//! check, and from then on returns to each stored state as it comes, so it still reaches the
//! recorded end.

use anyhow::Result;
use vectorcade_kit::TICKS_PER_SECOND;

use super::{Digest, Recording};
use crate::{
    machine::Rom,
    timeline::{CUE_TICKS, Snapshot, Timeline},
};

/// A seek replays at most this many ticks, and the life of a cue.
const SNAPSHOT_TICKS: u32 = 5 * TICKS_PER_SECOND;

/// A recording, and a place in it.
pub struct Playback {
    recording: Recording,
    shown: Timeline,
    /// Runs ahead to take snapshots.
    scout: Timeline,
    snapshots: Vec<Snapshot>,
    /// The first tick known not to match the recording.
    drift: Option<u32>,
}

impl Playback {
    /// At tick 0.
    pub fn new(recording: Recording, rom: &Rom) -> Result<Self> {
        let shown = recording.header.start(rom)?;
        let scout = Timeline::new(shown.machine.duplicate());
        Ok(Self { recording, snapshots: vec![shown.snapshot()], shown, scout, drift: None })
    }

    /// What is being played.
    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    /// The game at the current tick.
    pub fn timeline(&self) -> &Timeline {
        &self.shown
    }

    /// Whether the game has stopped matching the recording, and follows its stored states.
    pub fn has_drifted(&self) -> bool {
        self.drift.is_some_and(|tick| tick <= self.shown.tick())
    }

    /// Advances one tick; false at the end.
    pub fn step(&mut self) -> bool {
        follow(&self.recording, &mut self.shown, &mut self.drift)
    }

    /// Goes to `tick`, or to the end. The picture is the same as after straight play.
    pub fn seek(&mut self, tick: u32) {
        let tick = tick.min(self.recording.ticks());
        let snapshot = tick.saturating_sub(CUE_TICKS) / SNAPSHOT_TICKS;
        if !(snapshot * SNAPSHOT_TICKS..=tick).contains(&self.shown.tick()) {
            self.index((snapshot * SNAPSHOT_TICKS).saturating_sub(self.scout.tick()));
            self.shown.return_to(&self.snapshots[snapshot as usize]);
        }
        while self.shown.tick() < tick && self.step() {}
    }

    /// Works up to `ticks` further ahead, so that later seeks are quick; false once it is done.
    pub fn index(&mut self, ticks: u32) -> bool {
        for _ in 0..ticks {
            if !follow(&self.recording, &mut self.scout, &mut self.drift) {
                return false;
            }
            if self.scout.tick().is_multiple_of(SNAPSHOT_TICKS) {
                self.snapshots.push(self.scout.snapshot());
            }
        }
        true
    }
}

fn follow(recording: &Recording, timeline: &mut Timeline, drift: &mut Option<u32>) -> bool {
    if timeline.tick() >= recording.ticks() {
        return false;
    }
    timeline.step(&recording.input(timeline.tick()));
    if let Some(stop) = recording.stop_at(timeline.tick()) {
        if drift.is_none() && Digest(timeline.machine.check()) != stop.check {
            *drift = Some(stop.tick);
        }
        if let Some(state) =
            stop.state.as_deref().filter(|_| drift.is_some_and(|tick| tick <= stop.tick))
        {
            // A state that no longer loads is passed over: the pads still play, and the next may load.
            _ = timeline.machine.restore(state);
        }
    }
    true
}
