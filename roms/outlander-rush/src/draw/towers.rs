//! Towers, and what they fire.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Affine3A, Vec2, Vec3};
use vectorcade_kit::{
    Blend, Ink, Paint,
    math::{ease_out, turn},
    shapes::{chevron, pose},
};

use super::Canvas;
use crate::{
    content::TowerKind,
    models::{self, HOVER, NECK},
    palette::{self, FLAME, GOLD, WHITE},
    rules::{Shot, Tower},
};

impl Canvas<'_> {
    pub(super) fn towers(&mut self) {
        for (index, tower) in self.game.towers.iter().enumerate() {
            let before = self.previous.towers.get(index).unwrap_or(tower);
            let angle = tower.angle + turn(tower.angle, before.angle) * (1.0 - self.view.fraction);
            self.tower(&Tower { angle, ..*tower }, self.game.hand.held == Some(index));
        }
    }

    /// Draws a tower's solids, and says where its muzzle is.
    pub(super) fn tower_model(
        &mut self,
        tower: &Tower,
        foot: Vec3,
        brightness: f32,
        droop: f32,
    ) -> Vec3 {
        let (hue, turret) = (palette::tower(tower.kind) * brightness, models::turret(tower.kind));
        let paint = Paint { ink: Ink::new(hue * 2.4, 2.5), crease: 0.5, fill: hue * 0.2 };
        let plinth = Paint { ink: Ink::new(hue * 1.2, 2.0), crease: 0.4, fill: hue * 0.08 };
        self.picture.model(&models::PLINTH, pose(foot, Vec2::X, 1.0), plinth);

        let recoil = self.fading(tower.fired.map(|it| it.0), 0.2);
        let (facing, size) = (Vec2::from_angle(tower.angle), 1.0 + 0.13 * f32::from(tower.rank));
        let neck = foot + (facing * -0.1 * recoil * recoil).extend(NECK);
        let pose = pose(neck, facing, size) * Affine3A::from_rotation_y(droop);
        self.picture.model(&turret.body, pose, paint);
        pose.transform_point3(turret.muzzle)
    }

    fn tower(&mut self, tower: &Tower, is_held: bool) {
        let (foot, hue) = (tower.foot(self.content, self.clock), palette::tower(tower.kind));
        let (flown, restart) = (tower.flown(self.clock), self.content.tuning.towers.restart);
        let charge = (self.since(tower.lands) / restart).min(1.0);
        // It hangs its head from take-off until it has restarted.
        let asleep =
            ease_out(flown * 3.0) * (1.0 - ease_out(self.since(tower.ready(self.content)) * 5.0));
        let pulse = if is_held { 0.25 + 0.25 * self.wave(2.5, 0.0) } else { 0.0 };
        let muzzle = self.tower_model(tower, foot, 1.0 - 0.55 * asleep + pulse, 0.5 * asleep);
        self.picture.light(foot, 1.3, hue * (0.7 - 0.5 * asleep));

        if flown < 1.0 {
            self.jets(foot);
            let pad = self.content.map.top(tower.cell);
            self.picture.world.circle(pad, 0.62 - 0.24 * flown, Ink::new(hue * 1.6, 2.2));
        } else if charge < 1.0 {
            let drawn = self.picture.drawn();
            self.picture.world.circle(foot, 0.5, Ink::new(hue * 0.4, 2.0));
            self.picture.world.arc(foot, 0.5, FRAC_PI_2, -TAU * charge, Ink::new(WHITE * 2.2, 4.0));
            self.picture.bring_forward(drawn, 0.3);
        }
        self.badges(tower, foot);
        self.muzzle_flash(tower, muzzle);
    }

    fn jets(&mut self, foot: Vec3) {
        for (phase, x) in [(0.0, -0.24), (2.0, 0.0), (4.0, 0.24)] {
            let (from, length) = (foot + Vec3::X * x, 0.75 + 0.15 * self.wave(11.0, phase));
            let tip = from - Vec3::Z * length;
            let flame = [
                (from - Vec3::X * 0.1, FLAME * 2.5),
                (from + Vec3::X * 0.1, FLAME * 2.5),
                (tip, FLAME * 0.2),
            ];
            self.picture.world.fill(Blend::Glow, flame);
        }
        self.picture.light(foot, 1.8, FLAME * 1.5);
    }

    /// A stripe for each upgrade, and a bobbing arrow when the next can be had.
    fn badges(&mut self, tower: &Tower, foot: Vec3) {
        let drawn = self.picture.drawn();
        for stripe in 0..tower.rank {
            let tip = Vec2::new(0.0, -0.2 - 0.13 * f32::from(stripe));
            let stripe = chevron(tip, Vec2::Y, 0.11).map(|it| foot + it.extend(0.0));
            self.picture.world.path(stripe, Ink::new(WHITE * 2.4, 3.0));
        }
        let is_affordable =
            tower.upgrade_price(self.content).is_some_and(|it| it <= self.game.scrap);
        if is_affordable && !self.game.is_over() {
            let tip = foot + Vec3::new(0.38, 0.0, 1.05 + 0.06 * self.wave(1.5, 0.0));
            let ink = Ink::new(GOLD * 2.4, 3.0);
            self.picture
                .world
                .path(chevron(Vec2::ZERO, Vec2::Y, 0.1).map(|it| tip + it.extend(0.0)), ink);
            self.picture.world.line(tip, tip - Vec3::Y * 0.28, ink);
        }
        self.picture.bring_forward(drawn, 0.5);
    }

    fn muzzle_flash(&mut self, tower: &Tower, muzzle: Vec3) {
        let Some((fired, aim)) = tower.fired else { return };
        let is_lance = tower.kind == TowerKind::Lance;
        let (heat, hue) = (
            self.fading(Some(fired), if is_lance { 0.35 } else { 0.1 }),
            palette::tower(tower.kind),
        );
        if heat <= 0.0 {
            return;
        }
        let (hot, world) = (Ink::new(hue * 3.6 * heat, 3.0), &mut self.picture.world);
        for spread in [-0.9, 0.0, 0.9] {
            let ray = Vec2::from_angle(tower.angle + spread).extend(0.0) * 0.26;
            world.trail([(muzzle, hot), (muzzle + ray, hot * 0.2)]);
        }
        if is_lance {
            world.line(muzzle, aim.extend(HOVER), Ink::new(hue * 3.6 * heat, 2.0 + 7.0 * heat));
        }
        self.picture.light(muzzle, 1.4, hue * 1.2 * heat);
    }

    /// Where a bolt or a shell was so many ticks ago.
    pub(super) fn shot_at(&self, shot: &Shot, ago: f32) -> Vec3 {
        let (foot, muzzle) = (self.content.map.top(shot.from), models::turret(shot.kind).muzzle);
        let from = foot
            + ((shot.to - foot.truncate()).normalize_or_zero() * muzzle.x).extend(NECK + muzzle.z);
        let length = shot.lands.saturating_sub(shot.fired).max(1) as f32;
        let share = ((self.clock - ago - shot.fired as f32) / length).clamp(0.0, 1.0);
        let loft = if shot.kind == TowerKind::Mortar { 4.5 } else { 0.0 };
        from.lerp(shot.to.extend(HOVER), share) + Vec3::Z * loft * share * (1.0 - share)
    }

    pub(super) fn shots(&mut self) {
        for shot in &self.game.shots {
            let (width, lag) =
                if shot.kind == TowerKind::Mortar { (11.0, 2.5) } else { (5.0, 0.7) };
            let trail = [0.0, 1.0, 2.0, 3.0, 4.0].map(|back: f32| {
                let fresh = 1.0 / (1.0 + back * back * 0.4);
                (
                    self.shot_at(shot, back * lag),
                    Ink::new(palette::tower(shot.kind) * 3.6 * fresh, 1.5 + width * fresh),
                )
            });
            self.picture.world.trail(trail);
        }
    }
}
