//! Scores and progress.

use std::{cmp::Reverse, collections::BTreeMap};

use serde::{Deserialize, Serialize};
use vectorcade_kit::{Medal, Ranking};

/// The places in a table.
pub const TABLE_LENGTH: usize = 10;
/// An older unfinished game becomes a recording like any other.
const MOST_UNFINISHED: usize = 5;

/// A table for each way of playing each level.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scores {
    /// Best first, under `rom/mode/level` and whatever else sets a table apart.
    pub tables: BTreeMap<String, Vec<Entry>>,
}

/// One result.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// Tells it from every other, since it is saved before it has a name.
    pub id: u32,
    /// Three initials.
    pub name: String,
    /// Points.
    pub score: u32,
    /// The time taken.
    pub ticks: u32,
    /// The name of its recording, if one could be made.
    pub replay: Option<String>,
}

impl Scores {
    /// Enters a result in its place, if it has one.
    pub fn enter(&mut self, table: &str, ranking: Ranking, entry: Entry) {
        let entries = self.tables.entry(table.into()).or_default();
        if entries.iter().all(|other| other.id != entry.id) {
            entries.push(entry);
        }
        match ranking {
            Ranking::Score => entries.sort_by_key(|entry| (Reverse(entry.score), entry.ticks)),
            Ranking::Time => entries.sort_by_key(|entry| (entry.ticks, Reverse(entry.score))),
        }
        entries.truncate(TABLE_LENGTH);
    }

    /// Puts a name to a result.
    pub fn sign(&mut self, table: &str, id: u32, name: &str) {
        for entry in self.tables.get_mut(table).into_iter().flatten().filter(|entry| entry.id == id)
        {
            entry.name = name.into();
        }
    }

    /// A table's entries, best first.
    pub fn table(&self, table: &str) -> &[Entry] {
        self.tables.get(table).map_or(&[], Vec::as_slice)
    }

    /// The recordings that it links to.
    pub fn replays(&self) -> impl Iterator<Item = &str> {
        self.tables.values().flatten().filter_map(|entry| entry.replay.as_deref())
    }
}

/// What has been done on this machine.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// The quickest win of each level, under `rom/mode/level`.
    pub won: BTreeMap<String, Best>,
    /// How many times each game has been started.
    pub plays: BTreeMap<String, u32>,
    /// Coins paid and not yet played.
    pub coins: u32,
    /// Every coin ever paid.
    pub coins_taken: u32,
    /// The recordings made here that may yet be deleted, oldest first.
    pub recordings: Vec<String>,
    /// The initials last entered.
    pub initials: String,
    /// Games that were left and can be resumed, the latest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unfinished: Vec<Unfinished>,
}

/// A game that was left. Its recording is all that there is to save.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Unfinished {
    /// The game's id.
    pub rom: String,
    /// The level's name.
    pub level: String,
    /// The name of its recording.
    pub replay: String,
}

/// The quickest win of a level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Best {
    /// Its time.
    pub ticks: u32,
    /// The best medal of any win.
    pub medal: Option<Medal>,
    /// The name of its recording, which is the ghost.
    pub replay: Option<String>,
}

impl Progress {
    /// Notes a win.
    pub fn win(&mut self, level: &str, run: Best) {
        let best = self.won.entry(level.into()).or_insert(run.clone());
        let medal = best.medal.max(run.medal);
        *best = Best { medal, ..if run.ticks < best.ticks { run } else { best.clone() } };
    }

    /// Forgets one unfinished game, and remembers another.
    pub fn move_bookmark(&mut self, from: Option<&str>, to: Option<Unfinished>) {
        self.unfinished.retain(|game| Some(game.replay.as_str()) != from);
        self.unfinished.splice(..0, to);
        self.unfinished.truncate(MOST_UNFINISHED);
    }

    /// The recordings that it links to.
    pub fn replays(&self) -> impl Iterator<Item = &str> {
        let unfinished = self.unfinished.iter().map(|game| game.replay.as_str());
        self.won.values().filter_map(|best| best.replay.as_deref()).chain(unfinished)
    }
}
