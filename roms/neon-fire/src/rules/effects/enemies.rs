//! The pictures and sounds of enemies. `flash` says whether a large one is allowed.

use glam::Vec2;
use vectorcade_kit::{Cue, Cues};

use super::{Spot, spot};
use crate::{content::level::EnemyKind, models, palette, rules::Enemy};

fn at_enemy<'a>(cues: &'a mut Cues, enemy: &Enemy, ahead: f32) -> Spot<'a> {
    spot(cues, enemy.at + enemy.facing * ahead, palette::enemy(enemy.kind))
}

pub fn drone_fired(cues: &mut Cues, drone: &Enemy) {
    at_enemy(cues, drone, 1.0).flare(0.4).spray(drone.facing, 0.5, 1.5, 6).sound("enemy-shot");
}

pub fn wound_up(cues: &mut Cues, enemy: &Enemy) {
    let (name, pitch) = match enemy.kind {
        EnemyKind::Rammer => ("rev", 1.0),
        EnemyKind::Splitter => ("rev", 1.6),
        EnemyKind::Anvil => ("rev", 0.6),
        EnemyKind::Sniper => ("take-aim", 1.0),
        EnemyKind::Warden => ("take-aim", 0.7),
        EnemyKind::Eclipse => ("take-aim", 0.45),
        EnemyKind::Mine => ("fuse", 1.0),
        EnemyKind::Maelstrom => ("smasher-wind", 0.5),
        _ => ("smasher-wind", 1.4),
    };
    at_enemy(cues, enemy, 0.0).tone(name, pitch, 1.0);
}

pub fn attacked(cues: &mut Cues, enemy: &Enemy, radius: f32) {
    let (nose, way) = (at_enemy(cues, enemy, radius), enemy.facing);
    match enemy.kind {
        EnemyKind::Rammer | EnemyKind::Splitter | EnemyKind::Anvil => {
            nose.spray(-way, 0.5, 4.0 * radius, 24).tone("missile-launch", 0.9 / radius, 1.0);
        }
        EnemyKind::Sniper | EnemyKind::Eclipse => {
            nose.flare(0.8).ring(2.0).spray(way, 0.2, 6.0, 20).tone("snipe", 0.7 / radius, 1.0);
        }
        EnemyKind::Maelstrom => nose.ripple(16.0).sound("inhale"),
        EnemyKind::Sower => nose.ring(1.2).tone("hatch", 0.6, 1.0),
        EnemyKind::Mine => {}
        _ => nose.flare(0.5).spray(way, 0.7, 2.0, 10).tone("enemy-shot", 0.7, 1.0),
    }
}

pub fn crashed(cues: &mut Cues, enemy: &Enemy, radius: f32) {
    let nose = spot(cues, enemy.at + enemy.facing * radius, palette::FIRE);
    let nose = nose.spray(-enemy.facing, 1.6, 3.0 * radius, 36).ripple(7.0 * radius);
    nose.shake(0.25 * radius, 0.3).tone("smasher-slam", 1.2 / radius, 0.8);
}

pub fn enemy_hurt(cues: &mut Cues, enemy: &Enemy) {
    at_enemy(cues, enemy, 0.0).sparks(2.4, 18).ring(1.5).sound("enemy-hit");
}

pub fn scored(cues: &mut Cues, at: Vec2, points: f32) {
    spot(cues, at, palette::WHITE).points(points);
}

pub fn enemy_destroyed(cues: &mut Cues, enemy: &Enemy, radius: f32, flash: bool) {
    let (hue, model) = (palette::enemy(enemy.kind), models::enemy(enemy.kind));
    let pose = models::pose(enemy.at, enemy.facing, radius);
    let drift = enemy.velocity.clamp_length_max(10.0) * 0.25;
    at_enemy(cues, enemy, 0.0).sparks(3.5, 40);
    if enemy.kind.is_boss() {
        at_enemy(cues, enemy, 0.0).sparks(14.0, 220).ring(13.0).ripple(26.0).shake(0.8, 0.9);
    }
    spot(cues, enemy.at, palette::FIRE)
        .explosion(if flash { 1.1 + radius * 0.6 } else { 0.8 })
        .cue(Cue::Shatter { model, pose, drift, colour: hue * 3.0, life: 0.8 + radius * 0.65 })
        .shake(0.45, 0.3)
        .sound(if radius > 1.0 { "turret-explode" } else { "enemy-explode" });
}

pub fn mine_exploded(cues: &mut Cues, at: Vec2, radius: f32) {
    let blast = spot(cues, at, palette::FIRE).flare(0.9).ring(radius).sparks(radius, 46);
    blast.ripple(radius * 2.0).shake(0.2, 0.25).tone("missile-explode", 1.4, 0.8);
}

pub fn mite_popped(cues: &mut Cues, at: Vec2) {
    let pitch = 1.0 + (at.x + at.y).rem_euclid(0.5);
    spot(cues, at, palette::MITE).sparks(2.2, 9).tone("pop", pitch, 1.0);
}

pub fn boss_roared(cues: &mut Cues, boss: &Enemy, flash: bool) {
    let heart = at_enemy(cues, boss, 0.0).ring(9.0).sparks(8.0, 110).ripple(22.0);
    heart.pulse(flash, 0.5, 0.5).shake(0.6, 0.9).sound("roar");
}

/// One of the small blasts of a boss that is breaking up.
pub fn boss_throes(cues: &mut Cues, boss: &Enemy, tick: u32) {
    let out = Vec2::from_angle((tick % 1000) as f32 * 2.4);
    let place = spot(cues, boss.at + out * 1.6, palette::FIRE).flare(0.6).spray(out, 0.8, 6.0, 30);
    place.shake(0.3, 0.2).tone("enemy-explode", 0.8, 0.6);
}
