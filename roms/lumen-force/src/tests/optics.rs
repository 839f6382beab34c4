use glam::vec2;
use vectorcade_kit::{Rng, math::exp, shapes::star};

use super::*;
use crate::{
    light::{
        Ray, Split,
        optics::{SPECTRUM, reflectance, refract},
    },
    matter::cast,
    rules::Stage,
};

fn heading(degrees: f32) -> Vec2 {
    Vec2::from_angle(degrees.to_radians())
}

fn degrees(way: Vec2) -> f32 {
    way.to_angle().to_degrees()
}

fn strike(bout: &Match, body: &mut Body, ray: Ray) -> Split {
    let struck = cast([(0, &*body)], ray.at, ray.way, 9.0).filter(|it| it.body.is_some()).unwrap();
    let ray = Ray { at: ray.at + ray.way * struck.distance, ..ray };
    Split::by_body(body, ray, struck.normal, 1.0, &bout.content.tuning)
}

fn white(at: Vec2, way: Vec2) -> Ray {
    Ray { at, way, energy: 100.0, wavelength: None }
}

fn pane() -> Body {
    slab(Material::Glass, Vec2::ZERO, vec2(0.5, 4.0))
}

#[test]
fn the_laws_give_the_textbook_values() {
    assert!((degrees(refract(heading(45.0), -Vec2::X, 1.5).unwrap()) - 28.13).abs() < 0.005);
    let leaves = |angle| refract(heading(angle), -Vec2::X, 1.0 / 1.5).is_some();
    assert!(leaves(41.805) && !leaves(41.815));
    assert!((reflectance(heading(41.82).x, 1.0 / 1.5, 0.0) - 1.0).abs() < 1e-6);
    assert!((reflectance(1.0, 1.5, 0.0) - 0.04).abs() < 1e-6);
    assert!((reflectance(heading(45.0).x, 1.5, 0.0) - 0.0502).abs() < 1e-4);
    // A metal, head on: ((n - 1)² + k²) / ((n + 1)² + k²).
    assert!((reflectance(1.0, 1.2, 7.0) - 49.04 / 53.84).abs() < 1e-5);
}

#[test]
fn a_pane_bends_a_beam_in_and_out_again() {
    let split = strike(&duel(), &mut pane(), white(vec2(-2.0, -2.0), heading(45.0)));
    assert!((degrees(split.inside[0].ray.way) - 28.13).abs() < 0.01);
    let out = split.transmitted[0];
    assert!((degrees(out.way) - 45.0).abs() < 0.01 && (out.at.y - 0.0345).abs() < 1e-3);
    assert!((degrees(split.reflected.unwrap().way) - 135.0).abs() < 0.01);
}

#[test]
fn absorption_follows_the_imaginary_part_of_the_index() {
    let mut bout = duel();
    for extinction in [0.0, 0.01, 0.05] {
        bout.content.tuning.glass.extinction = extinction;
        let split = strike(&bout, &mut pane(), white(vec2(-2.0, 0.0), Vec2::X));
        let expected = 92.16 * exp(-4.0 * std::f32::consts::PI * extinction);
        assert!((split.transmitted[0].energy - expected).abs() < 0.05, "{extinction}");
    }
}

#[test]
fn a_right_angled_prism_turns_a_beam_by_total_reflection() {
    let wedge = Hull(vec![vec2(0.0, -1.0), vec2(2.0, 1.0), vec2(0.0, 1.0)]);
    let mut prism = Body::new(Material::Glass, &wedge, Vec2::ZERO, Vec2::X);
    let out = strike(&duel(), &mut prism, white(vec2(-2.0, 0.0), Vec2::X)).transmitted[0];
    assert!(out.way.abs_diff_eq(Vec2::Y, 1e-4) && out.energy > 70.0);
}

#[test]
fn the_parts_of_every_hit_add_up_to_the_whole() {
    let (bout, rng) = (duel(), &mut Rng::new(1, 0));
    for material in [Material::Mirror, Material::Glass, Material::Crystal, Material::Stone] {
        for _ in 0..300 {
            let hull = Hull(star(3 + rng.below(5) as u8, &[(0.0, rng.range(0.6..1.5))]));
            let mut body = Body::new(material, &hull, Vec2::ZERO, rng.direction());
            let (way, energy) = (rng.direction(), rng.range(3.0..40.0));
            let ray = Ray { energy, ..white(way.perp() * rng.range(-0.25..0.25) - way * 3.0, way) };
            let split = strike(&bout, &mut body, ray);
            let rays = split.transmitted.iter().chain(&split.reflected).map(|it| it.energy);
            let parts = Vec::from_iter(rays.chain([split.diffuse, split.absorbed]));
            assert!(parts.iter().all(|&part| part >= 0.0));
            assert!((parts.iter().sum::<f32>() - energy).abs() < 1e-3, "{material:?}");
        }
    }
}

#[test]
fn crystal_fans_out_white_light_and_only_bends_a_pure_colour() {
    let prism =
        || Body::new(Material::Crystal, &Hull(star(3, &[(0.75, 1.3)])), Vec2::ZERO, Vec2::X);
    let ray = Ray { energy: 11.0, ..white(vec2(-3.0, -0.7), heading(14.0)) };
    let fan = strike(&duel(), &mut prism(), ray).transmitted;
    assert!(fan.iter().map(|it| it.wavelength).eq(SPECTRUM.map(Some)));
    assert!(fan.windows(2).all(|pair| degrees(pair[0].way) - degrees(pair[1].way) > 1.0));
    let red = strike(&duel(), &mut prism(), Ray { wavelength: Some(660), ..ray }).transmitted;
    assert!(red[0].way == fan[0].way && red.iter().all(|it| it.wavelength == Some(660)));
}

#[test]
fn a_slanted_mirror_reflects_by_its_true_slope_all_along() {
    let wedge = Hull(vec![Vec2::ZERO, vec2(3.0, 0.0), heading(20.0) * 3.0]);
    for step in 0..40_u8 {
        let mut mirror = Body::new(Material::Mirror, &wedge, Vec2::ZERO, Vec2::X);
        let split =
            strike(&duel(), &mut mirror, white(vec2(0.3 + f32::from(step) * 0.06, 3.0), -Vec2::Y));
        assert!((degrees(split.reflected.unwrap().way) - 130.0).abs() < 0.01);
    }
}

#[test]
fn a_reflection_bounces_again_only_while_it_is_strong() {
    let mut bout = duel();
    shoot(&mut bout, Weapon::White, Vec2::ZERO, Vec2::Y);
    let mut energies = Vec::new();
    let ended = bout.until(600, |it| {
        energies.extend(it.game.shots.iter().map(|shot| shot.ray.energy));
        it.game.shots.is_empty()
    });
    energies.dedup();
    let threshold = bout.content.tuning.light.threshold;
    assert!(
        ended.is_some()
            && energies.len() == 3
            && energies[1] > threshold
            && energies[2] < threshold
    );
}

#[test]
fn stone_scatters_weak_shots_which_die_at_the_next_obstacle() {
    let mut bout = duel();
    bout.content.tuning.light.threshold = 0.1;
    bout.game.bodies = vec![slab(Material::Stone, Vec2::ZERO, Vec2::ONE)];
    shoot(&mut bout, Weapon::White, vec2(0.0, -1.2), Vec2::Y);
    bout.step();
    bout.game.shots.retain(|shot| shot.stage == Stage::Diffuse);
    assert!(bout.game.shots.len() == 3 && bout.game.shots.iter().all(|it| it.ray.way.y < 0.0));
    let gone = bout.until(90, |it| {
        assert!(it.game.shots.iter().all(|shot| shot.stage == Stage::Diffuse));
        it.game.shots.is_empty()
    });
    assert!(gone.is_some());
}
