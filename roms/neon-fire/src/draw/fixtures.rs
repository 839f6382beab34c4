//! Doors, switches and the goal, and the beacons and wires that show what belongs together.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Affine3A, FloatExt, Quat, Vec2, Vec3};
use vectorcade_kit::{Align, Blend, Colour, Ink, Paint, math};

use super::{Canvas, FLOOR, WALL_TOP, chevron, placed};
use crate::{
    content::{includes, level::Switch},
    models, palette,
    rules::GOAL_RADIUS,
    space::Capsule,
};

/// The distance between arrows on a live wire, and their speed.
const ARROW_PITCH: f32 = 2.4;
const ARROW_SPEED: f32 = 12.0;

impl Canvas<'_> {
    pub(super) fn fixtures(&mut self) {
        for (index, door) in self.content.doors.iter().enumerate() {
            if !self.shows(door.middle(), door.length) {
                continue;
            } else if !includes(self.content.barricades, index) {
                self.door(index, door);
            } else if self.game.doors[index] == 0.0 {
                self.barricade(door);
            }
        }
        for (index, switch) in self.content.level.switches.iter().enumerate() {
            let left = self.countdown(index);
            // Rises as the switch is thrown, and falls as it runs out.
            let live = math::ease((switch.countdown - left) * 5.0).min(math::ease(left * 4.0));
            self.wire(switch, live);
            if self.shows(switch.at, 4.0) {
                self.switch(index, left / switch.countdown, live);
            }
        }
        if let Some(goal) = self.content.level.goal.filter(|&goal| self.shows(goal, 6.0)) {
            self.goal(goal);
        }
    }

    /// Seconds left on a switch.
    pub(super) fn countdown(&self, switch: usize) -> f32 {
        let left = self.game.countdowns[switch];
        if left > 0.0 { left + self.lag } else { 0.0 }
    }

    /// From 1, if the switch is one of a chain.
    pub(super) fn place_in_order(&self, switch: usize) -> Option<usize> {
        let wiring = &self.content.switches;
        let place = std::iter::successors(Some(switch), |&it| wiring[it].after).count();
        (place > 1 || wiring.iter().any(|it| it.after == Some(switch))).then_some(place)
    }

    /// Rings that spread over the floor.
    fn beacon(&mut self, at: Vec2, radius: f32, colour: Colour) {
        for offset in [0.0, 0.5] {
            let grown = (self.ramp(0.5) + offset).fract();
            let ink = Ink::new(colour * math::ease(grown * 6.0) * (1.0 - grown), 2.2);
            self.picture.floor.circle(at.extend(FLOOR), radius * (0.25 + 0.75 * grown), ink);
        }
        self.picture.light(at.extend(FLOOR), radius * 1.5, colour * 0.45);
    }

    fn door(&mut self, index: usize, door: &Capsule) {
        let open =
            math::ease(self.previous.doors[index].lerp(self.game.doors[index], self.view.fraction));
        let (hue, lamp) = (palette::DOOR, palette::DOOR.lerp(palette::SWITCH, open));
        let (leaf, shimmer) = (door.length / 2.0 * (1.0 - open), self.throb(1.5));
        for (post, inward) in [(door.from, door.direction), (door.to(), -door.direction)] {
            let at = |along, across, height| placed(post, inward, along, across).extend(height);
            let world = &mut self.picture.world;
            if leaf > 0.0 {
                let ink = Ink::new(hue * 3.0, 3.6);
                let tip = (leaf - 0.06, (leaf - 0.4).max(0.0));
                let slab = [(0.0, 0.27), (tip.1, 0.27), (tip.0, 0.0), (tip.1, -0.27), (0.0, -0.27)];
                let slab = slab.map(|(along, across)| at(along, across, 0.5));
                world.path(slab, ink);
                world.fill(Blend::Solid, slab.map(|corner| (corner, palette::CHARGE * 0.12)));
                world.line(
                    at(0.0, 0.0, 0.53),
                    at(tip.1, 0.0, 0.53),
                    Ink::new(hue * (1.2 + shimmer), 2.0),
                );
                // A curtain of light hangs from it to the floor.
                let curtain =
                    [(0.0, 0.5, 0.3), (leaf, 0.5, 0.3), (leaf, FLOOR, 0.0), (0.0, FLOOR, 0.0)];
                world.fill(
                    Blend::Glow,
                    curtain.map(|(along, z, glow)| (at(along, 0.0, z), palette::CHARGE * glow)),
                );
                for (height, glow) in [(-0.4, 2.0), (-1.2, 1.3), (FLOOR, 0.8)] {
                    world.line(
                        at(0.0, 0.0, height),
                        at(leaf, 0.0, height),
                        Ink::new(palette::CHARGE * glow, 2.2),
                    );
                }
            }
            let pose = Affine3A::from_translation(at(-0.2, 0.0, WALL_TOP))
                * Affine3A::from_scale(Vec3::splat(0.42));
            let paint = Paint { ink: Ink::new(lamp * 2.6, 3.0), crease: 0.5, fill: lamp * 0.5 };
            self.picture.model(&models::LAMP, pose, paint);
        }
        let sill = [door.from, door.to()].map(|end| end.extend(FLOOR));
        self.picture.floor.line(sill[0], sill[1], Ink::new(lamp * 0.5, 2.0));
        if self.content.switches.iter().any(|wiring| includes(wiring.opens, index)) {
            self.beacon(door.middle(), door.length * 0.5, palette::SWITCH * (0.7 + open));
        } else {
            self.picture.light(
                door.middle().extend(FLOOR),
                door.length * 0.7,
                lamp * lamp * (0.3 - 0.1 * open),
            );
        }
    }

    /// `left` is the share of its countdown that remains.
    fn switch(&mut self, index: usize, left: f32, live: f32) {
        let (switch, primed) =
            (&self.content.level.switches[index], self.game.is_primed(index, self.content));
        let (hue, at) =
            (if primed || left > 0.0 { palette::SWITCH } else { palette::WHITE * 0.3 }, switch.at);
        if let Some(place) = self.place_in_order(index) {
            let ink = Ink::new(palette::WHITE * 2.2, 3.0);
            self.picture.world.text(
                place.to_string(),
                (at + Vec2::Y * 1.7).extend(1.1),
                0.7,
                Align::Centre,
                ink,
            );
        }
        if switch.charge > 0.0 {
            // The same dial as the ship's, filled as far as that must be.
            let (ink, share) = (
                Ink::new(palette::CHARGE * 2.4, 5.0),
                switch.charge / self.content.tuning.meter.full,
            );
            self.picture.world.circle(at.extend(1.0), 1.3, Ink::new(ink.colour * 0.25, 1.8));
            self.picture.world.arc(at.extend(1.0), 1.3, FRAC_PI_2, -TAU * share, ink);
        }
        let core = hue.lerp(palette::WHITE, live * 0.5);
        let paint =
            Paint { ink: Ink::new(core * 2.8, 3.2), crease: 0.25, fill: core * (0.35 + live) };
        let size = 0.42 + 0.05 * self.throb(1.0);
        self.picture.model(
            &models::ORB,
            models::pose(at, Vec2::from_angle(self.spin(0.15)), size),
            paint,
        );
        let (turn, world) = (self.spin(0.2), &mut self.picture.world);
        for third in [0.0, 1.0, 2.0] {
            world.arc(at, Switch::RADIUS, turn + third * TAU / 3.0, 1.5, Ink::new(hue * 2.4, 3.4));
        }
        if left > 0.0 {
            world.arc(
                at,
                Switch::RADIUS + 0.35,
                FRAC_PI_2,
                TAU * left,
                Ink::new(core * 2.6 * live, 5.0),
            );
        }
        for (height, glow) in [(-0.7, 0.7), (-1.35, 0.45)] {
            world.circle(at.extend(height), 0.6, Ink::new(hue * glow, 2.0));
        }
        self.beacon(at, 2.6, hue * 1.2);
    }

    fn wire(&mut self, switch: &Switch, live: f32) {
        let points = [switch.at].into_iter().chain(switch.wire.iter().copied());
        let ink = Ink::new(palette::SWITCH * (0.45 + 0.4 * live), 2.2);
        let mut next_arrow = self.ramp(ARROW_SPEED / ARROW_PITCH) * ARROW_PITCH;
        for (from, &to) in points.zip(&switch.wire) {
            let leg = Capsule::new(from, to, 0.0);
            if leg.bounds().overlaps(self.seen) {
                self.picture.floor.line(from.extend(FLOOR), to.extend(FLOOR), ink);
            }
            while live > 0.0 && next_arrow < leg.length {
                if self.shows(leg.along(next_arrow), 0.5) {
                    let arrow = chevron(leg.along(next_arrow), leg.direction, 0.38);
                    let ink = Ink::new(palette::SWITCH * 1.6 * live, 3.0);
                    self.picture.floor.path(arrow.map(|point| point.extend(FLOOR)), ink);
                }
                next_arrow += ARROW_PITCH;
            }
            next_arrow -= leg.length;
        }
    }

    /// A gyroscope over a well of rings.
    fn goal(&mut self, at: Vec2) {
        let hue = palette::GOAL;
        for ring in 0..5_u8 {
            let risen = (self.ramp(0.3) + f32::from(ring) / 5.0).fract();
            let ink = Ink::new(hue * 1.3 * math::sin(risen * TAU / 2.0), 2.2);
            let radius = GOAL_RADIUS * (1.2 - 0.6 * risen * (2.0 - risen));
            self.picture.world.circle(at.extend(FLOOR + risen * 2.0), radius, ink);
        }
        for (rate, radius, tint) in
            [(0.21, 1.0, hue), (-0.29, 0.8, palette::ship(0)), (0.37, 0.6, palette::WHITE)]
        {
            let turn = Quat::from_rotation_z(self.spin(rate * 0.4))
                * Quat::from_rotation_x(self.spin(rate));
            let hoop = (0..32_u8).map(|step| {
                let arm =
                    Vec2::from_angle(f32::from(step) * TAU / 32.0) * radius * GOAL_RADIUS * 0.85;
                at.extend(0.0) + turn * arm.extend(0.0)
            });
            self.picture.world.outline(hoop, Ink::new(tint * 2.5, 3.2));
        }
        let paint =
            Paint { ink: Ink::new(hue * 3.0, 3.0), crease: 0.0, fill: Vec3::splat(1.2) + hue };
        self.picture.model(
            &models::ORB,
            models::pose(at, Vec2::X, 0.26 + 0.06 * self.throb(0.8)),
            paint,
        );
        self.picture.light(at.extend(FLOOR), 5.0, hue * 0.7);
    }
}
