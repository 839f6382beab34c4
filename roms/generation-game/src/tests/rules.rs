use glam::{Vec2, vec2};

use super::Lab;
use crate::design::{Hue, Rule};

#[test]
fn near_and_far_divide_the_field_at_the_ring() {
    for (distance, near_fires) in [(3.0, true), (3.2, false)] {
        let moved = |when| Lab::ball(when, "'move-y 5'").rest(Vec2::X * distance, 3).at(0).y > 0.0;
        assert_eq!((moved("near"), moved("far")), (near_fires, !near_fires));
    }
}

#[test]
fn hover_needs_the_pointer_on_the_body() {
    assert!(Lab::ball("hover", "'move-x 5'").rest(Vec2::Y * 0.4, 3).at(0).x > 0.0);
    assert_eq!(Lab::ball("hover", "'move-x 5'").rest(Vec2::Y * 0.8, 3).at(0), Vec2::ZERO);
}

#[test]
fn a_click_fires_once_and_only_on_the_body() {
    let mut lab = Lab::ball("click", "'move-x -4'");
    assert_eq!(lab.click(Vec2::X).rest(Vec2::ZERO, 5).world.fired, 0);
    assert_eq!(lab.click(Vec2::ZERO).world.fired, Rule::bit(0, 0));
    let speed = lab.world.bodies[0].velocity.x;
    assert!(speed < -5.0 && lab.rest(Vec2::ZERO, 2).world.bodies[0].velocity.x > speed);
}

#[test]
fn a_value_sets_the_direction_and_the_strength() {
    let end = |then| Lab::ball("far", then).rest(Lab::FAR, 20).at(0);
    assert!(end("'move-x 4'").abs_diff_eq(end("'move-x 2'") * 2.0, 1e-4));
    assert!(
        end("['move-x -2', 'move-y 2']").abs_diff_eq(vec2(-1.0, 1.0) * end("'move-x 2'").x, 1e-4)
    );
}

#[test]
fn repelling_is_straight_away_from_the_pointer_and_negative_draws_in() {
    let way = |then| Lab::ball("near", then).rest(vec2(1.2, 1.6), 10).at(0).normalize();
    assert!(way("'repel 3'").abs_diff_eq(vec2(-0.6, -0.8), 1e-4));
    assert!(way("'repel -3'").abs_diff_eq(vec2(0.6, 0.8), 1e-4));
}

#[test]
fn a_lasting_input_toggles_once_each_time_that_it_begins() {
    let mut lab = Lab::ball("near", "['toggle freeze', 'colour red']");
    let mut frozen_after = |at| lab.rest(at, 10).world.bodies[0].frozen;
    assert_eq!(
        [Lab::FAR, Vec2::X, Vec2::X, Lab::FAR, Vec2::X].map(&mut frozen_after),
        [false, true, true, true, false]
    );
    assert_eq!(lab.world.bodies[0].hue, Hue::Red);
}

#[test]
fn gravity_can_be_toggled() {
    let mut lab = Lab::ball("click", "'toggle gravity'");
    assert_eq!(lab.rest(Lab::FAR, 30).at(0).y, 0.0);
    assert!((lab.click(Vec2::ZERO).rest(Lab::FAR, 200).at(0).y + 4.5).abs() < 0.01);
}

#[test]
fn nothing_moves_a_frozen_body() {
    let rules = "rules = [{ when = 'far', then = 'move-x 9' }]";
    let mut lab = Lab::new(&[
        &format!("name = 'A', start = 'frozen', at = [[0, 0]], {rules}"),
        "name = 'B', size = 9, at = [[0.1, 3]]",
    ]);
    assert_eq!(lab.rest(Lab::FAR, 120).at(0), Vec2::ZERO);
}

#[test]
fn elastic_lags_overshoots_and_settles_at_the_pointer() {
    let (mut lab, pointer) = (Lab::ball("click", "'toggle follow'"), Vec2::X * 3.0);
    lab.click(Vec2::ZERO);
    let path = Vec::from_iter((0..240).map(|_| lab.rest(pointer, 1).at(0).x));
    assert!(path[5] < 0.5 && path.iter().any(|&x| x > 3.2) && (path[239] - 3.0).abs() < 0.02);
}

#[test]
fn a_collision_may_name_a_type_and_act_on_the_other() {
    let colours = |when, then| {
        let faller = format!(
            "name = 'Faller', colour = 'white', at = [[0, 0]], rules = [{{ when = '{when}', then = '{then}' }}]"
        );
        let mut lab = Lab::new(&[
            &faller,
            "name = 'Floor', colour = 'blue', shape = 'bar', start = 'frozen', at = [[0, -2]]",
            "name = 'Far', at = [[5, 0]]",
        ]);
        [0, 1].map(|body| lab.rest(Lab::FAR, 60).world.bodies[body].hue)
    };
    assert_eq!(colours("collision", "colour red"), [Hue::Red, Hue::Blue]);
    assert_eq!(colours("collision Floor", "other colour red"), [Hue::White, Hue::Red]);
    assert_eq!(colours("collision Far", "colour red"), [Hue::White, Hue::Blue]);
}

#[test]
fn resting_on_a_body_is_one_collision_and_a_wall_is_none() {
    let firings = |height| {
        let faller = format!(
            "name = 'A', at = [[0, {height}]], rules = [{{ when = 'collision', then = 'colour red' }}]"
        );
        let mut lab =
            Lab::new(&[&faller, "name = 'B', shape = 'bar', start = 'frozen', at = [[0, 0]]"]);
        (0..300).filter(|_| lab.rest(Lab::FAR, 1).world.fired != 0).count()
    };
    assert_eq!((firings(0.75), firings(-2.0)), (1, 0));
}

#[test]
fn each_goal_is_checked_over_the_bodies_that_it_is_about() {
    let types = [
        "name = 'A', colour = 'red', gravity = false, at = [[-2, 3], [2, 2]]",
        "name = 'B', colour = 'blue', gravity = false, at = [[0, -1]]",
        "name = 'Wall', colour = 'blue', start = 'frozen', at = [[0, -4]]",
    ];
    for (goal, is_met) in [
        ("above = -2", true),
        ("above = 1", false),
        ("above = 1, who = 'A'", true),
        ("colour = 'red'", false),
        ("colour = 'red', who = 'a'", true),
        ("zone = [[-3, -2], [3, 4]]", true),
        ("zone = [[-3, -2], [1, 4]]", false),
        ("apart = 3.5", true),
        ("apart = 3.7", false),
    ] {
        let mut lab = Lab::with_goal(goal, &types);
        lab.rest(Lab::FAR, 60);
        assert!(!lab.world.is_won(&lab.design), "{goal} is not yet held");
        lab.rest(Lab::FAR, 1);
        assert_eq!(lab.world.is_won(&lab.design), is_met, "{goal}");
    }
}

#[test]
fn the_hold_starts_again_if_the_goal_is_lost() {
    let mut lab = Lab::with_goal("above = 0, hold = 2", &["name = 'A', at = [[0, 1]]"]);
    assert_eq!(lab.rest(Lab::FAR, 10).world.held, 10);
    assert_eq!(lab.rest(Lab::FAR, 30).world.held, 0);
}
