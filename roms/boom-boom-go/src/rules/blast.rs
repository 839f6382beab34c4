//! Explosions, and the chains that they start.

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};
use vectorcade_kit::{Cues, SIDES, math::ticks};

use super::{Block, Bomb, Round, effects};
use crate::Content;

/// A cross of flame.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Blast {
    pub cell: IVec2,
    /// The cells that it reaches along each of [`SIDES`].
    pub arms: [u8; 4],
    pub owner: Option<u8>,
    pub tick: u32,
}

impl Blast {
    /// Seconds for which a flame dies down harmlessly.
    pub const EMBERS: f32 = 0.2;

    pub fn cells(&self) -> impl Iterator<Item = IVec2> + use<> {
        let cell = self.cell;
        let arm = move |(side, length): (IVec2, u8)| {
            (1..=i32::from(length)).map(move |it| cell + side * it)
        };
        std::iter::once(cell).chain(SIDES.into_iter().zip(self.arms).flat_map(arm))
    }

    pub fn is_alight(&self, content: &Content, now: u32) -> bool {
        now - self.tick < ticks(content.tuning.bomb.flame)
    }

    pub(super) fn shows(&self, content: &Content, now: u32) -> bool {
        now - self.tick < ticks(content.tuning.bomb.flame + Self::EMBERS)
    }

    /// Whether it kills a jester standing at `at`.
    pub(super) fn burns(&self, content: &Content, now: u32, at: Vec2) -> bool {
        let reach = content.tuning.bomb.flame_width / 2.0 + content.tuning.jester.hit_radius;
        self.is_alight(content, now) && self.is_within(at, reach)
    }

    fn is_within(&self, at: Vec2, reach: f32) -> bool {
        let offset = at - self.cell.as_vec2();
        SIDES.iter().zip(self.arms).any(|(side, length)| {
            let nearest = offset.dot(side.as_vec2()).clamp(0.0, length.into()) * side.as_vec2();
            (offset - nearest).abs().max_element() < reach
        })
    }
}

impl Round {
    /// The blast that would come from a cell now.
    pub fn blast_from(&self, cell: IVec2, range: u8, owner: Option<u8>) -> Blast {
        let arm =
            |side| (1..=range).take_while(|&it| self.is_clear(cell + side * i32::from(it))).count();
        Blast { cell, arms: SIDES.map(|side| arm(side) as u8), owner, tick: self.tick }
    }

    /// The crates and kegs that stop a blast of this range.
    pub fn struck_by(&self, blast: Blast, range: u8) -> impl Iterator<Item = IVec2> {
        let short = SIDES.into_iter().zip(blast.arms).filter(move |&(_, length)| length < range);
        short
            .map(move |(side, length)| blast.cell + side * (i32::from(length) + 1))
            .filter(|&cell| matches!(self.blocks.get(cell), Some(Block::Crate | Block::Keg)))
    }

    /// Ticks until the vents next breathe.
    pub fn until_vents(&self, content: &Content) -> u32 {
        let period = ticks(content.tuning.hazards.vent_period);
        period - 1 - (self.tick + period - 1) % period
    }

    /// Explodes every bomb that is due or in a flame. Crates stand until all have gone off, so
    /// that no second blast passes through one.
    pub(super) fn set_off(&mut self, content: &Content, cues: &mut Cues) {
        self.blasts.retain(|blast| blast.shows(content, self.tick));
        let mut struck = Vec::new();
        let mut explode = |round: &mut Self, cell, range, owner| {
            let blast = round.blast_from(cell, range, owner);
            effects::explosion(
                &blast,
                round.blasts.iter().filter(|it| it.tick == round.tick).count(),
                cues,
            );
            struck.extend(round.struck_by(blast, range).map(|cell| (cell, owner)));
            round.blasts.push(blast);
        };
        if !content.arena.vents.is_empty() && self.until_vents(content) == 0 {
            for &vent in &content.arena.vents {
                if self.is_clear(vent) {
                    explode(self, vent, content.tuning.hazards.vent_range as u8, None);
                }
            }
        }
        while let Some(index) = self.bombs.iter().position(|bomb| self.is_due(content, bomb)) {
            let bomb = self.bombs.remove(index);
            explode(self, bomb.cell(), bomb.range, bomb.owner);
        }
        struck.into_iter().for_each(|(cell, owner)| self.smash(content, cell, owner, cues));
    }

    fn is_due(&self, content: &Content, bomb: &Bomb) -> bool {
        let reaches = |blast: &Blast| {
            blast.is_alight(content, self.tick) && blast.is_within(bomb.cell().as_vec2(), 0.5)
        };
        !bomb.is_flying() && (bomb.fuse == 0 || self.blasts.iter().any(reaches))
    }

    fn smash(&mut self, content: &Content, cell: IVec2, owner: Option<u8>, cues: &mut Cues) {
        match std::mem::replace(&mut self.blocks[cell], Block::None) {
            Block::Keg => {
                let hazards = &content.tuning.hazards;
                let keg = Bomb::new(cell, owner, hazards.keg_range as u8, hazards.keg_fuse);
                self.bombs.push(Bomb { is_keg: true, is_solid: true, ..keg });
            }
            Block::Crate => {
                effects::splinters(content, cell, cues);
                self.roll_for_prize(content, cell);
                if let Some(seat) = owner {
                    self.jesters[usize::from(seat)].earn(content.tuning.score.crates);
                }
            }
            _ => {}
        }
    }
}
