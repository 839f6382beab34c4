//! Which way to push the stick: towards the waypoint, unless something is coming.

use std::f32::consts::FRAC_PI_4;

use glam::Vec2;
use vectorcade_kit::plane::Capsule;

use crate::{LumenForce, arena, content::Tuning, matter::cast, rules::Stage};

/// Seconds that it looks ahead.
const HORIZON: f32 = 0.45;
/// The damage that it would take rather than turn its back on its way.
const RESOLVE: f32 = 2.0;
const MOST_THREATS: usize = 24;

/// Something that hurts within `radius` as it moves, for `lasts` seconds.
struct Threat {
    at: Vec2,
    velocity: Vec2,
    lasts: f32,
    radius: f32,
    damage: f32,
}

pub fn best(
    game: &LumenForce,
    tuning: &Tuning,
    seat: usize,
    waypoint: Vec2,
    is_alert: bool,
) -> Vec2 {
    let me = &game.fighters[seat];
    // A grenade is feared where it will stop.
    let stops = game
        .grenades
        .iter()
        .filter(|it| is_alert && it.age > 30)
        .map(|it| it.at + it.velocity * 0.3);
    let escape =
        stops.map(|stop| me.at - stop).find(|away| away.length() < tuning.grenade.reach * 0.8);
    let wanted = (escape.unwrap_or(waypoint - me.at) * 2.5).clamp_length_max(1.0);
    let threats = if is_alert { threats(game, tuning, seat) } else { Vec::new() };
    if threats.is_empty() {
        return wanted;
    }
    let cost = |stick: &Vec2| {
        let ahead = me.at + *stick * 0.9;
        let is_blocked = *stick != wanted
            && (arena::depth(ahead).0 < 0.3
                || game.bodies.iter().any(|it| it.near(ahead, 0.3).is_some()));
        let velocity = me.velocity.lerp(*stick * tuning.fighter.speed, 0.7);
        let harm = threats.iter().map(|threat| {
            let passes = threat.at + (threat.velocity - velocity) * threat.lasts;
            let miss = Capsule::new(threat.at, passes, 0.0).offset(me.at).length();
            threat.damage * ((threat.radius + 0.3 - miss) / 0.3).clamp(0.0, 1.0)
        });
        harm.sum::<f32>()
            + RESOLVE * stick.distance(wanted) / 2.0
            + if is_blocked { 20.0 } else { 0.0 }
    };
    let compass = (0..8_u8).map(|point| Vec2::from_angle(f32::from(point) * FRAC_PI_4));
    let costed = [wanted].into_iter().chain(compass).map(|stick| (stick, cost(&stick)));
    costed.min_by(|one, other| one.1.total_cmp(&other.1)).map_or(wanted, |it| it.0)
}

fn threats(game: &LumenForce, tuning: &Tuning, seat: usize) -> Vec<Threat> {
    let (at, radius, speed) = (game.fighters[seat].at, tuning.fighter.radius, tuning.light.speed);
    let shots = game.shots.iter().filter(|shot| {
        let (ray, is_mine) =
            (shot.ray, shot.stage == Stage::Fresh && shot.owner == Some(seat as u8));
        ray.energy > 1.0
            && !is_mine
            && ray.way.perp_dot(at - ray.at).abs() < 3.0
            && (0.0..speed * HORIZON).contains(&ray.way.dot(at - ray.at))
    });
    let shots = shots.take(MOST_THREATS).map(|shot| {
        let ray = shot.ray;
        let struck = cast(game.bodies.iter().enumerate(), ray.at, ray.way, speed * HORIZON);
        let lasts = struck.map_or(HORIZON, |it| it.distance / speed);
        Threat { at: ray.at, velocity: ray.way * speed, lasts, radius, damage: ray.energy }
    });
    let threat =
        |at, velocity, radius, damage| Threat { at, velocity, lasts: HORIZON, radius, damage };
    let pieces =
        game.bodies.iter().filter(|body| body.velocity.length() > tuning.breaking.harmless);
    let pieces = pieces.map(|body| threat(body.at, body.velocity, body.radius + radius, 10.0));
    let pests = game.pests.iter().map(|pest| threat(pest.at, pest.velocity, radius + 0.7, 15.0));
    let near = pieces.chain(pests).filter(|it| it.at.distance(at) < 6.0);
    shots.chain(near).collect()
}
