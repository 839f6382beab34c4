//! Keys, mice and pads, as the game gets them.

use gilrs::{Axis, EventType};
use glam::{Vec2, vec2};
use vectorcade::{
    cabinet::Request,
    host::pads::translate,
    input::{Control, Event, Profile},
};
use vectorcade_kit::{Button, Input, Pad};

use crate::support::Rig;

fn ticks_where(inputs: &[Input], seat: usize, holds: impl Fn(Pad) -> bool) -> usize {
    inputs.iter().filter(|input| holds(input.pads[seat])).count()
}

/// Two players, seated by pressing fire on pads 7 and 3, in that order.
fn two_pads() -> Rig {
    let mut rig = Rig::new(Profile::Desktop);
    rig.press("enter enter s s s d w w w enter").expect("Seats");
    for id in [7, 3, 3] {
        rig.pad(id, "south", 1.0).pad(id, "south", 0.0).wait(2);
    }
    rig.expect("Playing");
    rig
}

#[test]
fn a_press_shorter_than_a_tick_lasts_one_tick() {
    let mut rig = Rig::playing();
    rig.press("mouseleft d").wait(5);
    let inputs = rig.inputs();
    assert_eq!(
        [
            ticks_where(&inputs, 0, |pad| pad.holds(Button::Fire)),
            ticks_where(&inputs, 0, |pad| pad.movement.vector() == Vec2::X)
        ],
        [1, 1]
    );
}

#[test]
fn the_press_that_starts_a_game_does_not_fire() {
    let mut rig = Rig::new(Profile::Desktop);
    rig.press("enter enter").key("f", true).wait(30).expect("Playing");
    assert_eq!(ticks_where(&rig.inputs(), 0, |pad| pad.holds(Button::Fire)), 0);
}

#[test]
fn losing_focus_pauses_and_releases_everything() {
    let mut rig = Rig::playing();
    rig.key("w", true)
        .wait(3)
        .send(Event::FocusLost)
        .wait(60)
        .expect("Paused")
        .press("escape")
        .expect("Playing")
        .wait(10);
    assert_eq!(ticks_where(&rig.inputs(), 0, |pad| pad.movement.direction().is_some()), 3);
}

#[test]
fn the_dead_zone_is_round_and_travel_past_it_is_smooth() {
    let mut rig = Rig::playing();
    rig.pad(0, "west", 1.0);
    for [x, y] in [[0.13, 0.13], [0.18, 0.18], [0.6, 0.05], [1.0, 0.0]] {
        rig.pad(0, "leftstickx+", x).pad(0, "leftsticky+", y).wait(1);
    }
    let moves = Vec::from_iter(
        rig.inputs().iter().rev().take(4).map(|input| input.pads[0].movement.vector()),
    );
    assert!(moves[3] == Vec2::ZERO && moves[2].length() < 0.1 && moves[2].x > 0.0, "{moves:?}");
    assert!(moves[1].abs_diff_eq(vec2(0.5, 0.04), 0.01) && moves[0] == Vec2::X, "{moves:?}");
}

#[test]
fn identical_pads_take_seats_in_the_order_that_they_press() {
    let mut rig = two_pads();
    rig.pad(3, "dpadleft", 1.0).pad(7, "dpadup", 1.0).wait(1);
    let last = rig.inputs().pop().unwrap();
    assert_eq!([0, 1].map(|seat| last.pads[seat].movement.vector()), [Vec2::Y, Vec2::NEG_X]);
}

#[test]
fn an_unplugged_pad_pauses_and_gets_its_seat_back_under_any_id() {
    let mut rig = two_pads();
    rig.pad(7, "dpadup", 1.0)
        .wait(1)
        .send(Event::PadLost(7))
        .wait(1)
        .expect("Paused")
        .shows("unplugged");
    rig.pad(9, "south", 1.0)
        .pad(9, "south", 0.0)
        .wait(2)
        .expect("Playing")
        .pad(9, "dpaddown", 1.0)
        .wait(1);
    let inputs = rig.inputs();
    assert_eq!(
        [
            ticks_where(&inputs, 0, |pad| pad.movement.vector() == Vec2::Y),
            ticks_where(&inputs, 0, |pad| pad.movement.vector() == Vec2::NEG_Y)
        ],
        [1, 1]
    );
}

#[test]
fn two_can_share_a_keyboard() {
    let mut rig = Rig::new(Profile::Desktop);
    rig.press("enter enter s s s d w w w enter period f f")
        .expect("Playing")
        .key("arrowup", true)
        .key("a", true)
        .wait(1);
    let last = rig.inputs().pop().unwrap();
    assert_eq!([0, 1].map(|seat| last.pads[seat].movement.vector()), [Vec2::Y, Vec2::NEG_X]);
}

#[test]
fn a_stick_with_unknown_buttons_works_by_raw_code_and_can_be_mapped() {
    let code = gilrs::Button::Mode.to_nec().unwrap();
    let [press, release] = [1.0, 0.0].map(|value| {
        translate(4, EventType::ButtonChanged(gilrs::Button::Unknown, value, code)).remove(0)
    });
    let mut rig = Rig::new(Profile::Desktop);
    rig.choose("Options")
        .choose("Controls")
        .shows("Pad 1")
        .choose("Button 2")
        .send(Event::PadLost(0));
    rig.send(press.clone())
        .send(release)
        .wait(2)
        .shows(&format!("Button {}", code.into_u32() & 0xffff));

    let mut rig = Rig::within(rig.close(), Profile::Desktop);
    for _ in 0..3 {
        rig.pad(4, "button288", 1.0).pad(4, "button288", 0.0).wait(2);
    }
    translate(4, EventType::AxisChanged(Axis::LeftStickX, -1.0, code))
        .into_iter()
        .for_each(|event| _ = rig.send(event));
    rig.expect("Playing").send(press).wait(1);
    let pad = rig.inputs().pop().unwrap().pads[0];
    assert!(pad.holds(Button::Alt) && pad.movement.vector() == Vec2::NEG_X);
}

#[test]
fn rebinding_swaps_and_the_how_to_shows_the_local_key() {
    let mut rig = Rig::new(Profile::Desktop);
    rig.send(Event::Label(Control::named("KeyW").unwrap(), 'z'))
        .press("s s s s enter w w enter s enter d")
        .expect("Controls");
    assert!(
        rig.scratch
            .read("data/settings.toml")
            .contains("up = [\"d\"]\ndown = [\"s\"]\nleft = [\"a\"]\nright = [\"w\"]")
    );
    rig.press("escape escape")
        .choose("Play")
        .choose("Super")
        .choose("How to play")
        .press("tab")
        .shows("Move");
    rig.press("escape enter").shows("D A S Z");
}

#[test]
fn shots_rumble_the_players_pad_unless_that_is_off() {
    for (settings, expected) in [("", true), ("[pads]\nrumble = false", false)] {
        let scratch = crate::support::Scratch::new();
        scratch.write("data/settings.toml", settings);
        let mut rig = Rig::within(scratch, Profile::Desktop);
        rig.press("enter enter enter")
            .pad(5, "righttrigger2", 0.9)
            .wait(40)
            .pad(5, "righttrigger2", 0.1)
            .wait(3);
        assert_eq!(
            rig.requests.iter().any(
                |request| matches!(request, Request::Rumble(5, strength, _) if *strength > 0.1)
            ),
            expected
        );
    }
}

#[test]
fn without_releases_moves_are_timed_and_fire_toggles() {
    let mut rig = Rig::new(Profile::Terminal);
    let mut tap = |name, ticks| _ = rig.send(Event::Tap(Control::named(name).unwrap())).wait(ticks);
    [
        ("enter", 2),
        ("enter", 2),
        ("enter", 2),
        ("d", 60),
        ("w", 5),
        ("s", 60),
        ("f", 45),
        ("f", 20),
    ]
    .into_iter()
    .for_each(|(name, ticks)| tap(name, ticks));
    let inputs = rig.inputs();
    let moving = |way| ticks_where(&inputs, 0, |pad| pad.movement.vector() == way);
    assert_eq!(
        [
            moving(Vec2::X),
            moving(Vec2::Y),
            moving(Vec2::NEG_Y),
            ticks_where(&inputs, 0, |pad| pad.holds(Button::Fire))
        ],
        [30, 5, 30, 45]
    );
}

#[test]
fn settings_cannot_reach_the_rules() {
    let digests =
        ["", "[picture]\nshake = 0\ncurvature = 2\ncolour_blind = true\n[window]\nrotate = 90"]
            .map(|settings| {
                let scratch = crate::support::Scratch::new();
                scratch.write("data/settings.toml", settings);
                let mut rig = Rig::within(scratch, Profile::Desktop);
                rig.press("enter enter enter")
                    .send(Event::Pointer(vec2(0.3, 0.2)))
                    .key("f", true)
                    .wait(30)
                    .key("f", false)
                    .wait(30);
                rig.last_game().end.unwrap().digest
            });
    assert_eq!(digests[0], digests[1]);
}

#[test]
fn a_direction_held_in_play_does_not_run_down_the_pause_menu() {
    Rig::playing().key("s", true).wait(60).press("p").wait(60).shows("> Resume");
}

#[test]
fn in_a_terminal_a_button_that_is_not_for_holding_acts_on_every_press() {
    let mut rig = Rig::new(Profile::Terminal);
    rig.choose("Play").choose("Grabbage").choose("Start").expect("Playing");
    for _ in 0..3 {
        rig.send(Event::Tap(Control::named("f").unwrap())).wait(40);
    }
    let inputs = rig.inputs();
    let presses =
        inputs.windows(2).filter(|pair| pair[0].pads[0].buttons > pair[1].pads[0].buttons);
    assert_eq!(presses.count(), 3);
}
