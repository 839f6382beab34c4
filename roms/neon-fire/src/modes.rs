//! The ways to play, their levels, and what a finished game of each amounts to.

use vectorcade_kit::{Asset, Medal, Mode, Ranking, Summary, assets, math::ticks};

use crate::{Content, NeonFire, content::level::Level, draw};

/// Three levels for each sector.
const CAMPAIGN: &[Asset] = assets!["levels":
    "first-light",
    "bullring",
    "the-anvil",
    "riptide",
    "event-horizon",
    "the-maelstrom",
    "lighthouse",
    "demolition",
    "the-crucible",
    "dead-air",
    "combination",
    "the-eclipse"
];
const CIRCUITS: &[Asset] = assets!["levels": "halo", "crossover", "slingshot", "meltdown"];
const ARENAS: &[Asset] = assets!["levels": "the-pit", "whirlpool", "crossfire"];

const WAVES: Mode = Mode {
    name: "waves",
    blurb: "Hold out against a swarm that never ends.",
    players: 1..=4,
    levels: ARENAS,
    ..Mode::PLAIN
};

pub const MODES: &[Mode] = &[
    Mode {
        name: "campaign",
        blurb: "Twelve levels and four bosses, alone or in twos.",
        players: 1..=2,
        levels: CAMPAIGN,
        together: true,
        in_order: true,
        ..Mode::PLAIN
    },
    Mode {
        name: "time-trial",
        blurb: "Chase the ghost of your best run.",
        levels: CAMPAIGN,
        ranking: Ranking::Time,
        ghost: true,
        ..Mode::PLAIN
    },
    Mode {
        name: "race",
        blurb: "Four ships, three laps, and recoil for an engine.",
        players: 2..=4,
        levels: CIRCUITS,
        filled_seats: 4,
        ranking: Ranking::Time,
        ..Mode::PLAIN
    },
    WAVES,
    Mode { name: "daily", blurb: "Today's waves, the same for everyone.", daily: true, ..WAVES },
];

pub fn suits(level: &Level, mode: &str) -> bool {
    match mode {
        "race" => level.circuit.is_some(),
        "waves" | "daily" => level.waves.is_some(),
        _ => level.goal.is_some(),
    }
}

pub fn summary(game: &NeonFire, content: &Content) -> Summary {
    let (level, time) = (&content.level, game.clock_ticks(content));
    let mut summary = Summary { ticks: Some(time), ending: 2.5, ..Summary::default() };
    if content.track.is_some() {
        let places = ["First", "Second", "Third", "Fourth"].into_iter().zip(game.standings());
        summary.lines.extend(places.map(|(place, seat)| (place.into(), format!("P{}", seat + 1))));
        return summary;
    }

    let deaths = game.ships.iter().fold(0_u32, |sum, ship| sum.saturating_add(ship.deaths));
    let combo = game.ships.iter().map(|ship| ship.best_multiplier).fold(1, u32::max);
    summary.lines.push(match game.wave {
        Some(wave) => ("Wave".into(), wave.number.to_string()),
        None => ("Deaths".into(), deaths.to_string()),
    });
    summary.lines.push(("Best combo".into(), format!("x{combo}")));
    if let Some(medals) = level.medals.filter(|_| game.is_won()) {
        let ladder = [
            (Medal::Bronze, medals.bronze),
            (Medal::Silver, medals.silver),
            (Medal::Gold, medals.gold),
        ];
        for (medal, limit) in ladder.map(|(medal, seconds)| (medal, ticks(seconds))) {
            if time > limit {
                summary.lines.push((format!("{medal:?} in"), draw::clock(limit)));
                break;
            }
            summary.medal = Some(medal);
        }
    }
    if level.finale && game.is_won() {
        summary.ending = draw::ENDING;
    }
    summary
}
