//! Flies a plan through a copy of the game, and scores how it went.

use vectorcade_kit::{Cues, Input};

use super::{
    cockpit::{Cockpit, SWITCH_RANGE},
    mission::Task,
    plan::Plan,
};
use crate::{
    NeonFire,
    content::level::EnemyKind,
    rules::{STAGES, Ship},
};

/// Scores are in units of distance still to fly.
const DEATH: f32 = 2000.0;
const PER_DAMAGE: f32 = 2.5;
const PER_ENEMY_DAMAGE: f32 = 1.2;
const PER_KILL: f32 = 25.0;
/// For being beside a shield rather than before it.
const PER_FLANK: f32 = 9.0;
const PER_MITE: f32 = 5.0;
/// For a switch thrown or a barricade broken.
const PER_JOB: f32 = 150.0;

/// Higher is better. Progress is averaged over the ticks, so sooner is better too.
pub fn rehearse(mut plan: Plan, cockpit: Cockpit, start: &NeonFire, ticks: u32) -> f32 {
    let (mut game, mut cues, seat) = (start.clone(), Cues::muted(), cockpit.seat);
    let racing = start.urgent_switch(cockpit.content).is_some();
    let (mut score, mut progress, mut closest_lure) = (0.0, 0.0, 6.0_f32);
    // A stray boost must not start a countdown before the bot is ready.
    let meant = plan.is_shooting() || !start.shots.is_empty();
    for tick in 0..ticks {
        let before = game.ships[seat].meter;
        let pad = plan.fly(cockpit, &game);
        game.advance(cockpit.content, &Input::only(seat, pad), &mut cues);
        let ship = &game.ships[seat];
        if !ship.is_flying() {
            // A later death leaves more time to think of something else.
            return -DEATH * (2.0 - tick as f32 / ticks as f32);
        }
        if ship.since_hurt == 0.0 {
            score -= (before - ship.meter) * PER_DAMAGE;
        }
        progress = self::progress(cockpit, start, &game, meant);
        score += progress / ticks as f32;
        for missile in game.missiles.iter().filter(|missile| missile.age > 1.0) {
            let gap = match (cockpit.mission.task, missile.turret) {
                (Task::Breach(door), _) => cockpit.content.doors[door].offset(missile.at).length(),
                (_, Some(id)) => {
                    let turret = game.enemies.iter().find(|enemy| enemy.id == id);
                    turret.map_or(0.0, |it| it.at.distance(missile.at))
                }
                _ => continue,
            };
            closest_lure = closest_lure.min(gap);
        }
    }
    let ship = &game.ships[seat];
    let thrift = match cockpit.mission.task {
        Task::Travel if racing => 0.02,
        Task::Throw(_) if racing => 0.3,
        Task::Race => 0.45,
        Task::Fight if game.wave.is_some() => 2.4,
        Task::Fight => 0.7,
        // The race that follows will need all of it.
        Task::Throw(_) => 1.6,
        _ => 1.0,
    };
    let damped = cockpit.content.is_damped(ship.at) && !racing;
    let thrift = thrift * cockpit.thrift * if damped { 1.6 } else { 1.0 };
    // With a missile about, it keeps enough to live through one.
    let exposed = game.enemies.iter().any(|enemy| !enemy.feels_shots())
        && ship.meter <= cockpit.content.tuning.missile.damage;
    score -= if exposed { PER_KILL } else { 0.0 };
    score + progress * 0.6 + reserve(ship, cockpit) * thrift - closest_lure * 2.0
}

fn progress(cockpit: Cockpit, start: &NeonFire, game: &NeonFire, meant: bool) -> f32 {
    let (mission, ship) = (cockpit.mission, &game.ships[cockpit.seat]);
    let distance = || mission.field.distance(ship.at).min(DEATH / 4.0);
    match mission.task {
        Task::Travel if game.room != mission.room || game.is_won() => 0.0,
        Task::Travel => -distance(),
        Task::Race => ship.progress,
        Task::Breach(door) if game.doors[door] > 0.0 => PER_JOB,
        Task::Breach(_) if game.missiles.is_empty() => -10.0,
        Task::Breach(_) => (3.0 - distance()).min(0.0) * 0.5,
        Task::Throw(switch) if game.countdowns[switch] > 0.0 => {
            if meant {
                PER_JOB
            } else {
                -PER_JOB
            }
        }
        Task::Throw(switch) => {
            if cockpit.can_throw(switch, ship) {
                0.0
            } else {
                (SWITCH_RANGE - 1.0 - distance()).min(-1.0)
            }
        }
        Task::Fight => {
            // Reinforcements do not count, or it would put off the kill that brings them.
            let known = game.enemies.iter().filter(|enemy| enemy.id < start.spawned);
            let left = known.map(|enemy| match enemy.kind {
                EnemyKind::Mine => PER_MITE,
                _ if enemy.is_shielded() => {
                    let ahead = enemy.facing.dot((ship.at - enemy.at).normalize_or_zero());
                    enemy.health * PER_ENEMY_DAMAGE + PER_KILL + (1.0 + ahead) * PER_FLANK
                }
                _ => enemy.health * PER_ENEMY_DAMAGE + PER_KILL,
            });
            let stages = game.boss().map_or(0, |boss| STAGES.saturating_sub(boss.stage));
            let left =
                left.chain([game.swarm.len() as f32 * PER_MITE, f32::from(stages) * PER_KILL]);
            let elbow_room = cockpit.content.walls.clearance(ship.at, 2.5);
            elbow_room * 2.0 - left.sum::<f32>() - (distance() - 10.0).max(0.0) * 0.3
        }
        Task::Stranded => 0.0,
    }
}

/// What the meter is worth: little when nearly full, and a great deal when nearly empty.
fn reserve(ship: &Ship, cockpit: Cockpit) -> f32 {
    let spent = 1.0 - ship.meter / cockpit.content.tuning.meter.full;
    -spent * (12.0 + 60.0 * spent * spent)
}
