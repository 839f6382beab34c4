//! Flies a plan through a copy of the game, and scores how it went.

use vectorcade_kit::{Cues, Input};

use super::{
    mission::Task,
    plan::{Cockpit, Plan, SWITCH_RANGE},
};
use crate::{NeonFire, rules::Ship};

/// Scores are in units of distance still to fly.
const DEATH: f32 = 2000.0;
const PER_DAMAGE: f32 = 2.5;
const PER_ENEMY_DAMAGE: f32 = 1.2;
const PER_KILL: f32 = 25.0;

/// Higher is better. Progress is averaged over the ticks, so sooner is better too.
pub fn rehearse(mut plan: Plan, cockpit: Cockpit, start: &NeonFire, ticks: u32) -> f32 {
    let (mut game, mut cues, seat) = (start.clone(), Cues::muted(), cockpit.seat);
    let racing = start.urgent_switch(cockpit.content).is_some();
    let (mut score, mut progress, mut closest_lure) = (0.0, 0.0, 6.0_f32);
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
        progress = self::progress(cockpit, &game, ship);
        score += progress / ticks as f32;
        for missile in game.missiles.iter().filter(|missile| missile.age > 1.0) {
            let turret = game.enemies.iter().find(|enemy| enemy.id == missile.turret);
            closest_lure = turret.map_or(0.0, |it| it.at.distance(missile.at)).min(closest_lure);
        }
    }
    let ship = &game.ships[seat];
    let thrift = match cockpit.mission.task {
        Task::Travel if racing => 0.02,
        Task::Fight => 0.7,
        // The race that follows will need all of it.
        Task::Throw(_) => 1.6,
        _ => 1.0,
    };
    score + progress * 0.6 + reserve(ship, cockpit) * thrift - closest_lure * 2.0
}

fn progress(cockpit: Cockpit, game: &NeonFire, ship: &Ship) -> f32 {
    let mission = cockpit.mission;
    let distance = || mission.field.distance(ship.at).min(DEATH / 4.0);
    match mission.task {
        Task::Travel if game.room != mission.room || game.is_won() => 0.0,
        Task::Travel => -distance(),
        Task::Throw(switch) => {
            if cockpit.can_throw(switch, ship) {
                0.0
            } else {
                (SWITCH_RANGE - 1.0 - distance()).min(-1.0)
            }
        }
        Task::Fight => {
            let left = game.enemies.iter().map(|enemy| enemy.health * PER_ENEMY_DAMAGE + PER_KILL);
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
