//! What a player hears of one tick.

use vectorcade_kit::{Asset, Cue, Info};

use crate::timeline::Timeline;

/// A set of sounds and songs: a game's, or the cabinet's own.
#[derive(Clone, Copy, Debug)]
pub struct Bank {
    /// The game's id, or `cabinet`.
    pub name: &'static str,
    /// The effects, as TOML.
    pub sounds: &'static str,
    /// The songs.
    pub songs: &'static [Asset],
}

impl Bank {
    /// The menus'.
    pub const CABINET: Self = Self {
        name: "cabinet",
        sounds: include_str!("../../assets/sounds/effects.toml"),
        songs: &[Asset { name: "menu", text: include_str!("../../assets/sounds/menu.toml") }],
    };

    /// A game's.
    pub fn of(info: &Info) -> Self {
        Self { name: info.id, sounds: info.sounds, songs: info.songs }
    }
}

impl PartialEq for Bank {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

/// Something to play, by name.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "each variant explains its fields")]
pub enum Heard {
    /// An effect, with `pan` from -1, left, to 1.
    Sound { bank: Bank, name: &'static str, pan: f32, volume: f32, pitch: f32 },
    /// The song that should be playing, and how many of its tracks. Saying it again changes nothing.
    Music { bank: Bank, song: &'static str, intensity: f32 },
    /// The song should wait where it is.
    Hush,
    /// The player's volumes, from 0 to 1.
    Volumes { effects: f32, music: f32 },
}

/// The music for the tick that a timeline has just made, and its sounds.
pub fn listen(bank: Bank, timeline: &Timeline) -> impl Iterator<Item = Heard> {
    let hearing = timeline.machine.hearing();
    let sounds = timeline.fresh_cues().filter_map(move |cue| {
        let &Cue::Sound { name, at, pitch, volume } = cue else { return None };
        let away = at.map(|at| (at - hearing.at) / hearing.reach).unwrap_or_default();
        // Whatever is on screen is heard nearly in full, and a screen further off not at all.
        let nearness = (1.0 - away.length_squared() / 6.0).max(0.0);
        let (pan, volume) = (away.x.clamp(-1.0, 1.0) * 0.8, volume * nearness * nearness);
        (volume > 0.01).then_some(Heard::Sound { bank, name, pan, volume, pitch })
    });
    [Heard::Music { bank, song: hearing.song, intensity: hearing.intensity }]
        .into_iter()
        .chain(sounds)
}
