use super::*;
use crate::rules::Focus;

fn nudge(play: &mut Play, way: Vec2, times: usize) {
    for stick in [way, Vec2::ZERO].repeat(times) {
        play.input.pads[0] = Pad { movement: Stick::new(stick), ..Pad::default() };
        play.step();
    }
}

#[test]
fn the_mouse_finds_every_block_of_every_map_clear_of_the_dock() {
    for level in MAPS {
        let mut play = Play::of("campaign", level.name, 1, &[None]);
        for cell in Vec::from_iter(play.content.map.spots()) {
            point_at(&mut play, cell);
            let hand = &play.wait(1).game.hand;
            assert_eq!((hand.focus, hand.cell), (Focus::Board, cell), "{}", level.name);
            assert!(hand.arrow.unwrap().abs().cmplt(Vec2::new(1.45, 0.85)).all());
        }
    }
}

#[test]
fn a_mouse_can_drag_a_tower() {
    let mut play = one("trooper");
    click(&mut play, 1, 0);
    play.input.pads[0] = play.input.pads[0].holding(Button::Fire);
    point_at(play.wait(5), ivec2(8, 2));
    play.wait(5).input.pads[0].buttons = 0;
    assert_eq!(play.wait(1).game.towers[0].cell, ivec2(8, 2));
}

#[test]
fn one_stick_and_two_buttons_do_everything() {
    let mut play = one("boss");
    let start = play.game.hand.cell;
    tap(&mut play, Button::Alt);
    for button in [Button::Fire, Button::Alt, Button::Fire] {
        tap(&mut play, button);
    }
    nudge(&mut play, Vec2::X, 2);
    tap(&mut play, Button::Fire);
    let tower = play.game.towers[0];
    assert_eq!((tower.kind, tower.rank, tower.cell), (TowerKind::Mortar, 1, start + ivec2(2, 0)));

    nudge(&mut play, Vec2::NEG_Y, start.y as usize + 1);
    for control in [Control::Wave, Control::Speed] {
        assert_eq!(play.game.hand.focus, Focus::Dock(control));
        tap(&mut play, Button::Fire);
        nudge(&mut play, Vec2::X, 1);
    }
    assert!(play.game.phase == Phase::Wave && play.game.is_fast);
    nudge(&mut play, Vec2::Y, 1);
    assert_eq!((play.game.hand.focus, play.game.hand.cell.y), (Focus::Board, 0));
}

#[test]
fn a_held_stick_steps_once_and_then_repeats_past_a_resting_mouse() {
    let mut play = one("trooper");
    point_at(&mut play, ivec2(0, 0));
    play.wait(1).input.pads[0].movement = Stick::new(Vec2::X);
    assert_eq!([12, 10, 60].map(|ticks| play.wait(ticks).game.hand.cell.x), [1, 4, 11]);
}

#[test]
fn any_presses_leave_a_state_that_fits_and_survives_a_file() {
    let (mut play, mut dice) =
        (Play::of("endless", "trident", 1, &[None]), vectorcade_kit::Rng::new(1, 1));
    play.game.health = 99;
    for _ in 0..6000 {
        let pointer =
            dice.chance(0.5).then(|| Pointer::new(dice.direction() * dice.range(0.0..1.6)));
        let (movement, buttons) = (Stick::new(dice.direction()), dice.bits() as u8);
        play.input.pads[0] = Pad { movement, pointer, buttons, ..Pad::default() };
        play.step();
        assert!(play.game.fits(&play.content));
    }
    let text = serde_json::to_string(&play.game).unwrap();
    let mut read: OutlanderRush = serde_json::from_str(&text).unwrap();
    assert!(play.game.moves > 0 && serde_json::to_string(&read).unwrap() == text);
    read.hand.held = Some(5);
    assert!(!read.fits(&play.content));
}
