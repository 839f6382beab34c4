//! The picture: a solid ruined town, with paper figures in its streets.

mod cast;
mod hud;
mod robots;
mod terminal;
mod town;
mod turrets;

use vectorcade_kit::{Medium, Picture, TICK, View};

use crate::{content::Content, rules::TriggerHappyTurrets};

struct Canvas<'a> {
    picture: &'a mut Picture,
    game: &'a TriggerHappyTurrets,
    previous: &'a TriggerHappyTurrets,
    content: &'a Content,
    view: &'a View,
    /// How far this moment is behind the state, and the time to animate by, in seconds.
    lag: f32,
    time: f32,
}

pub fn frame(
    game: &TriggerHappyTurrets,
    previous: &TriggerHappyTurrets,
    content: &Content,
    view: &View,
    picture: &mut Picture,
) {
    picture.camera = content.map.camera;
    let lag =
        game.ticks.saturating_sub(previous.ticks).min(8) as f32 * TICK * (1.0 - view.fraction);
    let time = (game.ticks % 216_000) as f32 * TICK - lag;
    let lag = lag * f32::from(game.outcome == vectorcade_kit::Outcome::Unfinished);
    let mut canvas = Canvas { picture, game, previous, content, view, lag, time };
    if view.medium == Medium::Pixels {
        canvas.town();
        canvas.cast();
    } else {
        canvas.diagram();
    }
    canvas.hud();
}

impl Canvas<'_> {
    /// Seconds since a tick.
    fn since(&self, tick: u32) -> f32 {
        self.game.ticks.saturating_sub(tick) as f32 * TICK
    }
}
