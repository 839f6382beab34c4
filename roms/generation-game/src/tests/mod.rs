mod editing;
mod files;
mod generating;
mod physics;
mod playing;
mod rules;
mod saving;

use std::collections::{BTreeMap, VecDeque};

use glam::{Vec2, vec2};
use vectorcade_kit::{Bout, Button, Cue, Errand, Event, Game, Pad, Pointer, Source};

use crate::{
    GAMES, GenerationGame,
    content::Tuning,
    design::Design,
    editor::{Action, Word},
    screen::{Label, Screen, to_view},
    world::{Hand, World},
};

fn tuning() -> Tuning {
    Tuning::parse(&Source::new("tuning.toml", GenerationGame::INFO.tuning)).unwrap()
}

fn example(name: &str) -> Design {
    let text = GAMES.iter().find(|game| game.name == name).unwrap().text;
    Design::read(&Source::new(name, text)).unwrap()
}

/// A world with no session round it.
struct Lab {
    design: Design,
    world: World,
    tuning: Tuning,
}

impl Lab {
    const FAR: Vec2 = vec2(40.0, 0.0);

    /// With this goal, and these types as inline tables.
    fn with_goal(goal: &str, types: &[&str]) -> Self {
        let types = String::from_iter(types.iter().map(|fields| format!("{{ {fields} }},\n")));
        let text = format!("name = 'Lab'\ngoal = {{ {goal} }}\ntypes = [\n{types}]");
        let design =
            Design::read(&Source::new("lab.toml", text)).unwrap_or_else(|it| panic!("{it}"));
        Self { world: World::new(&design), design, tuning: tuning() }
    }

    fn new(types: &[&str]) -> Self {
        Self::with_goal("above = 5", types)
    }

    /// One weightless ball in the middle, with one rule.
    fn ball(when: &str, then: &str) -> Self {
        Self::new(&[&format!(
            "name = 'A', gravity = false, at = [[0, 0]], rules = [{{ when = '{when}', then = {then} }}]"
        )])
    }

    fn rest(&mut self, at: Vec2, ticks: u32) -> &mut Self {
        (0..ticks).for_each(|_| {
            self.world.rehearse(&self.design, &self.tuning, Hand { at, clicks: false });
        });
        self
    }

    fn click(&mut self, at: Vec2) -> &mut Self {
        self.world.rehearse(&self.design, &self.tuning, Hand { at, clicks: true });
        self
    }

    fn at(&self, body: usize) -> Vec2 {
        self.world.bodies[body].at
    }
}

/// Someone at the workshop with a mouse, and the shelf that a cabinet would keep for them.
struct Desk {
    bout: Bout<GenerationGame>,
    shelf: BTreeMap<String, String>,
    answers: VecDeque<Event>,
}

impl Desk {
    fn new(mode: &str, level: &str, shelf: BTreeMap<String, String>) -> Self {
        let mut desk =
            Self { bout: Bout::of(mode, level, 1, &[None]), shelf, answers: VecDeque::new() };
        desk.hold(Pad::default(), 4);
        desk
    }

    fn at(level: &str) -> Self {
        Self::new("workshop", level, BTreeMap::new())
    }

    fn design(&self) -> &Design {
        &self.bout.game.design
    }

    fn hold(&mut self, pad: Pad, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            (self.bout.input.pads[0], self.bout.input.event) = (pad, self.answers.pop_front());
            self.bout.step();
            assert!(self.bout.game.is_consistent());
            for cue in &self.bout.cues {
                let Cue::Errand(errand) = cue else { continue };
                match errand.clone() {
                    Errand::List => {}
                    Errand::Open(name) => self
                        .answers
                        .push_back(Event::Opened(Source::new(&name, &self.shelf[&name]))),
                    Errand::Save { name, text } => {
                        self.shelf.insert(name.clone(), text);
                        self.answers.push_back(Event::Saved(name));
                    }
                    Errand::Delete(name) => _ = self.shelf.remove(&name),
                }
                self.answers.push_back(Event::Listed(self.shelf.keys().cloned().collect()));
            }
        }
        self
    }

    fn press(&mut self, button: Button) -> &mut Self {
        self.hold(Pad::default().holding(button), 1).hold(Pad::default(), 4)
    }

    /// In view units.
    fn drag_between(&mut self, from: Vec2, to: Vec2) -> &mut Self {
        let [from, to] =
            [from, to].map(|at| Pad { pointer: Some(Pointer::new(at)), ..Pad::default() });
        self.hold(from.holding(Button::Fire), 1).hold(to.holding(Button::Fire), 1).hold(to, 4)
    }

    fn drag(&mut self, from: Vec2, to: Vec2) -> &mut Self {
        self.drag_between(to_view(from), to_view(to))
    }

    fn find(&self, wanted: impl Fn(&Label) -> bool) -> Option<Vec2> {
        let screen = Screen::of(&self.bout.game);
        screen.labels.iter().rfind(|it| it.action.is_some() && wanted(it)).map(|it| it.area().0)
    }

    /// Clicks a label, scrolling the panel to find it.
    fn click_on(&mut self, wanted: impl Fn(&Label) -> bool) -> &mut Self {
        for arrow in ["Down", "Up"] {
            while let (None, Some(at)) = (self.find(&wanted), self.find(|it| it.text == arrow)) {
                self.drag_between(at, at);
            }
        }
        let at = self.find(wanted).expect("it is on the screen");
        self.drag_between(at, at)
    }

    /// Clicks the labels with these texts, between commas.
    fn click(&mut self, texts: &str) -> &mut Self {
        texts.split(", ").for_each(|text| _ = self.click_on(|label| label.text == text));
        self
    }

    fn act(&mut self, action: Action) -> &mut Self {
        self.click_on(|label| label.action.as_ref() == Some(&action))
    }

    fn set(&mut self, word: Word, choice: &str) -> &mut Self {
        self.act(Action::Offer(word)).click(choice)
    }

    /// On the keyboard that is on the screen.
    fn spell(&mut self, name: &str) -> &mut Self {
        name.chars().for_each(|key| _ = self.act(Action::Type(key)));
        self.click("Done")
    }

    /// All that the panel says, as one line.
    fn reads(&self) -> String {
        let labels = Screen::of(&self.bout.game).labels;
        Vec::from_iter(labels.into_iter().map(|it| it.text))
            .join(" ")
            .replace(" ,", ",")
            .replace(" .", ".")
    }
}
