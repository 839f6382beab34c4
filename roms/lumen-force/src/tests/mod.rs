//! The rules, tried on a bare floor with whatever a test puts there.

mod arenas;
mod bots;
mod breaking;
mod fighting;
mod modes;
mod optics;
mod pictures;
mod scale;

use glam::Vec2;
use vectorcade_kit::{Bout, Button, Game, Pad, Seat, Setup, Skill, Stick, shapes::rectangle};

use crate::{
    LumenForce,
    matter::{Body, Hull, Material},
    rules::{Phase, Shot, Weapon},
};

type Match = Bout<LumenForce>;

/// A fight that has just begun, with no cover.
fn bare(mode: &str, seats: &[Option<Skill>]) -> Match {
    let mode = LumenForce::INFO.modes.iter().find(|it| it.name == mode).unwrap();
    let seats = seats.iter().enumerate().map(|(index, &bot)| Seat::numbered(index, bot));
    let mut bout = Match::new("title = 'Bare'\ncover = 0", &Setup::new(mode, 1, seats.collect()));
    bout.until(600, |it| it.game.phase == Phase::Fight).unwrap();
    bout
}

fn duel() -> Match {
    bare("last-standing", &[None; 2])
}

fn slab(material: Material, at: Vec2, half: Vec2) -> Body {
    Body::new(material, &Hull(rectangle(Vec2::ZERO, half).into()), at, Vec2::X)
}

fn shoot(bout: &mut Match, weapon: Weapon, from: Vec2, way: Vec2) {
    bout.game.shots.push(Shot::fired(weapon, from, way, Some(0), &bout.content.tuning));
}

fn firing(way: Vec2) -> Pad {
    Pad { aim: Stick::new(way), ..Pad::default() }.holding(Button::Fire)
}

fn moving(way: Vec2) -> Pad {
    Pad { movement: Stick::new(way), ..Pad::default() }
}

/// One small piece, loose and at rest.
fn rubble(bout: &Match, at: Vec2, half: f32) -> Body {
    let mut whole = slab(Material::Stone, Vec2::ZERO, Vec2::new(2.0 * half, half));
    whole.score(Vec2::ZERO, Vec2::Y);
    let piece = whole.pieces(&bout.content.tuning, 0).unwrap().remove(0);
    Body { at, velocity: Vec2::ZERO, spin: 0.0, ..piece }
}
