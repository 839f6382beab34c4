use glam::vec2;
use vectorcade_kit::Pointer;

use super::*;
use crate::rules::{CAMERA, Charge, Gift, Pickup};

#[test]
fn a_shot_takes_its_energy_in_health() {
    for (weapon, energy) in Weapon::ALL.into_iter().zip([11.0, 7.0, 36.0]) {
        let mut bout = duel();
        shoot(&mut bout, weapon, vec2(5.0, 6.0), Vec2::X);
        assert_eq!(bout.wait(30).game.fighters[1].health, 100.0 - energy);
    }
}

#[test]
fn a_mirror_sends_a_fighters_own_shot_back_for_no_points() {
    let mut bout = duel();
    bout.game.bodies = vec![slab(Material::Mirror, vec2(-6.0, -6.0), vec2(0.2, 1.0))];
    bout.input.pads[0] = firing(Vec2::X);
    bout.until(40, |it| it.game.fighters[0].health < 100.0).unwrap();
    assert!((bout.game.fighters[0].health - 89.98).abs() < 0.01 && bout.game.players[0].score == 0);
}

#[test]
fn a_gun_locks_when_hot_and_fires_again_when_cold() {
    let mut bout = duel();
    bout.input.pads[0] = firing(vec2(1.0, 0.2));
    assert!(bout.until(240, |it| it.game.fighters[0].is_locked).is_some_and(|ticks| ticks > 120));
    let fired = bout.game.fighters[0].fired;
    assert!(
        bout.until(240, |it| it.game.fighters[0].fired != fired).is_some_and(|ticks| ticks > 120)
    );
}

#[test]
fn with_one_stick_the_fighter_faces_its_way_until_fire_is_held() {
    let mut bout = duel();
    bout.input.pads[0] = moving(Vec2::Y);
    assert!(bout.wait(20).game.fighters[0].facing.abs_diff_eq(Vec2::Y, 1e-4));
    bout.input.pads[0] = moving(Vec2::X).holding(Button::Fire);
    let fighter = bout.wait(20).game.fighters[0];
    assert!(fighter.facing.abs_diff_eq(Vec2::Y, 1e-4) && fighter.at.x > -9.0);
}

#[test]
fn the_pointer_aims_at_what_is_under_it() {
    let (mut bout, target) = (duel(), vec2(7.0, 5.0));
    bout.input.pads[0].pointer = CAMERA.projection().project(target.extend(0.0)).map(Pointer::new);
    let fighter = bout.wait(1).game.fighters[0];
    assert!(fighter.facing.abs_diff_eq((target - fighter.at).normalize(), 1e-3));
}

#[test]
fn grenades_bounce_recharge_and_take_turns() {
    let mut bout = duel();
    bout.input.pads[0] = Pad { aim: Stick::new(-Vec2::Y), ..Pad::default() }.holding(Button::Alt);
    assert!(
        matches!(bout.wait(30).game.grenades[..], [it] if it.charge == Charge::Blast && it.velocity.y > 3.0)
    );
    assert!(bout.wait(250).game.grenades.is_empty());
    assert_eq!(bout.wait(30).game.grenades[0].charge, Charge::Vacuum);
}

#[test]
fn pick_ups_appear_heal_and_arm() {
    let mut bout = duel();
    assert_eq!(bout.wait(700).game.pickups.len(), 2);
    bout.game.fighters[0].health = 30.0;
    let at = bout.game.fighters[0].at;
    bout.game.pickups =
        [Gift::Health, Gift::Weapon(Weapon::Ruby)].map(|gift| Pickup { gift, at, born: 0 }).into();
    let fighter = bout.wait(1).game.fighters[0];
    assert!(
        fighter.health == 70.0 && fighter.weapon == Weapon::Ruby && bout.game.pickups.is_empty()
    );
}
