use glam::vec2;
use vectorcade_kit::Rng;

use super::*;
use crate::{
    arena,
    rules::{Charge, Grenade},
};

/// Fires white shots along one line until the body is no longer one, and says how many it took.
fn cut(bout: &mut Match, from: Vec2, way: Vec2) -> Option<u32> {
    (1..=30).find(|_| {
        shoot(bout, Weapon::White, from, way);
        bout.until(12, |it| it.game.bodies.len() != 1).is_some()
    })
}

fn with_wall(material: Material) -> Match {
    let mut bout = duel();
    bout.game.bodies = vec![slab(material, Vec2::ZERO, vec2(1.5, 0.4))];
    bout
}

fn explode(bout: &mut Match, charge: Charge) {
    bout.game.grenades.push(Grenade {
        charge,
        at: Vec2::ZERO,
        velocity: Vec2::ZERO,
        age: 65,
        owner: 0,
    });
}

#[test]
fn a_ray_damages_the_voxels_that_it_crosses_and_heats_the_rest_evenly() {
    let mut bout = with_wall(Material::Glass);
    shoot(&mut bout, Weapon::White, vec2(0.5, -1.0), Vec2::Y);
    let body = &bout.wait(5).game.bodies[0];
    let damaged = Vec::from_iter(body.voxels.iter().filter(|it| it.1 > 0.0));
    assert!(damaged.len() == 4 && damaged.iter().all(|it| (it.0.x - 0.5).abs() < 0.12));
    assert!(body.heat > 0.0 && body.heat < 0.01);
}

#[test]
fn every_material_is_cut_by_shots_on_one_line_and_the_halves_part_turn_and_stop() {
    for material in [Material::Mirror, Material::Glass, Material::Crystal, Material::Stone] {
        let mut bout = with_wall(material);
        assert!(
            cut(&mut bout, vec2(0.3, -2.0), Vec2::Y).is_some_and(|shots| shots > 2),
            "{material:?}"
        );
        let area = bout.game.bodies.iter().map(|it| it.area).sum::<f32>();
        assert!((2.2..2.4).contains(&area) && bout.game.players[0].cuts == 1);
        let [one, other] = &bout.wait(120).game.bodies[..] else { panic!("two halves") };
        assert!(
            one.is_clear_of(other, 0.8)
                && one.facing != Vec2::X
                && !one.is_moving()
                && !other.is_moving()
        );
    }
}

#[test]
fn a_cut_follows_its_crack_at_any_slant() {
    let (bout, rng) = (duel(), &mut Rng::new(2, 0));
    for _ in 0..200 {
        let (mut block, way) =
            (slab(Material::Stone, Vec2::ZERO, Vec2::splat(1.2)), rng.direction());
        block.score(rng.direction() * 0.3, way);
        let halves = block.pieces(&bout.content.tuning, 0).unwrap();
        assert!(halves.len() == 2 && halves[0].scars[0].normal.dot(way).abs() < 0.15, "{way}");
    }
}

#[test]
fn a_higher_threshold_takes_more_shots() {
    let [low, high] = [0.4, 0.95].map(|threshold| {
        let mut bout = with_wall(Material::Glass);
        bout.content.tuning.breaking.threshold = threshold;
        cut(&mut bout, vec2(0.0, -2.0), Vec2::Y).unwrap()
    });
    assert!(low < high);
}

#[test]
fn a_sliver_turns_to_dust_and_an_overheated_object_explodes_whole() {
    let mut bout = with_wall(Material::Stone);
    bout.game.bodies[0].score(vec2(1.2, 0.0), Vec2::Y);
    assert!(matches!(&bout.wait(3).game.bodies[..], [rest] if rest.is_loose() && rest.area < 2.2));

    let mut bout = with_wall(Material::Stone);
    bout.game.fighters[1].at = vec2(0.0, 1.2);
    bout.game.bodies[0].absorb(600.0, &bout.content.tuning);
    assert_eq!(bout.wait(3).game.bodies.len(), 1);
    bout.game.bodies[0].absorb(200.0, &bout.content.tuning);
    assert!(bout.wait(3).game.bodies.is_empty() && bout.game.fighters[1].health < 95.0);
}

#[test]
fn a_flying_piece_hurts_and_a_resting_one_is_cover() {
    let mut bout = duel();
    bout.game.fighters[1].at = vec2(2.0, 0.0);
    bout.game.bodies = vec![Body { velocity: Vec2::X * 7.0, ..rubble(&bout, Vec2::ZERO, 0.5) }];
    let health = bout.wait(120).game.fighters[1].health;
    assert!(health < 90.0);
    let at = bout.game.fighters[1].at;
    bout.game.bodies = vec![rubble(&bout, at - Vec2::X * 2.0, 0.7)];
    shoot(&mut bout, Weapon::White, at - Vec2::X * 4.0, Vec2::X);
    assert!(bout.wait(30).game.fighters[1].health > health - 1.0);
}

#[test]
fn one_grenade_throws_loose_things_out_and_the_other_pulls_them_in() {
    let [blasted, pulled] = [Charge::Blast, Charge::Vacuum].map(|charge| {
        let mut bout = duel();
        bout.game.bodies = vec![
            slab(Material::Stone, vec2(-3.0, 0.0), Vec2::splat(0.5)),
            rubble(&bout, vec2(3.0, 0.0), 0.5),
        ];
        explode(&mut bout, charge);
        assert_eq!(bout.wait(40).game.bodies[0].at, vec2(-3.0, 0.0));
        bout.game.bodies[1].at.length()
    });
    assert!(blasted > 5.0 && pulled < 2.0, "{blasted} {pulled}");
}

#[test]
fn a_pile_that_is_pulled_and_blasted_stays_in_the_arena_and_settles_apart() {
    let (mut bout, rng) = (duel(), &mut Rng::new(3, 0));
    bout.game.bodies =
        Vec::from_iter((0..25).map(|_| rubble(&bout, rng.direction() * rng.range(1.0..5.0), 0.45)));
    for charge in [Charge::Vacuum, Charge::Blast] {
        explode(&mut bout, charge);
        bout.wait(300);
        for (index, body) in bout.game.bodies.iter().enumerate() {
            assert!(body.outline().0.iter().all(|&corner| arena::depth(corner).0 > -0.05));
            assert!(bout.game.bodies[..index].iter().all(|other| body.is_clear_of(other, -0.08)));
            assert!(body.velocity.length() < 0.2);
        }
    }
}
