use glam::vec2;
use vectorcade_kit::Rng;

use super::*;
use crate::space::{Region, carve, sides};

/// Whole numbers on a small grid, so that sides and corners often coincide.
fn random_region(rng: &mut Rng) -> Region {
    let mut place = || vec2(rng.below(8) as f32, rng.below(8) as f32) * 3.0;
    let (one, other) = (place(), place());
    let far = one.max(other) + 3.0;
    match rng.below(3) {
        0 => Region::within(vec![one, vec2(far.x, one.y), far, vec2(one.x, far.y)]),
        1 => Region::within(vec![one, vec2(far.x, one.y), far]),
        _ => Region::along(&[one, vec2(far.x, one.y), far], 6.0, false),
    }
}

#[test]
fn carving_leaves_the_floors_less_the_walls() {
    for seed in 0..400 {
        let rng = &mut Rng::new(seed, 0);
        let [floors, solids] =
            [6, 2].map(|count| (0..count).map(|_| random_region(rng)).collect::<Vec<_>>());
        let carved = Region::new(carve(&floors, &solids).unwrap_or_else(|| panic!("seed {seed}")));
        let written = floors.iter().chain(&solids).flat_map(|region| &region.loops);
        let edges: Vec<_> = written.flat_map(|points| sides(points)).collect();
        for _ in 0..100 {
            let at = vec2(rng.range(-4.0..28.0), rng.range(-4.0..28.0));
            let within = |regions: &[Region]| regions.iter().any(|region| region.contains(at));
            if !edges.iter().any(|edge| edge.reaches(at, 0.3)) {
                assert_eq!(carved.contains(at), within(&floors) && !within(&solids), "seed {seed}");
            }
        }
    }
}

#[test]
fn a_bend_is_an_arc_that_turns_left() {
    let play = Play::new(&yard("[[walls]]\npoints = [[10, 0, 180], [20, 0]]"));
    let open = [vec2(15.0, -4.8), vec2(15.0, -5.1), vec2(15.0, 1.0)]
        .map(|at| play.content.walls.is_open(at));
    assert_eq!(open, [false, true, true]);
}

#[test]
fn a_shaped_room_with_enemies_locks_each_of_its_mouths() {
    let mut play = Play::new(
        "goal = [40, 0]
        floors = [{ path = [[0, 0], [40, 0]] }]
        rooms = [
            { area = [[-3, -3], [3, 3]], entrance = [0, 0] },
            { shape = { circle = [20, 0, 8] }, entrance = [14, 0], enemies = [{ kind = 'turret', at = [20, 5] }] },
        ]",
    );
    assert_eq!(play.game.doors, [1.0, 0.0]);
    assert!(play.content.doors.iter().all(|door| (door.length - 6.0).abs() < 0.05));
    while play.game.room == 0 && play.game.elapsed < 300 {
        play.hold(thrust(Vec2::X), 1);
    }
    play.ship().velocity.x = -40.0;
    play.wait(40);
    assert!(play.game.doors == [0.0, 0.0] && play.ship().at.x > 11.0);
}
