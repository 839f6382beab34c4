//! The folder of recordings.
//!
//! They are numbered, not dated, because a cabinet's clock may be wrong after every power cut.

use std::{
    cmp::Reverse,
    collections::BTreeSet,
    fs::{self, File},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};

use crate::replay::Header;

const DIGITS: usize = 6;

/// The recordings in the data folder, with those that the player kept in a folder within it.
#[derive(Debug)]
pub struct Replays {
    folder: PathBuf,
}

/// One recording.
#[derive(Clone, Debug)]
pub struct ReplayFile {
    /// Where it is.
    pub path: PathBuf,
    /// Its file's name.
    pub name: String,
    /// Its place in the order of play, if its name starts with one.
    pub number: Option<u32>,
    /// Whether the player kept it.
    pub kept: bool,
}

impl Replays {
    pub(super) fn new(folder: PathBuf) -> Self {
        Self { folder }
    }

    /// Newest first.
    pub fn list(&self) -> Vec<ReplayFile> {
        let mut replays = Vec::new();
        for (folder, kept) in [(self.folder.clone(), false), (self.kept_folder(), true)] {
            for file in fs::read_dir(folder).into_iter().flatten().flatten() {
                let name = file.file_name().to_string_lossy().into_owned();
                if name.ends_with(".replay") {
                    replays.push(ReplayFile {
                        path: file.path(),
                        number: number_of(&name),
                        name,
                        kept,
                    });
                }
            }
        }
        replays.sort_by_key(|replay| (Reverse(replay.number), replay.name.clone()));
        replays
    }

    /// The recording that a score links to.
    pub fn find(&self, name: &str) -> Option<PathBuf> {
        self.list().into_iter().find(|replay| replay.name == name).map(|replay| replay.path)
    }

    /// Whether a recording is one that would be deleted in time.
    pub fn can_keep(&self, path: &Path) -> bool {
        path.parent() == Some(&self.folder)
    }

    /// Saves a recording from ever being deleted, and says where it now is.
    pub fn keep(&self, path: &Path) -> Result<PathBuf> {
        let kept = self.kept_folder().join(path.file_name().context("that is not a file")?);
        if kept != path {
            ensure!(!kept.exists(), "{} exists", kept.display());
            let moved =
                fs::create_dir_all(self.kept_folder()).and_then(|()| fs::rename(path, &kept));
            moved.with_context(|| format!("cannot keep {}", path.display()))?;
        }
        Ok(kept)
    }

    /// Numbered past every file, and past every `linked` name whose file may be gone.
    pub(super) fn create(
        &self,
        header: &Header,
        linked: &BTreeSet<&str>,
    ) -> Result<(String, File)> {
        let number = self
            .list()
            .iter()
            .filter_map(|replay| replay.number)
            .chain(linked.iter().copied().filter_map(number_of))
            .max()
            .unwrap_or(0)
            + 1;
        let level: String = header
            .level
            .chars()
            .take(40)
            .map(|letter| if letter.is_alphanumeric() { letter } else { '-' })
            .collect();
        let name = format!("{number:0DIGITS$}-{}-{level}.replay", header.rom);
        let file = fs::create_dir_all(&self.folder)
            .and_then(|()| File::create_new(self.folder.join(&name)));
        Ok((name, file.with_context(|| format!("cannot record in {}", self.folder.display()))?))
    }

    /// Deletes the recordings with these names, unless they are kept.
    pub(super) fn delete(&self, names: &[String]) {
        for old in
            self.list().into_iter().filter(|replay| !replay.kept && names.contains(&replay.name))
        {
            _ = fs::remove_file(old.path);
        }
    }

    fn kept_folder(&self) -> PathBuf {
        self.folder.join("kept")
    }
}

fn number_of(name: &str) -> Option<u32> {
    name.split_once('-')
        .filter(|(digits, _)| digits.len() >= DIGITS)?
        .0
        .parse()
        .ok()
        .filter(|&number| number < u32::MAX)
}
