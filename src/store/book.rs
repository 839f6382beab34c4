//! A JSON file that several copies of the program may change.

use std::{fs, io::Write, path::PathBuf};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::host::files;

const VERSION: u64 = 1;
const MOST_BYTES: usize = 64 << 20;

type Change<T> = Box<dyn Fn(&mut T)>;

/// A file's contents, with the changes that it has yet to take. They are made again each time it is
/// read, so neither another copy's save nor a failed write loses any.
pub struct Book<T> {
    path: PathBuf,
    contents: T,
    unsaved: Vec<Change<T>>,
    /// Whether the file may be replaced: it was last found sound, or not there.
    understood: bool,
}

/// What reading found.
pub enum Opened {
    Sound,
    /// It was damaged, as this message says.
    SetAside(String),
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    contents: T,
}

impl<T: Default + Serialize + DeserializeOwned> Book<T> {
    pub fn new(path: PathBuf) -> Self {
        Self { path, contents: T::default(), unsaved: Vec::new(), understood: false }
    }

    pub fn contents(&self) -> &T {
        &self.contents
    }

    pub fn change(&mut self, change: impl Fn(&mut T) + 'static) {
        change(&mut self.contents);
        self.unsaved.push(Box::new(change));
    }

    pub fn refresh(&mut self) -> Result<Opened> {
        self.understood = !self.path.exists();
        if self.understood {
            return Ok(Opened::Sound);
        }
        let (text, name) = (files::read_text(&self.path, MOST_BYTES)?, self.path.display());
        let version =
            serde_json::from_str(&text).map_or(VERSION, |file: Versioned<()>| file.version);
        ensure!(version <= VERSION, "{name} is from a newer release, and is left as it is");
        let opened = match serde_json::from_str::<Versioned<T>>(&text) {
            Ok(file) => {
                self.contents = file.contents;
                self.unsaved.iter().for_each(|change| change(&mut self.contents));
                Opened::Sound
            }
            Err(error) => {
                let aside =
                    (1..).map(|number| self.path.with_extension(format!("damaged-{number}.json")));
                let aside =
                    aside.into_iter().find(|path| !path.exists()).context("no name is free")?;
                fs::rename(&self.path, &aside)
                    .with_context(|| format!("{name} is damaged, and cannot be set aside"))?;
                Opened::SetAside(format!(
                    "{name} was damaged ({error}), and is now {}",
                    aside.display()
                ))
            }
        };
        self.understood = true;
        Ok(opened)
    }

    /// Call it with the lock held, straight after [`Self::refresh`].
    pub fn save(&mut self) -> Result<()> {
        if self.understood && !self.unsaved.is_empty() {
            files::replace(&self.path, |out| {
                serde_json::to_writer_pretty(
                    &mut *out,
                    &Versioned { version: VERSION, contents: &self.contents },
                )?;
                Ok(writeln!(out)?)
            })?;
            self.unsaved.clear();
        }
        Ok(())
    }
}
