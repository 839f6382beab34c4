//! Draws a frame: the whole picture as pixels, or a diagram of it for a terminal.

mod bosses;
mod debug;
mod ending;
mod enemies;
mod fields;
mod fixtures;
mod floor;
mod foes;
mod ghost;
mod hud;
mod map;
mod modes;
mod readouts;
mod scenery;
mod ships;
mod signs;
mod terminal;
mod traps;
mod walls;

pub use ending::ENDING;
pub use ghost::ghost;
use glam::{FloatExt, Vec2, vec2};
pub use map::map;
pub use readouts::clock;
pub use scenery::Scenery;
use vectorcade_kit::{
    Camera, Colour, Ink, Medium, Paint, Picture, TICK, View, math, shapes::chevron,
};

use crate::{
    NeonFire,
    content::Content,
    palette,
    rules::{Enemy, Phase, Ship},
    space::Area,
};

/// Heights. Play is at 0.
const FLOOR: f32 = -2.0;
const WALL_TOP: f32 = 0.95;
/// Anything that moved further than this in a tick was placed there.
const JUMP: f32 = 3.0;
/// In seconds.
const FADE: f32 = 0.3;
const HIT_FLASH: f32 = 0.2;

/// One moment between two ticks, and the picture being made of it.
struct Canvas<'a> {
    picture: &'a mut Picture,
    game: &'a NeonFire,
    previous: &'a NeonFire,
    content: &'a Content,
    view: &'a View,
    /// The world's time, and how far that is behind `game`, in seconds.
    time: f64,
    lag: f32,
    /// The part of the floor that is on screen.
    seen: Area,
}

pub fn frame(
    game: &NeonFire,
    previous: &NeonFire,
    content: &Content,
    view: &View,
    picture: &mut Picture,
) {
    let restarted = game.phase == Phase::Playing && game.phase_ticks == 0;
    let previous = if restarted { game } else { previous };
    let lag = ((game.time() - previous.time()) as f32).clamp(0.0, TICK) * (1.0 - view.fraction);
    picture.camera = previous.camera.lerp(&game.camera, view.fraction);
    let (time, seen) = (game.time() - f64::from(lag), floor_in_view(&picture.camera, view));
    let mut canvas = Canvas { picture, game, previous, content, view, time, lag, seen };

    if canvas.is_ending() {
        return canvas.ending();
    } else if view.medium == Medium::Pixels {
        canvas.picture.fade = canvas.fade();
        canvas.floor();
        canvas.signs();
        canvas.walls();
        canvas.studs();
        canvas.fields();
        canvas.markings();
        canvas.fixtures();
        canvas.traps();
        canvas.enemies();
        canvas.ships();
        if content.track.is_some() {
            canvas.places();
        }
        canvas.hud();
    } else {
        canvas.diagram();
    }
    if view.debug {
        canvas.debug();
    }
}

impl<'a> Canvas<'a> {
    fn shows(&self, at: Vec2, radius: f32) -> bool {
        self.seen.grown(radius).contains(at)
    }

    /// An angle that makes `rate` turns a second.
    fn spin(&self, rate: f32) -> f32 {
        math::spin(self.time, rate)
    }

    /// From 0 to 1 and at once back to 0, `rate` times a second.
    fn ramp(&self, rate: f32) -> f32 {
        (self.time * f64::from(rate)).rem_euclid(1.0) as f32
    }

    /// From 0 to 1 and smoothly back, `rate` times a second.
    fn throb(&self, rate: f32) -> f32 {
        0.5 + 0.5 * math::sin(self.spin(rate))
    }

    /// A timer of the state, as it stood at this moment.
    fn since(&self, timer: f32) -> f32 {
        (timer - self.lag).max(0.0)
    }

    /// Seconds of real time in this phase.
    fn phase_time(&self) -> f32 {
        (self.game.phase_ticks as f32 - 1.0 + self.view.fraction).max(0.0) * TICK
    }

    fn fade(&self) -> f32 {
        match self.game.phase {
            // The very first frame is not dark, since it may be the only one that is looked at.
            Phase::Playing if self.game.phase_ticks < self.game.elapsed => {
                0.85 * (1.0 - math::ease(self.phase_time() / FADE))
            }
            Phase::Dying => {
                0.85 * math::ease((self.phase_time() - self.content.tuning.feel.death) / FADE + 1.0)
            }
            Phase::Lost => 0.6 * math::ease(self.phase_time() - 0.5),
            Phase::Won(_) if self.content.level.finale => {
                math::ease(self.phase_time() - ending::LEAD_IN + 1.0)
            }
            _ => 0.0,
        }
    }

    /// Each ship that is flying, as it is at this moment.
    fn ships_now(&self) -> impl Iterator<Item = Ship> + use<'a> {
        let (fraction, pairs) =
            (self.view.fraction, self.game.ships.iter().zip(&self.previous.ships));
        pairs.filter(|(ship, _)| ship.is_flying()).map(move |(ship, before)| {
            let before = if before.at.distance(ship.at) < JUMP { before } else { ship };
            Ship {
                at: before.at.lerp(ship.at, fraction),
                facing: before.facing.lerp(ship.facing, fraction).normalize_or(ship.facing),
                lean: before.lean.lerp(ship.lean, fraction),
                meter: before.meter.lerp(ship.meter, fraction),
                charge: before.charge.lerp(ship.charge, fraction).min(ship.charge),
                cursor: ship.cursor.map(|now| before.cursor.unwrap_or(now).lerp(now, fraction)),
                ..ship.clone()
            }
        })
    }

    fn enemies_now(&self) -> impl Iterator<Item = Enemy> + use<'a> {
        let (fraction, earlier) = (self.view.fraction, &self.previous.enemies);
        self.game.enemies.iter().map(move |enemy| {
            let before = earlier.iter().find(|it| it.id == enemy.id).unwrap_or(enemy);
            Enemy {
                at: before.at.lerp(enemy.at, fraction),
                facing: before.facing.lerp(enemy.facing, fraction).normalize_or(enemy.facing),
                ..*enemy
            }
        })
    }

    /// Draws something so that no wall that it leans on can hide it.
    fn above_walls(&mut self, draw: impl FnOnce(&mut Self)) {
        let drawn = self.picture.drawn();
        draw(self);
        self.picture.bring_forward(drawn, WALL_TOP + 0.6);
    }

    /// An actor's paint, which flashes white when it has just been hurt.
    fn actor_paint(&self, hue: Colour, since_hurt: f32) -> Paint {
        let flash = 1.0 - math::ease(self.since(since_hurt) / HIT_FLASH);
        let hue = hue.lerp(palette::WHITE, flash);
        Paint { ink: Ink::new(hue * 3.3, 3.8), crease: 0.42, fill: hue * (0.24 + 1.5 * flash) }
    }
}

fn floor_in_view(camera: &Camera, view: &View) -> Area {
    // Room for shake, and for what the tube's curve pulls in from the edges.
    let (corner, projection) = (view.corner * 1.08, camera.projection());
    let (centre, furthest) = (camera.target.truncate(), camera.reach * corner.length() * 2.0);
    let corners = [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, -1.0)];
    Area::around(corners.map(|signs| {
        let far =
            projection.unproject(corner * signs, FLOOR).map_or(signs * furthest, |it| it - centre);
        centre + far.clamp_length_max(furthest)
    }))
}

/// A point in the frame of something at `origin` whose nose is along `facing`.
fn placed(origin: Vec2, facing: Vec2, forward: f32, left: f32) -> Vec2 {
    origin + facing.rotate(vec2(forward, left))
}
