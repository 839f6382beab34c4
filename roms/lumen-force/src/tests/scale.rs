use std::time::Instant;

use glam::vec2;
use vectorcade_kit::{Cues, Input, Rng};

use super::*;

/// Prints how long a tick and its snapshot take, with 2,000 shots and 100 pieces kept moving.
#[test]
#[ignore = "a benchmark"]
fn a_storm_of_shots_and_pieces() {
    let (mut bout, rng) = (bare("capture-the-flag", &[None; 4]), &mut Rng::new(4, 0));
    let mut times = Vec::new();
    let place = |rng: &mut Rng| vec2(rng.range(-12.0..12.0), rng.range(-7.0..7.0));
    for _ in 0..1000 {
        while bout.game.bodies.len() < 100 {
            let material = [Material::Mirror, Material::Glass, Material::Crystal, Material::Stone]
                [rng.below(4) as usize];
            bout.game.bodies.push(Body { material, ..rubble(&bout, place(rng), 0.42) });
        }
        for body in bout.game.bodies.iter_mut().filter(|body| !body.is_moving()) {
            body.velocity = rng.direction() * 5.0;
        }
        while bout.game.shots.len() < 2000 {
            shoot(&mut bout, Weapon::ALL[rng.below(3) as usize], place(rng), rng.direction());
        }
        let start = Instant::now();
        let snapshot = bout.game.clone();
        bout.game.step(&bout.content, &Input::default(), &mut Cues::default());
        times.push(start.elapsed());
        assert!(snapshot.fits(&bout.content));
    }
    times.sort();
    println!("median {:?}, 99th percentile {:?}", times[500], times[990]);
}
