//! Any [`Game`] behind one type, so that nothing else in the cabinet is generic.

use std::{any::Any, sync::Arc};

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use serde_json::value::RawValue;
use vectorcade_kit::{
    Asset, Bot, ContentError, Cues, Game, Ghost, Hearing, Info, Input, MAX_SEATS, Mode, Picture,
    Seat, Setup, Skill, Source, Sources, Status, Summary, View,
};

use crate::roms::listed;

type Start = fn(&Sources, &Setup) -> Result<Box<dyn Machine>>;
type Inspect = fn(&Sources, bool) -> Result<Inspection, ContentError>;

/// A game that can be started.
pub struct Rom {
    /// Its names, modes and built-in content.
    pub info: Info,
    start: Start,
    inspect: Inspect,
}

/// What there is to say about a level that loads.
#[derive(Debug)]
pub struct Inspection {
    /// The modes that it can be played in.
    pub modes: Vec<&'static Mode>,
    /// What spoils it.
    pub mistakes: Vec<ContentError>,
}

impl Rom {
    /// The rom for a game.
    pub const fn of<G: Game>() -> Self {
        Self { info: G::INFO, start: Running::<G>::start, inspect: Running::<G>::inspect }
    }

    /// Loads the content and sets up the state before the first tick.
    pub fn start(&self, sources: &Sources, setup: &Setup) -> Result<Box<dyn Machine>> {
        let (mode, seats) = (self.mode(Some(&setup.mode))?, setup.seats.len());
        ensure!(mode.name == setup.mode, "mode names are in lower case");
        ensure!(
            mode.players.contains(&seats),
            "{} takes {} to {} players, bots included, not {seats}",
            mode.name,
            mode.players.start(),
            mode.players.end()
        );
        ensure!(
            setup.seats.iter().all(|seat| usize::from(seat.colour.max(seat.team)) < MAX_SEATS),
            "a seat's colour and team must be below {MAX_SEATS}"
        );
        for (index, seat) in setup.seats.iter().enumerate() {
            ensure!(
                Seat::is_name(&seat.name),
                "`{:.40}` is not a name of up to {} letters and digits",
                seat.name,
                Seat::LONGEST_NAME
            );
            let is_own = setup.seats[..index].iter().all(|other| other.colour != seat.colour);
            ensure!(is_own, "each player needs a colour of their own");
        }
        let has_rivals = setup.seats.iter().any(|seat| seat.team != setup.seats[0].team);
        ensure!(has_rivals || !mode.teams, "there must be at least two teams");
        (self.start)(sources, setup)
    }

    /// How many of a document's top-level names its own levels use.
    pub fn recognises(&self, keys: &[String]) -> usize {
        let levels = self.info.modes.iter().flat_map(|mode| mode.levels);
        let known = Vec::from_iter(levels.flat_map(|level| level_source(level).keys()));
        keys.iter().filter(|key| known.contains(key)).count()
    }

    /// Loads a level and looks it over.
    pub fn inspect(&self, level: Source) -> Result<Inspection, ContentError> {
        (self.inspect)(&self.sources(level), true)
    }

    /// Loads a level, and says which modes it can be played in.
    pub fn modes_for(&self, level: Source) -> Result<Vec<&'static Mode>, ContentError> {
        Ok((self.inspect)(&self.sources(level), false)?.modes)
    }

    /// The mode with this name, or the default.
    pub fn mode(&self, name: Option<&str>) -> Result<&'static Mode> {
        let modes = self.info.modes;
        let Some(name) = name else { return Ok(&modes[0]) };
        modes.iter().find(|mode| mode.name.eq_ignore_ascii_case(name)).with_context(|| {
            format!(
                "{} has no mode `{name}`; it has {}",
                self.info.title,
                listed(modes.iter().map(|mode| mode.name))
            )
        })
    }

    /// The game's own tuning, with a level.
    pub fn sources(&self, level: Source) -> Sources {
        Sources { tuning: Source::new("tuning.toml", self.info.tuning), level }
    }
}

/// A built-in level as a document.
pub fn level_source(level: &Asset) -> Source {
    Source::new(format!("{}.toml", level.name), level.text)
}

/// A game in progress: its content, its last two states, and any bots.
pub trait Machine: Any + Send {
    /// Advances one tick.
    fn step(&mut self, input: &Input, cues: &mut Cues);
    /// Draws a moment between the last two states.
    fn draw(&self, view: &View, picture: &mut Picture);
    /// Adds another run of the same game, as it is `now` and at its `finish`.
    fn draw_ghost(
        &self,
        now: &dyn Machine,
        finish: &dyn Machine,
        view: &View,
        picture: &mut Picture,
    );
    /// Draws the whole level.
    fn draw_map(&self, view: &View, picture: &mut Picture);
    /// The outcome, and how each seat is doing.
    fn status(&self) -> Status;
    /// The game's part of the results.
    fn summary(&self) -> Summary;
    /// The listener, and the music.
    fn hearing(&self) -> Hearing;
    /// Whether the keyboard is text for now.
    fn is_typing(&self) -> bool;
    /// Whether a player who left now would want to go on from here.
    fn is_worth_resuming(&self) -> bool;
    /// Gives a seat to a bot.
    fn seat_bot(&mut self, seat: usize, skill: Skill, seed: u64);
    /// Fills in the pads of the seats that bots hold.
    fn ask_bots(&mut self, input: &mut Input);
    /// The whole state, as JSON.
    fn state(&self) -> Box<RawValue>;
    /// Replaces the state with one from [`Self::state`].
    fn restore(&mut self, state: &RawValue) -> Result<()>;
    /// A hash of the whole state.
    fn digest(&self) -> u64;
    /// A hash of the generator and the status only, which survives a change to the state's layout.
    fn check(&self) -> u64;
    /// Takes as its next state that of another run of the same game, and keeps its own bots.
    fn follow(&mut self, other: &dyn Machine);
    /// A copy that shares only the content.
    fn duplicate(&self) -> Box<dyn Machine>;
}

struct Running<G: Game> {
    content: Arc<G::Content>,
    state: G,
    previous: G,
    bots: Vec<(usize, G::Bot)>,
}

impl<G: Game> Running<G> {
    fn start(sources: &Sources, setup: &Setup) -> Result<Box<dyn Machine>> {
        let content = Arc::new(G::load(sources)?);
        ensure!(
            G::suits(&content, &setup.mode),
            "{} is not a level for {}",
            sources.level.name,
            setup.mode
        );
        let state = G::start(&content, setup);
        Ok(Box::new(Self { content, previous: state.clone(), state, bots: Vec::new() }))
    }

    fn inspect(sources: &Sources, closely: bool) -> Result<Inspection, ContentError> {
        let content = G::load(sources)?;
        let modes = G::INFO.modes.iter().filter(|mode| G::suits(&content, mode.name)).collect();
        Ok(Inspection {
            modes,
            mistakes: if closely { G::inspect(&content, sources) } else { Vec::new() },
        })
    }
}

impl<G: Game> Machine for Running<G> {
    fn step(&mut self, input: &Input, cues: &mut Cues) {
        self.previous.clone_from(&self.state);
        self.state.step(&self.content, input, cues);
    }

    fn draw(&self, view: &View, picture: &mut Picture) {
        self.state.draw(&self.previous, &self.content, view, picture);
    }

    fn draw_ghost(
        &self,
        now: &dyn Machine,
        finish: &dyn Machine,
        view: &View,
        picture: &mut Picture,
    ) {
        let [now, finish] =
            [now, finish].map(|machine| (machine as &dyn Any).downcast_ref::<Self>());
        if let Some((now, finish)) = now.zip(finish) {
            let ghost = Ghost { now: &now.state, previous: &now.previous, finish: &finish.state };
            self.state.draw_ghost(ghost, &self.content, view, picture);
        }
    }

    fn draw_map(&self, view: &View, picture: &mut Picture) {
        self.state.draw_map(&self.content, view, picture);
    }

    fn status(&self) -> Status {
        self.state.status(&self.content)
    }

    fn summary(&self) -> Summary {
        self.state.summary(&self.content)
    }

    fn hearing(&self) -> Hearing {
        self.state.hearing(&self.content)
    }

    fn is_typing(&self) -> bool {
        self.state.is_typing()
    }

    fn is_worth_resuming(&self) -> bool {
        self.state.is_worth_resuming()
    }

    fn seat_bot(&mut self, seat: usize, skill: Skill, seed: u64) {
        self.bots.push((seat, G::Bot::new(&self.content, seat, skill, seed)));
    }

    fn ask_bots(&mut self, input: &mut Input) {
        for (seat, bot) in &mut self.bots {
            input.pads[*seat] = bot.pad(&self.content, &self.state);
        }
    }

    fn state(&self) -> Box<RawValue> {
        serde_json::value::to_raw_value(&self.state).expect("a game's state is plain data")
    }

    fn restore(&mut self, state: &RawValue) -> Result<()> {
        let state: G = serde_json::from_str(state.get())?;
        ensure!(state.fits(&self.content), "the state does not belong to this level");
        self.previous.clone_from(&state);
        self.state = state;
        Ok(())
    }

    fn digest(&self) -> u64 {
        hash(&self.state)
    }

    fn check(&self) -> u64 {
        hash(&(self.state.generator(), self.status()))
    }

    fn follow(&mut self, other: &dyn Machine) {
        if let Some(other) = (other as &dyn Any).downcast_ref::<Self>() {
            self.previous = std::mem::replace(&mut self.state, other.state.clone());
        }
    }

    fn duplicate(&self) -> Box<dyn Machine> {
        Box::new(Self {
            content: Arc::clone(&self.content),
            state: self.state.clone(),
            previous: self.previous.clone(),
            bots: self.bots.clone(),
        })
    }
}

/// Of the serialised value, since derived `Hash` differs by word size.
fn hash(value: &impl Serialize) -> u64 {
    xxhash_rust::xxh3::xxh3_64(&postcard::to_allocvec(value).expect("a game's state is plain data"))
}
