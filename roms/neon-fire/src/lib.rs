//! Super Neon Fire: a shooter in which recoil is movement and ammunition is health.
//!
//! After the design in "A retro-style based shooter", by Mario Tormo García.

mod bot;
mod content;
mod draw;
mod models;
mod modes;
mod palette;
mod rules;
mod space;
#[cfg(test)]
mod tests;

pub use bot::Pilot;
pub use content::Content;
pub use rules::NeonFire;
use vectorcade_kit::{
    ContentError, Cues, Game, Ghost, Hearing, Info, Input, Outcome, Picture, Rng, SeatStatus,
    Setup, Sources, Status, Summary, View, assets,
};

impl Game for NeonFire {
    const INFO: Info = Info {
        id: "neon-fire",
        title: "Super Neon Fire",
        blurb: "Recoil is your engine. Ammunition is your life.",
        how_to: &[
            "Hold fire to charge, and let go to shoot.",
            "The recoil throws you the other way: fly on it.",
            "One meter is both your health and your ammunition.",
            "It refills when you hold your fire.",
            "Shoot switches, outrun the doors, reach the goal.",
        ],
        rules: 1,
        modes: modes::MODES,
        tuning: include_str!("../tuning.toml"),
        sounds: include_str!("../sounds/effects.toml"),
        songs: assets!["sounds": "ignition", "undertow", "furnace", "redline"],
        buttons: &["fire", "alt", "retry"],
        button_uses: &["Fire", "Boost", "Retry room"],
        holds: [true; 2],
        aims: true,
        cast: None,
        lives: Some(3),
        aspect: 4.0 / 3.0,
    };

    type Content = Content;
    type Bot = Pilot;

    fn load(sources: &Sources) -> Result<Content, ContentError> {
        Content::load(sources)
    }

    fn start(content: &Content, setup: &Setup) -> Self {
        Self::new(content, setup)
    }

    fn step(&mut self, content: &Content, input: &Input, cues: &mut Cues) {
        self.advance(content, input, cues);
    }

    fn draw(&self, previous: &Self, content: &Content, view: &View, picture: &mut Picture) {
        draw::frame(self, previous, content, view, picture);
    }

    fn status(&self, _: &Content) -> Status {
        let winner = match self.phase {
            rules::Phase::Won(seat) => Some(seat),
            _ => None,
        };
        let seats = self.ships.iter().map(|ship| SeatStatus {
            score: ship.score,
            position: ship.at,
            health: ship.meter,
            deaths: ship.deaths,
        });
        let outcome = match self.phase {
            rules::Phase::Won(_) => Outcome::Won,
            rules::Phase::Lost => Outcome::Lost,
            _ => Outcome::Unfinished,
        };
        Status { outcome, winner, seats: seats.collect() }
    }

    fn hearing(&self, content: &Content) -> Hearing {
        let racing = content.track.is_some() && self.ticks_to_go(content) == 0;
        Hearing {
            at: self.camera.target.truncate(),
            reach: self.camera.reach * 1.5,
            song: content.level.sector.name(),
            intensity: if racing || content.level.finale && self.is_won() {
                1.0
            } else {
                self.alarm
            },
        }
    }

    fn summary(&self, content: &Content) -> Summary {
        modes::summary(self, content)
    }

    fn draw_ghost(&self, ghost: Ghost<Self>, _: &Content, view: &View, picture: &mut Picture) {
        draw::ghost(self, ghost, view, picture);
    }

    fn suits(content: &Content, mode: &str) -> bool {
        modes::suits(&content.level, mode)
    }

    fn inspect(content: &Content, sources: &Sources) -> Vec<ContentError> {
        content.mistakes(&sources.level)
    }

    fn draw_map(&self, content: &Content, view: &View, picture: &mut Picture) {
        draw::map(self, content, view, picture);
    }

    fn generator(&self) -> &Rng {
        &self.rng
    }

    fn fits(&self, content: &Content) -> bool {
        self.is_consistent(content)
    }
}
