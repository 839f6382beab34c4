use glam::{Vec2, vec2};
use vectorcade_kit::{Bot, Button, Game, Medium, Pad, Pointer, Rng, Skill, Stick, View};

use super::{Desk, example};
use crate::{
    GenerationGame, Tester,
    design::{Aim, Design, When},
    editor::{Action, Change, Word},
    game::Phase,
    screen::{CORNER, Screen},
};

#[test]
fn opposites_is_built_saved_loaded_and_won_by_pointer_alone() {
    let mut desk = Desk::at("untitled");
    desk.act(Action::NameKind(0))
        .spell("zero")
        .drag(vec2(0.0, -3.0), vec2(-2.0, -4.5))
        .drag(vec2(2.0, -4.5), vec2(2.0, -4.5));
    desk.click("Add a rule, Add a rule")
        .set(Word::Deed([0, 1, 0]), "moves away")
        .set(Word::Value([0, 1, 0]), "3");
    desk.click("Add a type").act(Action::NameKind(1)).spell("one");
    let scattered = desk.design().kinds[1].places[0];
    desk.drag(scattered, vec2(0.0, -4.5))
        .click("Add a rule, Add a rule")
        .set(Word::When(1, 0), "far from");
    desk.set(Word::Deed([1, 1, 0]), "moves away").set(Word::Value([1, 1, 0]), "3");
    desk.drag(vec2(4.0, 3.0), vec2(4.0, 4.0)).set(Word::Hold, "2s").set(Word::Seconds, "90s");
    desk.click("Save").spell("opposites");
    assert_eq!(Vec::from_iter(desk.shelf.keys()), ["Opposites"]);

    let mut desk = Desk::new("workshop", "untitled", desk.shelf);
    desk.click("Open, Opposites, Play");
    assert_eq!(*desk.design(), Design { hint: String::new(), ..example("opposites") });
    let mut bot = Tester::new(&desk.bout.content, 0, Skill::Expert, 1);
    while !matches!(desk.bout.game.phase, Phase::Verdict { .. }) {
        let pad = bot.pad(&desk.bout.content, &desk.bout.game);
        desk.hold(pad, 1);
    }
    assert_eq!(desk.bout.game.phase, Phase::Verdict { won: true });
}

#[test]
fn rules_read_as_plain_sentences() {
    let mut desk = Desk::new("puzzles", "opposites", Default::default());
    for sentence in [
        "Get every Zero and One above the line for 2s.",
        "Zero balls fall. When the pointer is near a Zero ball, it moves up.",
        "The One ball falls. When the pointer is far from a One ball, it moves up.",
    ] {
        assert!(desk.reads().contains(sentence), "{}", desk.reads());
    }
    desk.press(Button::Alt).set(Word::When(0, 0), "hits").set(Word::Other(0, 0), "a One ball");
    desk.act(Action::Change(Change::AddEffect(0, 0))).set(Word::Target([0, 0, 1]), "the other");
    assert!(desk.reads().contains(
        "When a Zero ball hits a One ball, it moves up at 5 and the other turns yellow."
    ));
    desk.set(Word::When(0, 0), "over");
    assert!(
        desk.reads()
            .contains("When the pointer is over a Zero ball, it moves up at 5 and turns yellow.")
    );
}

#[test]
fn every_word_that_can_be_clicked_explains_itself() {
    for level in ["wet-paint", "wallflowers", "airlock"] {
        let labels = Screen::of(&Desk::at(level).bout.game).labels;
        assert!(
            labels
                .iter()
                .filter(|it| it.action.is_some())
                .all(|it| (10..=74).contains(&it.tip.len()))
        );
    }
}

#[test]
fn bodies_are_placed_dragged_and_thrown_out_and_each_is_one_undo() {
    let mut desk = Desk::at("untitled");
    desk.drag(vec2(2.0, 0.0), vec2(3.0, 1.0))
        .drag(vec2(0.2, -3.0), vec2(-5.8, -1.0))
        .drag(vec2(3.0, 1.0), vec2(9.0, 1.0));
    let mut history = vec![desk.design().kinds[0].places.clone()];
    for button in [Button::Third, Button::Third, Button::Third, Button::Fourth] {
        history.push(desk.press(button).design().kinds[0].places.clone());
    }
    let [first, moved, second] = [vec2(0.0, -3.0), vec2(-5.5, -1.0), vec2(3.0, 1.0)];
    assert_eq!(
        history,
        [vec![moved], vec![moved, second], vec![first, second], vec![first], vec![first, second]]
    );
}

#[test]
fn removing_a_type_keeps_the_other_rules_true() {
    let mut desk = Desk::at("contagion");
    desk.set(Word::Who, "every Germ")
        .click("Add a rule")
        .set(Word::When(1, 1), "hits")
        .set(Word::Other(1, 1), "a Germ star");
    desk.click("Add a rule").set(Word::When(1, 2), "hits").set(Word::Other(1, 2), "a Cell ball");
    let design = desk.act(Action::Change(Change::RemoveKind(0))).design();
    assert_eq!(
        Vec::from_iter(design.kinds[0].rules.iter().map(|it| it.when)),
        [When::Collision(None), When::Collision(Some(0))]
    );
    assert_eq!(design.goal.who, Some(0));
}

#[test]
fn a_change_past_a_limit_is_refused_with_the_reason() {
    let mut desk = Desk::at("untitled");
    desk.set(Word::Count(0), "500");
    assert!(
        desk.bout.game.notice.as_ref().unwrap().0.contains("no room")
            && *desk.design() == Design::blank()
    );
    assert_eq!(
        desk.set(Word::Size(0), "1").set(Word::Count(0), "500").bout.game.world.bodies.len(),
        500
    );
}

#[test]
fn a_stick_reaches_a_word_and_changes_it() {
    let mut desk = Desk::at("untitled");
    for text in ["above the line", "apart"] {
        let target = desk.find(|label| label.text == text).unwrap();
        // As a panel's stick does: eight ways, and nothing between.
        while let way @ 0.03.. = (target - desk.bout.game.cursor.at).abs().max_element() {
            let stick = ((target - desk.bout.game.cursor.at) / way).round();
            desk.hold(Pad { movement: Stick::new(stick), ..Pad::default() }, 1);
        }
        assert_eq!(desk.hold(Pad::default(), 1).bout.game.cursor.at, target);
        desk.press(Button::Fire);
    }
    assert_eq!(desk.design().goal.aim, Aim::Apart(3.0));
}

#[test]
fn no_clicking_makes_a_game_that_will_not_save_or_draw() {
    for seed in 0..4 {
        let (mut desk, mut rng) = (Desk::at("wet-paint"), Rng::new(seed, 0));
        for _ in 0..150 {
            let labels = Screen::of(&desk.bout.game).labels;
            let is_slow = |action: &Action| {
                matches!(action, Action::Generate | Action::Pick(Word::Count(_), 10..))
            };
            let live = Vec::from_iter(
                labels.iter().filter(|it| it.action.as_ref().is_some_and(|it| !is_slow(it))),
            );
            let at = live[rng.below(live.len() as u32) as usize].area().0;
            let anywhere = vec2(rng.range(-1.0..0.1), rng.range(-0.8..0.8)) * CORNER;
            let from = if rng.chance(0.15) { anywhere } else { at };
            desk.drag_between(from, at)
                .hold(Pad { pointer: Some(Pointer::new(Vec2::ZERO)), ..Pad::default() }, 1);

            let stored = serde_json::to_string(&desk.bout.game.editor.popup).unwrap();
            assert!(
                !desk.bout.picture(&View::new(CORNER, Medium::Pixels)).hud.texts.is_empty(),
                "{stored}"
            );
            let text = desk.design().to_toml();
            assert_eq!(
                Design::read(&vectorcade_kit::Source::new("", text)).unwrap().kinds,
                desk.design().kinds
            );
        }
        let again: GenerationGame =
            serde_json::from_str(&serde_json::to_string(&desk.bout.game).unwrap()).unwrap();
        assert!(again.fits(&desk.bout.content));
    }
}
