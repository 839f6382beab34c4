//! A game moving through time: its tick, the cues still alive, and snapshots to go back to.

mod clock;

use std::collections::VecDeque;

pub use clock::Clock;
use vectorcade_kit::{Cue, Cues, Input, Outcome, TICK, TICKS_PER_SECOND};

use crate::machine::Machine;

/// No cue is alive this many ticks after it was written.
pub const CUE_TICKS: u32 = Cue::LONGEST_LIFE as u32 * TICKS_PER_SECOND;

/// A machine, and the log of what it has announced.
pub struct Timeline {
    /// The game.
    pub machine: Box<dyn Machine>,
    tick: u32,
    log: VecDeque<Logged>,
}

/// A cue, and when it was written.
#[derive(Clone, Debug)]
pub struct Logged {
    /// The tick that its step produced.
    pub tick: u32,
    /// Its place among that step's cues.
    pub index: u32,
    /// What was written.
    pub cue: Cue,
}

/// A moment that a timeline can return to.
pub struct Snapshot {
    tick: u32,
    machine: Box<dyn Machine>,
}

impl Snapshot {
    /// How many steps had been taken.
    pub fn tick(&self) -> u32 {
        self.tick
    }
}

/// With no cues.
impl From<&Snapshot> for Timeline {
    fn from(snapshot: &Snapshot) -> Self {
        Self { machine: snapshot.machine.duplicate(), tick: snapshot.tick, log: VecDeque::new() }
    }
}

impl Timeline {
    /// At tick 0.
    pub fn new(machine: Box<dyn Machine>) -> Self {
        Self { machine, tick: 0, log: VecDeque::new() }
    }

    /// How many steps have been taken.
    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// Whether the outcome is known.
    pub fn is_over(&self) -> bool {
        self.machine.status().outcome != Outcome::Unfinished
    }

    /// Advances one tick.
    pub fn step(&mut self, input: &Input) {
        let mut cues = Cues::default();
        self.machine.step(input, &mut cues);
        self.tick += 1;
        let tick = self.tick;
        self.log.extend((0..).zip(cues.into_vec()).map(|(index, cue)| Logged { tick, index, cue }));
        // A second is kept in hand for a rollback to bring back into view.
        let dead =
            self.log.partition_point(|logged| logged.tick + CUE_TICKS + TICKS_PER_SECOND < tick);
        self.log.drain(..dead);
    }

    /// This moment.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot { tick: self.tick, machine: self.machine.duplicate() }
    }

    /// Goes to a snapshot, forgetting any cue written after it. Pictures are whole at once after a
    /// short rollback, and [`CUE_TICKS`] steps after a longer jump.
    pub fn return_to(&mut self, snapshot: &Snapshot) {
        (self.tick, self.machine) = (snapshot.tick, snapshot.machine.duplicate());
        self.log.truncate(self.log.partition_point(|logged| logged.tick <= snapshot.tick));
    }

    /// Each cue that may be alive `fraction` of the way through the last step, with its age in
    /// seconds, oldest first.
    pub fn cues(&self, fraction: f32) -> impl Iterator<Item = (&Logged, f32)> {
        let alive = self.log.partition_point(|logged| logged.tick + CUE_TICKS <= self.tick);
        self.log
            .range(alive..)
            .map(move |logged| (logged, ((self.tick - logged.tick) as f32 + fraction) * TICK))
    }

    /// The cues that the last step wrote.
    pub fn fresh_cues(&self) -> impl Iterator<Item = &Cue> {
        let fresh = self.log.partition_point(|logged| logged.tick < self.tick);
        self.log.range(fresh..).map(|logged| &logged.cue)
    }
}
