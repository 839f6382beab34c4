//! Finds, synthesises and keeps the sounds and songs that are asked for by name.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, Result};
use vectorcade_kit::Source;

use super::{Bank, Command, Heard, patch::Patch, sample::Sample, song::Song, voice::Voice};

/// A name within a bank.
type Key = (&'static str, &'static str);

/// Every sound and song that the mixer may be holding.
#[derive(Debug, Default)]
pub struct Library {
    /// Where the player's own WAV files are.
    replacements: Option<PathBuf>,
    patches: BTreeMap<&'static str, BTreeMap<String, Patch>>,
    effects: BTreeMap<Key, Effect>,
    songs: BTreeMap<Key, Arc<Song>>,
    /// What has gone wrong since it was last emptied; each file is mentioned once.
    pub complaints: Vec<String>,
}

#[derive(Debug)]
struct Effect {
    sample: Arc<Sample>,
    volume: f32,
    reverb: f32,
}

impl Library {
    /// A library in which `NAME.wav`, in `folder` or in a game's folder within it, replaces a sound.
    pub fn with_replacements(folder: &Path) -> Self {
        Self { replacements: Some(folder.into()), ..Self::default() }
    }

    /// The mixer's order for something heard. It fails only if a game's own data is wrong.
    pub fn command(&mut self, heard: Heard) -> Result<Command> {
        Ok(match heard {
            Heard::Sound { bank, name, pan, volume, pitch } => {
                let effect = self.effect(bank, name)?;
                Command::Play(Voice::new(
                    Arc::clone(&effect.sample),
                    pitch,
                    volume * effect.volume,
                    pan,
                    [0.0, effect.reverb],
                ))
            }
            Heard::Music { bank, song, intensity } => {
                Command::Music(self.song(bank, song)?, intensity)
            }
            Heard::Hush => Command::Hush,
            Heard::Volumes { effects, music } => Command::Volumes([effects, music]),
        })
    }

    /// The names of a bank's effects.
    pub fn effect_names(&mut self, bank: Bank) -> Result<Vec<String>> {
        Ok(self.patches(bank)?.keys().cloned().collect())
    }

    /// How long a song plays before it repeats.
    pub fn song_seconds(&mut self, bank: Bank, name: &'static str) -> Result<f32> {
        Ok(self.song(bank, name)?.seconds())
    }

    fn patches(&mut self, bank: Bank) -> Result<&BTreeMap<String, Patch>> {
        if !self.patches.contains_key(bank.name) {
            self.patches.insert(bank.name, Source::new("effects.toml", bank.sounds).parse()?);
        }
        Ok(&self.patches[bank.name])
    }

    fn effect(&mut self, bank: Bank, name: &'static str) -> Result<&Effect> {
        if !self.effects.contains_key(&(bank.name, name)) {
            let replacement = self.replacement(bank, name);
            let patch = self
                .patches(bank)?
                .get(name)
                .with_context(|| format!("{} has no sound `{name}`", bank.name))?;
            let sample = Arc::new(replacement.unwrap_or_else(|| patch.render(1.0, f32::MAX)));
            let effect = Effect { sample, volume: patch.volume, reverb: patch.reverb };
            self.effects.insert((bank.name, name), effect);
        }
        Ok(&self.effects[&(bank.name, name)])
    }

    fn replacement(&mut self, bank: Bank, name: &str) -> Option<Sample> {
        let (folder, wanted) = (self.replacements.as_ref()?, format!("{name}.wav"));
        let mut files = [folder.join(bank.name), folder.clone()]
            .into_iter()
            .flat_map(std::fs::read_dir)
            .flatten()
            .flatten();
        let path = files.find(|file| file.file_name().eq_ignore_ascii_case(&wanted))?.path();
        let complain =
            |error| self.complaints.push(format!("{} is not used: {error}", path.display()));
        Sample::read(&path).map_err(complain).ok()
    }

    fn song(&mut self, bank: Bank, name: &'static str) -> Result<Arc<Song>> {
        if !self.songs.contains_key(&(bank.name, name)) {
            // A song is megabytes of notes. One that the mixer has let go of can be freed here.
            self.songs.retain(|_, song| Arc::strong_count(song) > 1 || song.is_sounding());
            let asset = bank.songs.iter().find(|song| song.name == name);
            let asset = asset.with_context(|| format!("{} has no song `{name}`", bank.name))?;
            let instruments = Source::new(
                "instruments.toml",
                include_str!("../../assets/sounds/instruments.toml"),
            )
            .parse()?;
            let song =
                Song::compile(&Source::new(format!("{name}.toml"), asset.text), &instruments)?;
            self.songs.insert((bank.name, name), Arc::new(song));
        }
        Ok(Arc::clone(&self.songs[&(bank.name, name)]))
    }
}
