//! The garden's plan, the opening and the ending.

use glam::{Affine2, Vec2, Vec3, ivec2, vec2};
use vectorcade_kit::{
    Align, Beam, Blend, Camera, Colour, Ink,
    math::{ease, ease_out, sin},
};

use super::{
    Canvas, creatures, dice,
    hud::name,
    people::{self, Stance},
    props,
};
use crate::{
    palette::{GOO, GRASS, HEDGE, PETALS, SUN, WATER, WHITE},
    rules::{ENDING, Nozzle, OPENING},
};

/// Each caption, and when it comes.
const STORY: [(f32, &str); 4] = [
    (0.0, "You have never been much of a gardener."),
    (3.2, "\"Do try my magic fertiliser,\" says next door."),
    (7.0, "By morning you cannot find your own gate."),
    (10.2, "He is after your house. Get the hose."),
];
const MORAL: [(f32, &str); 3] = [
    (0.0, "It turns out that he was on it too."),
    (3.4, "The house is yours, and so is the garden."),
    (6.2, "All that it ever needed was watering."),
];

impl Canvas<'_> {
    pub(super) fn preview(&mut self) {
        let (garden, level, time, is_text) =
            (&self.game.garden, &self.content.level, self.time, self.is_text());
        let reach = garden.room.reach as f32;
        self.picture.camera = Camera {
            target: Vec3::Y * reach * 0.02,
            distance: reach * 6.0,
            reach: reach * 1.32,
            ..Camera::default()
        };
        self.picture.ambient = GOO * 0.045;
        // It is drawn outward from the house.
        let drawn = reach * 1.6 * ease_out(time * 1.2 + 0.15);
        for &ends in garden.hedges.iter().filter(|ends| ends[0].length() < drawn) {
            let ink = Ink::new((HEDGE + 0.14) * 2.2, 3.2);
            self.picture.world.beams.push(Beam {
                ends: ends.map(|it| it.extend(0.0)),
                inks: [ink; 2],
                joined: [true, false],
            });
        }
        for (path, nozzle) in Nozzle::UPGRADES.into_iter().enumerate() {
            let (rows, tip) = (garden.plan.paths[path].len(), garden.plan.tip(path));
            for row in (3..rows).step_by(2).filter(|_| !is_text) {
                let [left, right] = [-1.0, 1.0]
                    .map(|side| garden.plan.place(path, row as f32 / (rows - 1) as f32, side));
                let wave = 0.5 + 0.2 * sin(row as f32 * 0.2 - time * 2.0);
                self.picture.world.line(
                    left,
                    right,
                    Ink::new(GRASS * wave * f32::from(left.length() < drawn), 1.8),
                );
            }
            let beside = tip + Vec2::X * tip.x.signum() * reach * 0.24;
            if !is_text {
                props::nozzle(
                    &mut self.picture.cutout(beside, Vec2::splat(reach * 0.09)),
                    nozzle,
                    2.2,
                );
                self.picture.light(tip, reach * 0.2, SUN);
            }
            self.picture.world.text(
                name(nozzle),
                beside - Vec2::Y * reach * 0.14,
                reach * 0.068,
                Align::Centre,
                Ink::new(SUN * 1.8, 2.2),
            );
        }
        for &tap in &garden.plan.taps {
            self.picture.world.line(tap, tap, Ink::new(WATER * 2.6, 13.0));
            self.picture.mark(tap, "T", WATER * 2.0);
        }
        self.picture.mark(Vec2::ZERO, "HOME", SUN * 2.0);
        if !is_text {
            props::house(&mut self.picture.cutout(Vec2::Y * -5.0, Vec2::splat(1.9)), time);
        }
        self.write(&level.name, Vec2::Y * 0.88, 0.095, Align::Centre, (GRASS + 0.3) * 2.0);
        self.write(
            format!("Clear {}%, then get home", level.share),
            Vec2::Y * 0.76,
            0.052,
            Align::Centre,
            WHITE * 1.6,
        );
        self.caption("Fire: begin.   Button 2: another garden.", -0.87, WHITE);
    }

    pub(super) fn opening(&mut self) {
        let time = self.time;
        let spread = ease((time - 6.6) / 3.0);
        self.stage(&STORY, OPENING, GRASS.lerp(GOO, spread));
        if self.is_text() {
            return;
        }
        for (x, start) in [(0.6, 7.4), (5.0, 8.0), (8.6, 8.4), (-9.6, 8.8), (11.5, 9.0)] {
            let grown = ease_out((time - start) * 0.8);
            if grown > 0.0 {
                creatures::vine(
                    &mut self.picture.cutout(vec2(x, 1.0), Vec2::splat(1.9)),
                    time,
                    x,
                    grown,
                    1.8,
                );
            }
        }
        let mut seedling = self.picture.cutout(vec2(0.6, -0.2), Vec2::splat(1.6));
        seedling
            .part([(-0.35, 0.0), (0.35, 0.0), (0.48, 0.7), (-0.48, 0.7)], SUN.with_y(0.35) * 1.8);
        seedling.stroke(
            [(0.0, 0.7), (0.05, 1.2), (0.3, 1.35), (0.5, 1.1), (0.52, 0.85)],
            GRASS * 1.6 * (1.0 - spread),
        );

        let (arrived, left) = (ease((time - 2.6) / 2.0), ease((time - 7.2) / 2.5));
        let (x, is_walking) =
            (15.0 - 11.8 * arrived + 14.0 * left, (2.6..4.6).contains(&time) || left > 0.0);
        let mut him =
            self.picture.cutout(vec2(x, -0.6), vec2(if left > 0.0 { 1.4 } else { -1.4 }, 1.4));
        people::neighbour(&mut him, time * 9.0, 0.5 * f32::from(is_walking), 0.0, 2.0);
        let poured = ease((time - 5.6) * 1.5);
        if left == 0.0 {
            him.pose =
                Affine2::from_angle_translation(-2.2 * poured, vec2(1.35, 1.8 + 0.6 * poured));
            props::sack(&mut him);
        }
        for grain in (0..24_u8).map(f32::from).filter(|_| (6.0..7.4).contains(&time)) {
            let fall = (time * 1.6 + grain * 0.37).fract();
            self.picture
                .cutout(vec2(0.6, -0.8), Vec2::ONE)
                .dot((sin(grain * 5.0) * fall * 0.8, 2.9 - 2.0 * fall * fall), (GOO + 0.3) * 2.0);
        }

        let fright = ease((time - 7.4) * 2.0);
        let hose = (time > 10.6).then_some((Nozzle::Hose, Vec2::from_angle(0.3)));
        let stance = Stance {
            stride: time * 12.0,
            swing: 2.4 * fright * (1.0 - fright),
            hose,
            water: 1.0,
            brightness: 2.1,
        };
        people::gardener(
            &mut self.picture.cutout(vec2(-1.6 - 1.8 * fright, -0.8), Vec2::splat(1.4)),
            &stance,
        );
        let crawled = (time - 8.4).max(0.0);
        creatures::snail(
            &mut self.picture.cutout(vec2(17.0 - 2.6 * crawled, -1.4), vec2(-1.5, 1.5)),
            time,
            1.0,
            2.0,
        );
        for bee in [0.0, 1.0] {
            let at = vec2(18.0 + 4.0 * bee - 3.6 * crawled, -1.0)
                .extend(6.0 + bee * 1.5 + 0.5 * sin(time * 4.0 + bee));
            creatures::bee(&mut self.picture.cutout(at, vec2(-1.0, 1.0)), time, false, 2.0);
        }
    }

    pub(super) fn ending(&mut self) {
        let time = self.time;
        self.stage(&MORAL, f32::INFINITY, GRASS);
        if self.is_text() {
            return;
        }
        let (shrunk, fled) = (ease((time - 0.8) / 1.6), (time - 2.8).max(0.0));
        let facing = vec2(if fled > 0.0 { 1.0 } else { -1.0 }, 1.0);
        people::neighbour(
            &mut self.picture.cutout(vec2(4.5 + 4.0 * fled, -0.6), facing * (1.4 - 0.9 * shrunk)),
            time * 22.0,
            fled.min(0.7),
            1.0,
            2.0,
        );
        creatures::snail(
            &mut self.picture.cutout(vec2(-1.0 + 2.2 * fled, -1.6), Vec2::splat(0.35 * ease(fled))),
            time,
            1.0,
            2.0,
        );
        let aim = Vec2::from_angle(0.25 + 0.9 * ease(fled));
        let stance = Stance {
            stride: 0.0,
            swing: 0.0,
            hose: Some((Nozzle::Hose, aim)),
            water: 1.0,
            brightness: 2.1,
        };
        let mut gardener = self.picture.cutout(vec2(-2.2, -0.8), Vec2::splat(1.4));
        people::gardener(&mut gardener, &stance);
        for drop in (0..36_u8).map(f32::from) {
            let age = (time * 1.2 + drop / 36.0).fract();
            let at = |age: f32| {
                vec2(0.0, 1.68) + aim * 1.3 + aim.rotate(vec2(7.0, 0.5 * sin(drop * 7.0))) * age
                    - Vec2::Y * (3.0 + 5.5 * ease(fled)) * age * age * (0.6 + 0.4 * aim.y) * 1.4
            };
            gardener.thick_stroke(
                [at(age), at(age + 0.02)],
                (WATER + 0.2) * 2.0 * f32::from(at(age).y > 0.0),
                1.5,
            );
        }
        for flower in 0..46 {
            let mut dice = dice(ivec2(flower, 0));
            let (at, grown) = (
                vec2(dice.range(-14.0..14.0), dice.range(-3.5..3.0)),
                ease_out(time - dice.range(3.4..ENDING - 1.5)),
            );
            if grown > 0.0 {
                props::flower(
                    &mut self.picture.cutout(at, Vec2::splat(1.9 * grown)),
                    PETALS[flower as usize % PETALS.len()] * 1.4,
                    0.08 * sin(time * 2.0 + at.x),
                );
            }
        }
    }

    /// The house from the side, and the line of the script that has been reached.
    fn stage(&mut self, script: &[(f32, &str)], length: f32, lawn: Colour) {
        let time = self.time;
        self.picture.camera =
            Camera { target: Vec3::Z * 3.0, distance: 40.0, reach: 8.0, tilt: 1.25, turn: 0.0 };
        self.picture.fade = 1.0 - ease(time * 2.0 + 0.2).min(ease((length - time) * 2.0));
        self.picture.ambient = lawn * 0.02 + Vec3::Z * 0.02;
        let (y, line) = (
            if self.is_text() { 0.0 } else { -0.8 },
            script.iter().rfind(|it| it.0 <= time).map_or("", |it| it.1),
        );
        self.caption(line, y, WHITE);
        self.write(
            "Press a button to skip",
            vec2(self.view.corner.x - 0.14, 0.9),
            0.05,
            Align::Right,
            WHITE * 0.7,
        );
        if self.is_text() {
            return;
        }
        let world = &mut self.picture.world;
        let ground =
            [(-30.0, 6.0, 0.12), (30.0, 6.0, 0.12), (30.0, -14.0, 0.0), (-30.0, -14.0, 0.0)];
        world.fill(Blend::Glow, ground.map(|(x, y, glow)| (vec2(x, y), lawn * glow)));
        world.line(vec2(-30.0, 6.0), vec2(30.0, 6.0), Ink::new(lawn * 1.8, 3.0));
        for mark in 0..130 {
            let mut dice = dice(ivec2(mark, 1));
            let (star, tuft) = (
                Vec3::new(dice.range(-26.0..26.0), 12.0, dice.range(2.0..11.0)),
                vec2(dice.range(-20.0..20.0), dice.range(-10.0..5.5)),
            );
            world.line(star, star, Ink::new(WHITE * dice.range(0.2..1.3), 2.6));
            world.path(
                [-0.18, 0.0, 0.2].map(|x: f32| tuft.extend(x.abs() * 2.0) + Vec3::X * x),
                Ink::new(lawn * 0.8, 1.9),
            );
        }
        let mut fence = self.picture.cutout(vec2(0.0, 6.0), Vec2::ONE);
        for x in (-3..24).map(|picket| picket as f32 * 0.95) {
            fence.patch(
                [(x - 0.3, 0.0), (x + 0.3, 0.0), (x + 0.3, 1.7), (x, 2.1), (x - 0.3, 1.7)],
                WHITE * 0.5,
            );
        }
        props::house(&mut self.picture.cutout(vec2(-7.2, 3.0), Vec2::splat(1.25)), time);
        self.picture.light(vec2(-6.0, 0.0).extend(2.0), 9.0, SUN * 0.4);
    }
}
