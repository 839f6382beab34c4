//! Where saved things go.

use std::{
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use anyhow::{Context, Result, bail};
use directories::ProjectDirs;

use crate::host::files::DRAFT_PREFIX;

/// The platform's folders, or the one that `--data-dir` names.
#[derive(Clone, Debug)]
pub struct Folders {
    /// Holds the settings.
    pub config: PathBuf,
    /// Holds everything else.
    pub data: PathBuf,
}

impl Folders {
    /// Everything in one folder.
    pub fn at(folder: &Path) -> Self {
        Self { config: folder.into(), data: folder.into() }
    }

    /// The platform's usual places.
    pub fn of_platform() -> Result<Self> {
        let folders = ProjectDirs::from("", "", "vectorcade")
            .context("there is no home folder; give --data-dir")?;
        Ok(Self { config: folders.config_dir().into(), data: folders.data_dir().into() })
    }

    /// The settings file.
    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    /// Where WAV files replace sounds.
    pub fn sounds(&self) -> PathBuf {
        self.data.join("sounds")
    }

    /// The folder for one game's levels alone.
    pub fn own_levels(&self, rom: &str) -> PathBuf {
        self.data.join("levels").join(rom)
    }

    /// The player's own levels for a game, in order of name.
    pub fn levels(&self, rom: &str) -> Vec<PathBuf> {
        let folders = [self.own_levels(rom), self.data.join("levels")];
        let files =
            folders.into_iter().flat_map(fs::read_dir).flatten().flatten().map(|file| file.path());
        let mut levels: Vec<_> = files
            .filter(|path| path.extension().is_some_and(|kind| kind.eq_ignore_ascii_case("toml")))
            .collect();
        levels.sort();
        levels
    }

    /// A name for a new screenshot.
    pub fn screenshot(&self) -> Result<PathBuf> {
        let folder = self.data.join("screenshots");
        fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
        (1..)
            .map(|number| folder.join(format!("{number:04}.png")))
            .find(|path| !path.exists())
            .context("no name is free")
    }

    /// Keeps other copies of the program from saving until the result is dropped.
    pub fn lock(&self) -> Result<File> {
        let lock = || {
            fs::create_dir_all(&self.config).and(fs::create_dir_all(&self.data))?;
            let file = File::create(self.data.join(".lock"))?;
            // Not for ever: a front end may have frozen the other copy.
            for _ in 0..1000 {
                match file.try_lock() {
                    Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(2)),
                    locked => return Ok(locked.map(|()| file)?),
                }
            }
            bail!("another copy of the program is holding it")
        };
        lock().with_context(|| format!("cannot save in {}", self.data.display()))
    }

    /// Removes what a save that was killed left behind. Call it with the lock held.
    pub fn sweep_drafts(&self) {
        let files =
            [&self.config, &self.data].into_iter().flat_map(fs::read_dir).flatten().flatten();
        // An export into the same folder takes no lock, so its draft is told by being recent.
        let is_stale = |file: &fs::DirEntry| {
            let age = file
                .metadata()
                .and_then(|facts| facts.modified())
                .map(|time| time.elapsed().unwrap_or_default());
            age.is_ok_and(|age| age > Duration::from_secs(3600))
        };
        for draft in files.filter(|file| {
            file.file_name().to_string_lossy().starts_with(DRAFT_PREFIX) && is_stale(file)
        }) {
            _ = fs::remove_file(draft.path());
        }
    }
}
