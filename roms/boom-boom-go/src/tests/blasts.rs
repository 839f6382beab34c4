use std::collections::BTreeSet;

use super::*;

fn alight(play: &Play) -> BTreeSet<[i32; 2]> {
    play.game.round.blasts.iter().flat_map(|blast| blast.cells()).map(Into::into).collect()
}

#[test]
fn a_bomb_explodes_after_three_seconds_three_cells_each_way_and_returns_to_its_owner() {
    let mut play = fight(&OPEN.replace('#', "."));
    play.bomb(0, ivec2(4, 3));
    play.bomb(0, ivec2(6, 6));
    assert_eq!(play.round().bombs.len(), 1, "a jester starts with one");
    assert_eq!(play.until(999, |it| it.game.round.bombs.is_empty()), Some(180 - 3));
    assert!(play.heard("blast"));
    assert_eq!(alight(&play), (-3..=3).flat_map(|it| [[4 + it, 3], [4, 3 + it]]).collect());
    play.bomb(0, ivec2(6, 6));
    assert_eq!(play.round().bombs.len(), 1);
}

#[test]
fn pillars_and_walls_stop_a_blast_and_a_crate_is_destroyed_and_stops_it() {
    let mut play = fight(&with_row(". . . x x . . . ."));
    play.bomb(0, ivec2(1, 4));
    play.wait(179);
    assert_eq!(alight(&play), [[0, 4], [1, 4], [2, 4]].into());
    let blocks = [(3, 4), (4, 4), (1, 5)].map(|cell| play.round().blocks[cell.into()]);
    assert_eq!(blocks, [Block::None, Block::Crate, Block::Pillar]);
}

#[test]
fn a_blast_sets_off_a_whole_chain_at_once() {
    let mut play = fight(OPEN);
    play.bomb(0, ivec2(2, 4));
    play.wait(100).bomb(1, ivec2(4, 2));
    play.bomb(2, ivec2(4, 4));
    play.until(99, |it| it.game.round.bombs.len() < 3).unwrap();
    assert!(play.round().bombs.is_empty() && alight(&play).contains(&[7, 2]));
}

#[test]
fn two_blasts_in_one_tick_never_pass_through_one_crate() {
    let mut play = fight(&with_row(". . . . x x . . ."));
    play.bomb(0, ivec2(3, 4));
    play.bomb(1, ivec2(2, 4));
    play.wait(240);
    assert_eq!([4, 5].map(|x| play.round().blocks[ivec2(x, 4)]), [Block::None, Block::Crate]);
}

#[test]
fn hit_boxes_are_smaller_than_they_look() {
    // The flame fills the lane at x = 4, and a jester is drawn about 0.35 to either side.
    for (x, lives) in [(4.0, false), (4.45, false), (4.5, true), (3.5, true)] {
        let mut play = fight(OPEN);
        play.bomb(0, ivec2(4, 3));
        play.jester(1).at = vec2(x, 4.0);
        assert_eq!(play.wait(230).jester(1).is_alive(), lives, "at {x}");
    }
}

#[test]
fn drops_thin_out_from_the_centre_whose_crate_always_drops() {
    let map = with_row("x . . . . . . . .").replace(
        ". # . # . # . # .\n    . . . . . . . . .\n    . #",
        ". # . # x # . # .\n    . . . . x . . . .\n    . #",
    );
    let mut play = fight(&map);
    let (cells, start) = ([ivec2(4, 3), ivec2(4, 2), ivec2(0, 4)], play.round().clone());
    let mut drops = [0.0; 3];
    for seed in 0..1500 {
        play.game.round = start.clone();
        play.round().rng = vectorcade_kit::Rng::new(seed, 0);
        for (seat, cell) in
            [ivec2(4, 4), ivec2(3, 2), ivec2(0, 4) + IVec2::X].into_iter().enumerate()
        {
            play.bomb(seat, cell);
        }
        play.round().bombs.iter_mut().for_each(|bomb| bomb.fuse = 0);
        play.step();
        for (count, cell) in drops.iter_mut().zip(cells) {
            *count += f32::from(play.round().prizes.iter().any(|it| it.cell == cell));
        }
    }
    assert_eq!(drops[0], 1500.0);
    for (count, distance) in [(drops[1], 1.0), (drops[2], 17.0_f32.sqrt())] {
        assert!((count / 150.0 - (6.0 - 0.5 * distance)).abs() < 0.35, "{drops:?}");
    }
}

#[test]
fn pick_ups_give_more_bombs_more_speed_and_a_longer_blast() {
    let mut play = fight(OPEN);
    for (x, power) in [(1, Power::Bomb), (2, Power::Range), (3, Power::Speed)] {
        play.round().prizes.push(crate::rules::Prize { cell: ivec2(x, 0), power, tick: 0 });
    }
    let from = play.hold(3, Vec2::X, 50).x;
    assert!((play.hold(3, Vec2::X, 30).x - from - 4.1 / 2.0).abs() < 0.01);
    play.bomb(3, ivec2(2, 4));
    play.bomb(3, ivec2(6, 1));
    assert!(play.round().prizes.is_empty() && play.round().bombs.len() == 2);
    assert!(alight(play.wait(177)).contains(&[6, 4]));
}

#[test]
fn classic_drops_only_the_three_plain_pick_ups() {
    let map = OPEN.replacen(
        ". # . # . # . # .\n    . . . . . . . . .\n    . # . # . #",
        ". # . # . # . # .\n    . . . . . . . . .\n    . # . # x #",
        1,
    );
    let kinds = |mode| {
        let dropped = |seed| {
            let mut play = seated(&map, mode, 2, seed);
            play.bomb(0, ivec2(4, 4));
            play.wait(180).round().prizes[0].power
        };
        (0..120).map(dropped).collect::<BTreeSet<_>>()
    };
    assert_eq!(kinds("classic"), [Power::Bomb, Power::Range, Power::Speed].into());
    assert_eq!(kinds("battle").len(), 6);
}
