//! A game played with no cabinet, for its own tests and sweeps.

use crate::{
    Bot, Cue, Cues, Game, Input, Outcome, Picture, Seat, Setup, Skill, Source, Sources, Status,
    View,
};

/// A game in progress, with a bot in each seat that the setup gives to one.
pub struct Bout<G: Game> {
    /// The game's own tuning, and the level.
    pub content: G::Content,
    /// The state now.
    pub game: G,
    /// What the seats without a bot hold.
    pub input: Input,
    /// What the last tick announced.
    pub cues: Vec<Cue>,
    previous: G,
    bots: Vec<Option<G::Bot>>,
}

impl<G: Game> Bout<G> {
    /// One of a mode's own levels, with a seat for each of `seats`.
    ///
    /// # Panics
    /// If there is no such mode or level.
    pub fn of(mode: &str, level: &str, seed: u64, seats: &[Option<Skill>]) -> Self {
        let mode = G::INFO.modes.iter().find(|it| it.name == mode).expect("the mode exists");
        let level = mode.levels.iter().find(|it| it.name == level).expect("the level exists");
        let seats = seats.iter().enumerate().map(|(index, &bot)| Seat::numbered(index, bot));
        Self::new(level.text, &Setup::new(mode, seed, seats.collect()))
    }

    /// The level with this text.
    ///
    /// # Panics
    /// If it does not load.
    pub fn new(level: &str, setup: &Setup) -> Self {
        let sources = Sources {
            tuning: Source::new("tuning.toml", G::INFO.tuning),
            level: Source::new("level.toml", level),
        };
        let content = G::load(&sources).unwrap_or_else(|error| panic!("{error}"));
        let game = G::start(&content, setup);
        let hire = |(index, seat): (usize, &Seat)| {
            seat.bot.map(|skill| G::Bot::new(&content, index, skill, setup.seed))
        };
        let bots = setup.seats.iter().enumerate().map(hire).collect();
        let (input, cues) = Default::default();
        Self { previous: game.clone(), content, game, input, cues, bots }
    }

    /// Plays one tick.
    pub fn step(&mut self) {
        let (mut input, mut cues) = (self.input.clone(), Cues::default());
        for (pad, bot) in input.pads.iter_mut().zip(&mut self.bots) {
            *pad = bot.as_mut().map_or(*pad, |bot| bot.pad(&self.content, &self.game));
        }
        self.previous.clone_from(&self.game);
        self.game.step(&self.content, &input, &mut cues);
        self.cues = cues.into_vec();
    }

    /// Plays this many ticks.
    pub fn wait(&mut self, ticks: u32) -> &mut Self {
        (0..ticks).for_each(|_| self.step());
        self
    }

    /// Plays until `done`, and says how many ticks that took, unless it is over `limit`.
    pub fn until(&mut self, limit: u32, mut done: impl FnMut(&Self) -> bool) -> Option<u32> {
        (1..=limit).find(|_| {
            self.step();
            done(self)
        })
    }

    /// Plays to the outcome, as [`Self::until`] does.
    pub fn finish(&mut self, limit: u32) -> Option<u32> {
        self.until(limit, |bout| bout.status().outcome != Outcome::Unfinished)
    }

    /// The outcome so far, and how each seat is doing.
    pub fn status(&self) -> Status {
        self.game.status(&self.content)
    }

    /// What the game draws of its last tick.
    pub fn picture(&self, view: &View) -> Picture {
        let mut picture = Picture::default();
        self.game.draw(&self.previous, &self.content, view, &mut picture);
        picture
    }
}
