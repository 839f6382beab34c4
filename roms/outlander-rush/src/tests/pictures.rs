use vectorcade_kit::{Cue, Medium, Picture, Skill, View};

use super::*;

fn view(medium: Medium) -> View {
    View::new(Vec2::new(16.0 / 9.0, 1.0), medium)
}

fn says(picture: &Picture, words: &str) -> bool {
    picture.hud.texts.iter().any(|it| it.text.contains(words))
}

#[test]
fn a_towers_range_is_shown_before_it_is_built() {
    let mut play = one("trooper");
    for (x, y, range) in [(2, 0, 1.7), (4, 2, 2.2)] {
        point_at(&mut play, ivec2(x, y));
        let picture = play.wait(1).picture(&view(Medium::Pixels));
        let projection = picture.camera.projection();
        let seen = picture.world.beams.iter().filter_map(|beam| {
            projection.unproject(projection.project(beam.ends[0])?, crate::models::HOVER * 0.6)
        });
        let on_rim = seen.filter(|at| (at.distance(ivec2(x, y).as_vec2()) - range).abs() < 0.002);
        assert!(on_rim.count() >= 40 && play.game.towers.is_empty());
    }
}

#[test]
fn the_next_wave_is_previewed() {
    let mut play =
        straight(&["{ kind = 'trooper', count = 17 }", "{ kind = 'runner', count = 43 }"]);
    for count in ["17", "43"] {
        for medium in [Medium::Pixels, Medium::Ascii] {
            assert!(says(&play.picture(&view(medium)), count));
        }
        tap(&mut play, Button::Fourth);
    }
}

#[test]
fn the_interface_is_orange_until_the_loss_turns_it_blue() {
    let mut play = straight(&["{ kind = 'boss', count = 2 }"]);
    let light = |play: &Play| {
        let hud = play.picture(&view(Medium::Pixels)).hud;
        hud.texts.iter().map(|it| it.ink.colour).sum::<glam::Vec3>().normalize()
    };
    assert!(light(&play).x > 0.7);
    play.finish(9000).unwrap();
    assert!(light(&play).z > 0.9 && says(&play.picture(&view(Medium::Ascii)), "BASE LOST"));
}

#[test]
fn the_debug_view_labels_each_block_with_its_coordinates() {
    let play = one("trooper");
    let picture = play.picture(&View { debug: true, ..view(Medium::Pixels) });
    for cell in play.content.map.spots() {
        let label = picture.hud.texts.iter().find(|it| it.text == format!("{},{}", cell.x, cell.y));
        assert_eq!(
            crate::screen::cell_under(&play.content, label.unwrap().at.truncate()),
            Some(cell)
        );
    }
}

#[test]
fn a_whole_game_draws_finite_lines_and_names_only_real_sounds() {
    let mut play = Play::of("campaign", "confluence", 1, &[Some(Skill::Expert)]);
    while !play.wait(1).game.is_over() {
        for cue in &play.cues {
            if let Cue::Sound { name, .. } = cue {
                assert!(OutlanderRush::INFO.sounds.contains(&format!("[{name}]")), "{name}");
            }
        }
        for medium in [Medium::Pixels, Medium::Braille]
            .into_iter()
            .filter(|_| play.game.ticks.is_multiple_of(61))
        {
            let picture = play.picture(&View { fraction: 0.4, ..view(medium) });
            let mut beams =
                [picture.floor, picture.world, picture.hud].into_iter().flat_map(|it| it.beams);
            assert!(beams.all(|it| (it.ends[0] + it.ends[1] + it.inks[0].colour).is_finite()));
        }
    }
}
