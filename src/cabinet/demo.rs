//! A game playing itself.

use vectorcade_kit::{Input, TICKS_PER_SECOND};

use super::screen::Stage;
use crate::{host::launch::Choice, machine::Rom, timeline::Timeline};

/// The expert bot on seed 1, which is the same game every time, level after level.
pub struct Demo {
    pub rom: &'static Rom,
    pub timeline: Timeline,
    level: usize,
    ticks_since_outcome: u32,
}

impl Demo {
    /// Of the default mode; `level` wraps round.
    pub fn new(rom: &'static Rom, level: usize) -> Self {
        let levels = rom.info.modes[0].levels;
        let choice = Choice {
            level: Some(levels[level % levels.len()].name.into()),
            unattended: true,
            ..Choice::default()
        };
        let timeline = choice.header(rom).and_then(|header| header.start_with_bots(rom));
        Self {
            rom,
            timeline: timeline.expect("a game's own levels load"),
            level,
            ticks_since_outcome: 0,
        }
    }

    pub fn step(&mut self) {
        let mut input = Input::default();
        self.timeline.machine.ask_bots(&mut input);
        self.timeline.step(&input);
        self.ticks_since_outcome += u32::from(self.timeline.is_over());
        if self.ticks_since_outcome > 2 * TICKS_PER_SECOND {
            *self = Self::new(self.rom, self.level + 1);
        }
    }

    pub fn stage(&self) -> Stage<'_> {
        Stage::new(&self.timeline, self.rom.info.aspect, true)
    }
}
