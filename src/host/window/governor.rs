//! Draws more coarsely when frames run late, and finely again when they no longer would.
//!
//! It steps down quickly and up slowly. Each step up that has to be taken back doubles the wait
//! before the next, so a machine on the edge settles instead of flickering.

use std::time::Duration;

use glam::UVec2;

use crate::show::Look;

/// For each level: by how much the resolution is divided, and whether the costly effects stay.
const LEVELS: [(u32, bool); 4] = [(1, true), (2, true), (3, true), (3, false)];
/// The resolution is never divided to fewer rows than this, where text stops being legible.
const FEWEST_ROWS: u32 = 300;
/// Frames are judged this many at a time.
const BATCH: u32 = 30;
/// A batch with more late frames than this fails. A lone hitch is not the picture's fault.
const MOST_LATE: u32 = 4;
/// The share of a frame's time past which it is late, and under which it has room to spare.
const LATE: f32 = 0.9;
const ROOMY: f32 = 0.4;
/// Batches with room to spare before a step up: at first, and at most.
const PATIENCE: [u32; 2] = [6, 1200];
/// A step up that lasts this many batches was right.
const PROVEN: u32 = 60;

#[derive(Debug)]
pub struct Governor {
    budget: Duration,
    level: usize,
    frames: u32,
    late: u32,
    tight: u32,
    roomy_batches: u32,
    patience: u32,
    /// Batches since a step up that is not yet proven.
    on_trial: Option<u32>,
}

impl Governor {
    /// For frames that may take this long.
    pub fn new(budget: Duration) -> Self {
        Self {
            budget,
            level: 0,
            frames: 0,
            late: 0,
            tight: 0,
            roomy_batches: 0,
            patience: PATIENCE[0],
            on_trial: None,
        }
    }

    /// From 0, the full picture.
    pub fn level(&self) -> usize {
        self.level
    }

    /// By how much to divide a window's size, and the look to draw with.
    pub fn quality(&self, look: Look, size: UVec2) -> (u32, Look) {
        let (divisor, with_effects) = LEVELS[self.level];
        let look = if with_effects { look } else { Look { bloom: 0.0, aberration: 0.0, ..look } };
        // The steps are made for 1080p, so a far larger screen takes larger ones.
        let divisor =
            if divisor > 2 { divisor * (size.min_element() / 1080).max(1) } else { divisor };
        (divisor.min(size.min_element() / FEWEST_ROWS).max(1), look)
    }

    /// Takes the time that a frame took.
    pub fn note(&mut self, work: Duration) {
        self.frames += 1;
        self.late += u32::from(work > self.budget.mul_f32(LATE));
        self.tight += u32::from(work > self.budget.mul_f32(ROOMY));
        if self.late > MOST_LATE {
            self.step_down();
        } else if self.frames == BATCH {
            self.end_batch();
        } else {
            return;
        }
        (self.frames, self.late, self.tight) = (0, 0, 0);
    }

    fn step_down(&mut self) {
        if self.on_trial.take().is_some() {
            self.patience = (self.patience * 4).min(PATIENCE[1]);
        }
        (self.level, self.roomy_batches) = ((self.level + 1).min(LEVELS.len() - 1), 0);
    }

    fn end_batch(&mut self) {
        self.on_trial = self.on_trial.map(|batches| batches + 1);
        if self.on_trial.take_if(|batches| *batches >= PROVEN).is_some() {
            self.patience = PATIENCE[0];
        }
        self.roomy_batches = if self.tight <= MOST_LATE { self.roomy_batches + 1 } else { 0 };
        if self.level > 0 && self.roomy_batches >= self.patience {
            (self.level, self.roomy_batches, self.on_trial) = (self.level - 1, 0, Some(0));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Runs for some seconds on a machine with these costs a level, and counts the changes.
    fn run(governor: &mut Governor, seconds: u32, milliseconds: [u64; 4]) -> usize {
        let changes = (0..seconds * 60).filter(|_| {
            let before = governor.level();
            governor.note(Duration::from_millis(milliseconds[before]));
            governor.level() != before
        });
        changes.count()
    }

    fn governor() -> Governor {
        Governor::new(Duration::from_micros(16_667))
    }

    #[test]
    fn resolution_goes_before_effects_and_both_come_back() {
        let (mut governor, screen) = (governor(), UVec2::new(1920, 1080));
        run(&mut governor, 1, [30, 12, 9, 8]);
        assert_eq!(governor.quality(Look::default(), screen), (2, Look::default()));
        run(&mut governor, 1, [60, 30, 20, 12]);
        assert_eq!(governor.quality(Look::default(), screen).1.bloom, 0.0);
        run(&mut governor, 12, [6, 3, 2, 2]);
        assert_eq!(governor.level(), 0);
    }

    #[test]
    fn a_machine_on_the_edge_settles() {
        let mut governor = governor();
        assert!(run(&mut governor, 300, [18, 6, 4, 3]) <= 9);
        assert_eq!(run(&mut governor, 300, [18, 6, 4, 3]), 0);
    }

    #[test]
    fn an_occasional_hitch_changes_nothing() {
        let mut governor = governor();
        (0..6000).for_each(|frame| {
            governor.note(Duration::from_millis(if frame % 20 == 0 { 90 } else { 8 }));
        });
        assert_eq!(governor.level(), 0);
    }
}
