//! Boom Boom Go: four jesters, a grid of crates, and bombs.
//!
//! After the design in "Boom Boom Go!", by Marc Prades Carceller.

mod bot;
mod content;
mod draw;
mod models;
mod palette;
mod rules;
#[cfg(test)]
mod tests;

pub use bot::Fool;
pub use content::Content;
pub use rules::BoomBoomGo;
use rules::{Phase, STAGE};
use vectorcade_kit::{
    Asset, ContentError, Cues, Game, Hearing, Info, Input, Mode, Outcome, Picture, Rng, SeatStatus,
    Setup, Sources, Status, Summary, Switch, View, assets,
};

const ARENAS: &[Asset] = assets![
    "levels": "big-top", "thin-ice", "toy-factory", "hall-of-mirrors", "fire-eater", "powder-room",
    "grand-finale"
];
const SUDDEN_DEATH: Switch = Switch { name: "sudden-death", on: true, on_in_arcade: true };

const BATTLE: Mode = Mode {
    name: "battle",
    blurb: "The last one standing, five times over.",
    players: 2..=4,
    levels: ARENAS,
    filled_seats: 4,
    switches: &[SUDDEN_DEATH],
    ..Mode::PLAIN
};
const TEAMS: Mode = Mode {
    name: "teams",
    blurb: "Win together. Your partner's bombs still hurt.",
    teams: true,
    ..BATTLE
};
const CLASSIC: Mode = Mode {
    name: "classic",
    blurb: "Bombs, crates and three pick-ups. No tricks.",
    levels: ARENAS.split_at(1).0,
    switches: &[Switch { on: false, ..SUDDEN_DEATH }],
    ..BATTLE
};

impl Game for BoomBoomGo {
    const INFO: Info = Info {
        id: "boom-boom-go",
        title: "Boom Boom Go",
        blurb: "Four jesters. Many bombs. One left standing.",
        how_to: &[
            "Drop a bomb, then get round a corner.",
            "It bursts in a cross after three seconds.",
            "Crates hide bombs, blasts, speed and tricks:",
            "walk into a bomb to kick, press again to throw.",
            "Be the last one standing in five rounds.",
        ],
        rules: 1,
        modes: &[BATTLE, TEAMS, CLASSIC],
        tuning: include_str!("../tuning.toml"),
        sounds: include_str!("../sounds/effects.toml"),
        songs: assets!["sounds": "short-fuse"],
        buttons: &["fire", "alt"],
        button_uses: &["Drop, throw", "Remote fuse"],
        holds: [false; 2],
        aims: false,
        cast: Some(palette::CAST),
        lives: None,
        aspect: 4.0 / 3.0,
    };

    type Content = Content;
    type Bot = Fool;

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
        let winner = self.champion(content).filter(|_| self.phase == Phase::Over);
        let outcome = match (self.phase, winner) {
            (Phase::Over, Some(_)) => Outcome::Won,
            (Phase::Over, None) => Outcome::Lost,
            _ => Outcome::Unfinished,
        };
        let seats =
            self.players.iter().zip(&self.round.jesters).map(|(player, jester)| SeatStatus {
                score: player.score.saturating_add(jester.score),
                position: jester.at,
                health: f32::from(jester.is_alive()),
                deaths: player.deaths.saturating_add((!jester.is_alive()).into()),
            });
        Status { outcome, winner, seats: seats.collect() }
    }

    fn hearing(&self, content: &Content) -> Hearing {
        let is_tense = self.round.is_closing() || self.round.alive().count() < self.players.len();
        Hearing {
            at: if self.phase.is_on_stage() { STAGE } else { content.arena.centre() },
            reach: content.arena.tiles.size().x as f32 * 0.8,
            song: "short-fuse",
            intensity: match self.phase {
                Phase::Fight if is_tense => 1.0,
                Phase::Fight => 0.5,
                Phase::Over => 1.0,
                _ => 0.0,
            },
        }
    }

    fn summary(&self, content: &Content) -> Summary {
        let mut players = Vec::from_iter(&self.players);
        players.sort_by_key(|player| std::cmp::Reverse(player.wins));
        let goal = content.tuning.round.wins;
        let lines =
            players.iter().map(|it| (it.name.clone(), format!("{} of {goal} rounds", it.wins)));
        Summary { lines: lines.collect(), ending: 3.0, ..Summary::default() }
    }

    fn suits(content: &Content, mode: &str) -> bool {
        mode != CLASSIC.name || !content.arena.has_hazards()
    }

    fn inspect(content: &Content, sources: &Sources) -> Vec<ContentError> {
        content.arena.mistakes(&sources.level)
    }

    fn draw_map(&self, content: &Content, view: &View, picture: &mut Picture) {
        draw::map(self, content, view, picture);
    }

    fn generator(&self) -> &Rng {
        &self.round.rng
    }

    fn fits(&self, content: &Content) -> bool {
        self.is_consistent(content)
    }
}
