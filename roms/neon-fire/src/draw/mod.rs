//! Draws a frame.

use vectorcade_kit::{Ink, Paint, Picture, View};

use crate::{NeonFire, content::Content, models, palette, space::Walls};

pub struct Scenery;

impl Scenery {
    pub fn new(_: &Walls) -> Self {
        Self
    }
}

pub fn frame(game: &NeonFire, _: &NeonFire, content: &Content, _: &View, picture: &mut Picture) {
    picture.camera = game.camera;
    for points in &content.walls.loops {
        picture
            .world
            .outline(points.iter().copied(), Ink::new(content.level.palette.wall * 2.0, 4.0));
    }
    for ship in &game.ships {
        let paint = Paint::new(Ink::new(palette::ship(ship.colour) * 3.0, 3.0));
        picture.model(&models::SHIP, models::pose(ship.at, ship.facing, 1.0), paint);
    }
}
