use glam::vec2;
use vectorcade_kit::{Medium, View};

use super::*;

#[test]
fn every_moment_of_a_match_can_be_drawn_and_stored() {
    for mode in LumenForce::INFO.modes {
        let mut bout = Match::of(mode.name, "observatory", 2, &[Some(Skill::Casual); 4]);
        for _ in 0..40 {
            bout.wait(67);
            for medium in [Medium::Pixels, Medium::Braille] {
                let view = View { fraction: 0.3, ..View::new(vec2(1.78, 1.0), medium) };
                let beams = bout.picture(&view).world.beams;
                assert!(beams.iter().all(|it| {
                    it.ends.iter().chain(&it.inks.map(|it| it.colour)).all(|it| it.is_finite())
                }));
            }
        }
        let stored = serde_json::to_string(&bout.game).unwrap();
        let restored: LumenForce = serde_json::from_str(&stored).unwrap();
        assert!(
            restored.fits(&bout.content) && serde_json::to_string(&restored).unwrap() == stored
        );
    }
}

#[test]
fn the_aim_line_shows_the_first_bounce() {
    let mut bout = duel();
    bout.game.fighters[0].at = vec2(0.0, -6.0);
    bout.input.pads[0].aim = Stick::new(vec2(1.0, -1.0));
    let picture = bout.wait(2).picture(&View::new(vec2(1.78, 1.0), Medium::Pixels));
    let is_past_the_bounce =
        |at: &glam::Vec3| at.z == 0.0 && at.x > 2.1 && (at.x - 2.0 - (at.y + 8.0)).abs() < 0.01;
    assert!(
        picture.world.beams.iter().filter(|it| it.ends.iter().all(is_past_the_bounce)).count() >= 3
    );
}
