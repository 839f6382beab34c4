//! What the cabinet remembers: settings, scores, progress and replays.
//!
//! Nothing here stops play. What cannot be read is set aside, what cannot be written is kept in
//! memory, and either way the player is told once.

mod book;
mod folders;
mod records;
mod replays;
mod settings;
mod settings_file;
mod shelf;

use std::{collections::BTreeSet, fs::File};

use anyhow::Result;
use book::{Book, Opened};
pub use folders::Folders;
pub use records::{Best, Entry, Progress, Scores, TABLE_LENGTH, Unfinished};
pub use replays::{ReplayFile, Replays};
pub use settings::Settings;
pub use shelf::Shelf;

use crate::replay::Header;

/// How many of the latest recordings stay without being asked for.
const LATEST_REPLAYS: usize = 20;

/// Everything saved, and what has gone wrong with it.
pub struct Store {
    /// Where it all is.
    pub folders: Folders,
    /// The recordings.
    pub replays: Replays,
    /// What the player has not yet been told.
    pub complaints: Vec<String>,
    settings: Settings,
    scores: Book<Scores>,
    progress: Book<Progress>,
    has_failed: bool,
}

impl Store {
    /// Reads whatever is there.
    pub fn open(folders: Folders) -> Self {
        let (settings, complaints) = settings_file::read(&folders.settings());
        let (scores, progress) = (
            Book::new(folders.data.join("scores.json")),
            Book::new(folders.data.join("progress.json")),
        );
        let replays = Replays::new(folders.data.join("replays"));
        let mut store =
            Self { folders, replays, complaints, settings, scores, progress, has_failed: false };
        store.refresh();
        store
    }

    /// The settings in force.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The score tables.
    pub fn scores(&self) -> &Scores {
        self.scores.contents()
    }

    /// Levels won, play counts and credits.
    pub fn progress(&self) -> &Progress {
        self.progress.contents()
    }

    /// Changes settings and saves just those, leaving the rest of the file as the player wrote it.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        let path = self.folders.settings();
        let saved = self
            .folders
            .lock()
            .and_then(|_lock| settings_file::write(&path, &before, &self.settings));
        self.note(saved);
    }

    /// Changes the scores, on top of whatever another copy of the program has saved.
    pub fn change_scores(&mut self, change: impl Fn(&mut Scores) + 'static) {
        self.scores.change(change);
        self.save();
    }

    /// The same for progress.
    pub fn change_progress(&mut self, change: impl Fn(&mut Progress) + 'static) {
        self.progress.change(change);
        self.save();
    }

    /// Counts a play, and gives a new file to record it into, with its name. Old recordings make way.
    pub fn start_recording(&mut self, header: &Header) -> Option<(String, File)> {
        let rom = header.rom.clone();
        self.progress.change(move |progress| *progress.plays.entry(rom.clone()).or_default() += 1);
        let started = self.folders.lock().and_then(|_lock| {
            let all_known = self.refresh();
            let linked: BTreeSet<&str> =
                self.scores().replays().chain(self.progress().replays()).collect();
            let (name, file) = self.replays.create(header, &linked)?;

            // Only what was made here is deleted: a friend's replay is named just as ours are.
            let older = self.progress().recordings.iter().rev().skip(LATEST_REPLAYS - 1);
            let spent = Vec::from_iter(
                older.filter(|name| all_known && !linked.contains(name.as_str())).cloned(),
            );
            self.replays.delete(&spent);
            let newest = name.clone();
            self.progress.change(move |progress| {
                progress.recordings.retain(|name| !spent.contains(name) && *name != newest);
                progress.recordings.push(newest.clone());
            });
            let saved = self.progress.save();
            self.note(saved);
            self.folders.sweep_drafts();
            Ok((name, file))
        });
        self.note(started)
    }

    /// Tells the player of the first failure to save, and of no later one.
    pub fn note<T>(&mut self, result: Result<T>) -> Option<T> {
        if let (Err(error), false) = (&result, self.has_failed) {
            self.has_failed = true;
            self.complaints.push(format!("playing on without saving: {error:#}"));
        }
        result.ok()
    }

    fn save(&mut self) {
        let saved = self.folders.lock().and_then(|_lock| {
            self.refresh();
            self.scores.save().and(self.progress.save())
        });
        self.note(saved);
    }

    /// Reads the scores and progress again; false if either may link to replays that we cannot see.
    fn refresh(&mut self) -> bool {
        let mut all_known = true;
        for opened in [self.scores.refresh(), self.progress.refresh()] {
            match opened {
                Ok(Opened::Sound) => {}
                Ok(Opened::SetAside(complaint)) => {
                    // Its links are lost, so any recording may be one that held a score.
                    all_known &= self
                        .replays
                        .list()
                        .iter()
                        .all(|replay| self.replays.keep(&replay.path).is_ok());
                    self.complaints.push(complaint);
                }
                Err(error) => all_known &= self.note::<()>(Err(error)).is_some(),
            }
        }
        all_known
    }
}
