//! A cabinet's lives, which all seats share, and the credit that refills them.

use serde::{Deserialize, Serialize};
use vectorcade_kit::Cues;

use super::{NeonFire, Phase, Ship, effects};
use crate::content::Content;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Lives {
    pub left: u32,
    /// What a credit buys.
    pub full: u32,
}

impl NeonFire {
    /// Counts a death, which may lose the game.
    pub(super) fn lose_life(&mut self, seat: usize, cues: &mut Cues) {
        let ship = &mut self.ships[seat];
        ship.deaths = ship.deaths.saturating_add(1);
        if let Some(lives) = &mut self.lives {
            lives.left = lives.left.saturating_sub(1);
            if lives.left == 0 {
                self.lose(cues);
            }
        }
    }

    pub(super) fn lose(&mut self, cues: &mut Cues) {
        self.ships.iter_mut().for_each(Ship::stand_down);
        self.enter_phase(Phase::Lost);
        effects::game_lost(cues);
    }

    /// With lives, giving up a room is a death, or it would be a free escape from one.
    pub(super) fn retry(&mut self, seat: usize, content: &Content, cues: &mut Cues) {
        if self.lives.is_some() && self.phase == Phase::Playing {
            self.lose_life(seat, cues);
        }
        if self.phase == Phase::Lost {
            (self.ships[seat].meter, self.ships[seat].since_hurt) = (0.0, 0.0);
            effects::ship_lost(cues, &self.ships[seat], true);
        } else {
            self.restart(content, cues);
        }
    }

    pub(super) fn spend_credit(&mut self, content: &Content, cues: &mut Cues) {
        if let Some(lives) = &mut self.lives {
            lives.left = lives.full;
        }
        self.ships.iter_mut().for_each(|ship| ship.banked = 0);
        self.restart(content, cues);
    }
}
