//! Lumen Force: an arena shooter whose shots are light, and whose cover is cut apart.
//!
//! After the game proposal "Lumen Force: Sneller Than Light".

mod arena;
mod bot;
mod content;
mod draw;
mod light;
mod matter;
mod models;
mod palette;
mod rules;
#[cfg(test)]
mod tests;

pub use bot::Optician;
pub use content::Content;
use glam::Vec2;
pub use rules::LumenForce;
use rules::{Goal, Phase, Player};
use vectorcade_kit::{
    Asset, ContentError, Cues, Game, Hearing, Info, Input, Mode, Outcome, Picture, Rng, SeatStatus,
    Setup, Sources, Status, Summary, View, assets,
};

const LEVELS: &[Asset] = assets!["levels": "atrium", "observatory", "kaleidoscope"];
/// How many of a level's arenas `vectorcade check` looks at.
const INSPECTED_SEEDS: u64 = 40;

const DUEL: Mode = Mode {
    name: "last-standing",
    blurb: "Outlive the rest, three times over.",
    players: 2..=4,
    levels: LEVELS,
    filled_seats: 4,
    ..Mode::PLAIN
};
const CAPTURE: Mode = Mode {
    name: "capture-the-flag",
    blurb: "Bring their flag to yours, five times.",
    teams: true,
    ..DUEL
};
const DEFENCE: Mode = Mode {
    name: "defence",
    blurb: "Keep the beacon lit. Mind your friends.",
    players: 1..=4,
    filled_seats: 2,
    together: true,
    ..DUEL
};

impl Game for LumenForce {
    const INFO: Info = Info {
        id: "lumen-force",
        title: "Lumen Force",
        blurb: "Shots are light. Bank it, bend it, split it.",
        how_to: &[
            "Mirrors and walls bounce light. Yours hurts you.",
            "Glass bends it, crystal splits it, stone stops it.",
            "Keep a beam on one line to cut cover in two.",
            "Guns overheat. Grenades blast and pull by turns.",
            "With one stick, hold fire to lock your aim.",
        ],
        rules: 1,
        modes: &[DUEL, CAPTURE, DEFENCE],
        tuning: include_str!("../tuning.toml"),
        sounds: include_str!("../sounds/effects.toml"),
        songs: assets!["sounds": "critical-angle"],
        buttons: &["fire", "alt"],
        button_uses: &["Fire", "Grenade"],
        holds: [true, false],
        aims: true,
        cast: Some(palette::CAST),
        lives: None,
        aspect: 16.0 / 9.0,
    };

    type Content = Content;
    type Bot = Optician;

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
        let (outcome, winner) = match self.phase {
            Phase::Over(Some(seat)) => (Outcome::Won, Some(seat.into())),
            Phase::Over(None) => (Outcome::Lost, None),
            _ => (Outcome::Unfinished, None),
        };
        let seats = self.players.iter().zip(&self.fighters).map(|(player, fighter)| SeatStatus {
            score: player.score,
            position: fighter.at,
            health: fighter.health,
            deaths: player.deaths,
        });
        Status { outcome, winner, seats: seats.collect() }
    }

    fn hearing(&self, _: &Content) -> Hearing {
        let intensity = match self.phase {
            Phase::Fight => {
                (0.35 + (self.shots.len() + 3 * self.pests.len()) as f32 / 60.0).min(1.0)
            }
            _ => 0.0,
        };
        Hearing { at: Vec2::ZERO, reach: arena::HALF.x * 1.3, song: "critical-angle", intensity }
    }

    fn summary(&self, content: &Content) -> Summary {
        let each = |count: fn(&Player) -> u32| {
            Vec::from_iter(self.players.iter().map(|it| count(it).to_string())).join(" / ")
        };
        let first = match &self.goal {
            Goal::Duel => ("Rounds", each(|it| it.wins)),
            Goal::Flags(_) => ("Captures", format!("{} to {}", self.captures(0), self.captures(1))),
            Goal::Siege(siege) => {
                ("Wave", format!("{} of {}", siege.wave, content.tuning.siege.waves))
            }
        };
        let lines = [
            first,
            ("Knockouts", each(|it| it.knockouts)),
            ("Bank shots", each(|it| it.bank_shots)),
            ("Cuts", each(|it| it.cuts)),
        ];
        Summary {
            lines: lines.map(|(label, value)| (label.into(), value)).into(),
            ending: 3.0,
            ..Summary::default()
        }
    }

    fn inspect(content: &Content, sources: &Sources) -> Vec<ContentError> {
        let field = if content.level.objects.is_empty() { "cover" } else { "objects" };
        let faults_of = |seed| {
            let faults =
                arena::faults(content, &arena::generate(&content.level, &mut Rng::new(seed, 0)));
            let blame = |fault| {
                sources.level.error(field, format_args!("the arena of seed {seed} {fault}"))
            };
            (!faults.is_empty()).then(|| faults.into_iter().map(blame).collect())
        };
        (0..INSPECTED_SEEDS).find_map(faults_of).unwrap_or_default()
    }

    fn draw_map(&self, content: &Content, view: &View, picture: &mut Picture) {
        draw::map(self, content, view, picture);
    }

    fn generator(&self) -> &Rng {
        &self.rng
    }

    fn fits(&self, _: &Content) -> bool {
        self.is_consistent()
    }
}
