//! When each cell will burn, and from where and when there is still a way out.
//!
//! The real rules run on in a copy of the round, so chains, belts, kegs and vents need no code
//! here. Time is cut into 64 slots, which makes a cell's whole future one word.

use glam::{IVec2, Vec2};
use vectorcade_kit::{Cues, Grid, SIDES, TICK, math::ticks};

use crate::{
    Content,
    rules::{Bomb, Death, Jester, Motion, Round},
};

/// Ticks in a slot.
pub const SLOT: u32 = 4;
/// A bit for each slot from now. It is signed so that a shift carries the last slot on for ever.
type Slots = i64;

/// The slots from which `slots` holds all the way from `first` to `last` slots later.
fn throughout(slots: Slots, first: u32, last: u32) -> Slots {
    (first..=last.min(63)).fold(!0, |held, later| held & slots >> later)
}

/// From `first` to `last`, but never the slot that stands for ever after.
fn between(first: u32, last: u32) -> Slots {
    (first..=last.min(62)).fold(0, |slots, slot| slots | 1 << slot)
}

pub struct Forecast {
    burning: Grid<Slots>,
    /// Where a block or a bomb is in the way.
    barred: Grid<Slots>,
}

impl Forecast {
    pub fn new(content: &Content, mut round: Round) -> Self {
        let mut burning = round.blocks.map(|_| 0);
        let mut barred =
            Grid::new(burning.size(), |cell| if round.is_clear(cell) { 0 } else { !0 });
        for cell in burning.cells() {
            let slot =
                round.fall_of(content, cell).map(|tick| tick.saturating_sub(round.tick) / SLOT);
            burning[cell] = slot.and_then(|slot| (!0 as Slots).checked_shl(slot)).unwrap_or(0);
        }
        // Nobody can be counted on to stand still and stop a sliding bomb.
        let gone = Some(Death { tick: round.tick, by: None });
        round.jesters.iter_mut().for_each(|jester| jester.death = gone);
        let flame = ticks(content.tuning.bomb.flame) / SLOT + 1;
        for slot in 0..Slots::BITS {
            // Nor can anyone be counted on not to, so it may stop in any cell on its way.
            let slides = |it: &&Bomb| {
                !it.is_flying()
                    && (it.motion != Motion::Still
                        || content.arena.tiles[it.cell()].belt().is_some())
            };
            for bomb in round.bombs.iter().filter(slides) {
                let due = slot + bomb.fuse.saturating_sub(1) / SLOT;
                barred[bomb.cell()] |= between(slot.max(1), due);
                let blast = round.blast_from(bomb.cell(), bomb.range, None);
                blast.cells().for_each(|cell| burning[cell] |= between(due, due + flame));
            }
            round
                .bombs
                .iter()
                .filter(|it| !it.is_flying())
                .for_each(|it| barred[it.cell()] |= 1 << slot);
            let began = round.tick;
            (0..SLOT).for_each(|_| round.burn(content, &mut Cues::muted()));
            for blast in round.blasts.iter().filter(|it| it.is_alight(content, began.max(it.tick)))
            {
                blast.cells().for_each(|cell| burning[cell] |= 1 << slot);
            }
        }
        Self { burning, barred }
    }

    /// Slots until the cell burns, if it will.
    pub fn burns_in(&self, cell: IVec2) -> Option<u32> {
        Some(self.burning[cell]).filter(|&slots| slots != 0).map(Slots::trailing_zeros)
    }

    /// Treats a cell as alight from `slot` on.
    pub fn distrust(&mut self, cell: IVec2, slot: u32) {
        self.burning[cell] |= !0 << slot.min(63);
    }

    pub fn is_barred(&self, cell: IVec2) -> bool {
        self.barred.get(cell).is_none_or(|slots| slots & 1 != 0)
    }

    /// Which of staying and the four [`SIDES`] leave a jester a way to live, while keeping
    /// `margin` slots ahead of every flame.
    pub fn ways_out(
        &self,
        content: &Content,
        jester: &Jester,
        pace: f32,
        margin: u32,
    ) -> [bool; 5] {
        let safe = self.burning.map(|&slots| throughout(!slots, 0, margin));
        let speed = jester.speed(content) * pace;
        let slots = |from: IVec2, side: IVec2, cells: f32| {
            let tile = content.arena.tiles[from];
            let help = tile.belt().map_or(0, |way| way.dot(side)) as f32
                * content.tuning.hazards.belt_speed;
            let speed = (if tile.is_icy() { speed * 0.72 } else { speed } + help).max(0.5);
            (cells.max(0.0) / (speed * TICK * SLOT as f32)).ceil() as u32
        };
        // The slots in which a step can start, where it ends, and how long it takes.
        let step = |from: IVec2, side: IVec2, gone: f32| {
            let next =
                Some(from + side).filter(|&it| self.barred.get(it).is_some_and(|&it| it != !0))?;
            let (border, whole) =
                (slots(from, side, 0.5 - gone), slots(from, side, 1.0 - gone).clamp(1, 63));
            let (end, early) =
                (content.arena.exits[next].unwrap_or(next), border.saturating_sub(2));
            let starts = throughout(safe[from], 0, border)
                & throughout(safe[next] & safe[end], early, whole)
                & throughout(!self.barred[next], early, border);
            Some((starts, end, whole))
        };

        let open = safe.cells().filter(|&cell| self.barred[cell] != !0 || cell == jester.cell());
        let mut lives = safe.map(|_| 0);
        let mut doubtful = Vec::new();
        for cell in open {
            // Those slots after which the cell never burns again.
            lives[cell] =
                (!0 as Slots).checked_shl(Slots::BITS - safe[cell].leading_ones()).unwrap_or(0);
            if lives[cell] != !0 {
                doubtful.push((cell, SIDES.map(|side| step(cell, side, 0.0))));
            }
        }
        let mut has_grown = true;
        while std::mem::take(&mut has_grown) {
            for (cell, steps) in &doubtful {
                let leaves = steps
                    .iter()
                    .flatten()
                    .map(|&(starts, end, whole)| starts & lives[end] >> whole);
                let found = by_waiting(leaves.fold(lives[*cell], |all, it| all | it), safe[*cell]);
                has_grown |= std::mem::replace(&mut lives[*cell], found) != found;
            }
        }

        let (cell, offset) = (jester.cell(), jester.at - jester.cell().as_vec2());
        let settled = slots(cell, IVec2::ZERO, offset.length()).clamp(1, 63);
        let mut ways = [throughout(safe[cell], 0, settled) & lives[cell] >> settled & 1 != 0; 5];
        for (way, side) in ways[1..].iter_mut().zip(SIDES) {
            let astray = (offset.perp_dot(side.as_vec2()).abs() - 0.1).max(0.0);
            *way = step(cell, side, Vec2::dot(offset, side.as_vec2()) - astray)
                .is_some_and(|(starts, end, whole)| starts & lives[end] >> whole & 1 != 0);
        }
        ways
    }
}

/// `good`, and every slot that leads up to one of them through `safe` slots alone.
fn by_waiting(mut good: Slots, mut safe: Slots) -> Slots {
    for span in [1, 2, 4, 8, 16, 32] {
        good |= safe & good >> span;
        safe &= safe >> span;
    }
    good
}
