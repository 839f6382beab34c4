//! Options that several subcommands share.

use std::{fs::File, path::PathBuf};

use anyhow::{Context, Result};
use clap::{
    Args, ValueEnum,
    builder::{PossibleValuesParser, TypedValueParser},
    value_parser,
};
use vectorcade_kit::Skill;
use vectorcade_raster::SimdLevel;

use crate::{
    export::Size,
    host::{files, launch::Choice},
    lineup::Lineup,
    roms::listed,
    show::Rotation,
    store::Folders,
};

/// Accepted before or after any subcommand.
#[derive(Args)]
#[command(next_help_heading = "Options for any command")]
pub struct Global {
    /// Where to show the picture
    #[arg(long, global = true, default_value = "auto", ignore_case = true)]
    pub display: Display,
    /// Fill the screen
    #[arg(long, global = true)]
    pub fullscreen: bool,
    /// The picture's size in pixels, or in characters for text
    #[arg(long, global = true, value_name = "WxH")]
    pub size: Option<Size>,
    /// Turn the picture clockwise: 0, 90, 180 or 270
    #[arg(long, global = true, value_name = "DEGREES", value_parser = value_parser!(u16).try_map(Rotation::try_from))]
    pub rotate: Option<Rotation>,
    /// Threads that draw [default: one a core, up to 16]
    #[arg(long, global = true, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// Instructions that draw: auto, baseline, or a name such as avx2
    #[arg(long, global = true, value_name = "LEVEL", default_value = "auto", value_parser = simd_level)]
    pub simd: SimdLevel,
    /// Play no sound
    #[arg(long, global = true)]
    pub mute: bool,
    /// Keep settings, scores and replays here
    #[arg(long, global = true, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// Start with the debug view on
    #[arg(long, global = true)]
    pub debug: bool,
    /// Report frame times on leaving a window or the terminal
    #[arg(long, global = true)]
    pub stats: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Display {
    /// A window if there can be one, else the terminal
    Auto,
    /// A window, presented through any graphics adapter
    Gpu,
    /// A window, with no graphics adapter
    Cpu,
    /// The terminal, in braille dots and colour
    Terminal,
    /// The terminal, in plain ASCII
    Ascii,
}

impl Global {
    pub fn folders(&self) -> Result<Folders> {
        self.data_dir.as_deref().map_or_else(Folders::of_platform, |folder| Ok(Folders::at(folder)))
    }

    /// Makes this thread one of the pool's, so that a frame starts without a hand-over.
    pub fn start_threads(&self) -> Result<()> {
        let cores = std::thread::available_parallelism().map_or(1, |cores| cores.get().min(16));
        let pool =
            rayon::ThreadPoolBuilder::new().num_threads(self.threads.map_or(cores, usize::from));
        pool.use_current_thread().build_global().context("cannot start threads")
    }
}

fn simd_level(name: &str) -> Result<SimdLevel, String> {
    let levels = SimdLevel::available();
    match name.to_lowercase().as_str() {
        "auto" => Ok(SimdLevel::best()),
        "baseline" => Ok(SimdLevel::baseline()),
        name => levels.iter().copied().find(|level| level.name() == name).ok_or_else(|| {
            format!(
                "this processor has auto, baseline, {}",
                listed(levels.iter().map(|level| level.name()))
            )
        }),
    }
}

/// Choosing a game.
#[derive(Args)]
pub struct GameOptions {
    /// The game's id, as `list` prints it
    pub rom: String,
    /// A level's name, or a level file
    #[arg(long, value_name = "NAME|FILE")]
    level: Option<PathBuf>,
    /// A mode's name
    #[arg(long, value_name = "NAME")]
    mode: Option<String>,
    /// Seats for people [default: 1]
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    /// Further seats for bots
    #[arg(long, value_name = "N")]
    bots: Option<usize>,
    /// Seeds the game's random numbers
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How well bots play: one skill for all, or one for each bot
    #[arg(long, value_delimiter = ',', ignore_case = true, value_parser = PossibleValuesParser::new(["novice", "casual", "expert"]).map(skill))]
    skill: Vec<Skill>,
    /// Each seat's name, in a game that shows them
    #[arg(long, value_name = "NAME,...", value_delimiter = ',')]
    names: Vec<String>,
    /// Each seat's colour, in a game that lets you choose
    #[arg(long, value_name = "COLOUR,...", value_delimiter = ',', alias = "colors")]
    colours: Vec<String>,
    /// Each seat's team, from 1 to 4, in a mode that has teams
    #[arg(long, value_name = "N,...", value_delimiter = ',')]
    teams: Vec<String>,
    /// Turn on one of the mode's switches, such as sudden-death
    #[arg(long, value_name = "SWITCH", value_delimiter = ',')]
    with: Vec<String>,
    /// Turn one off
    #[arg(long, value_name = "SWITCH", value_delimiter = ',')]
    without: Vec<String>,
    /// Write a replay here
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Let --record replace a file
    #[arg(long, requires = "record")]
    force: bool,
}

impl GameOptions {
    pub fn choice(&self) -> Choice {
        let Self { players, bots, seed, .. } = *self;
        Choice {
            mode: self.mode.clone(),
            level: self.level.clone(),
            seed,
            players,
            bots,
            skill: self.skill.first().copied(),
            lineup: Lineup {
                names: self.names.clone(),
                colours: self.colours.clone(),
                teams: self.teams.clone(),
                skills: if self.skill.len() > 1 { self.skill.clone() } else { Vec::new() },
                with: self.with.clone(),
                without: self.without.clone(),
            },
            ..Choice::default()
        }
    }

    /// The file that `--record` names, created.
    pub fn recording(&self) -> Result<Option<File>> {
        self.record.as_deref().map(|path| files::create_recording(path, self.force)).transpose()
    }
}

fn skill(name: String) -> Skill {
    match name.to_lowercase().as_str() {
        "novice" => Skill::Novice,
        "casual" => Skill::Casual,
        _ => Skill::Expert,
    }
}
