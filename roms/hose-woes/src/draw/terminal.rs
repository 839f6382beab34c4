//! The garden in characters.

use glam::{Vec2, vec2};
use vectorcade_kit::{Ink, shapes::rectangle};

use super::Canvas;
use crate::{
    garden::HOUSE,
    palette::{GOO, HEART, HEDGE, SUN, WATER, WHITE},
    rules::{Kind, Tactic},
};

impl Canvas<'_> {
    pub(super) fn diagram(&mut self) {
        let (game, projection, cell) =
            (self.game, self.picture.camera.projection(), self.view.character());
        let half = (self.view.corner / cell).ceil().as_ivec2();
        for (column, row) in
            (-half.y..half.y).flat_map(|row| (-half.x..half.x).map(move |column| (column, row)))
        {
            let Some(at) =
                projection.unproject((vec2(column as f32, row as f32) + 0.5) * cell, 0.0)
            else {
                continue;
            };
            let is_hedge =
                (-1.4..0.0).contains(&game.garden.room_at(at)) && game.fertiliser.reveals(at, 2.4);
            if is_hedge {
                self.picture.mark(at, "#", HEDGE * 2.0);
            } else if game.fertiliser.depth_at(at) > 0.5 {
                self.picture.mark(at, ".", GOO * 0.9);
            }
        }
        self.picture.world.outline(rectangle(Vec2::ZERO, HOUSE), Ink::new(SUN * 2.0, 2.0));
        self.picture.mark(Vec2::ZERO, "HOME", SUN * 2.0);
        for &tap in game.garden.plan.taps.iter().filter(|&&tap| game.fertiliser.reveals(tap, 6.0)) {
            self.picture.mark(tap, "TAP", WATER * 2.0);
        }
        for path in (0..4).filter(|&path| !game.gardener.found[path]) {
            self.picture.mark(game.garden.plan.tip(path), "[NOZZLE]", SUN * 2.0);
        }
        game.drops.iter().for_each(|drop| self.picture.mark(drop.at, "~", WATER * 2.0));
        game.sprinklers.iter().for_each(|it| self.picture.mark(it.at, "Y", WATER * 2.0));
        game.sacks.iter().for_each(|sack| self.picture.mark(sack.to, "( ! )", HEART * 2.0));
        for pest in &game.pests {
            let text = match (pest.kind, pest.tactic) {
                _ if !self.is_revealed(pest) => continue,
                (Kind::Vine, _) if !pest.is_up() => "v",
                (Kind::Vine, _) => "%V%",
                (Kind::Snail, _) => "_@/",
                (Kind::Hive, _) => "(H)",
                (Kind::Bee, Tactic::Roam) => "}B{",
                (Kind::Bee, _) => "!B!",
                (Kind::Neighbour, Tactic::Roam) => "o=N=o",
                (Kind::Neighbour, _) => "!=N=!",
            };
            self.picture.mark(pest.at, text, pest.kind.colour() * 2.0);
        }
        self.picture.mark(game.gardener.at + game.gardener.aim * 2.5, "+", WHITE * 2.0);
        self.picture.mark(game.gardener.at, "[G]", WHITE * 2.0);
    }
}
