//! Grabbage: find a traveller's bag on the belts, switch it across to them, and grab it.

mod bag;
mod bot;
mod content;
mod draw;
mod hall;
mod palette;
mod rules;
#[cfg(test)]
mod tests;

pub use bot::Porter;
pub use content::Content;
pub use rules::Grabbage;
use vectorcade_kit::{
    ContentError, Cues, Game, Hearing, Info, Input, Mode, Picture, Rng, SeatStatus, Setup, Sources,
    Status, Summary, View, assets,
};

const SHIFT: Mode = Mode {
    name: "shift",
    blurb: "Faster and faster, until three miss their flights.",
    levels: assets!["levels": "island-airstrip", "city-terminal", "grand-international"],
    ..Mode::PLAIN
};
const TUTORIAL: Mode = Mode {
    name: "tutorial",
    blurb: "Four travellers, with no hurry.",
    levels: assets!["levels": "training-hall"],
    ..Mode::PLAIN
};
const CONTEST: Mode = Mode {
    name: "contest",
    blurb: "The same belts and switches. First to eight.",
    players: 2..=2,
    filled_seats: 2,
    ..SHIFT
};

impl Game for Grabbage {
    const INFO: Info = Info {
        id: "grabbage",
        title: "Grabbage",
        blurb: "Spot the bag. Switch the belts. Grab it.",
        how_to: &[
            "Find the bag in the traveller's thought bubble.",
            "Set a switch to pass bags from belt to belt.",
            "Grab it as it comes through the lit box.",
            "Shape, pattern and tag must all match.",
            "Be quick, and keep a streak going.",
        ],
        rules: 1,
        modes: &[SHIFT, TUTORIAL, CONTEST],
        tuning: include_str!("../tuning.toml"),
        sounds: include_str!("../sounds/effects.toml"),
        songs: assets!["sounds": "final-call"],
        buttons: &["fire", "alt"],
        button_uses: &["Switch, click", "Grab"],
        holds: [false; 2],
        aims: true,
        cast: Some(palette::CAST),
        lives: Some(3),
        aspect: 4.0 / 3.0,
    };

    type Content = Content;
    type Bot = Porter;

    fn load(sources: &Sources) -> Result<Content, ContentError> {
        Content::load(sources)
    }

    fn start(content: &Content, setup: &Setup) -> Self {
        let mode = match setup.mode.as_str() {
            name if name == TUTORIAL.name => rules::Mode::Tutorial,
            name if name == CONTEST.name => rules::Mode::Contest,
            _ => rules::Mode::Shift,
        };
        Self::new(content, setup, mode)
    }

    fn step(&mut self, content: &Content, input: &Input, cues: &mut Cues) {
        self.advance(content, input, cues);
    }

    fn draw(&self, previous: &Self, content: &Content, view: &View, picture: &mut Picture) {
        draw::frame(self, previous, content, view, picture);
    }

    fn status(&self, content: &Content) -> Status {
        let seat = |desk: &rules::Desk| SeatStatus {
            score: desk.score,
            position: content.hall.spot(),
            health: desk.patience[0],
            deaths: desk.missed,
        };
        Status {
            outcome: self.outcome,
            winner: self.winner,
            seats: self.desks.iter().map(seat).collect(),
        }
    }

    fn hearing(&self, _: &Content) -> Hearing {
        let is_urgent = self.round >= 4 || self.desks.iter().any(|desk| desk.patience[0] < 7.0);
        let intensity = if self.mode == rules::Mode::Tutorial {
            0.0
        } else if is_urgent {
            1.0
        } else {
            0.5
        };
        Hearing { at: glam::Vec2::ZERO, reach: 22.0, song: "final-call", intensity }
    }

    fn summary(&self, _: &Content) -> Summary {
        let lines = match &self.desks[..] {
            [desk] => [
                ("Travellers served", desk.served),
                ("Longest streak", desk.longest_streak),
                ("Wrong bags", desk.wrong),
            ]
            .map(|(label, count)| (label.into(), count.to_string()))
            .into(),
            desks => desks
                .iter()
                .map(|desk| (desk.name.clone(), format!("{} served", desk.served)))
                .collect(),
        };
        Summary { lines, ..Summary::default() }
    }

    fn suits(content: &Content, mode: &str) -> bool {
        mode != TUTORIAL.name || !content.hall.switches.is_empty()
    }

    fn generator(&self) -> &Rng {
        &self.rng
    }

    fn fits(&self, content: &Content) -> bool {
        self.is_consistent(content)
    }
}
