//! Draws a frame: the arena or the scoreboard, as pixels or for a terminal.

mod banner;
mod blocks;
mod bombs;
mod camera;
mod figure;
mod flames;
mod floor;
mod hud;
mod icons;
mod jesters;
mod scoreboard;
mod tent;
mod terminal;

use glam::{Vec2, Vec3};
use vectorcade_kit::{Blend, Colour, Ink, Medium, Picture, TICK, View, math, shapes::rectangle};

use crate::{
    BoomBoomGo, Content,
    palette::{self, Palette},
    rules::{CHEER, Jester, Phase, Round, SCORES},
};

/// Anything that moved further than this in a tick was placed there.
const JUMP: f32 = 0.9;
/// Seconds that a cut between scenes takes on either side.
const FADE: f32 = 0.22;

/// One moment between two ticks, and the picture being made of it.
struct Canvas<'a> {
    picture: &'a mut Picture,
    game: &'a BoomBoomGo,
    content: &'a Content,
    view: &'a View,
    palette: Palette,
    /// The round on show, which is the tape's during a replay, and its tick before.
    round: &'a Round,
    before: &'a Round,
    fraction: f32,
    /// Seconds, for whatever never stops moving. It slows with a replay.
    time: f64,
}

pub fn frame(
    game: &BoomBoomGo,
    previous: &BoomBoomGo,
    content: &Content,
    view: &View,
    picture: &mut Picture,
) {
    let mut canvas = Canvas::new(game, previous, content, view, picture);
    if view.medium != Medium::Pixels {
        return canvas.diagram();
    }
    canvas.picture.fade = canvas.fade();
    if game.phase.is_on_stage() {
        return canvas.scoreboard();
    }
    canvas.picture.camera = canvas.camera();
    canvas.arena();
    canvas.hud();
    if view.debug {
        canvas.hit_boxes();
    }
}

pub fn map(game: &BoomBoomGo, content: &Content, view: &View, picture: &mut Picture) {
    let mut canvas = Canvas::new(game, game, content, view, picture);
    canvas.picture.camera = camera::fitted(content, view.corner - 0.08, 0.0);
    canvas.arena();
}

impl<'a> Canvas<'a> {
    fn new(
        game: &'a BoomBoomGo,
        previous: &'a BoomBoomGo,
        content: &'a Content,
        view: &'a View,
        picture: &'a mut Picture,
    ) -> Self {
        let (round, before, fraction, ticks) = match game.phase {
            Phase::Replay => {
                let tape = &game.tape;
                (&tape.newer, &tape.older, tape.fraction(view.fraction), tape.newer.tick)
            }
            _ if previous.number != game.number => {
                (&game.round, &game.round, view.fraction, game.ticks)
            }
            _ => (&game.round, &previous.round, view.fraction, game.ticks),
        };
        let time = (f64::from(ticks) + f64::from(fraction)) * f64::from(TICK);
        let palette = content.arena.theme.palette();
        Self { picture, game, content, view, palette, round, before, fraction, time }
    }

    fn arena(&mut self) {
        self.tent();
        self.floor();
        self.blocks();
        self.prizes();
        self.bombs();
        self.flames();
        self.jesters();
    }

    /// An angle that makes `rate` turns a second.
    fn spin(&self, rate: f32) -> f32 {
        math::spin(self.time, rate)
    }

    /// From -1 to 1 and smoothly back, `rate` times a second.
    fn wave(&self, rate: f32, phase: f32) -> f32 {
        math::sin(self.spin(rate) + phase)
    }

    /// Seconds of the round since one of its ticks; negative until then.
    fn since(&self, tick: u32) -> f32 {
        ((i64::from(self.round.tick) - i64::from(tick)) as f32 - 1.0 + self.fraction) * TICK
    }

    /// Seconds of real time in this phase.
    fn phase_time(&self) -> f32 {
        (self.game.phase_ticks as f32 + self.view.fraction) * TICK
    }

    fn fade(&self) -> f32 {
        let (game, time) = (self.game, self.phase_time());
        let from_cut = match game.phase {
            // The very first frame is not dark, since it may be the only one that is looked at.
            Phase::Ready if game.number > 1 => time,
            Phase::Cheer => CHEER - time,
            Phase::Replay => time.min(game.tape.ticks_left() as f32 * TICK),
            Phase::Scores if game.champion(self.content).is_none() => time.min(SCORES - time),
            Phase::Scores => time,
            _ => FADE,
        };
        1.0 - math::ease(from_cut / FADE)
    }

    /// A seat's jester as it is at this moment.
    fn jester(&self, seat: usize) -> Jester {
        let (mut now, before) = (self.round.jesters[seat], self.before.jesters.get(seat));
        if let Some(before) = before.filter(|before| before.at.distance(now.at) < JUMP) {
            let lag = 1.0 - self.fraction;
            now.at = now.at.lerp(before.at, lag);
            now.facing += math::turn(now.facing, before.facing) * lag;
            now.gait -= (now.gait - before.gait).rem_euclid(1.0) * lag;
            now.sway = now.sway.lerp(before.sway, lag);
        }
        now
    }

    /// The unit vectors that are right and up on the screen.
    fn screen_axes(&self) -> [Vec3; 2] {
        let camera = &self.picture.camera;
        let (right, tilt) = (Vec2::from_angle(camera.turn), Vec2::from_angle(camera.tilt));
        [right.extend(0.0), (right.perp() * tilt.x).extend(tilt.y)]
    }

    /// A circle that faces the camera, shaded from its upper left and hiding what is behind it.
    fn disc(&mut self, at: Vec3, radius: f32, fill: Colour, ink: Ink) {
        let ([right, up], sides) = (self.screen_axes(), if radius > 0.1 { 16 } else { 8 });
        let rim = (0..sides).map(|step| {
            let way = Vec2::from_angle(step as f32 * std::f32::consts::TAU / sides as f32);
            at + (right * way.x + up * way.y) * radius
        });
        let shine = at + (up - right) * radius * 0.35;
        let shaded = rim.clone().chain(rim.clone().take(1)).map(|corner| (corner, fill * 0.3));
        self.picture.world.fill(Blend::Solid, [(shine, fill)].into_iter().chain(shaded));
        self.picture.world.outline(rim, ink);
    }

    fn hit_boxes(&mut self) {
        let (tuning, ink) = (&self.content.tuning, Ink::new(palette::WHITE * 2.0, 1.5));
        let drawn = self.picture.drawn();
        for jester in self.round.alive() {
            for radius in [tuning.jester.radius, tuning.jester.hit_radius] {
                self.picture.world.outline(rectangle(jester.at, Vec2::splat(radius)), ink);
            }
        }
        let alight =
            self.round.blasts.iter().filter(|it| it.is_alight(self.content, self.round.tick));
        for cell in alight.flat_map(|blast| blast.cells()) {
            let half = Vec2::splat(tuning.bomb.flame_width / 2.0);
            self.picture.world.outline(rectangle(cell.as_vec2(), half), ink);
        }
        self.picture.bring_forward(drawn, 3.0);
    }
}
