use super::*;

#[test]
fn a_kicked_bomb_slides_until_something_is_in_the_way() {
    for (kicks, rival, rests) in [(false, 0.0, 2.0), (true, 0.0, 6.0), (true, 4.0, 4.0)] {
        let mut play = fight(&with_row(". . . . . . . x ."));
        play.bomb(0, ivec2(2, 4));
        (play.jester(0).at, play.jester(0).kicks) = (vec2(0.0, 4.0), kicks);
        play.jester(1).at = vec2(5.0, rival);
        play.hold(0, Vec2::X, 22);
        assert_eq!(play.wait(60).round().bombs[0].at, vec2(rests, 4.0));
    }
}

#[test]
fn a_second_press_throws_over_blocks_bouncing_on_and_round_the_edge() {
    for (row, from, lands) in [
        (". x x . . . . . .", 0.0, 3.0),
        (". . . x # . . . .", 0.0, 5.0),
        (". . . . . . . . .", 7.0, 1.0),
    ] {
        let mut play = fight(&with_row(row));
        (play.jester(0).at, play.jester(0).throws) = (vec2(from, 4.0), true);
        play.hold(0, Vec2::X, 1);
        play.press(0, Button::Fire);
        play.press(0, Button::Fire);
        let fuse = play.round().bombs[0].fuse;
        play.until(99, |it| !it.game.round.bombs[0].is_flying()).unwrap();
        assert_eq!(
            (play.round().bombs[0].at, play.round().bombs[0].fuse),
            (vec2(lands, 4.0), fuse)
        );
    }
}

#[test]
fn remote_bombs_wait_for_the_button_oldest_first_but_not_for_ever() {
    let mut play = fight(OPEN);
    (play.jester(0).has_remote, play.jester(0).bombs) = (true, 2);
    play.bomb(0, ivec2(3, 4));
    play.bomb(0, ivec2(5, 2));
    play.wait(240).press(1, Button::Alt);
    assert_eq!(play.round().bombs.len(), 2);
    play.press(0, Button::Alt);
    assert!(play.round().bombs.iter().map(|it| it.cell()).eq([ivec2(5, 2)]));
    assert!(play.wait(240).round().bombs.is_empty());
}
