//! Where a bot wants to be.

use glam::Vec2;

use crate::{
    LumenForce,
    arena::{GATES, HALF, STARTS},
    content::Tuning,
    rules::{Flag, Gift, Goal, Species, Weapon, lit_radius},
};

/// How far from a foe it likes to fight.
const RANGE: f32 = 6.0;

fn nearest(places: impl Iterator<Item = Vec2>, to: Vec2) -> Option<Vec2> {
    places.min_by(|one, other| one.distance(to).total_cmp(&other.distance(to)))
}

/// `hand` is which way round it circles a foe.
pub fn goal(game: &LumenForce, tuning: &Tuning, seat: usize, hand: f32) -> Vec2 {
    let me = &game.fighters[seat];
    let circle = |foe: Vec2, range: f32| {
        let around = Vec2::from_angle(hand * 0.5).rotate((me.at - foe).normalize_or(Vec2::X));
        (foe + around * range).clamp(1.5 - HALF, HALF - 1.5)
    };
    let pickup = |within: f32| {
        let wanted = game.pickups.iter().filter(|pickup| match pickup.gift {
            Gift::Health => me.health < tuning.fighter.health * 0.7,
            Gift::Weapon(weapon) => me.weapon == Weapon::White && weapon != Weapon::White,
        });
        nearest(wanted.map(|it| it.at), me.at).filter(|at| at.distance(me.at) < within)
    };
    let foes = || game.foes(seat).map(|foe| foe.0);
    match &game.goal {
        Goal::Duel => {
            let goal = pickup(9.0).or(nearest(foes(), me.at).map(|foe| circle(foe, RANGE)));
            let safe = lit_radius(game, tuning).map_or(f32::MAX, |lit| (lit - 2.5).max(0.5));
            goal.unwrap_or(me.at).clamp_length_max(safe)
        }
        Goal::Flags(flags) => pickup(2.5).unwrap_or_else(|| for_flags(game, flags, seat, circle)),
        Goal::Siege(_) => {
            let threat = nearest(foes(), me.at * 0.4);
            let scarab =
                game.pests.iter().find(|it| Some(it.at) == threat && it.species == Species::Scarab);
            let flank = scarab.map(|it| {
                it.at + it.facing.perp() * it.facing.perp_dot(me.at - it.at).signum() * 2.5
                    - it.facing
            });
            let post =
                threat.map_or(STARTS[seat] * 0.25, |foe| circle(foe, 4.0).clamp_length_max(6.0));
            pickup(if threat.is_some() { 3.0 } else { 12.0 }).or(flank).unwrap_or(post)
        }
    }
}

fn for_flags(
    game: &LumenForce,
    flags: &[Flag; 2],
    seat: usize,
    circle: impl Fn(Vec2, f32) -> Vec2,
) -> Vec2 {
    let (side, at) = (usize::from(game.players[seat].side), game.fighters[seat].at);
    let (ours, theirs) = (flags[side], flags[1 - side]);
    let mates = game.alive().filter(|it| !game.are_rivals(seat, it.0) && !game.carries_flag(it.0));
    let rescuer = nearest(mates.map(|it| it.1.at), ours.at);
    let rescue = if ours.carrier.is_some() { circle(ours.at, 2.5) } else { ours.at };
    match theirs.carrier.map(usize::from) {
        _ if ours.held.is_some() && rescuer.is_none_or(|rescuer| rescuer == at) => rescue,
        Some(carrier) if carrier == seat => GATES[side],
        Some(_) if ours.held.is_some() => rescue,
        Some(_) => circle(theirs.at, 3.0),
        None => theirs.at,
    }
}
