//! What each event looks and sounds like.

use glam::{Vec2, Vec3};
use vectorcade_kit::{Cue, Cues, Particle, shapes::pose};

use super::{Robot, Shot, Tower};
use crate::{
    content::{Content, RobotKind, TowerKind},
    models::{self, HOVER},
    palette::{self, ALARM, BLUE, FLAME, GOLD, ORANGE, WHITE},
};

pub fn wave_begins(cues: &mut Cues, content: &Content, wave: u32) {
    let waves = &content.map.waves;
    for (_, route) in content
        .map
        .routes
        .iter()
        .enumerate()
        .filter(|&(door, _)| waves.groups(wave).any(|it| it.door() == door))
    {
        let at = route.0[0].as_vec2().extend(HOVER);
        cues.push(Cue::Ring { at, radius: 2.2, colour: BLUE * 2.5, life: 0.9 });
    }
    cues.announce("wave");
}

pub fn robot_enters(cues: &mut Cues, content: &Content, robot: &Robot) {
    let at = robot.pose(content).0;
    match robot.kind {
        RobotKind::Swarmer => {}
        RobotKind::Boss => {
            cues.push(Cue::Shake { distance: 0.08, life: 1.2 });
            cues.push(Cue::Flare {
                at: at.extend(HOVER),
                radius: 1.1,
                colour: BLUE * 2.5,
                life: 0.7,
            });
            cues.announce("boss");
        }
        _ => {
            cues.push(Cue::burst(at.extend(HOVER), 0.8, 8, Particle::Spark, BLUE * 2.0, 0.4));
            cues.sound("portal", at);
        }
    }
}

pub fn robot_is_hit(cues: &mut Cues, content: &Content, robot: &Robot, shot: &Shot, glances: bool) {
    if shot.kind == TowerKind::Mortar {
        return;
    }
    let at = robot.pose(content).0;
    let onward = (at - shot.from.as_vec2()).normalize_or(Vec2::X);
    cues.push(Cue::Burst {
        at: at.extend(HOVER),
        direction: if glances { -onward } else { onward },
        spread: 0.8,
        reach: 0.7,
        count: if shot.kind == TowerKind::Lance { 10 } else { 3 },
        particle: Particle::Spark,
        colour: if glances { WHITE } else { palette::tower(shot.kind) } * 2.0,
        life: 0.3,
    });
    if glances {
        cues.sound("glance", at);
    }
}

fn wreck(cues: &mut Cues, content: &Content, robot: &Robot) {
    let ((at, facing), hull) = (robot.pose(content), models::robot(robot.kind));
    let (centre, colour, size) = (at.extend(HOVER), palette::robot(robot.kind) * 2.2, hull.radius);
    let (pose, drift) = (pose(centre, facing, 1.0), facing * 0.3);
    cues.push(Cue::Shatter { model: &hull.body, pose, drift, colour, life: 0.35 + size });
    cues.push(Cue::Flare { at: centre, radius: size * 1.5, colour: GOLD * 2.2, life: 0.3 });
    let sparks = (size * size * 220.0) as u16;
    cues.push(Cue::burst(centre, size * 4.5, sparks, Particle::Spark, FLAME * 2.4, 0.6));
    if robot.kind != RobotKind::Swarmer {
        cues.push(Cue::Ring { at: centre, radius: size * 3.0, colour, life: 0.45 });
    }
}

pub fn robot_dies(cues: &mut Cues, content: &Content, robot: &Robot) {
    wreck(cues, content, robot);
    let at = robot.pose(content).0;
    match robot.kind {
        RobotKind::Swarmer => cues.push(Cue::pitched("pop", at, 1.0 + robot.lane)),
        RobotKind::Boss => {
            cues.push(Cue::Shake { distance: 0.14, life: 0.7 });
            cues.push(Cue::Ring {
                at: at.extend(HOVER),
                radius: 5.0,
                colour: GOLD * 2.0,
                life: 1.0,
            });
            cues.sound("collapse", at);
        }
        _ => cues.push(Cue::pitched("wreck", at, 1.0 + robot.lane * 3.0)),
    }
}

pub fn robot_arrives(cues: &mut Cues, content: &Content, robot: &Robot) {
    wreck(cues, content, robot);
    let at = content.map.base.as_vec2();
    cues.push(Cue::Ring { at: at.extend(0.3), radius: 2.0, colour: ALARM * 2.6, life: 0.6 });
    cues.push(Cue::Shake { distance: 0.07, life: 0.35 });
    cues.push(Cue::Pulse { strength: 0.3, tint: BLUE, life: 0.4 });
    cues.sound("breach", at);
}

pub fn shell_bursts(cues: &mut Cues, content: &Content, at: Vec2) {
    let (radius, colour) = (content.tuning.shots.blast, palette::tower(TowerKind::Mortar) * 2.4);
    let centre = at.extend(HOVER);
    cues.push(Cue::Ring { at: centre, radius, colour, life: 0.4 });
    cues.push(Cue::Flare { at: centre, radius: radius * 0.5, colour, life: 0.25 });
    cues.push(Cue::burst(centre, radius * 1.2, 14, Particle::Spark, colour, 0.4));
    cues.sound("burst", at);
}

pub fn tower_fires(cues: &mut Cues, tower: &Tower) {
    let name = ["gun", "mortar", "lance"][tower.kind as usize];
    cues.push(Cue::pitched(name, tower.cell.as_vec2(), 1.0 - 0.12 * f32::from(tower.rank)));
}

pub fn tower_lands(cues: &mut Cues, content: &Content, tower: &Tower) {
    let (at, colour) = (content.map.top(tower.cell) + Vec3::Z * 0.05, palette::tower(tower.kind));
    cues.push(Cue::Ring { at, radius: 0.9, colour: colour * 2.0, life: 0.4 });
    cues.sound("land", at.truncate());
}

pub fn tower_improves(cues: &mut Cues, content: &Content, tower: &Tower) {
    let (at, colour) = (content.map.top(tower.cell) + Vec3::Z * 0.4, palette::tower(tower.kind));
    cues.push(Cue::Ring { at, radius: tower.range(content), colour: colour * 2.4, life: 0.6 });
    cues.push(Cue::burst(at, 1.0, 14, Particle::Triangle(0.06), GOLD * 2.2, 0.7));
}

pub fn base_falls(cues: &mut Cues, content: &Content) {
    let (at, colour) = (content.map.top(content.map.base), BLUE * 2.8);
    let pose = pose(at, Vec2::X, 1.0);
    cues.push(Cue::Shatter { model: &models::BASE, pose, drift: Vec2::ZERO, colour, life: 2.0 });
    cues.push(Cue::Flare { at: at.with_z(0.5), radius: 1.8, colour, life: 0.8 });
    cues.push(Cue::burst(at.with_z(0.5), 6.0, 140, Particle::Spark, colour, 1.6));
    cues.push(Cue::Ring { at, radius: 14.0, colour, life: 1.6 });
    cues.push(Cue::Shake { distance: 0.2, life: 1.0 });
    cues.push(Cue::Pulse { strength: 0.7, tint: BLUE, life: 1.0 });
    cues.announce("collapse");
    cues.announce("defeat");
}

pub fn victory(cues: &mut Cues, content: &Content) {
    let at = content.map.top(content.map.base).with_z(0.8);
    cues.push(Cue::Ring { at, radius: 12.0, colour: ORANGE * 2.4, life: 1.8 });
    cues.push(Cue::burst(at, 6.0, 80, Particle::Triangle(0.09), GOLD * 2.2, 2.4));
    cues.announce("victory");
}
