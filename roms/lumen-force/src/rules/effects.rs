//! What each event looks and sounds like.

use glam::{Vec2, Vec3};
use vectorcade_kit::{
    Colour, Cue, Cues,
    Particle::{Spark, Triangle},
    shapes::pose,
};

use super::{Fighter, Pest, Weapon};
use crate::{
    light::Ray,
    matter::{Body, Material},
    models::{self, FLOOR},
    palette,
};

fn spray(at: Vec2, direction: Vec2, spread: f32, reach: f32, count: u16, colour: Colour) -> Cue {
    let life = 0.2 + reach * 0.12;
    Cue::Burst {
        at: at.extend(0.0),
        direction,
        spread,
        reach,
        count,
        particle: Spark,
        colour,
        life,
    }
}

fn ring(at: Vec2, radius: f32, colour: Colour, life: f32) -> Cue {
    Cue::Ring { at: at.extend(0.0), radius, colour, life }
}

/// Stronger light sounds louder and lower.
fn heard(name: &'static str, ray: &Ray) -> Cue {
    let strength = (ray.energy / 12.0).sqrt().min(1.3);
    Cue::Sound { name, at: Some(ray.at), pitch: 1.45 - 0.45 * strength, volume: strength }
}

pub fn fire(fighter: &Fighter, cues: &mut Cues) {
    let name = match fighter.weapon {
        Weapon::White => "white",
        Weapon::Ruby => "ruby",
        Weapon::Emerald => "emerald",
    };
    // The pitch climbs with the heat, as a warning.
    cues.push(Cue::pitched(name, fighter.at, 1.0 + 0.3 * fighter.heat * fighter.heat));
    if fighter.is_locked {
        cues.sound("overheat", fighter.at);
        cues.push(Cue::burst(
            (fighter.at + fighter.facing * 0.7).extend(0.1),
            1.2,
            12,
            Spark,
            palette::EMBER * 2.4,
            0.7,
        ));
    }
}

/// Light meets a body, or with no material the wall.
pub fn glance(ray: &Ray, normal: Vec2, material: Option<Material>, cues: &mut Cues) {
    let name = match material {
        Some(Material::Stone) => {
            cues.push(spray(ray.at, normal, 1.2, 1.0, 5, palette::EMBER * 2.4));
            "stone"
        }
        Some(Material::Glass) => "glass",
        Some(Material::Crystal) => "crystal",
        Some(Material::Mirror) | None => "mirror",
    };
    cues.push(heard(name, ray));
}

pub fn wound(ray: &Ray, normal: Vec2, cues: &mut Cues) {
    let count = (2.0 + ray.energy * 0.7).min(20.0) as u16;
    cues.push(spray(
        ray.at,
        normal,
        1.3,
        0.6 + ray.energy.sqrt() * 0.25,
        count,
        palette::light(ray.wavelength) * 2.6,
    ));
    cues.push(heard("hit", ray));
}

pub fn knock(at: Vec2, speed: f32, cues: &mut Cues) {
    cues.push(Cue::Sound {
        name: "knock",
        at: Some(at),
        pitch: 1.0,
        volume: (speed / 6.0).min(1.0),
    });
}

pub fn cut(body: &Body, piece: &Body, cues: &mut Cues) {
    let Some(scar) = piece.scars.last() else { return };
    let (at, along) =
        (piece.to_world(scar.normal * scar.height), piece.facing.rotate(scar.normal.perp()));
    for way in [along, -along] {
        cues.push(spray(at, way, 0.22, 2.6, 13, palette::EMBER * 3.0));
    }
    cues.push(Cue::burst(
        at.extend(0.3),
        1.4,
        7,
        Triangle(0.1),
        palette::material(body.material) * 2.0,
        0.8,
    ));
    cues.push(Cue::Shake { distance: 0.04, life: 0.25 });
    cues.sound(if body.material == Material::Stone { "crack" } else { "shatter" }, at);
}

pub fn dust(body: &Body, cues: &mut Cues) {
    let colour = palette::material(body.material) * 1.8;
    cues.push(Cue::burst(body.at.extend(0.0), body.radius + 0.5, 14, Triangle(0.07), colour, 1.1));
    cues.sound("dust", body.at);
}

pub fn burst(body: &Body, cues: &mut Cues) {
    let (at, hue) = (body.at.extend(0.3), palette::material(body.material));
    cues.push(Cue::burst(at, body.radius + 2.0, 28, Triangle(0.16), hue * 2.4, 1.2));
    blast(body.at, body.radius + 1.6, cues);
}

pub fn blast(at: Vec2, reach: f32, cues: &mut Cues) {
    let colour = palette::EMBER * 2.8;
    cues.push(Cue::Flare { at: at.extend(0.5), radius: reach * 0.3, colour, life: 0.45 });
    cues.push(Cue::burst(at.extend(0.2), reach, 56, Spark, colour, 0.8));
    cues.push(ring(at, reach, colour * 0.8, 0.55));
    cues.push(Cue::Ripple { at, radius: reach * 2.0, colour: colour * 0.3, life: 0.8 });
    cues.push(Cue::Shake { distance: 0.12, life: 0.35 });
    cues.sound("blast", at);
}

pub fn implosion(at: Vec2, cues: &mut Cues) {
    let colour = palette::VACUUM * 2.8;
    cues.push(Cue::Flare { at: at.extend(0.5), radius: 0.9, colour, life: 0.35 });
    cues.push(ring(at, 1.7, colour, 0.35));
    cues.sound("implode", at);
}

pub fn arrive(at: Vec2, hue: Colour, sound: &'static str, cues: &mut Cues) {
    for (height, radius) in [(FLOOR + 0.05, 1.3), (0.4, 0.8)] {
        cues.push(Cue::Ring { at: at.extend(height), radius, colour: hue * 2.2, life: 0.5 });
    }
    cues.sound(sound, at);
}

pub fn capture(at: Vec2, hue: Colour, cues: &mut Cues) {
    cues.push(Cue::burst(at.extend(0.5), 4.0, 40, Triangle(0.15), hue * 2.6, 1.5));
    cues.push(Cue::Ripple { at, radius: 20.0, colour: hue, life: 1.5 });
    cues.announce("win");
}

pub fn knockout(fighter: &Fighter, hue: Colour, cues: &mut Cues) {
    let at = fighter.at;
    let pose = pose(at.extend(FLOOR), fighter.facing, models::FIGHTER_SIZE);
    for model in [&*models::TORSO, &*models::HELMET] {
        cues.push(Cue::Shatter {
            model,
            pose,
            drift: fighter.velocity * 0.2,
            colour: hue * 2.8,
            life: 1.2,
        });
    }
    cues.push(Cue::Flare { at: at.extend(0.5), radius: 1.1, colour: hue * 2.6, life: 0.45 });
    cues.push(ring(at, 2.8, hue * 2.6, 0.7));
    cues.push(Cue::Ripple { at, radius: 8.0, colour: hue * 0.9, life: 0.9 });
    cues.push(Cue::Shake { distance: 0.14, life: 0.4 });
    cues.push(Cue::Pulse { strength: 0.12, tint: hue, life: 0.4 });
    cues.sound("knockout", at);
}

pub fn swat(pest: &Pest, points: Option<u32>, cues: &mut Cues) {
    let (at, colour) = (pest.at.extend(0.0), palette::pest(pest.species) * 2.6);
    let (model, pose) = (models::pest(pest.species).0, pose(at, pest.facing, 1.0));
    cues.push(Cue::Shatter { model, pose, drift: Vec2::ZERO, colour, life: 0.6 });
    cues.push(Cue::burst(at, 1.5, 16, Spark, colour, 0.5));
    if let Some(points) = points {
        cues.push(Cue::Points { at: at + Vec3::Z, points, colour });
    }
    cues.sound("swat", pest.at);
}
