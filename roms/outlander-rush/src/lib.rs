//! Outlander Rush: a tower defence with only five towers, which can fly.
//!
//! After the design of the same name.

mod bot;
mod content;
mod draw;
mod models;
mod palette;
mod rules;
mod screen;
#[cfg(test)]
mod tests;

pub use bot::Commander;
pub use content::Content;
pub use rules::OutlanderRush;
use rules::Phase;
use vectorcade_kit::{
    Asset, ContentError, Cues, Game, Hearing, Info, Input, Medal, Mode, Outcome, Picture, Rng,
    SeatStatus, Setup, Sources, Status, Summary, View, assets,
};

const MAPS: &[Asset] = assets![
    "levels": "first-contact", "switchback", "high-ground", "long-march", "confluence", "pincer",
    "trident", "last-stand"
];

const CAMPAIGN: Mode = Mode {
    name: "campaign",
    blurb: "Hold eight maps, for up to three stars each.",
    levels: MAPS,
    in_order: true,
    ..Mode::PLAIN
};
const ENDLESS: Mode = Mode {
    name: "endless",
    blurb: "The waves never stop, and only grow.",
    levels: MAPS,
    ..Mode::PLAIN
};

/// Ticks from the end of the battle to the outcome. A replay stops there, and should show the stars
/// or the blue screen.
const ENDING: u32 = 150;

impl Game for OutlanderRush {
    const INFO: Info = Info {
        id: "outlander-rush",
        title: "Outlander Rush",
        blurb: "Five towers against an army. But yours can fly.",
        how_to: &[
            "Robots follow the orange road to your base.",
            "Build up to five towers on the blocks beside it.",
            "Pick a tower up, and send it where it is needed:",
            "it flies there, and restarts in two seconds.",
            "Kills earn scrap, and scrap buys upgrades.",
        ],
        rules: 1,
        modes: &[CAMPAIGN, ENDLESS],
        tuning: include_str!("../tuning.toml"),
        sounds: include_str!("../sounds/effects.toml"),
        songs: assets!["sounds": "hold-the-line"],
        buttons: &["fire", "alt", "fast", "call"],
        button_uses: &["Build, move", "Upgrade, kind", "Fast-forward", "Call wave"],
        holds: [false; 2],
        aims: true,
        cast: None,
        lives: None,
        aspect: screen::ASPECT,
    };

    type Content = Content;
    type Bot = Commander;

    fn load(sources: &Sources) -> Result<Content, ContentError> {
        Content::load(sources)
    }

    fn start(content: &Content, setup: &Setup) -> Self {
        Self::new(content, setup.seed, setup.mode == ENDLESS.name)
    }

    fn step(&mut self, content: &Content, input: &Input, cues: &mut Cues) {
        self.advance(content, input.pads[0], cues);
    }

    fn draw(&self, previous: &Self, content: &Content, view: &View, picture: &mut Picture) {
        draw::frame(self, previous, content, view, picture);
    }

    fn status(&self, _content: &Content) -> Status {
        let outcome = match self.phase {
            _ if self.clock - self.since < ENDING => Outcome::Unfinished,
            Phase::Won => Outcome::Won,
            Phase::Lost => Outcome::Lost,
            _ => Outcome::Unfinished,
        };
        let seat = SeatStatus {
            score: self.score,
            position: self.hand.cell.as_vec2(),
            health: self.health as f32,
            deaths: (outcome == Outcome::Lost).into(),
        };
        Status { outcome, winner: (outcome == Outcome::Won).then_some(0), seats: vec![seat] }
    }

    fn hearing(&self, content: &Content) -> Hearing {
        let is_dire = self.next_wave(content).is_none() || self.stars(content) < 2;
        Hearing {
            at: content.map.centre(),
            reach: content.map.tiles.size().max_element() as f32 * 0.8,
            song: "hold-the-line",
            intensity: match self.phase {
                Phase::Wave if is_dire => 1.0,
                Phase::Wave => 0.7,
                _ => 0.0,
            },
        }
    }

    fn summary(&self, content: &Content) -> Summary {
        let stars = self.stars(content);
        let medals = [None, Some(Medal::Bronze), Some(Medal::Silver), Some(Medal::Gold)];
        let lines = [
            match self.phase {
                Phase::Won => ("Stars", format!("{stars} of 3")),
                _ => ("Waves held", self.spawner.wave.to_string()),
            },
            ("Robots destroyed", self.kills.to_string()),
            ("Towers moved", self.moves.to_string()),
        ];
        let lines = lines.map(|(label, value)| (label.into(), value)).into();
        Summary { medal: medals[stars], ticks: Some(self.since), lines, ending: 1.5 }
    }

    fn inspect(content: &Content, sources: &Sources) -> Vec<ContentError> {
        content.map.mistakes(&sources.level)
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
