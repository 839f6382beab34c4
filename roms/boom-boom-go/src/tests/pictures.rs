use vectorcade_kit::{Medium, Picture, Skill, View};

use super::*;
use crate::ARENAS;

const SCREENS: [Vec2; 3] = [vec2(4.0 / 3.0, 1.0), vec2(16.0 / 9.0, 1.0), vec2(4.0 / 3.0, 2.4)];

fn words(picture: &Picture) -> String {
    Vec::from_iter(picture.hud.texts.iter().map(|it| it.text.as_str())).join("\n")
}

#[test]
fn every_name_is_over_its_jesters_head_in_a_colour_of_its_own() {
    for (level, corner) in ARENAS.iter().flat_map(|level| SCREENS.map(|it| (level, it))) {
        let mut play = Play::of("battle", level.name, 1, &[None; 4]);
        let picture = play.wait(260).picture(&View::new(corner, Medium::Pixels));
        let mut hues = Vec::new();
        for (jester, player) in play.game.round.jesters.iter().zip(&play.game.players) {
            let feet = picture.camera.projection().project(jester.at.extend(0.0)).unwrap();
            let is_overhead =
                |at: Vec2| (at.x - feet.x).abs() < 0.03 && (0.1..0.4).contains(&(at.y - feet.y));
            let label = picture
                .hud
                .texts
                .iter()
                .find(|it| it.text == player.name && is_overhead(it.at.truncate()));
            let label = label.unwrap_or_else(|| panic!("{} in {}", player.name, level.name));
            assert!(
                label.at.truncate().abs().cmplt(corner).all() && feet.abs().cmplt(corner).all()
            );
            assert!(!hues.contains(&label.ink.colour));
            hues.push(label.ink.colour);
        }
    }
}

#[test]
fn every_moment_of_a_round_draws_finite_lines_and_names_only_real_sounds() {
    let (mut play, mut shown) =
        (Play::of("battle", "grand-finale", 4, &[Some(Skill::Casual); 4]), String::new());
    while play.game.number < 2 || play.game.phase == Phase::Ready {
        play.step();
        for cue in &play.cues {
            if let Cue::Sound { name, .. } = cue {
                assert!(BoomBoomGo::INFO.sounds.contains(&format!("[{name}]")), "{name}");
            }
        }
        for medium in [Medium::Pixels, Medium::Ascii]
            .into_iter()
            .filter(|_| play.game.ticks.is_multiple_of(17))
        {
            let picture =
                play.picture(&View { fraction: 0.4, debug: true, ..View::new(SCREENS[1], medium) });
            let mut beams =
                [&picture.floor, &picture.world, &picture.hud].into_iter().flat_map(|it| &it.beams);
            assert!(beams.all(
                |it| it.ends.iter().all(|end| end.is_finite()) && it.inks[0].colour.is_finite()
            ));
            shown += &words(&picture);
        }
    }
    assert!(
        ["GRAND FINALE", "GO!", " WINS", "FINAL BLOW", "ROUND 2"]
            .iter()
            .all(|it| shown.contains(it))
    );
}
