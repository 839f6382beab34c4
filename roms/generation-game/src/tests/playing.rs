use glam::Vec2;
use vectorcade_kit::{Bout, Button, Event, Outcome, Pad, Skill, Stick};

use super::{Desk, example, tuning};
use crate::{
    GAMES, GenerationGame,
    editor::Word,
    game::Phase,
    generator::{aside, is_won_by, waving},
    screen::start_hand,
};

#[test]
fn the_bot_wins_all_fourteen() {
    assert_eq!(GAMES[1..].len(), 14);
    let mut lost = Vec::new();
    for game in &GAMES[1..] {
        let mut bout = Bout::<GenerationGame>::of("puzzles", game.name, 1, &[Some(Skill::Expert)]);
        bout.finish(7000);
        println!("{}: {:.1} s", game.name, bout.game.world.ticks as f32 / 60.0);
        lost.extend((bout.status().outcome != Outcome::Won).then_some(game.name));
    }
    assert_eq!(lost, [""; 0]);
}

#[test]
fn doing_nothing_wins_none() {
    for game in &GAMES[1..] {
        for hand in [start_hand, aside] {
            assert!(!is_won_by(&example(game.name), &tuning(), &mut 0, hand), "{}", game.name);
        }
    }
}

#[test]
#[ignore = "a sweep"]
fn waving_about_seldom_wins_any_but_the_first() {
    for game in &GAMES[2..] {
        let wins = (100..140)
            .filter(|&seed| is_won_by(&example(game.name), &tuning(), &mut 0, waving(seed)))
            .count();
        println!("{}: {wins} of 40", game.name);
        assert!(wins <= 10, "{}", game.name);
    }
}

#[test]
fn opposites_is_not_won_without_parting_them() {
    let mut design = example("opposites");
    design.kinds.iter_mut().for_each(|kind| _ = kind.rules.pop());
    design.seconds = 20.0;
    let mut bout = Bout::<GenerationGame>::of("puzzles", "opposites", 1, &[Some(Skill::Expert)]);
    bout.game.design = design.into();
    bout.until(2000, |bout| matches!(bout.game.phase, Phase::Verdict { .. }));
    assert_eq!(bout.game.phase, Phase::Verdict { won: false });
}

#[test]
fn the_first_is_won_by_stick_and_one_button() {
    let mut desk = Desk::new("puzzles", "lift-off", Default::default());
    let push = |way| Pad { movement: Stick::new(way), ..Pad::default() };
    desk.press(Button::Fire).hold(push(Vec2::NEG_Y), 18).hold(Pad::default(), 25);
    desk.hold(push(Vec2::Y), 12)
        .hold(Pad::default(), 20)
        .hold(push(Vec2::Y), 30)
        .hold(Pad::default(), 200);
    assert_eq!(desk.bout.status().outcome, Outcome::Won);
}

#[test]
fn time_runs_out_and_a_credit_gives_another_go() {
    let mut bout = Bout::<GenerationGame>::of("puzzles", "lift-off", 1, &[None]);
    assert_eq!((bout.finish(9000), bout.status().outcome), (Some(80 * 60 + 1), Outcome::Lost));
    bout.input.event = Some(Event::Continue);
    assert_eq!(bout.wait(1).game.phase, Phase::Ready);
}

#[test]
fn an_edited_puzzle_earns_nothing_until_the_edit_is_undone() {
    let mut desk = Desk::new("puzzles", "lift-off", Default::default());
    desk.press(Button::Alt).set(Word::Aim, "to turn").set(Word::Measure, "pink").press(Button::Alt);
    desk.drag(Vec2::ZERO, Vec2::ZERO).hold(Pad::default(), 90);
    assert_eq!(
        (desk.bout.game.phase, desk.bout.status().seats[0].score),
        (Phase::Verdict { won: true }, 0)
    );
    desk.click("Edit, Undo, Undo");
    assert!(desk.bout.game.counts(&desk.bout.content));
}

#[test]
fn a_rule_is_lit_while_it_fires() {
    let mut desk = Desk::new("puzzles", "opposites", Default::default());
    let lit = |desk: &Desk| Vec::from_iter((0..12).filter(|&bit| desk.bout.game.glows[bit] > 0));
    desk.drag(Vec2::Y * 4.0, Vec2::Y * 4.0);
    assert_eq!(lit(&desk), [6]);
    desk.click("Restart").drag(Vec2::Y * -3.0, Vec2::Y * -3.0).hold(Pad::default(), 30);
    assert_eq!(lit(&desk), [0]);
}
