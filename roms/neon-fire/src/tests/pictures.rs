use glam::vec2;
use vectorcade_kit::{Medium, Picture, Pointer, Rng, View};

use super::*;

pub fn drawn(play: &Play, previous: &NeonFire, medium: Medium, debug: bool) -> Picture {
    let mut picture = Picture::default();
    let view = View { fraction: 0.5, debug, ..View::new(vec2(16.0 / 9.0, 1.0), medium) };
    play.game.draw(previous, &play.content, &view, &mut picture);
    picture
}

pub fn random_pad(rng: &mut Rng) -> Pad {
    let mut stick = || if rng.chance(0.4) { Stick::default() } else { Stick::new(rng.direction()) };
    let (movement, aim) = (stick(), stick());
    let pointer = rng.chance(0.5).then(|| Pointer::new(rng.direction() * rng.range(0.0..9.0)));
    let retry = if rng.chance(0.01) { 4 } else { 0 };
    Pad { movement, aim, pointer, buttons: rng.below(4) as u8 | retry }
}

#[test]
fn random_pads_break_nothing_in_any_room() {
    let modes = NeonFire::INFO.modes.iter().filter(|mode| !mode.ghost && !mode.daily);
    for (mode, level) in modes.flat_map(|mode| mode.levels.iter().map(move |it| (mode, it))) {
        for players in [*mode.players.start(), *mode.players.end()] {
            let mut play = Play::seated(level.text, players, 1);
            for room in 0..play.content.rooms.len() {
                play = play.in_room(room);
                play_at_random(&mut play, Rng::new(room as u64, players as u64));
            }
        }
    }
}

fn play_at_random(play: &mut Play, mut rng: Rng) {
    let effects = NeonFire::INFO.sounds;
    for _ in 0..40 {
        let input = Input { pads: std::array::from_fn(|_| random_pad(&mut rng)), event: None };
        (0..rng.below(60)).for_each(|_| play.step(&input));
        let previous = play.game.clone();
        play.step(&input);
        for cue in play.cues.drain(..) {
            if let Cue::Sound { name, .. } = cue {
                assert!(effects.contains(&format!("[{name}]")), "{name}");
            }
        }

        // JSON writes NaN and infinity as null, which does not read back as a number.
        let json = serde_json::to_string(&play.game).unwrap();
        assert!(serde_json::from_str::<NeonFire>(&json).unwrap().fits(&play.content));
        assert!(play.game.ships.iter().all(|ship| play.content.walls.is_open(ship.at)));
        let medium = [Medium::Pixels, Medium::Braille, Medium::Ascii][rng.below(3) as usize];
        let picture = drawn(play, &previous, medium, rng.chance(0.2));
        let layers = [picture.floor, picture.world, picture.hud];
        for beam in layers.iter().flat_map(|layer| &layer.beams) {
            assert!(beam.ends.iter().all(|end| end.is_finite()));
            assert!(beam.inks.iter().all(|ink| ink.colour.min_element() > -1e-3), "{beam:?}");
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
    let goal = play.game.camera.projection().project(play.content.level.goal.unwrap().extend(0.0));
    assert!(goal.unwrap().abs().cmplt(vec2(NeonFire::INFO.aspect, 1.0)).all());
}

#[test]
fn the_map_fits_the_view_and_names_every_room() {
    let (play, mut picture) = (Play::new(built_in("the-maelstrom")), Picture::default());
    let view = View::new(vec2(4.0 / 3.0, 1.0), Medium::Pixels);
    play.game.draw_map(&play.content, &view, &mut picture);
    let projection = picture.camera.projection();
    for side in play.content.walls.sides() {
        assert!(projection.project(side.from.extend(0.0)).unwrap().abs().cmplt(view.corner).all());
    }
    for room in &play.content.level.rooms {
        assert!(picture.hud.texts.iter().any(|it| it.text.ends_with(&room.name.to_uppercase())));
    }
}
