//! Super Neon Fire: a shooter in which recoil is movement and ammunition is health.
//!
//! After the design in "A retro-style based shooter", by Mario Tormo García.

mod bot;
mod content;
mod draw;
mod models;
mod palette;
mod rules;
mod space;
#[cfg(test)]
mod tests;

pub use bot::Pilot;
pub use content::Content;
pub use rules::NeonFire;
use vectorcade_kit::{
    ContentError, Cues, Game, Info, Input, Level, Mode, Outcome, Picture, Rng, SeatStatus, Setup,
    Sources, Status, View,
};

const CAMPAIGN: &[Level] =
    &[Level { name: "first-light", text: include_str!("../levels/first-light.toml") }];

impl Game for NeonFire {
    const INFO: Info = Info {
        id: "neon-fire",
        title: "Super Neon Fire",
        rules: 1,
        players: 1..=2,
        modes: &[Mode { name: "campaign", levels: CAMPAIGN }],
        tuning: include_str!("../tuning.toml"),
        buttons: &["fire", "alt", "retry"],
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
        let outcome = if self.is_won() { Outcome::Won } else { Outcome::Unfinished };
        Status { outcome, winner, seats: seats.collect() }
    }

    fn generator(&self) -> &Rng {
        &self.rng
    }

    fn fits(&self, content: &Content) -> bool {
        self.is_consistent(content)
    }
}
