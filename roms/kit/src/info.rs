//! What the cabinet knows about a game before loading it.

use std::ops::RangeInclusive;

use crate::{Colour, MAX_SEATS};

/// A game's names, modes and built-in content.
#[derive(Clone, Debug)]
pub struct Info {
    /// The name on the command line and in replays.
    pub id: &'static str,
    /// The name on screen.
    pub title: &'static str,
    /// The idea in a line of up to 50 characters.
    pub blurb: &'static str,
    /// How to play, in up to five such lines. The cabinet adds the controls.
    pub how_to: &'static [&'static str],
    /// The revision of the rules. Raise it when the same content and pads would play differently.
    pub rules: u32,
    /// The first is the default.
    pub modes: &'static [Mode],
    /// The text of `tuning.toml`.
    pub tuning: &'static str,
    /// The text of `sounds/effects.toml`.
    pub sounds: &'static str,
    /// The music.
    pub songs: &'static [Asset],
    /// What scripts and the how-to call each [`Button`](crate::Button), from `fire` and `alt` on.
    pub buttons: &'static [&'static str],
    /// What each of those does, in a word or two.
    pub button_uses: &'static [&'static str],
    /// Whether each of the first two is for holding down, and so must toggle in a terminal that
    /// reports no key releases.
    pub holds: [bool; 2],
    /// Whether the aim stick and the pointer do anything.
    pub aims: bool,
    /// One for each of [`Seat::colour`](crate::Seat::colour), if the game shows players' names and
    /// lets them choose a colour.
    pub cast: Option<[Character; MAX_SEATS]>,
    /// Lives for a credit in an arcade cabinet, if the game can count them.
    pub lives: Option<u32>,
    /// Width over height of the area that is always visible, which is two view units tall. Menus
    /// need at least 4:3.
    pub aspect: f32,
}

impl Info {
    /// How many can play, over all modes.
    pub fn players(&self) -> RangeInclusive<usize> {
        let fewest = self.modes.iter().map(|mode| *mode.players.start()).min();
        fewest.unwrap_or(1)..=self.modes.iter().map(|mode| *mode.players.end()).max().unwrap_or(1)
    }
}

/// A way to play a game.
#[derive(Clone, Debug)]
pub struct Mode {
    /// The name on the command line, in lower case with hyphens; menus show it in words.
    pub name: &'static str,
    /// The idea in a line of up to 50 characters.
    pub blurb: &'static str,
    /// How many seats it takes, bots included.
    pub players: RangeInclusive<usize>,
    /// The first is the default.
    pub levels: &'static [Asset],
    /// Which seats bots fill unless the player says otherwise: up to this many seats in all.
    pub filled_seats: usize,
    /// How results compare.
    pub ranking: Ranking,
    /// Whether everyone wins when anyone does.
    pub together: bool,
    /// Whether winning a level opens the next.
    pub in_order: bool,
    /// Whether the player's best run plays alongside.
    pub ghost: bool,
    /// Whether the seed is the day's, with a table of scores for each day.
    pub daily: bool,
    /// Whether seats play in teams; by default the first half against the rest.
    pub teams: bool,
    /// Rules that the players can turn on and off.
    pub switches: &'static [Switch],
}

impl Mode {
    /// One player, for score, with every level open: the base for `..Mode::PLAIN`.
    pub const PLAIN: Self = Self {
        name: "play",
        blurb: "",
        players: 1..=1,
        levels: &[],
        filled_seats: 1,
        ranking: Ranking::Score,
        together: false,
        in_order: false,
        ghost: false,
        daily: false,
        teams: false,
        switches: &[],
    };
}

/// A rule that can be turned on and off before a game.
#[derive(Clone, Copy, Debug)]
pub struct Switch {
    /// In lower case with hyphens; menus show it in words.
    pub name: &'static str,
    /// Whether it starts on.
    pub on: bool,
    /// Whether it starts on in an arcade cabinet.
    pub on_in_arcade: bool,
}

/// One of the colours that a player can be.
#[derive(Clone, Copy, Debug)]
pub struct Character {
    /// What a bot of this colour is called.
    pub name: &'static str,
    /// The colour in a word, in lower case.
    pub colour: &'static str,
    /// The colour itself, with its brightest channel at 1.
    pub hue: Colour,
}

/// How results compare.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranking {
    /// The highest score of the people playing, added up.
    Score,
    /// The quickest win by a person.
    Time,
}

/// A TOML document built into a game: a level or a song.
#[derive(Clone, Copy, Debug)]
pub struct Asset {
    /// In lower case with hyphens; menus show it in words.
    pub name: &'static str,
    /// Its TOML.
    pub text: &'static str,
}

/// The [`Asset`]s with these names, from a folder of the calling crate.
#[macro_export]
macro_rules! assets {
    ($folder:literal: $($name:literal),* $(,)?) => {
        &[$($crate::Asset {
            name: $name,
            text: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $folder, "/", $name, ".toml")),
        }),*]
    };
}
