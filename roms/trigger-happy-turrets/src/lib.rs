//! Trigger Happy Turrets: a tower defence whose towers shoot at anything that moves, you included.

mod bot;
mod content;
mod draw;
mod palette;
mod rules;
#[cfg(test)]
mod tests;

pub use bot::Survivor;
pub use content::Content;
pub use rules::TriggerHappyTurrets;
use vectorcade_kit::{
    ContentError, Cues, Game, Hearing, Info, Input, Medal, Mode, Outcome, Picture, Rng, SeatStatus,
    Setup, Sources, Status, Summary, View, assets,
};

const SIEGE: Mode = Mode {
    name: "siege",
    blurb: "Hold the safehouse for ten waves.",
    players: 1..=2,
    levels: assets!["levels": "back-alley", "scrapyard", "ring-road"],
    together: true,
    ..Mode::PLAIN
};
const ENDLESS: Mode =
    Mode { name: "endless", blurb: "They do not stop. How long can you?", ..SIEGE };

impl Game for TriggerHappyTurrets {
    const INFO: Info = Info {
        id: "trigger-happy-turrets",
        title: "Trigger Happy Turrets",
        blurb: "Your turrets shoot whatever moves. You move.",
        how_to: &[
            "Fly the drone, and set turrets down in the road.",
            "They fire at any motion in range, yours too.",
            "When one shows a !, keep still. Still is safe.",
            "Dead robots drop the scrap that buys more.",
            "Lose the drone or the safehouse, and it's over.",
        ],
        rules: 1,
        modes: &[SIEGE, ENDLESS],
        tuning: include_str!("../tuning.toml"),
        sounds: include_str!("../sounds/effects.toml"),
        songs: assets!["sounds": "dont-move"],
        buttons: &["fire", "alt", "fast"],
        button_uses: &["Set down", "Choose; hold: fast", "Fast forward"],
        holds: [false; 2],
        aims: true,
        cast: None,
        lives: None,
        aspect: 4.0 / 3.0,
    };

    type Content = Content;
    type Bot = Survivor;

    fn load(sources: &Sources) -> Result<Content, ContentError> {
        Content::load(sources)
    }

    fn start(content: &Content, setup: &Setup) -> Self {
        Self::new(content, setup, setup.mode == ENDLESS.name)
    }

    fn step(&mut self, content: &Content, input: &Input, cues: &mut Cues) {
        self.advance(content, input, cues);
    }

    fn draw(&self, previous: &Self, content: &Content, view: &View, picture: &mut Picture) {
        draw::frame(self, previous, content, view, picture);
    }

    fn status(&self, _: &Content) -> Status {
        // The score is the team's, and the cabinet adds the seats' up.
        let seats = self.drones.iter().enumerate().map(|(seat, drone)| SeatStatus {
            score: if seat == 0 { self.score } else { 0 },
            position: drone.at,
            health: drone.health,
            deaths: drone.losses,
        });
        Status {
            outcome: self.outcome,
            winner: (self.outcome == Outcome::Won).then_some(0),
            seats: seats.collect(),
        }
    }

    fn hearing(&self, Content { map, .. }: &Content) -> Hearing {
        let is_close = self.robots.iter().any(|robot| map.gap_to_safehouse(robot.at) < 4.0)
            || self.robots.len() > 14;
        let intensity = if is_close {
            1.0
        } else if self.rest == 0 {
            0.5
        } else {
            0.0
        };
        Hearing {
            at: map.camera.target.truncate(),
            reach: map.camera.reach * 1.8,
            song: "dont-move",
            intensity,
        }
    }

    fn summary(&self, content: &Content) -> Summary {
        let standing = self.safehouse / content.tuning.safehouse.health;
        let medal = if standing >= 1.0 {
            Medal::Gold
        } else if standing >= 0.6 {
            Medal::Silver
        } else {
            Medal::Bronze
        };
        let lines = [
            ("Waves held", self.spawner.wave.to_string()),
            ("Safehouse", format!("{:.0}%", standing * 100.0)),
        ];
        Summary {
            medal: (self.outcome == Outcome::Won).then_some(medal),
            lines: lines.map(|(label, value)| (label.into(), value)).into(),
            ..Summary::default()
        }
    }

    fn generator(&self) -> &Rng {
        &self.rng
    }

    fn fits(&self, _: &Content) -> bool {
        self.is_consistent()
    }
}
