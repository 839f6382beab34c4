use glam::Vec2;
use vectorcade_kit::{Button, Game, Medium, Pad, Pointer, Source, Sources, View};

use super::{MIDDLE, STREET, Siege, hold, street};
use crate::{
    TriggerHappyTurrets,
    content::Species,
    rules::{BUTTONS, Refusal},
};

fn tap(siege: &mut Siege, button: Button) -> &mut Siege {
    hold(siege, Pad::default().holding(button), 1).wait(1)
}

fn pointing(at: Vec2) -> Pad {
    Pad { pointer: Some(Pointer::new(at)), ..Pad::default() }
}

#[test]
fn two_buttons_choose_build_and_improve_and_refusals_say_why() {
    let mut siege = street(1);
    siege.game.drones[0].at = MIDDLE + 0.3;
    let game = &tap(tap(&mut siege, Button::Fire), Button::Fire).game;
    assert_eq!(
        (game.turrets.len(), game.turrets[0].at, game.turrets[0].level, game.scrap),
        (1, MIDDLE, 2, 0)
    );
    let refusal = |siege: &mut Siege| tap(siege, Button::Fire).game.drones[0].refusal.unwrap().0;
    assert_eq!(refusal(&mut siege), Refusal::TooDear);
    assert_eq!(refusal(tap(&mut siege, Button::Alt)), Refusal::NoRoom);
    let choices = [(); 3].map(|()| tap(&mut siege, Button::Alt).game.drones[0].choice);
    assert_eq!(choices, [Some(Species::Roomba), None, Some(Species::Cat)]);
}

#[test]
fn a_mouse_alone_chooses_flies_freezes_and_builds() {
    let mut siege = street(1);
    hold(&mut siege, pointing(BUTTONS[1].1).holding(Button::Fire), 1).wait(1);
    let site = pointing(siege.content.map.camera.projection().project(MIDDLE.extend(0.0)).unwrap());
    let stopped = hold(&mut siege, site.holding(Button::Fire), 30).wait(8).game.drones[0].clone();
    assert!(!stopped.is_moving(&siege.content.tuning) && (12.0..16.0).contains(&stopped.at.x));
    let game = &hold(&mut siege, site.holding(Button::Fire), 200).game;
    assert_eq!(
        (game.turrets.len(), game.turrets[0].species, game.turrets[0].at, game.turrets[0].level),
        (1, Species::Horse, MIDDLE, 1)
    );
}

#[test]
fn the_range_is_shown_before_a_turret_is_placed_and_the_next_wave_before_it_comes() {
    let mut siege = street(1);
    siege.game.drones[0].at = MIDDLE;
    let projection = siege.content.map.camera.projection();
    let rim = projection.project((MIDDLE + Vec2::X * 3.4).extend(0.0)).unwrap();
    let beams = siege.wait(1).picture(&View::new(Vec2::ONE, Medium::Pixels)).world.beams;
    assert!(
        beams.iter().any(|beam| projection.project(beam.ends[0]).unwrap().distance(rim) < 1e-3)
    );

    let next = |siege: &Siege| {
        siege
            .picture(&View::new(Vec2::ONE, Medium::Ascii))
            .hud
            .texts
            .into_iter()
            .find(|it| it.text.starts_with("Next"))
            .unwrap()
            .text
    };
    assert_eq!(next(&siege), "Next: 1 Clanker");
    siege.game.rest = 0;
    assert_eq!(next(siege.wait(1)), "Next: 3 Zipper");
}

#[test]
fn fast_forward_is_the_same_game_three_times_as_fast() {
    let alt = Pad::default().holding(Button::Alt);
    for (pad, slow) in [
        (Pad::default().holding(Button::Third), 0),
        (alt, 19),
        (pointing(BUTTONS[3].1).holding(Button::Fire), 0),
    ] {
        let [mut fast, mut plain] = [street(1), street(1)];
        (fast.game.rest, plain.game.rest) = (1, 1);
        hold(&mut fast, pad, 100);
        assert_eq!(fast.game.robots[0].at, plain.wait(300 - 2 * slow).game.robots[0].at);
        assert_eq!(fast.wait(1).game.drones[0].choice, Some(Species::Cat), "holding is not a tap");
    }
    assert_eq!(
        hold(&mut street(2), Pad::default().holding(Button::Third), 100).game.ticks,
        100,
        "partners must agree"
    );
}

#[test]
fn a_mistake_in_a_map_is_named_with_its_line() {
    for (right, wrong, message) in [
        (
            "....................\n1..................H\n....................",
            "#...................\n1#.................H\n#...................",
            "line 8: map: cell 1 has no route",
        ),
        ("1.......", "2.......", "line 8: map: cell 1 is an entrance whose number skips one"),
        (".H", "..", "line 3: map: needs a safehouse"),
        ("..#", "H.#", "line 3: map: the safehouse must be one rectangle"),
        ("count = 3", "entrance = 2", "line 14: waves[1].groups[0].entrance: must be from 1 to 1"),
    ] {
        let (tuning, level) = (
            Source::new("tuning.toml", TriggerHappyTurrets::INFO.tuning),
            Source::new("my.toml", STREET.replace(right, wrong)),
        );
        let error =
            TriggerHappyTurrets::load(&Sources { tuning, level }).err().unwrap().to_string();
        assert!(error.contains(message), "{error}");
    }
}
