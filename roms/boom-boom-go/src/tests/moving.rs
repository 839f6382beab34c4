use vectorcade_kit::Rng;

use super::*;

#[test]
fn movement_is_analogue_up_to_a_top_speed() {
    let covered = |stick| fight(OPEN).hold(3, stick, 60).length();
    assert!((covered(Vec2::X) - 3.6).abs() < 0.01 && (covered(Vec2::X * 0.5) - 1.8).abs() < 0.03);

    let mut play = fight(&OPEN.replace('#', "."));
    let at = play.hold(3, Vec2::ONE, 60);
    assert!((at.length() - 3.6).abs() < 0.01 && (at.x - at.y).abs() < 1e-4);
    play.jester(3).boots = 50;
    assert!((play.hold(3, Vec2::X, 30).x - at.x - 6.1 / 2.0).abs() < 0.01);
}

#[test]
fn a_jester_slides_round_a_corner_from_either_side_but_not_from_head_on() {
    for (x, lane) in [(1.8, 2.0), (2.3, 2.0), (1.2, 2.0), (0.8, 0.0), (2.85, 2.0)] {
        let mut play = fight(OPEN);
        play.jester(3).at = vec2(x, 0.0);
        let at = play.hold(3, Vec2::Y, 45);
        assert!(at.y > 1.8 && (at.x - lane).abs() < 0.1, "from {x} to {at}");
    }
    let mut play = fight(OPEN);
    play.jester(3).at = Vec2::X;
    assert!(play.hold(3, Vec2::Y, 45).abs_diff_eq(vec2(1.0, 0.08), 1e-4));
}

#[test]
fn a_diagonal_never_snags_among_pillars() {
    let mut play = fight(OPEN);
    assert!(play.hold(3, Vec2::ONE, 230).abs_diff_eq(vec2(8.08, 6.08), 1e-3));
}

#[test]
fn no_stick_takes_a_jester_into_a_block_or_past_its_speed() {
    let (mut play, mut dice) = (fight(&with_row(". x . ~ ~ ~ . x .")), Rng::new(1, 0));
    (play.jester(3).boots, play.round().deadline) = (9, None);
    for _ in 0..1500 {
        let stick = dice.direction() * dice.range(0.2..1.5);
        for _ in 0..dice.below(20) {
            let (from, at) = (play.jester(3).at, play.hold(3, stick, 1));
            let corners = vectorcade_kit::shapes::rectangle(at, Vec2::splat(0.41));
            assert!(corners.iter().all(|it| play.round().is_clear(it.round().as_ivec2())), "{at}");
            assert!(from.distance(at) < 6.1 / 60.0 + 1e-4);
        }
    }
}

#[test]
fn a_bomb_snaps_to_its_cell_one_to_a_cell() {
    let mut play = fight(OPEN);
    (play.jester(0).at, play.jester(1).at) = (vec2(2.4, 4.05), vec2(1.7, 4.0));
    play.jester(0).bombs = 2;
    [0, 0, 1].into_iter().for_each(|seat| play.press(seat, Button::Fire));
    assert!(play.round().bombs.iter().map(|it| it.at).eq([vec2(2.0, 4.0)]));
}

#[test]
fn a_bomb_turns_solid_once_everyone_on_it_has_stepped_off() {
    let mut play = fight(OPEN);
    (play.jester(0).at, play.jester(1).at) = (vec2(4.0, 4.0), vec2(4.0, 4.0));
    play.press(0, Button::Fire);
    play.hold(0, Vec2::X, 20);
    assert!(play.hold(0, Vec2::NEG_X, 40).x < 3.0, "it can be crossed while someone is on it");
    play.hold(1, Vec2::Y, 20);
    assert!((play.hold(0, Vec2::X, 30).x - 3.08).abs() < 1e-3);
}
