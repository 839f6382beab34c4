//! Draws a frame, as pixels or for a terminal.

mod beams;
mod bodies;
mod fighters;
mod goals;
mod hall;
mod hud;
mod items;
mod terminal;
mod words;

use glam::{Vec2, Vec3};
use vectorcade_kit::{Blend, Colour, Ink, Medium, Picture, TICK, View, math};

use crate::{
    Content, LumenForce,
    arena::Chart,
    content::Tuning,
    models::on_floor,
    palette,
    rules::{CAMERA, CHEER, Fighter, Phase},
};

/// Seconds that the cut between rounds takes on either side.
const FADE: f32 = 0.25;

/// One moment between two ticks, and the picture being made of it.
struct Canvas<'a> {
    picture: &'a mut Picture,
    game: &'a LumenForce,
    previous: &'a LumenForce,
    content: &'a Content,
    tuning: &'a Tuning,
    view: &'a View,
    /// How many seconds this moment is before the state's.
    lag: f32,
}

pub fn frame(
    game: &LumenForce,
    previous: &LumenForce,
    content: &Content,
    view: &View,
    picture: &mut Picture,
) {
    let mut canvas = Canvas::new(game, previous, content, view, picture);
    if view.medium != Medium::Pixels {
        return canvas.diagram();
    }
    canvas.picture.fade = canvas.fade();
    canvas.arena();
    canvas.hud();
    if view.debug {
        canvas.workings();
    }
}

pub fn map(game: &LumenForce, content: &Content, view: &View, picture: &mut Picture) {
    Canvas::new(game, game, content, view, picture).arena();
}

impl<'a> Canvas<'a> {
    fn new(
        game: &'a LumenForce,
        previous: &'a LumenForce,
        content: &'a Content,
        view: &'a View,
        picture: &'a mut Picture,
    ) -> Self {
        picture.camera = CAMERA;
        Self {
            picture,
            game,
            previous,
            content,
            tuning: &content.tuning,
            view,
            lag: (1.0 - view.fraction) * TICK,
        }
    }

    fn arena(&mut self) {
        self.hall();
        self.bodies();
        self.goal();
        self.items();
        self.fighters();
        self.beams();
    }

    /// An angle that makes `rate` turns a second.
    fn spin(&self, rate: f32) -> f32 {
        math::spin(f64::from(self.game.tick) * f64::from(TICK) - f64::from(self.lag), rate)
    }

    /// From -1 to 1 and smoothly back, `rate` times a second.
    fn wave(&self, rate: f32, phase: f32) -> f32 {
        math::sin(self.spin(rate) + phase)
    }

    /// Seconds since the end of a tick.
    fn since(&self, tick: u32) -> f32 {
        (self.game.tick.saturating_sub(tick) as f32 * TICK - self.lag).max(0.0)
    }

    /// From 1 down to 0, over `length` seconds after something happened.
    fn fresh(&self, tick: Option<u32>, length: f32) -> f32 {
        tick.map_or(0.0, |tick| 1.0 - math::ease(self.since(tick) / length))
    }

    fn fade(&self) -> f32 {
        let time = self.since(self.game.since);
        let from_cut = match self.game.phase {
            Phase::Ready if self.game.round > 1 => time,
            Phase::Cheer(_) => CHEER - time,
            _ => FADE,
        };
        1.0 - math::ease(from_cut / FADE)
    }

    /// A seat's fighter as it is at this moment.
    fn fighter(&self, seat: usize) -> Fighter {
        let (mut now, share) = (self.game.fighters[seat], self.lag / TICK);
        if let Some(before) =
            self.previous.fighters.get(seat).filter(|it| it.at.distance(now.at) < 1.0)
        {
            now.at = now.at.lerp(before.at, share);
            now.facing = now.facing.lerp(before.facing, share).normalize_or(now.facing);
            now.gait += math::turn(now.gait, before.gait) * share;
        }
        now
    }

    fn hue(&self, seat: usize) -> Colour {
        palette::fighter(self.game, seat)
    }

    /// Where a point appears, for the HUD.
    fn seen(&self, at: Vec3) -> Vec2 {
        self.picture.camera.projection().project(at).unwrap_or_default()
    }

    /// A polygon of one colour.
    fn flat(&mut self, blend: Blend, corners: impl IntoIterator<Item = Vec3>, colour: Colour) {
        self.picture.world.fill(blend, corners.into_iter().map(|corner| (corner, colour)));
    }

    /// Colliders, and where bots will not go.
    fn workings(&mut self) {
        let (drawn, ink) = (self.picture.drawn(), Ink::new(palette::WHITE * 1.6, 1.4));
        let (world, radius) = (&mut self.picture.world, self.tuning.fighter.radius);
        self.game.bodies.iter().for_each(|body| world.outline(body.outline().0, ink));
        self.game.alive().for_each(|(_, fighter)| world.circle(fighter.at, radius, ink));
        self.game.pests.iter().for_each(|pest| world.circle(pest.at, pest.species.radius(), ink));
        for at in Chart::of(&self.game.bodies, radius).closed() {
            world.line(on_floor(at), on_floor(at), Ink::new(palette::DANGER * 2.0, 3.0));
        }
        self.picture.bring_forward(drawn, 6.0);
    }
}
