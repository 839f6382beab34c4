//! Where a bot would like to be.

use glam::IVec2;
use vectorcade_kit::{Grid, Rng, SIDES, TICK};

use super::{Fool, Sight};
use crate::rules::Block;

/// What a cell is worth, in steps that a bot would walk for it.
const PRIZE: f32 = 11.0;
const CRATE: f32 = 2.5;
const RIVAL: f32 = 9.0;
const DEAD_END: f32 = 4.0;
/// A step costs this much more while the ground underfoot is due to burn.
const HASTE: f32 = 3.0;

/// The worth of each cell that it is safe to stop in.
pub struct Goals(Grid<Option<f32>>);

impl Fool {
    pub(super) fn goals(&self, sight: &Sight) -> Goals {
        let Sight { content, round, me, forecast, .. } = sight;
        let rivals = || round.alive().filter(|other| other.team != me.team);
        let to_rival = round.blocks.distances(rivals().map(|it| it.cell()), |_, to| {
            (round.blocks[to] != Block::Pillar).then_some(to)
        });
        let (is_armed, seconds) = (round.spare_bombs(self.seat) > 0, round.tick as f32 * TICK);
        // The first half minute is for digging.
        let malice = self.wits.malice * (seconds / 30.0).min(1.0);
        let urgency = round
            .deadline
            .map_or(0.0, |it| (1.0 - it.saturating_sub(round.tick) as f32 / 240.0).max(0.0));

        let worth = |cell: IVec2| {
            let is_free = round.is_clear(cell) && content.arena.exits[cell].is_none();
            if !is_free || forecast.burns_in(cell).is_some() {
                return None;
            }
            let away = f32::from(to_rival[cell].unwrap_or(30));
            let exits = SIDES.iter().filter(|&&side| !forecast.is_barred(cell + side)).count();
            let crates = self.crates_from(sight, cell) as f32;
            let dig = if crates > 0.0 { CRATE * (1.5 + crates * 0.5) } else { 0.0 };
            let hunt = (RIVAL - (away - 1.0).abs() * 1.15) * malice;
            let mut worth = if is_armed {
                dig.max(hunt) + hunt * 0.15
            } else {
                dig * 0.5 + away.min(4.0) * 0.3
            };
            worth += if round.prizes.iter().any(|prize| prize.cell == cell) { PRIZE } else { 0.0 };
            worth -= if exits < 2 && away < 5.0 { DEAD_END } else { 0.0 };
            worth -= if content.arena.tiles[cell].belt().is_some() { 1.0 } else { 0.0 };
            worth -= if self.futile.contains(&cell) { RIVAL } else { 0.0 };
            worth += urgency * content.arena.falls[cell] as f32 * 0.5;
            Some(worth + Rng::new(self.whim.into(), (cell.x * 64 + cell.y) as u64).unit() * 1.6)
        };
        Goals(Grid::new(round.blocks.size(), worth))
    }

    /// How many crates a bomb in this cell would break that are not doomed already.
    pub(super) fn crates_from(&self, sight: &Sight, cell: IVec2) -> usize {
        let (round, range) = (&sight.round, sight.me.range);
        let struck = round.struck_by(round.blast_from(cell, range, None), range);
        struck.filter(|cell| !sight.doomed.contains(cell)).count()
    }
}

impl Goals {
    /// The best that can be had by starting with this step, less the walk to it.
    pub(super) fn merit(&self, sight: &Sight, side: IVec2) -> f32 {
        let Sight { content, me, forecast, .. } = sight;
        let (here, through) = (me.cell(), |cell: IVec2| content.arena.exits[cell].unwrap_or(cell));
        let cost = if forecast.burns_in(here).is_some() { HASTE } else { 1.0 };
        if side == IVec2::ZERO {
            return self.0[here].unwrap_or(-1e3);
        }
        let steps = self.0.distances([through(here + side)], |_, to| {
            (!forecast.is_barred(to) && to != here).then(|| through(to))
        });
        let merits = self
            .0
            .iter()
            .filter_map(|(cell, worth)| Some((*worth)? - cost * f32::from(steps[cell]? + 1)));
        // With nowhere safe to stop, make for where the blocks fall last.
        merits.fold(-999.0 + content.arena.falls[here + side] as f32, f32::max)
    }
}
