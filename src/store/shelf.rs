//! The documents that a game saves for the player: its own folder of levels.

use std::{cmp::Reverse, fs, io::Write, path::PathBuf};

use anyhow::{Context, Result, ensure};
use vectorcade_kit::{Errand, Event, Source};

use super::Folders;
use crate::host::files;

/// A cabinet that strangers use must not fill its disk.
const MOST_DOCUMENTS: usize = 1000;

/// One game's documents.
pub struct Shelf {
    folders: Folders,
    rom: &'static str,
    /// The names that the game was last told.
    listed: Option<Vec<String>>,
}

impl Shelf {
    /// For the game with this id.
    pub fn new(folders: Folders, rom: &'static str) -> Self {
        Self { folders, rom, listed: None }
    }

    /// Runs an errand, and gives the answers.
    pub fn run(&mut self, errand: &Errand) -> Vec<Event> {
        // The cause alone, since a replay holds the answer and the path is private.
        let answer = self
            .attempt(errand)
            .unwrap_or_else(|error| Some(Event::Failed(error.root_cause().to_string())));
        let names = Vec::from_iter(self.documents().into_iter().map(|(name, _)| name));
        let is_news = self.listed.replace(names.clone()).as_ref() != Some(&names);
        answer.into_iter().chain(is_news.then_some(Event::Listed(names))).collect()
    }

    fn attempt(&self, errand: &Errand) -> Result<Option<Event>> {
        let documents = self.documents();
        let find = |name: &str| documents.iter().find(|it| it.0 == name).map(|it| it.1.clone());
        match errand {
            Errand::List => Ok(None),
            Errand::Open(name) => {
                let text = files::read_text(
                    &find(name).context("that file has gone")?,
                    Source::MAX_BYTES,
                )?;
                Ok(Some(Event::Opened(Source::new(name, text))))
            }
            Errand::Save { name, text } => {
                let path = find(name).map_or_else(|| self.new_path(name, documents.len()), Ok)?;
                files::replace(&path, |out| Ok(out.write_all(text.as_bytes())?))?;
                Ok(Some(Event::Saved(name.clone())))
            }
            Errand::Delete(name) => {
                Ok(find(name).map(fs::remove_file).transpose().map(|_| None)?)
            }
        }
    }

    fn new_path(&self, name: &str, documents: usize) -> Result<PathBuf> {
        // By the strictest system's rules, so that a saved game can be shared.
        let anywhere = sanitize_filename::OptionsForCheck { windows: true, truncate: true };
        let file = format!("{name}.toml");
        ensure!(
            !name.is_empty() && sanitize_filename::is_sanitized_with_options(&file, anywhere),
            "no file can have that name"
        );
        ensure!(
            documents < MOST_DOCUMENTS,
            "{MOST_DOCUMENTS} games are saved already; delete some"
        );
        let folder = self.folders.own_levels(self.rom);
        fs::create_dir_all(&folder)?;
        Ok(folder.join(file))
    }

    /// Each one's name and file, the latest first.
    fn documents(&self) -> Vec<(String, PathBuf)> {
        let mut files = self.folders.levels(self.rom);
        files.retain(|path| path.parent() == Some(&self.folders.own_levels(self.rom)));
        files.sort_by_cached_key(|path| Reverse(path.metadata().and_then(|it| it.modified()).ok()));
        let named = |path: PathBuf| Some((path.file_stem()?.to_string_lossy().into_owned(), path));
        files.into_iter().filter_map(named).collect()
    }
}
