//! Spikes, rotors, saws and smashers.

use std::f32::consts::TAU;

use glam::{Affine3A, Vec2, Vec3, vec3};
use vectorcade_kit::{Blend, Ink, Paint, math};

use super::{Canvas, FLOOR, chevron, placed};
use crate::{
    content::level::{Rotor, Saw, Smasher},
    models, palette,
    rules::trap::Stroke,
};

pub(super) const PAINT: Paint =
    Paint { ink: Ink::new(vec3(3.2, 0.1, 0.48), 3.8), crease: 0.3, fill: vec3(0.17, 0.005, 0.035) };
/// What a trap's reach is marked on the floor with.
const MARKING: Ink = Ink::new(vec3(0.6, 0.02, 0.1), 2.0);
/// A smasher's top is just under the walls', so that it slides into them.
const SMASHER_TOP: f32 = 0.7;
const TOOTH: f32 = 0.7;

impl Canvas<'_> {
    pub(super) fn traps(&mut self) {
        let level = &self.content.level;
        for spike in &level.spikes {
            if self.shows(spike.at, spike.radius + 3.0) {
                let size = spike.radius * (1.0 + 0.08 * self.throb(1.2));
                self.picture.model(&models::SPIKE, models::pose(spike.at, Vec2::X, size), PAINT);
                let corner =
                    |it: f32| spike.at + Vec2::from_angle(it * TAU / 4.0) * spike.radius * 1.7;
                self.picture
                    .floor
                    .outline([0.0, 1.0, 2.0, 3.0].map(|it| corner(it).extend(FLOOR)), MARKING);
                self.menace(spike.at, spike.radius);
            }
        }
        level.rotors.iter().for_each(|rotor| self.rotor(rotor));
        level.saws.iter().for_each(|saw| self.saw(saw));
        level.smashers.iter().for_each(|smasher| self.smasher(smasher));
    }

    fn menace(&mut self, at: Vec2, radius: f32) {
        self.picture.light(at.extend(FLOOR), radius + 2.8, palette::TRAP * 0.45);
    }

    fn hub(&mut self, at: Vec3, angle: f32, size: f32) {
        let pose = Affine3A::from_translation(at)
            * models::pose(Vec2::ZERO, Vec2::from_angle(angle), size);
        let paint = Paint {
            ink: Ink::new(palette::TURRET * 2.4, 2.6),
            crease: 0.5,
            fill: palette::TURRET * 0.5,
        };
        self.picture.model(&models::HUB, pose, paint);
    }

    fn rotor(&mut self, rotor: &Rotor) {
        if !self.shows(rotor.at, rotor.radius + 3.0) {
            return;
        }
        let (angle, way) = (rotor.angle_at(self.time), rotor.turn.signum());
        let stretch = Affine3A::from_scale(vec3(rotor.radius, way, 1.0));
        let pose = models::pose(rotor.at, Vec2::from_angle(angle), 1.0) * stretch;
        self.picture.model(&models::BLADE, pose, PAINT);
        self.hub(rotor.at.extend(0.45), -angle, 0.42);
        for tip in [angle, angle + TAU / 2.0] {
            let swept = (0..=12_u8).map(|step| {
                let (behind, left) = (f32::from(step) * 0.09 * way, 1.0 - f32::from(step) / 12.0);
                (
                    (rotor.at + Vec2::from_angle(tip - behind) * rotor.radius).extend(-0.1),
                    left * left,
                )
            });
            let world = &mut self.picture.world;
            world.trail(
                swept.clone().map(|(at, glow)| (at, Ink::new(palette::TRAP * glow * 1.6, 2.4))),
            );
            let fan = swept.map(|(at, glow)| (at, palette::TRAP * glow * 0.3));
            world.fill(Blend::Glow, [(rotor.at.extend(-0.1), Vec3::ZERO)].into_iter().chain(fan));
        }
        self.menace(rotor.at, rotor.radius);
    }

    fn saw(&mut self, saw: &Saw) {
        if !self.shows(saw.at, saw.radius + saw.sway.length() + 3.0) {
            return;
        }
        let (at, angle) = (saw.place_at(self.time), self.spin(0.9 / saw.radius));
        self.picture.model(
            &models::SAW,
            models::pose(at, Vec2::from_angle(angle), saw.radius),
            PAINT,
        );
        self.hub(at.extend(saw.radius * 0.17), angle, saw.radius * 0.3);
        for third in [0.0, 1.0, 2.0] {
            let (centre, start) = (at.extend(saw.radius * 0.2), angle * 2.0 + third * TAU / 3.0);
            self.picture.world.arc(
                centre,
                saw.radius * 0.56,
                start,
                1.1,
                Ink::new(palette::TRAP * 1.5, 2.2),
            );
        }
        self.picture.world.line(at.extend(FLOOR), at.extend(-0.1), MARKING * 1.5);
        if let Some(across) = saw.sway.try_normalize().map(|way| way.perp() * 0.16) {
            let rail =
                [saw.sway + across, saw.sway - across, -saw.sway - across, across - saw.sway];
            self.picture.floor.outline(rail.map(|arm| (saw.at + arm).extend(FLOOR)), MARKING * 1.6);
        }
        self.menace(at, saw.radius);
    }

    fn smasher(&mut self, smasher: &Smasher) {
        let (track, half) = (smasher.track(), smasher.width / 2.0);
        if !self.shows(track.middle(), track.length + half) {
            return;
        }
        let stroke = smasher.stroke(&self.content.tuning.smasher, self.time);
        let (heat, shudder) = match stroke {
            Stroke::WindUp(progress) => (progress, 0.12 * progress * self.throb(14.0)),
            Stroke::Slam(_) => (1.0, 0.0),
            Stroke::Hold(progress) => (1.0 - math::ease_out(progress), 0.0),
            Stroke::Retract(_) => (0.0, 0.0),
        };
        let at = |along, across, height| {
            placed(smasher.from, track.direction, along, across).extend(height)
        };

        let danger = MARKING * (0.8 + 2.2 * heat);
        let zone = [(0.0, -half), (track.length, -half), (track.length, half), (0.0, half)];
        let zone = zone.map(|(along, across)| at(along, across, FLOOR));
        self.picture.floor.outline(zone, danger);
        self.picture.floor.fill(Blend::Glow, zone.map(|corner| (corner, danger.colour * 0.05)));
        for row in 1..=(track.length / 1.5) as u32 {
            let arrow = chevron(track.along(row as f32 * 1.5), track.direction, half.min(1.0));
            self.picture.floor.path(arrow.map(|point| point.extend(FLOOR)), danger);
        }

        // At rest only the teeth show.
        let tips = TOOTH * 0.8 + shudder + (track.length - TOOTH * 0.8) * stroke.extension();
        let (roots, teeth) = (tips - TOOTH, (smasher.width / 1.0).round());
        let (hue, world) =
            (palette::TRAP.lerp(palette::FIRE, heat * 0.35), &mut self.picture.world);
        let (edge, back) = (Ink::new(hue * (2.5 + heat), 3.4), roots.min(0.0) - 0.3);
        let across = |step: f32| (step / teeth - 0.5) * smasher.width;
        let zigzag = (0..=teeth as u32 * 2).map(|step| {
            at(if step % 2 == 1 { tips } else { roots }, across(step as f32 / 2.0), SMASHER_TOP)
        });
        let outline = [at(back, -half, SMASHER_TOP)].into_iter().chain(zigzag);
        world.path(outline.chain([at(back, half, SMASHER_TOP)]), edge);
        for tooth in (0..teeth as u32).map(|tooth| tooth as f32) {
            let corners = [(roots, 0.0, 0.12), (tips, 0.5, 0.8 + heat), (roots, 1.0, 0.12)];
            world.fill(
                Blend::Solid,
                corners.map(|(x, y, glow)| (at(x, across(tooth + y), SMASHER_TOP), hue * glow)),
            );
        }
        let top =
            [(back, -half, 0.02), (roots, -half, 0.12), (roots, half, 0.12), (back, half, 0.02)];
        world.fill(Blend::Solid, top.map(|(x, y, glow)| (at(x, y, SMASHER_TOP), hue * glow)));
        for side in [-half, half] {
            let flank = [
                (back, SMASHER_TOP, 0.45),
                (roots, SMASHER_TOP, 0.45),
                (roots, FLOOR, 0.03),
                (back, FLOOR, 0.03),
            ];
            world.fill(Blend::Solid, flank.map(|(x, z, glow)| (at(x, side, z), hue * glow)));
        }
        let ribs =
            (1..).map(|rib| roots + 0.5 - rib as f32 * 1.1).take_while(|&along| along > back);
        for along in ribs.take(30) {
            let rib = [(along - 0.9, -half * 0.8), (along, 0.0), (along - 0.9, half * 0.8)];
            world.path(rib.map(|(x, y)| at(x, y, SMASHER_TOP + 0.03)), Ink::new(hue * 1.4, 2.6));
        }
        self.picture.light(track.along(tips).extend(FLOOR), half + 2.5, hue * (0.3 + 0.5 * heat));
    }
}
