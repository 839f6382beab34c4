//! What spoils an arena that loads: an unfair corner, a deadly start, or no way to meet.

use glam::{IVec2, ivec2};
use vectorcade_kit::{ContentError, Source};

use super::{Arena, Tile};

impl Arena {
    pub fn mistakes(&self, source: &Source) -> Vec<ContentError> {
        let uneven = self.tiles.cells().find_map(|cell| {
            let sides = [(ivec2(-1, 1), "left to right"), (ivec2(1, -1), "top to bottom")];
            let (_, way) = sides.into_iter().find(|&(flip, _)| !self.is_mirrored(cell, flip))?;
            Some((cell, format!("differs from its mirror image {way}, which favours a corner")))
        });
        let joined = self.tiles.distances([IVec2::ZERO], |_, to| {
            (self.tiles[to] != Tile::Pillar).then(|| self.exits[to].unwrap_or(to))
        });
        let corners = self.corners().into_iter();
        let cut_off = corners.clone().filter(|&corner| joined[corner].is_none());
        let cramped = corners.filter(|&corner| !self.has_shelter(corner));

        let faults = uneven
            .into_iter()
            .chain(cut_off.map(|it| (it, "is walled off from the bottom left corner".into())))
            .chain(cramped.map(|it| (it, "is a start with no corner to hide round".into())));
        faults.map(|(cell, fault)| self.drawing(source).error(cell, fault)).collect()
    }

    /// `flip` is -1 on the axis that is mirrored.
    fn is_mirrored(&self, cell: IVec2, flip: IVec2) -> bool {
        let image =
            |cell| IVec2::select(flip.cmplt(IVec2::ZERO), self.tiles.size() - 1 - cell, cell);
        match (self.tiles[cell], self.tiles[image(cell)]) {
            (Tile::Belt(way), Tile::Belt(other)) => way * flip == other,
            (Tile::Warp(_), _) => self.exits[cell].map(image) == self.exits[image(cell)],
            (tile, other) => tile == other,
        }
    }

    /// Whether a bomb dropped at the very start can be survived.
    fn has_shelter(&self, corner: IVec2) -> bool {
        let is_open =
            |tile| !matches!(tile, Tile::Pillar | Tile::Crate | Tile::CrateOnIce | Tile::Keg);
        let steps = self.tiles.distances([corner], |_, to| is_open(self.tiles[to]).then_some(to));
        steps.iter().any(|(cell, steps)| steps.is_some() && cell.cmpne(corner).all())
    }
}
