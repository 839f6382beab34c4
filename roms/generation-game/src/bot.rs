//! The computer player: the pilot, at a pad.

use vectorcade_kit::{Bot, Button, Pad, Pointer, Skill};

use crate::{
    content::Content,
    game::{GenerationGame, Phase},
    pilot::Pilot,
    screen::{start_hand, to_view},
    world::Hand,
};

/// It reads the rules for this long, so that someone watching can too.
const READING_TICKS: u32 = 100;

/// Plays whatever game it is shown, by trying moves out in its head.
#[derive(Clone)]
pub struct Tester {
    skill: Skill,
    /// Only while a game is being played.
    pilot: Option<Pilot>,
}

impl Bot<GenerationGame> for Tester {
    fn new(_: &Content, _: usize, skill: Skill, _: u64) -> Self {
        Self { skill, pilot: None }
    }

    fn pad(&mut self, content: &Content, game: &GenerationGame) -> Pad {
        let is_due = game.phase_ticks > 0 && game.phase_ticks.is_multiple_of(READING_TICKS);
        let hand = match game.phase {
            Phase::Playing => {
                let pilot = self.pilot.get_or_insert_with(|| Pilot::new(self.skill, &game.design));
                pilot.hand(&game.world, &game.design, &content.tuning).0
            }
            Phase::Editing if is_due => return Pad::default().holding(Button::Alt),
            _ => {
                self.pilot = None;
                Hand { clicks: is_due && game.phase != Phase::Editing, ..start_hand() }
            }
        };
        let pad = Pad { pointer: Some(Pointer::new(to_view(hand.at))), ..Pad::default() };
        if hand.clicks { pad.holding(Button::Fire) } else { pad }
    }
}
