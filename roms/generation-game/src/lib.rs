//! The Generation Game: generate a small physics game, read its rules, edit them and play it.
//!
//! A [`design`] is a game as data, and a [`world`] is one being played. The [`screen`] turns a
//! design into sentences, whose words the [`editor`] acts on. The [`generator`] invents designs,
//! and keeps those that the [`pilot`] can win and luck cannot.

mod bot;
mod content;
mod cursor;
mod design;
mod draw;
mod editor;
mod effects;
mod game;
mod generator;
mod palette;
mod pilot;
mod screen;
#[cfg(test)]
mod tests;
mod world;

pub use bot::Tester;
pub use content::Content;
pub use game::GenerationGame;
use game::Phase;
use vectorcade_kit::{
    Asset, ContentError, Cues, Game, Hearing, Info, Input, Mode, Outcome, Picture, Rng, SeatStatus,
    Setup, Sources, Status, Summary, View, assets,
};

use crate::{
    design::{Aim, Deed, FIELD},
    editor::Popup,
};

/// An empty field, and then the examples.
const GAMES: &[Asset] = assets![
    "levels": "untitled", "lift-off", "sheepdog", "keepy-uppy", "wet-paint", "wrecking-ball", "contagion",
    "freeze-frame", "statues", "trade-winds", "trick-shot", "wallflowers", "airlock", "magnet", "opposites"
];

const PUZZLES: Mode = Mode {
    name: "puzzles",
    blurb: "Fourteen small games. Read the rules, and win.",
    levels: GAMES.split_at(1).1,
    ..Mode::PLAIN
};
const GENERATED: Mode = Mode {
    name: "generated",
    blurb: "Five games that nobody has played before.",
    levels: &[Asset { name: "five-new-games", text: GAMES[0].text }],
    ..Mode::PLAIN
};
const DAILY: Mode = Mode {
    name: "daily",
    blurb: "The same five new games for everyone today.",
    daily: true,
    ..GENERATED
};
const WORKSHOP: Mode = Mode {
    name: "workshop",
    blurb: "Make a game, or change one, and save it.",
    levels: GAMES,
    ..Mode::PLAIN
};

impl Game for GenerationGame {
    const INFO: Info = Info {
        id: "generation-game",
        title: "The Generation Game",
        blurb: "Generate a game. Read it, change it, play it.",
        how_to: &[
            "Every game is a few sentences, on the right.",
            "Read them, then click the field to begin.",
            "Move and click the pointer to reach the goal.",
            "In the editor, click any word to change it,",
            "and click or drag in the field to place things.",
        ],
        rules: 1,
        modes: &[PUZZLES, GENERATED, DAILY, WORKSHOP],
        tuning: include_str!("../tuning.toml"),
        sounds: include_str!("../sounds/effects.toml"),
        songs: assets!["sounds": "what-if"],
        buttons: &["fire", "alt", "undo", "redo"],
        button_uses: &["Click", "Edit, play", "Undo", "Redo"],
        holds: [false; 2],
        aims: true,
        cast: None,
        lives: Some(3),
        aspect: screen::CORNER.x,
    };

    type Content = Content;
    type Bot = Tester;

    fn load(sources: &Sources) -> Result<Content, ContentError> {
        Content::load(sources)
    }

    fn start(content: &Content, setup: &Setup) -> Self {
        let mode = match setup.mode.as_str() {
            name if name == PUZZLES.name => game::Mode::Puzzle,
            name if name == WORKSHOP.name => game::Mode::Workshop,
            _ => game::Mode::Generated,
        };
        Self::new(content, setup, mode)
    }

    fn step(&mut self, content: &Content, input: &Input, cues: &mut Cues) {
        self.advance(content, input, cues);
    }

    fn draw(&self, previous: &Self, content: &Content, view: &View, picture: &mut Picture) {
        draw::frame(self, previous, content, view, picture);
    }

    fn status(&self, _: &Content) -> Status {
        let outcome = match self.phase {
            Phase::Over { won: true } => Outcome::Won,
            Phase::Over { won: false } => Outcome::Lost,
            _ => Outcome::Unfinished,
        };
        let seat = SeatStatus {
            score: self.score,
            position: screen::to_field(self.cursor.at),
            health: self.world.seconds_left(&self.design),
            deaths: self.losses,
        };
        Status { outcome, winner: (outcome == Outcome::Won).then_some(0), seats: vec![seat] }
    }

    fn hearing(&self, _: &Content) -> Hearing {
        let intensity = match self.phase {
            Phase::Playing
                if self.world.held > 0 || self.world.seconds_left(&self.design) < 10.0 =>
            {
                1.0
            }
            Phase::Playing | Phase::Generating => 0.5,
            _ => 0.0,
        };
        Hearing { at: glam::Vec2::ZERO, reach: FIELD.x * 1.6, song: "what-if", intensity }
    }

    fn summary(&self, _: &Content) -> Summary {
        match self.mode {
            game::Mode::Generated => Summary {
                lines: vec![("Games won".into(), self.wins.to_string())],
                ..Summary::default()
            },
            _ => Summary { ticks: Some(self.world.ticks), ..Summary::default() },
        }
    }

    fn is_typing(&self) -> bool {
        matches!(self.editor.popup, Some(Popup::Keyboard { .. }))
    }

    fn suits(content: &Content, mode: &str) -> bool {
        [PUZZLES.name, WORKSHOP.name].contains(&mode) || *content.design == design::Design::blank()
    }

    fn inspect(content: &Content, sources: &Sources) -> Vec<ContentError> {
        let (design, world) = (&content.design, world::World::new(&content.design));
        let deeds = || {
            design.kinds.iter().flat_map(|it| &it.rules).flat_map(|it| &it.then).map(|it| it.deed)
        };
        let mistake = match design.goal.aim {
            _ if world.subjects(design).next().is_none() => {
                Some("is about no body: none starts loose, or its type has none")
            }
            _ if design.goal.hold >= design.seconds => {
                Some("must be held for longer than the time limit")
            }
            Aim::Colour(hue)
                if !world.meets_goal(design) && deeds().all(|it| it != Deed::Colour(hue)) =>
            {
                Some("is a colour that no rule gives")
            }
            _ => None,
        };
        Vec::from_iter(mistake.map(|message| sources.level.error("goal", message)))
    }

    fn generator(&self) -> &Rng {
        &self.rng
    }

    fn fits(&self, _: &Content) -> bool {
        self.is_consistent()
    }
}
