//! Bombs: dropped, kicked, thrown and carried.

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};
use vectorcade_kit::{Cues, TICK, math::ticks};

use super::{Round, cell_of, effects};
use crate::Content;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bomb {
    pub at: Vec2,
    /// Who dropped it or, for a keg, lit it.
    pub owner: Option<u8>,
    pub range: u8,
    /// Ticks left, and ticks gone.
    pub fuse: u32,
    pub age: u32,
    pub motion: Motion,
    pub is_solid: bool,
    pub is_remote: bool,
    pub is_keg: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Motion {
    Still,
    Kicked(IVec2),
    /// In the air, with `left` cells to go of a hop of `length`. Its fuse waits.
    Thrown {
        way: IVec2,
        left: f32,
        length: f32,
    },
}

impl Motion {
    pub fn way(self) -> IVec2 {
        match self {
            Self::Still => IVec2::ZERO,
            Self::Kicked(way) | Self::Thrown { way, .. } => way,
        }
    }
}

impl Bomb {
    pub(super) fn new(cell: IVec2, owner: Option<u8>, range: u8, fuse: f32) -> Self {
        let (age, is_solid, is_remote, is_keg) = Default::default();
        let (at, fuse, motion) = (cell.as_vec2(), ticks(fuse), Motion::Still);
        Self { at, owner, range, fuse, age, motion, is_solid, is_remote, is_keg }
    }

    pub fn cell(&self) -> IVec2 {
        cell_of(self.at)
    }

    pub fn is_flying(&self) -> bool {
        matches!(self.motion, Motion::Thrown { .. })
    }

    pub fn rests_in(&self, cell: IVec2) -> bool {
        self.cell() == cell && !self.is_flying()
    }

    /// Whether it counts against this seat's stock.
    pub fn is_of(&self, seat: usize) -> bool {
        self.owner == Some(seat as u8) && !self.is_keg
    }

    /// Above the floor, in cells.
    pub fn height(&self) -> f32 {
        let Motion::Thrown { left, length, .. } = self.motion else { return 0.0 };
        let share = (left / length.max(1.0)).clamp(0.0, 1.0);
        share * (1.0 - share) * (2.0 + length * 1.6)
    }
}

impl Round {
    pub fn bomb_in(&self, cell: IVec2) -> Option<usize> {
        self.bombs.iter().position(|bomb| bomb.rests_in(cell))
    }

    pub fn spare_bombs(&self, seat: usize) -> usize {
        let lit = self.bombs.iter().filter(|bomb| bomb.is_of(seat)).count();
        usize::from(self.jesters[seat].bombs).saturating_sub(lit)
    }

    /// Whether there was a bomb to drop, and room for it.
    pub fn drop_bomb(&mut self, content: &Content, seat: usize, cues: &mut Cues) -> bool {
        let (jester, tuning) = (self.jesters[seat], &content.tuning.bomb);
        let drops = self.spare_bombs(seat) > 0 && self.has_room_for_bomb(content, jester.cell());
        if drops {
            let fuse = if jester.has_remote { tuning.remote_fuse } else { tuning.fuse };
            let bomb = Bomb::new(jester.cell(), Some(seat as u8), jester.range, fuse);
            self.bombs.push(Bomb { is_remote: jester.has_remote, ..bomb });
            self.jesters[seat].stooped = Some(self.tick);
            cues.sound("drop", bomb.at);
        }
        drops
    }

    /// Throws the bomb that the jester stands on, if there is one and it can.
    pub fn throw_bomb(&mut self, content: &Content, seat: usize, cues: &mut Cues) -> bool {
        let jester = self.jesters[seat];
        let Some(index) = self.bomb_in(jester.cell()).filter(|_| jester.throws) else {
            return false;
        };
        let (bomb, length) = (&mut self.bombs[index], content.tuning.bomb.throw.round());
        bomb.at = bomb.cell().as_vec2();
        bomb.motion = Motion::Thrown { way: jester.side, left: length, length };
        self.jesters[seat].stooped = Some(self.tick);
        cues.sound("throw", jester.at);
        true
    }

    /// Sets the bomb in `cell` sliding, if there is one and it has somewhere to go.
    pub fn kick_bomb(
        &mut self,
        content: &Content,
        cell: IVec2,
        way: IVec2,
        cues: &mut Cues,
    ) -> bool {
        let can_go = |&index: &usize| {
            let bomb = &self.bombs[index];
            bomb.is_solid
                && bomb.motion == Motion::Still
                && self.can_slide_into(content, cell + way)
        };
        let Some(index) = self.bomb_in(cell).filter(can_go) else { return false };
        self.bombs[index].motion = Motion::Kicked(way);
        effects::kick(&self.bombs[index], cues);
        true
    }

    /// Sets off the seat's oldest remote bomb on the next tick.
    pub fn press_remote(&mut self, seat: usize, cues: &mut Cues) -> bool {
        let is_ready = |bomb: &&mut Bomb| bomb.is_of(seat) && bomb.is_remote && !bomb.is_flying();
        let Some(bomb) = self.bombs.iter_mut().find(is_ready) else { return false };
        bomb.fuse = 0;
        cues.sound("remote", bomb.at);
        true
    }

    pub(super) fn move_bombs(&mut self, content: &Content, cues: &mut Cues) {
        for index in 0..self.bombs.len() {
            let mut bomb = self.bombs[index];
            bomb.age = bomb.age.saturating_add(1);
            if bomb.is_flying() {
                self.fly(content, &mut bomb, cues);
            } else {
                self.slide(content, &mut bomb);
                bomb.fuse = bomb.fuse.saturating_sub(1);
                let step_off = content.tuning.bomb.step_off;
                bomb.is_solid = bomb.is_solid
                    || self.alive().all(|it| (it.at - bomb.at).abs().max_element() >= step_off);
                effects::fuse(&bomb, cues);
            }
            self.bombs[index] = bomb;
        }
    }

    fn has_room_for_bomb(&self, content: &Content, cell: IVec2) -> bool {
        self.is_clear(cell) && content.arena.exits[cell].is_none() && self.bomb_in(cell).is_none()
    }

    fn can_slide_into(&self, content: &Content, cell: IVec2) -> bool {
        self.has_room_for_bomb(content, cell) && self.alive().all(|jester| jester.cell() != cell)
    }

    /// Towards the next cell while that is free, and otherwise back to the middle of its own.
    fn slide(&self, content: &Content, bomb: &mut Bomb) {
        let (cell, tuning) = (bomb.cell(), &content.tuning);
        let (way, speed) = match (bomb.motion, content.arena.tiles[cell].belt()) {
            (Motion::Kicked(way), _) => (way, tuning.bomb.kick_speed),
            (_, Some(way)) => (way, tuning.hazards.belt_speed),
            _ if bomb.at == cell.as_vec2() => return,
            _ => (IVec2::ZERO, tuning.hazards.belt_speed),
        };
        let is_in_lane = (bomb.at - cell.as_vec2()).perp_dot(way.as_vec2()).abs() < 1e-4;
        let goes_on = is_in_lane && way != IVec2::ZERO && self.can_slide_into(content, cell + way);
        let target = if goes_on { cell + way } else { cell }.as_vec2();
        bomb.at = bomb.at.move_towards(target, speed * TICK);
        if bomb.at == target && is_in_lane {
            bomb.motion = Motion::Still;
        }
    }

    /// Over everything and round the edge of the arena, bouncing on until there is room to land.
    fn fly(&self, content: &Content, bomb: &mut Bomb, cues: &mut Cues) {
        let Motion::Thrown { way, left, length } = bomb.motion else { return };
        let flown = left.clamp(0.0, content.tuning.bomb.throw_speed * TICK);
        let size = self.blocks.size().as_vec2();
        let at = (bomb.at + way.as_vec2() * flown + 0.5).rem_euclid(size) - 0.5;
        bomb.at = at.min(size - 0.501);
        bomb.motion = Motion::Thrown { way, left: left - flown, length };
        if flown >= left {
            bomb.at = bomb.cell().as_vec2();
            cues.sound("bounce", bomb.at);
            (bomb.motion, bomb.is_solid) = match self.has_room_for_bomb(content, bomb.cell()) {
                true => (Motion::Still, false),
                false => (Motion::Thrown { way, left: 1.0, length: 1.0 }, false),
            };
        }
    }
}
