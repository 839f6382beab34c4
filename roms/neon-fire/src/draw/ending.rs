//! The ending: the ship flies home down a tunnel of the four sectors, past everything it has beaten.

use std::f32::consts::{PI, TAU};

use glam::{Affine3A, Quat, Vec2, Vec3, vec2, vec3};
use vectorcade_kit::{Align, Camera, Colour, Ink, Paint, Rng, math};

use super::Canvas;
use crate::{
    content::{
        level::EnemyKind::{self, *},
        sector::Sector,
    },
    models, palette,
};

/// In seconds: the goal's own fireworks, the flight through each sector, and the whole.
pub(super) const LEAD_IN: f32 = 3.0;
const PER_SECTOR: f32 = 4.5;
pub const ENDING: f32 = LEAD_IN + PER_SECTOR * 4.0 + 7.0;
const RINGS: u8 = 14;
const DEPTH: f32 = 110.0;

/// On the way out, last sector first.
const CAST: [(Sector, [EnemyKind; 3], &str); 4] = [
    (Sector::Redline, [Mine, Eclipse, Sower], "The Eclipse is broken."),
    (Sector::Furnace, [Turret, Crucible, Sniper], "The Furnace goes cold."),
    (Sector::Undertow, [Warden, Maelstrom, Splitter], "The Undertow lies still."),
    (Sector::Ignition, [Drone, Anvil, Rammer], "One shot left. Aim it behind you."),
];

impl Canvas<'_> {
    pub(super) fn is_ending(&self) -> bool {
        self.content.level.finale && self.game.is_won() && self.phase_time() >= LEAD_IN
    }

    pub(super) fn ending(&mut self) {
        let time = self.phase_time() - LEAD_IN;
        let (index, into) = ((time / PER_SECTOR) as usize, (time / PER_SECTOR).fract());
        let home = math::ease((time - PER_SECTOR * 4.0) / 2.0);
        self.picture.camera = Camera { distance: 14.0, reach: 9.0, ..Camera::default() };
        self.picture.fade = 1.0 - math::ease(time);
        let hue =
            |ahead: f32| CAST[((time + ahead) / PER_SECTOR).min(3.0) as usize].0.palette().rim;
        self.picture.ambient = hue(0.0) * 0.02;
        self.tunnel(time, home, hue);

        let ink = |hue: Colour, shown: f32| Ink::new(hue * 2.4 * shown, 3.4);
        if let Some(&(_, cast, words)) = CAST.get(index) {
            let shown = math::ease(into * 6.0).min(math::ease((1.0 - into) * 6.0));
            self.picture.hud.text(
                words,
                Vec2::Y * -0.8,
                0.07,
                Align::Centre,
                ink(palette::WHITE, shown),
            );
            for (kind, at) in
                cast.into_iter().zip([vec2(-7.5, 2.0), vec2(0.0, 4.2), vec2(7.5, 2.0)])
            {
                let turn = Quat::from_rotation_x(-0.6) * Quat::from_rotation_z(time + at.x);
                let size = Vec3::splat(if kind.is_boss() { 1.8 } else { 1.2 } * shown.max(0.01));
                let pose = Affine3A::from_scale_rotation_translation(size, turn, at.extend(0.0));
                self.picture.model(
                    models::enemy(kind),
                    pose,
                    self.actor_paint(palette::enemy(kind), f32::MAX),
                );
                let under = at / 9.0 - Vec2::Y * if kind.is_boss() { 0.38 } else { 0.3 };
                self.picture.hud.text(
                    kind.name(),
                    under,
                    0.05,
                    Align::Centre,
                    ink(palette::enemy(kind), shown),
                );
            }
        } else {
            let score = self.score_text();
            let lines = [
                ("SUPER NEON FIRE", 0.55, 0.15, palette::METER),
                ("You are home.", 0.28, 0.07, palette::WHITE),
                (&score, -0.8, 0.07, palette::CHARGE),
            ];
            for (text, y, size, hue) in lines {
                self.picture.hud.text(text, Vec2::Y * y, size, Align::Centre, ink(hue, home));
            }
        }

        let crew = self.game.ships.len() as f32;
        for (seat, ship) in (0_u8..).zip(&self.game.ships) {
            let (sway, hue) = (math::sin(time * 0.9 + f32::from(seat)), palette::ship(ship.colour));
            let at = vec3((f32::from(seat) - (crew - 1.0) / 2.0) * 4.5 + sway * 1.5, -2.7, 0.0);
            let turn = Quat::from_rotation_x(-0.75)
                * Quat::from_rotation_z(PI / 2.0)
                * Quat::from_rotation_x(sway * 0.6);
            let pose = Affine3A::from_scale_rotation_translation(Vec3::splat(1.8), turn, at);
            let paint = Paint { crease: 0.2, ..self.actor_paint(hue, f32::MAX) };
            self.picture.model(&models::SHIP, pose, paint);
            for side in [-0.8, 0.8] {
                self.picture.model(
                    &models::POD,
                    pose * Affine3A::from_translation(vec3(-0.2, side, 0.0)),
                    paint,
                );
                let [from, to] = [-0.6, -1.9 - 0.2 * self.throb(9.0)]
                    .map(|x| pose.transform_point3(vec3(x, side, 0.0)));
                self.picture
                    .world
                    .trail([(from, Ink::new(hue * 3.0, 5.0)), (to, Ink::new(Vec3::ZERO, 2.0))]);
            }
        }
    }

    /// Rings that rush past and then, as `home` rises to 1, give way to stars.
    fn tunnel(&mut self, time: f32, home: f32, hue: impl Fn(f32) -> Colour) {
        for ring in 0..RINGS {
            let far = 1.0 - (time * 0.3 + f32::from(ring) / f32::from(RINGS)).fract();
            let centre = Vec2::from_angle(time * 0.5 + far * 3.0) * far * far * 14.0;
            let corner = |it: u8| {
                let out = Vec2::from_angle(f32::from(it) * TAU / 6.0 + far * 1.5 + time * 0.15);
                (centre + out * 17.0).extend(4.0 - far * DEPTH)
            };
            let ink =
                Ink::new(hue(far * 3.0) * 2.0 * (1.0 - far) * (1.0 - far) * (1.0 - home), 3.4);
            self.picture.world.outline((0..6).map(corner), ink);
        }
        let mut dice = Rng::new(0, 0);
        for _ in 0..240 {
            let (place, phase) = (dice.direction() * dice.range(8.0..70.0), dice.unit());
            let far = 1.0 - (time * 0.22 + phase).fract();
            let ink = Ink::new(palette::WHITE * (0.8 + 1.6 * home) * (1.0 - far), 2.2);
            let [head, tail] =
                [0.0, 6.0 - 4.0 * home].map(|back| place.extend(8.0 - far * DEPTH - back));
            self.picture.world.trail([(head, ink), (tail, ink * 0.0)]);
        }
    }
}
