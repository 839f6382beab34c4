//! Hides rollbacks from the eye and the ear.

use vectorcade_kit::Input;

use crate::{
    audio::{Bank, Heard, listen},
    machine::Machine,
    timeline::{Snapshot, Timeline},
};

/// A correction is eased in over this many ticks.
const EASING_TICKS: u8 = 4;
/// A sound that was taken back may come again this much later, and still be the same sound.
const ECHO_TICKS: u32 = 30;

pub struct Veneer {
    /// What has not been heard before, since this was last taken.
    pub heard: Vec<Heard>,
    bank: Bank,
    /// Sounds that have been played, by tick, and those among them that a rollback took back.
    played: Vec<(u32, &'static str)>,
    undone: Vec<(u32, &'static str)>,
    /// The game as it would be if the guess had been right, its tick, and how long it has been shown.
    mistaken: Option<(Box<dyn Machine>, u32, u8)>,
    /// The true game, while a blend stands in for it on the timeline.
    aside: Option<Box<dyn Machine>>,
}

impl Veneer {
    pub fn new(bank: Bank) -> Self {
        let (heard, played, undone, mistaken, aside) = Default::default();
        Self { heard, bank, played, undone, mistaken, aside }
    }

    pub fn go_back(&mut self, timeline: &mut Timeline, to: &Snapshot) {
        self.mistaken.get_or_insert_with(|| (timeline.machine.duplicate(), timeline.tick(), 0));
        self.undone.extend(self.played.extract_if(.., |sound| sound.0 > to.tick()));
        timeline.return_to(to);
    }

    pub fn step(&mut self, timeline: &mut Timeline, input: &Input) {
        timeline.step(input);
        let tick = timeline.tick();
        if let Some((machine, at, _)) = self.mistaken.as_mut().filter(|it| it.1 < tick) {
            machine.step(input, &mut Default::default());
            *at = tick;
        }
        for sounds in [&mut self.played, &mut self.undone] {
            sounds.retain(|sound| sound.0 + ECHO_TICKS > tick);
        }
        for heard in listen(self.bank, timeline) {
            if let Heard::Sound { name, .. } = heard {
                self.played.push((tick, name));
                if let Some(echo) = self.undone.iter().position(|sound| sound.1 == name) {
                    self.undone.remove(echo);
                    continue;
                }
            }
            self.heard.push(heard);
        }
    }

    /// A game draws between its last two states, so with the mistaken one as the earlier it eases
    /// any correction by itself. This returns how far between them to draw.
    pub fn cover(&mut self, timeline: &mut Timeline) -> Option<f32> {
        self.mistaken.take_if(|it| it.2 + 1 >= EASING_TICKS);
        let (machine, _, shown) = self.mistaken.as_mut()?;
        *shown += 1;
        let mut blend = machine.duplicate();
        blend.follow(&*timeline.machine);
        self.aside = Some(std::mem::replace(&mut timeline.machine, blend));
        Some(f32::from(*shown) / f32::from(EASING_TICKS))
    }

    /// Puts the true game back.
    pub fn uncover(&mut self, timeline: &mut Timeline) {
        if let Some(machine) = self.aside.take() {
            timeline.machine = machine;
        }
    }
}
