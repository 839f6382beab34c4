//! The town in characters.

use glam::Vec2;
use vectorcade_kit::shapes::star;

use super::Canvas;
use crate::{
    content::{Make, Species, Tile},
    palette::{self, ALARM, HAZARD, RUIN, SAFE},
};

impl Canvas<'_> {
    pub(super) fn diagram(&mut self) {
        let (game, map, tuning) = (self.game, &self.content.map, &self.content.tuning);
        let (picture, cell) = (&mut *self.picture, self.view.character());
        let (projection, half) =
            (picture.camera.projection(), (self.view.corner / cell).ceil().as_ivec2());
        for (column, row) in
            (-half.y..half.y).flat_map(|row| (-half.x..half.x).map(move |column| (column, row)))
        {
            let Some(at) =
                projection.unproject((Vec2::new(column as f32, row as f32) + 0.5) * cell, 0.0)
            else {
                continue;
            };
            match map.tiles.get(at.round().as_ivec2()) {
                Some(Tile::Block) => picture.mark(at, "#", RUIN * 0.8),
                Some(Tile::Safehouse) => picture.mark(at, "H", SAFE * 2.0),
                Some(Tile::Entrance(_)) => picture.mark(at, ">", ALARM * 2.0),
                _ => {}
            }
        }
        let planned = game
            .drones
            .iter()
            .filter_map(|drone| Some((drone.choice?, drone.site(self.content).round())));
        for (species, at) in game
            .turrets
            .iter()
            .map(|it| (it.species, it.at))
            .chain(planned)
            .filter(|it| it.0 != Species::Horse)
        {
            star(20, &[(0.0, tuning.gun(species).range)])
                .into_iter()
                .for_each(|arm| picture.mark(at + arm, ".", palette::turret(species)));
        }
        game.litter.iter().for_each(|scrap| picture.mark(scrap.at, "$", HAZARD * 2.0));
        game.lasers
            .iter()
            .for_each(|laser| picture.mark(laser.at, "*", palette::turret(Species::Horse) * 2.0));
        for turret in &game.turrets {
            let is_alarmed = turret.suspicion != [0.0; 2] || turret.is_rearing(tuning);
            let names = [["Cat", "!C!"], ["Hrs", "!H!"], ["(o)", "!o!"]][turret.species as usize];
            picture.mark(
                turret.at,
                names[usize::from(is_alarmed)],
                if is_alarmed { ALARM } else { palette::turret(turret.species) } * 2.0,
            );
        }
        for robot in &game.robots {
            let name = match robot.make {
                Make::Clanker => "R",
                Make::Zipper => "z",
                Make::Dozer => "[D]",
                Make::Peeper if robot.is_frozen => "p",
                Make::Peeper => "P",
            };
            picture.mark(robot.at, name, palette::robot(robot.make) * 2.0);
        }
        for (seat, drone) in game.drones.iter().enumerate().filter(|it| it.1.is_flying()) {
            picture.mark(drone.at, ["x@x", "x&x"][seat % 2], palette::drone(seat) * 2.0);
        }
    }
}
