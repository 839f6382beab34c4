//! Hose Woes: a neighbour's magic fertiliser has overrun the garden, and you have a hose.

mod bot;
mod content;
mod draw;
mod garden;
mod lattice;
mod palette;
mod rules;
#[cfg(test)]
mod tests;

pub use bot::Handyman;
pub use content::Content;
pub use rules::HoseWoes;
use rules::{ENDING, Errand, Kind, Phase};
use vectorcade_kit::{
    ContentError, Cues, Game, Hearing, Info, Input, Mode, Outcome, Picture, Rng, SeatStatus, Setup,
    Sources, Status, Summary, View, assets,
};

const STORY: Mode = Mode {
    name: "story",
    blurb: "A new garden every time. Leave, and resume later.",
    levels: assets!["levels": "back-garden", "window-box", "stately-home"],
    ..Mode::PLAIN
};

impl Game for HoseWoes {
    const INFO: Info = Info {
        id: "hose-woes",
        title: "Hose Woes",
        blurb: "Wash your garden back from magic fertiliser.",
        how_to: &[
            "Hose the fertiliser away to see the ground.",
            "Your clean trail is your only map.",
            "Home and taps refill your tank and your hearts.",
            "Each of the four paths ends in a new nozzle.",
            "Clear enough of the garden, then get home.",
        ],
        rules: 1,
        modes: &[STORY],
        tuning: include_str!("../tuning.toml"),
        sounds: include_str!("../sounds/effects.toml"),
        songs: assets!["sounds": "runner-beans"],
        buttons: &["fire", "alt"],
        button_uses: &["Spray", "Next nozzle"],
        holds: [true, false],
        aims: true,
        cast: None,
        lives: Some(3),
        aspect: 4.0 / 3.0,
    };

    type Content = Content;
    type Bot = Handyman;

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

    fn status(&self, content: &Content) -> Status {
        let outcome = match self.phase {
            Phase::Ending => Outcome::Won,
            Phase::Lost(_) => Outcome::Lost,
            _ => Outcome::Unfinished,
        };
        let (position, health) = (self.gardener.at, self.gardener.hearts);
        let seat = SeatStatus { score: self.score(content), position, health, deaths: self.faints };
        Status { outcome, winner: (outcome == Outcome::Won).then_some(0), seats: vec![seat] }
    }

    fn hearing(&self, _: &Content) -> Hearing {
        let is_chased = self.pests.iter().any(|pest| {
            matches!(pest.kind, Kind::Bee | Kind::Snail)
                && pest.at.distance(self.gardener.at) < 11.0
        });
        let intensity = match self.phase {
            Phase::Gardening if is_chased || self.errand == Errand::SeeHimOff => 1.0,
            Phase::Gardening | Phase::Ending => 0.5,
            _ => 0.0,
        };
        Hearing { at: self.gardener.at, reach: 16.0, song: "runner-beans", intensity }
    }

    fn summary(&self, _: &Content) -> Summary {
        let lines = [
            ("Garden cleared", format!("{:.0}%", self.share_clear())),
            ("Nozzles found", format!("{} of 4", self.nozzles().count() - 1)),
            ("Times fainted", self.faints.to_string()),
        ];
        let ending = if self.phase == Phase::Ending { ENDING } else { 3.0 };
        Summary {
            ticks: Some(self.ticks),
            lines: lines.map(|(label, value)| (label.into(), value)).into(),
            ending,
            medal: None,
        }
    }

    fn is_worth_resuming(&self) -> bool {
        self.ticks > 10 * vectorcade_kit::TICKS_PER_SECOND
            && matches!(self.phase, Phase::Gardening | Phase::Fainting(_))
    }

    fn generator(&self) -> &Rng {
        &self.rng
    }

    fn fits(&self, _: &Content) -> bool {
        self.is_consistent()
    }
}
