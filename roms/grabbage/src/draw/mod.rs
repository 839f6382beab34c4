//! The picture: belts seen from the gallery, with paper bags and travellers standing on them.

mod bags;
mod belts;
mod desks;
mod hud;
mod scenery;
mod terminal;
mod travellers;

use glam::Vec2;
use vectorcade_kit::{Medium, Picture, TICK, View};

use crate::{
    content::Content,
    rules::{CAMERA, Grabbage},
};

/// The height of a belt.
const BELT: f32 = 0.7;

struct Canvas<'a> {
    picture: &'a mut Picture,
    game: &'a Grabbage,
    content: &'a Content,
    view: &'a View,
    /// How far bags are between places, and the tick, at this moment.
    share: f32,
    now: f32,
}

pub fn frame(game: &Grabbage, _: &Grabbage, content: &Content, view: &View, picture: &mut Picture) {
    picture.camera = CAMERA;
    let lag = 1.0 - view.fraction;
    let share = game.share - lag * TICK / content.tuning.pace(game.round).beat;
    let mut canvas = Canvas { picture, game, content, view, share, now: game.ticks as f32 - lag };
    if view.medium == Medium::Pixels {
        canvas.hall();
        canvas.scenery();
        canvas.loads();
        canvas.desks();
    } else {
        canvas.diagram();
    }
    canvas.hud();
}

impl Canvas<'_> {
    /// Seconds since a tick.
    fn since(&self, tick: u32) -> f32 {
        (self.now - tick as f32) * TICK
    }

    /// Where a seat's traveller stands, from the middle of the reach.
    fn stand(&self, seat: usize) -> f32 {
        self.content.hall.spot().x
            + if self.game.desks.len() > 1 { 5.0 * seat as f32 - 2.5 } else { 0.0 }
    }

    fn position(&self, place: usize) -> Vec2 {
        self.game.position(self.content, place, self.share)
    }
}
