use glam::vec2;
use vectorcade_kit::{Medium, Picture, Pointer, Rng, View};

use super::*;

fn drawn(play: &Play, previous: &NeonFire, medium: Medium, debug: bool) -> Picture {
    let mut picture = Picture::default();
    let view = View { fraction: 0.5, corner: vec2(16.0 / 9.0, 1.0), medium, debug };
    play.game.draw(previous, &play.content, &view, &mut picture);
    picture
}

fn random_pad(rng: &mut Rng) -> Pad {
    let mut stick = || if rng.chance(0.4) { Stick::default() } else { Stick::new(rng.direction()) };
    let (movement, aim) = (stick(), stick());
    let pointer = rng.chance(0.5).then(|| Pointer::new(rng.direction() * rng.range(0.0..9.0)));
    let retry = if rng.chance(0.01) { 4 } else { 0 };
    Pad { movement, aim, pointer, buttons: rng.below(4) as u8 | retry }
}

#[test]
fn random_pads_break_nothing_in_any_room() {
    for (room, players) in (0..7).flat_map(|room| [(room, 1), (room, 2)]) {
        let mut play = Play::seated(FIRST_LIGHT, players, 1).in_room(room);
        let mut rng = Rng::new(room as u64, players as u64);
        for _ in 0..200 {
            let input = Input { pads: std::array::from_fn(|_| random_pad(&mut rng)), event: None };
            (0..rng.below(60)).for_each(|_| play.step(&input));
            let previous = play.game.clone();
            play.step(&input);
            play.cues.clear();

            // JSON writes NaN and infinity as null, which does not read back as a number.
            let json = serde_json::to_string(&play.game).unwrap();
            assert!(serde_json::from_str::<NeonFire>(&json).unwrap().fits(&play.content));
            assert!(play.game.ships.iter().all(|ship| play.content.walls.is_open(ship.at)));
            let medium = [Medium::Pixels, Medium::Braille, Medium::Ascii][rng.below(3) as usize];
            let picture = drawn(&play, &previous, medium, rng.chance(0.2));
            let layers = [picture.floor, picture.world, picture.hud];
            for beam in layers.iter().flat_map(|layer| &layer.beams) {
                assert!(beam.ends.iter().all(|end| end.is_finite()));
                assert!(beam.inks.iter().all(|ink| ink.colour.min_element() > -1e-3), "{beam:?}");
            }
        }
    }
}

#[test]
fn a_frame_lies_between_its_two_ticks() {
    let mut play = Play::new(&yard(""));
    play.ship().velocity.x = 60.0;
    let previous = play.game.clone();
    play.wait(1);
    let picture = drawn(&play, &previous, Medium::Ascii, false);
    let ship = picture.marks.iter().find(|mark| mark.text == "(@)").unwrap();
    assert_eq!(ship.at.x, play.ship().at.x / 2.0);
}

#[test]
fn a_terminal_names_the_actors_and_spells_out_the_meter() {
    let mut play = Play::new(FIRST_LIGHT).in_room(6);
    play.hold(aim(Vec2::X).holding(Button::Fire), 55);
    let picture = drawn(&play, &play.game, Medium::Ascii, false);
    for text in ["(@)", ">", "<E>", "[[T]]", "="] {
        assert!(picture.marks.iter().any(|mark| mark.text == text), "{text}");
    }
    assert!(picture.hud.texts.iter().any(|it| it.text.starts_with("[#########=====] 6")));
    assert!(picture.world.faces.is_empty() && picture.floor.beams.is_empty());
}

#[test]
fn the_goal_is_on_screen_from_the_first_switch() {
    let mut play = Play::new(FIRST_LIGHT);
    play.ship().at = play.content.level.switches[0].at - Vec2::Y * 6.0;
    play.wait(90);
    let goal = play.game.camera.projection().project(play.content.level.goal.extend(0.0));
    assert!(goal.unwrap().abs().cmplt(vec2(NeonFire::INFO.aspect, 1.0)).all());
}
