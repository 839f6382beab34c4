//! The players' ships, and their shots.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::{Affine3A, Quat, Vec2, Vec3, vec3};
use vectorcade_kit::{Blend, Colour, Ink, Paint, TICK, math};

use super::{Canvas, FLOOR, placed};
use crate::{
    models, palette,
    rules::{Ship, Shot},
};

const DIAL_RADIUS: f32 = 1.45;
/// How long a ship rings after a shot, in seconds.
const KICK_TIME: f32 = 0.35;

impl Canvas<'_> {
    pub(super) fn ships(&mut self) {
        for ship in self.ships_now() {
            let hue = palette::ship(ship.colour);
            self.above_walls(|canvas| {
                canvas.hull(&ship, hue);
                canvas.wake(&ship, hue);
                canvas.dial(&ship, hue);
            });
            self.picture.light(ship.at.extend(FLOOR), 4.5, hue * 0.42);
        }
        for shot in &self.game.shots {
            if let Some(ship) = shot.seat.map(|seat| &self.game.ships[seat]) {
                self.wave(shot, palette::ship(ship.colour));
            }
        }
    }

    fn hull(&mut self, ship: &Ship, hue: Colour) {
        let power = ship.charge / self.content.tuning.meter.full;
        let ringing = (self.since(ship.since_shot) / KICK_TIME).min(1.0);
        let jolt = (0.35 + ship.kick.length() / 25.0).min(1.0) * (1.0 - ringing);
        let squash = 0.4 * jolt * math::cos(ringing * TAU * 1.25) + 0.15 * power;
        let stretch = (ship.velocity.dot(ship.facing).abs() / 120.0).min(0.25);
        let bank = Quat::from_scaled_axis((ship.lean.perp() * 0.55).extend(0.0));
        let pose = Affine3A::from_scale_rotation_translation(
            vec3(1.0 - squash + stretch, 1.0 + squash * 0.7 - stretch * 0.5, 1.0),
            bank * Quat::from_rotation_z(ship.facing.to_angle()),
            ship.at.extend(0.0),
        );

        let paint = self.actor_paint(hue, ship.since_hurt);
        self.picture.model(
            &models::SHIP,
            pose,
            Paint { ink: Ink::new(paint.ink.colour * 1.1, 4.2), crease: 0.17, ..paint },
        );
        for side in [-1.0, 1.0] {
            // The outriggers swing open as a charge builds.
            let spread = math::ease_out(power * 2.0) * 0.2 + jolt * 0.15;
            let mount = Affine3A::from_rotation_translation(
                Quat::from_rotation_z(side * (spread * 1.6 - 0.22)),
                vec3(-0.2, side * (0.76 + spread), 0.0),
            );
            let ink = Ink::new(paint.ink.colour * 0.75, 2.4);
            self.picture.model(&models::POD, pose * mount, Paint { ink, crease: 0.0, ..paint });
        }

        // The core is the meter: it shrinks as that empties, and beats when little is left.
        let level = ship.meter / self.content.tuning.meter.full;
        let beat = if level < 0.3 { self.throb(3.0) } else { 1.0 };
        let core = palette::METER.lerp(palette::WHITE, level * 0.75) * (1.0 + 2.2 * beat);
        let mount = Affine3A::from_translation(vec3(-0.05, 0.0, 0.36));
        let size = Affine3A::from_scale(Vec3::splat(0.12 + 0.14 * level));
        let paint = Paint { ink: Ink::new(core, 2.4), crease: 0.0, fill: core * 0.35 };
        self.picture.model(&models::ORB, pose * mount * size, paint);

        let (exhaust, strength) = (-ship.lean).normalize_and_length();
        let length = 0.7 + strength * (0.9 + 0.25 * self.throb(11.0));
        let flame = [(0.45, 0.0, 1.8), (0.55, 0.3, 0.1), (length, 0.0, 0.0), (0.55, -0.3, 0.1)];
        let flame = flame.map(|(back, aside, glow)| {
            (placed(ship.at, exhaust, back, aside).extend(-0.4), hue * glow * strength)
        });
        self.picture.world.fill(Blend::Glow, flame);
    }

    /// A ribbon through the places it has been, edged with two lines.
    fn wake(&mut self, ship: &Ship, hue: Colour) {
        let spacing = TICK * Ship::TRAIL_TICKS as f32;
        let newest = self.game.trail_age() - self.lag;
        let span = spacing * (ship.trail.len() - 1) as f32;
        let history =
            (0..).zip(ship.trail).map(|(index, at)| (at, newest + spacing * index as f32));
        let (mut from, mut last) = (ship.at, None::<([Vec3; 2], Colour)>);
        for (at, age) in history.filter(|&(_, age)| age > 0.0) {
            let Some(across) = (at - from).try_normalize().map(Vec2::perp) else { continue };
            let section = |centre: Vec2, left: f32| {
                let edge = |side: f32| (centre + across * side * 0.42 * left).extend(-0.45);
                ([edge(-1.0), edge(1.0)], hue.lerp(palette::WAKE, 1.0 - left) * left)
            };
            let (near, near_glow) = last.unwrap_or_else(|| section(from, 1.0));
            let (far, far_glow) = section(at, (1.0 - age / span).max(0.0));
            let corners = [
                (near[0], near_glow),
                (near[1], near_glow),
                (far[1], far_glow),
                (far[0], far_glow),
            ];
            let world = &mut self.picture.world;
            world.fill(Blend::Glow, corners.map(|(at, glow)| (at, glow * 0.5)));
            for side in 0..2 {
                world.beams.push(vectorcade_kit::Beam {
                    ends: [near[side], far[side]],
                    inks: [near_glow, far_glow].map(|glow| Ink::new(glow * 1.8, 2.2)),
                    joined: [true; 2],
                });
            }
            (from, last) = (at, Some((far, far_glow)));
        }
    }

    /// The charge as a dial round the ship and a ball at the muzzle, and the way it will throw it.
    fn dial(&mut self, ship: &Ship, hue: Colour) {
        if ship.trigger.is_none() {
            return;
        }
        let power = ship.charge / self.content.tuning.meter.full;
        let (shown, out) = (math::ease(power * 12.0), ship.muzzle_direction());
        let (orbit, world) = (self.spin(2.5), &mut self.picture.world);
        let ink = Ink::new(palette::CHARGE * 2.4 * shown, 4.2);
        world.circle(ship.at, DIAL_RADIUS, Ink::new(ink.colour * 0.2, 1.6));
        world.arc(ship.at, DIAL_RADIUS, FRAC_PI_2, -TAU * power, ink);
        for step in 0..4_u8 {
            let lit = math::ease(power * 6.0 - f32::from(step));
            let tip = ship.at - out * (2.0 + 0.38 * f32::from(step));
            world.path(super::chevron(tip, -out, 0.24), Ink::new(hue * 1.5 * lit, 2.4));
        }

        let (muzzle, size) = (ship.at + out * 1.15, 0.08 + 0.42 * power.sqrt());
        let white = hue.lerp(palette::WHITE, 0.6);
        for mote in 0..5_u8 {
            let inward = (orbit / TAU + f32::from(mote) / 5.0).fract();
            let way = Vec2::from_angle(out.to_angle() + (f32::from(mote * 2 % 5) - 2.0) * 0.65);
            let [head, tail] =
                [0.0, 0.3].map(|it| muzzle + way * (size + it + 0.8 * (1.0 - inward)));
            let ink = Ink::new(white * 2.0 * shown * math::sin(inward * PI), 2.0);
            world.trail([(tail, ink * 0.1), (head, ink)]);
        }
        let paint =
            Paint { ink: Ink::new(hue * 3.0 * shown, 2.5), crease: 0.0, fill: white * 3.0 * shown };
        self.picture.model(&models::ORB, models::pose(muzzle, out, size * 0.7), paint);
        self.picture.light(muzzle, 2.0 + 4.0 * power, hue * power);
    }

    /// A ship's shot: a bow wave, with echoes behind it.
    fn wave(&mut self, shot: &Shot, hue: Colour) {
        let (at, way) = (shot.at - shot.velocity * self.lag, shot.velocity.normalize_or(Vec2::X));
        let (tuning, world) = (&self.content.tuning, &mut self.picture.world);
        let (radius, left) = (shot.radius(tuning) * 1.25, math::ease(shot.range / 2.5));
        let (hot, flown) =
            (hue.lerp(palette::WHITE, 0.45), tuning.shot.range_at(shot.damage) - shot.range);
        let tail = (radius * 5.0).min(flown);
        for (back, glow) in [(0.0, 3.4), (0.13, 1.8), (0.28, 0.9), (0.45, 0.4)] {
            let ink = Ink::new(hot.lerp(hue, back * 2.0) * glow * left, 5.0 - back * 5.0);
            let centre = at - way * (tail * back + radius * 0.3);
            world.arc(centre, radius * (1.0 - back * 0.7), way.to_angle() - 1.2, 2.4, ink);
        }
        let comet =
            [(radius * 0.5, 0.0, 1.3), (0.0, radius, 0.1), (-tail, 0.0, 0.0), (0.0, -radius, 0.1)];
        world.fill(
            Blend::Glow,
            comet.map(|(x, y, glow)| (placed(at, way, x, y), hue * glow * left)),
        );
        self.picture.light(at.extend(FLOOR), 2.5 + radius * 2.5, hue * 0.7 * left);
    }
}
