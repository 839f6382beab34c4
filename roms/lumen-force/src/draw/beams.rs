//! Light: a bright bolt, and behind it a glow along the whole way that it came.

use glam::Vec2;
use vectorcade_kit::{Ink, Medium, TICK};

use super::Canvas;
use crate::{
    light::{
        Leg,
        optics::{MIDDLE, refract},
    },
    matter::{Material, cast},
    models::FLOOR,
    palette,
    rules::{AFTERGLOW, Fighter, Shot, Stage},
};

const BOLT: f32 = 1.6;
/// Shots past these numbers have no glow behind them, and do not light the floor.
const MOST_GLOWING: usize = 160;
const MOST_LIGHTS: usize = 20;
const AIM_LINE: f32 = 5.5;
const AIM_BOUNCE: f32 = 2.2;

impl Canvas<'_> {
    pub(super) fn beams(&mut self) {
        let (game, speed) = (self.game, self.tuning.light.speed);
        let (diffuse, strong): (Vec<&Shot>, _) =
            game.shots.iter().partition(|it| it.stage == Stage::Diffuse);
        let is_pixels = self.view.medium == Medium::Pixels;
        for shot in diffuse.into_iter().filter(|_| is_pixels) {
            let (ray, ink) = (shot.ray, Ink::new(palette::light(shot.ray.wavelength) * 1.1, 1.8));
            let [tail, head] = [0.35, 0.0]
                .map(|back| ray.at - ray.way * (back + speed * self.lag).min(shot.flown));
            self.picture.world.trail([(tail, ink * 0.2), (head, ink)]);
        }
        for (index, shot) in strong.into_iter().enumerate() {
            let length = (shot.flown - speed * self.lag).max(0.0);
            self.leg(Leg { length, ..shot.leg() }, 0.0, index < MOST_GLOWING);
            if index < MOST_LIGHTS && shot.ray.energy > 3.0 {
                let colour = palette::light(shot.ray.wavelength) * (0.055 * shot.ray.energy.sqrt());
                self.picture.light(
                    (shot.ray.at - shot.ray.way * (0.4 + speed * self.lag)).extend(FLOOR),
                    1.7,
                    colour,
                );
            }
        }
        for &(leg, tick) in &game.afterglow {
            self.leg(leg, self.since(tick) * speed, true);
            let (ray, left) = (leg.ray, self.fresh(Some(tick), 0.25));
            if left > 0.0 && ray.energy > 2.0 && is_pixels {
                // A glint marks each turn.
                let (end, size) =
                    (ray.at + ray.way * leg.length, 0.11 * ray.energy.sqrt().min(5.0) * left);
                for arm in [Vec2::X * size, Vec2::Y * size * 1.2] {
                    let ink = Ink::new(palette::light(ray.wavelength) * 2.2 * left, 1.8);
                    self.picture.world.line(end - arm, end + arm, ink);
                }
            }
        }
    }

    /// `gone` is how far the light has travelled since the leg's end.
    fn leg(&mut self, Leg { ray, length }: Leg, gone: f32, glows: bool) {
        let reach = self.tuning.light.speed * AFTERGLOW as f32 * TICK;
        // The eye is kind to pure colours, and so is this, or a spectrum would be too dim to see.
        let purity = if ray.wavelength.is_some() { 2.8 } else { 1.0 };
        let strength = (ray.energy * purity / 11.0).sqrt().min(1.3);
        let (hue, width) =
            (palette::light(ray.wavelength) * (0.2 + 0.8 * strength), 1.4 + 2.3 * strength);
        let stretches =
            [(0.0, BOLT, [3.9, 1.9], [1.7, 1.0]), (BOLT, reach, [1.9, 0.0], [1.0, 0.7])];
        for (near, far, lights, widths) in stretches.into_iter().take(1 + usize::from(glows)) {
            let (front, back) = (gone.max(near), (gone + length).min(far));
            let point = |behind: f32| {
                let share = (behind - near) / (far - near);
                let mix = |[from, to]: [f32; 2]| from + (to - from) * share;
                (
                    ray.at + ray.way * (length + gone - behind),
                    Ink::new(hue * mix(lights), width * mix(widths)),
                )
            };
            if front < back {
                self.picture.world.trail([point(back), point(front)]);
            }
        }
    }

    /// Dashes from the gun to the first thing in the way, and on from there as light would go.
    pub(super) fn aim_line(&mut self, fighter: &Fighter, ink: Ink) {
        let (from, way, bodies) = (fighter.at, fighter.facing, &self.game.bodies);
        let struck = cast(bodies.iter().enumerate(), from, way, AIM_LINE);
        let length = struck.map_or(AIM_LINE, |it| it.distance);
        self.dashes(
            from + way,
            way,
            length - 1.0,
            [ink, ink * if struck.is_some() { 1.0 } else { 0.1 }],
        );
        let Some(struck) = struck else { return };
        let onward = match struck.body.map(|index| bodies[index].material) {
            None | Some(Material::Mirror) => Some(way.reflect(struck.normal)),
            Some(Material::Stone) => None,
            Some(clear) => {
                refract(way, struck.normal, self.tuning.substance(clear).index_at(MIDDLE))
            }
        };
        if let Some(onward) = onward {
            self.dashes(from + way * length, onward, AIM_BOUNCE, [ink, ink * 0.3]);
        }
    }

    fn dashes(&mut self, from: Vec2, way: Vec2, length: f32, inks: [Ink; 2]) {
        for start in (0..(length / 0.45).ceil() as u8).map(|dash| f32::from(dash) * 0.45) {
            let ink =
                Ink { colour: inks[0].colour.lerp(inks[1].colour, start / length), ..inks[0] };
            self.picture.world.line(
                from + way * start,
                from + way * (start + 0.2).min(length),
                ink,
            );
        }
    }
}
