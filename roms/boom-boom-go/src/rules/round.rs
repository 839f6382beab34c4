//! One round: everything in the arena. It steps on its own, so a bot can look ahead in a copy and
//! the final blow can be played again from one.

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};
use vectorcade_kit::{Cues, Grid, MAX_SEATS, Rng, SIDES, math::ticks};

use super::{Blast, Bomb, Hand, Jester, Prize, cell_of, effects};
use crate::{Content, content::Tile};

/// Later than any round goes on, and far from overflowing.
const LAST_TICK: u32 = 1 << 30;

/// What stands in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Block {
    #[serde(rename = ".")]
    None,
    #[serde(rename = "#")]
    Pillar,
    #[serde(rename = "x")]
    Crate,
    #[serde(rename = "K")]
    Keg,
    /// Dropped by sudden death.
    #[serde(rename = "!")]
    Fallen,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub tick: u32,
    pub rng: Rng,
    pub blocks: Grid<Block>,
    pub jesters: Vec<Jester>,
    pub bombs: Vec<Bomb>,
    pub blasts: Vec<Blast>,
    pub prizes: Vec<Prize>,
    /// The tick at which sudden death begins, if it will.
    pub deadline: Option<u32>,
    /// Whether crates hold kicks, throws and remote fuses.
    pub has_tricks: bool,
}

impl Round {
    /// How long a block is seen falling, in ticks.
    pub const FALL: u32 = 70;

    /// With a jester for each colour and team in `sides`.
    pub fn new(
        content: &Content,
        sides: impl Iterator<Item = (u8, u8)>,
        rng: Rng,
        has_tricks: bool,
        has_sudden_death: bool,
    ) -> Self {
        let blocks = content.arena.tiles.map(|tile| match tile {
            Tile::Pillar => Block::Pillar,
            Tile::Crate | Tile::CrateOnIce => Block::Crate,
            Tile::Keg => Block::Keg,
            _ => Block::None,
        });
        let jesters = sides
            .zip(content.arena.corners())
            .map(|((colour, team), corner)| Jester::new(content, corner, colour, team));
        let deadline = has_sudden_death.then(|| ticks(content.tuning.round.clock));
        let (jesters, (bombs, blasts, prizes)) = (jesters.collect(), Default::default());
        Self { tick: 0, rng, blocks, jesters, bombs, blasts, prizes, deadline, has_tricks }
    }

    pub fn step(&mut self, content: &Content, hands: &[Hand; MAX_SEATS], cues: &mut Cues) {
        self.burn(content, cues);
        // Whoever goes first wins a tie for a cell or a prize, so that takes turns.
        for turn in 0..self.jesters.len() {
            let seat = (turn + self.tick as usize) % self.jesters.len();
            if self.jesters[seat].is_alive() {
                self.act(content, seat, hands[seat], cues);
            }
        }
        let crowd = self.alive().count();
        self.reap(content, cues);
        if crowd > 2 && self.alive().count() == 2 {
            let soon = self.tick + ticks(content.tuning.round.duel_clock);
            self.deadline = self.deadline.map(|deadline| deadline.min(soon));
        }
    }

    /// A tick of everything but the jesters.
    pub fn burn(&mut self, content: &Content, cues: &mut Cues) {
        self.tick = (self.tick + 1).min(LAST_TICK);
        self.move_bombs(content, cues);
        self.set_off(content, cues);
        if self.is_closing() {
            self.drop_blocks(content, cues);
        }
    }

    /// A tick after the decision, in which flames die down and hats settle.
    pub fn rest(&mut self, content: &Content) {
        self.tick = (self.tick + 1).min(LAST_TICK);
        self.blasts.retain(|blast| blast.shows(content, self.tick));
        self.jesters.iter_mut().for_each(|jester| jester.animate(Vec2::ZERO, Vec2::NEG_Y));
    }

    pub fn alive(&self) -> impl Iterator<Item = &Jester> {
        self.jesters.iter().filter(|jester| jester.is_alive())
    }

    /// The team of everyone left, if there is just one.
    pub fn victors(&self) -> Option<u8> {
        let team = self.alive().next()?.team;
        self.alive().all(|jester| jester.team == team).then_some(team)
    }

    /// Whoever fell last, and when.
    pub fn last_fallen(&self) -> Option<(&Jester, u32)> {
        self.jesters.iter().filter_map(|it| Some((it, it.death?.tick))).max_by_key(|it| it.1)
    }

    pub fn is_decided(&self, content: &Content) -> bool {
        let grace = ticks(content.tuning.round.grace);
        (self.victors().is_some() || self.alive().next().is_none())
            && self.last_fallen().is_none_or(|(_, tick)| self.tick >= tick + grace)
    }

    pub fn is_closing(&self) -> bool {
        self.deadline.is_some_and(|deadline| self.tick >= deadline)
    }

    /// The tick at which a block lands on the cell, if one will.
    pub fn fall_of(&self, content: &Content, cell: IVec2) -> Option<u32> {
        let interval = ticks(content.tuning.round.fall_interval);
        Some(self.deadline? + Self::FALL + content.arena.falls[cell] * interval)
    }

    /// Whether a cell is inside the arena and has no block.
    pub fn is_clear(&self, cell: IVec2) -> bool {
        self.blocks.get(cell) == Some(&Block::None)
    }

    pub(super) fn is_consistent(&self, content: &Content, seats: usize) -> bool {
        let inside = |at: Vec2| self.blocks.contains(cell_of(at));
        let is_seat = |seat: Option<u8>| seat.is_none_or(|seat| usize::from(seat) < seats);
        let is_jester = |it: &Jester| {
            inside(it.at)
                && SIDES.contains(&it.side)
                && it.velocity.length() < 30.0
                && usize::from(it.colour.max(it.team)) < MAX_SEATS
                && it.death.is_none_or(|death| is_seat(death.by) && death.tick <= self.tick)
        };
        let is_bomb = |it: &Bomb| {
            inside(it.at) && is_seat(it.owner) && it.motion.way().as_vec2().length() <= 1.0
        };
        self.blocks.size() == content.arena.tiles.size()
            && self.tick.max(self.deadline.unwrap_or(0)) <= LAST_TICK
            && self.jesters.len() == seats
            && self.jesters.iter().all(is_jester)
            && self.bombs.iter().all(is_bomb)
            && self.prizes.iter().all(|prize| self.blocks.contains(prize.cell))
            && self.blasts.iter().all(|blast| {
                is_seat(blast.owner)
                    && blast.tick <= self.tick
                    && self.blocks.contains(blast.cell)
                    && blast.cells().all(|cell| self.blocks.contains(cell))
            })
    }

    fn drop_blocks(&mut self, content: &Content, cues: &mut Cues) {
        let since = self.tick - self.deadline.unwrap_or(0);
        if since == 0 {
            cues.announce("alarm");
        }
        let interval = ticks(content.tuning.round.fall_interval);
        if since.checked_sub(Self::FALL).is_none_or(|since| since % interval != 0) {
            return;
        }
        for cell in self.blocks.cells() {
            if self.fall_of(content, cell) == Some(self.tick) && self.blocks[cell] != Block::Pillar
            {
                self.blocks[cell] = Block::Fallen;
                self.bombs.retain(|bomb| !bomb.rests_in(cell));
                self.prizes.retain(|prize| prize.cell != cell);
                effects::landing(cell, cues);
            }
        }
    }
}
