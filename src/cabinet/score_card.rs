//! What a finished game has earned, saved the moment that it is earned.

use vectorcade_kit::{Mode, Outcome, Ranking, Skill, Summary};

use super::{context::Context, session::Session};
use crate::{
    replay::Header,
    store::{Best, Entry},
};

#[derive(Clone, Debug)]
pub struct ScoreCard {
    /// Whether a person won.
    pub won: bool,
    pub score: u32,
    pub ticks: u32,
    pub summary: Summary,
    pub table: String,
    /// Its entry's id, and its place from 0, if it made the table.
    pub placing: Option<(u32, usize)>,
}

impl ScoreCard {
    /// Call it on the tick of the outcome.
    pub fn earn(session: &Session, context: &mut Context) -> Self {
        let (header, machine) = (&session.header, &session.timeline.machine);
        let (status, summary) = (machine.status(), machine.summary());
        let people = session.people();
        let seats = &header.setup.seats;
        let is_ours =
            |winner: usize| seats[..people].iter().any(|it| it.team == seats[winner].team);
        let mut card = Self {
            won: status.outcome == Outcome::Won
                && status.winner.is_none_or(|seat| session.mode.together || is_ours(seat)),
            score: status
                .seats
                .iter()
                .take(people)
                .fold(0, |total: u32, seat| total.saturating_add(seat.score)),
            ticks: summary.ticks.unwrap_or(session.timeline.tick()),
            summary,
            table: table_key(header, session.mode, people),
            placing: None,
        };
        if !session.earns_score() {
            return card;
        }

        let (ranking, replay) = (session.mode.ranking, session.replay.clone());
        if card.won || ranking == Ranking::Score {
            let (id, table) = (context.rng.bits(), card.table.clone());
            let entry = Entry {
                id,
                name: "---".into(),
                score: card.score,
                ticks: card.ticks,
                replay: replay.clone(),
            };
            context.store.change_scores(move |scores| scores.enter(&table, ranking, entry.clone()));
            let place =
                context.store.scores().table(&card.table).iter().position(|entry| entry.id == id);
            card.placing = place.map(|place| (id, place));
        }
        if card.won {
            let (level, run) = (
                level_key(header, session.mode),
                Best { ticks: card.ticks, medal: card.summary.medal, replay },
            );
            context.store.change_progress(move |progress| progress.win(&level, run.clone()));
        }
        card
    }
}

/// Where progress is kept. A player's own level is told by its text too, so an edit starts afresh.
pub fn level_key(header: &Header, mode: &Mode) -> String {
    let (key, text) = (built_in_key(&header.rom, mode, &header.level), &header.content.level.text);
    if mode.levels.iter().any(|level| level.name == header.level && level.text == text) {
        key
    } else {
        format!("{key}#{:08x}", xxhash_rust::xxh3::xxh3_64(text.as_bytes()) as u32)
    }
}

/// Where progress is kept for one of a game's own levels.
pub fn built_in_key(rom: &str, mode: &Mode, level: &str) -> String {
    format!("{rom}/{}/{level}", mode.name)
}

/// Where scores are kept.
pub fn table_key(header: &Header, mode: &Mode, people: usize) -> String {
    let day = if mode.daily { format!("/{}", header.setup.seed) } else { String::new() };
    let party = if people > 1 { format!("/{people}p") } else { String::new() };
    let bots = header.setup.seats.len() - people;
    let help = if bots == mode.filled_seats.saturating_sub(people) {
        String::new()
    } else {
        format!("/{bots}-bots")
    };
    // Points won against novices are not worth those won against experts.
    let weakest = header.setup.seats.iter().filter_map(|seat| seat.bot).min();
    let rivals = match weakest.filter(|&skill| skill != Skill::Casual && !mode.together) {
        Some(skill) => format!("/{skill:?}").to_lowercase(),
        None => String::new(),
    };
    format!("{}{day}{party}{help}{rivals}", level_key(header, mode))
}
