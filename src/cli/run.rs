use std::path::PathBuf;

use anyhow::{Context, Result};
use serde::Serialize;
use serde_json::value::RawValue;
use vectorcade_kit::{Event, Input, Status};

use super::{Exit, options::GameOptions, print_json};
use crate::{
    replay::{Digest, Recorder},
    roms,
};

/// Play with no picture, as fast as possible, and print the result
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("player").required(true))]
pub struct Run {
    #[command(flatten)]
    game: GameOptions,
    /// Let bots play every seat
    #[arg(long, group = "player")]
    bot: bool,
    /// Play an input script
    #[arg(long, group = "player", value_name = "FILE")]
    inputs: Option<PathBuf>,
    /// Stop after this many ticks, at 60 a second
    #[arg(long, value_name = "N", default_value_t = 108_000)]
    ticks: u32,
    /// Print the state of each tick first, as JSON Lines
    #[arg(long)]
    trace: bool,
}

#[derive(Serialize)]
struct Trace {
    tick: u32,
    digest: Digest,
    #[serde(flatten)]
    status: Status,
    state: Box<RawValue>,
}

impl Run {
    pub fn run(self) -> Result<Exit> {
        let rom = roms::find(&self.game.rom)?;
        let mut choice = self.game.choice();
        choice.unattended = self.bot;
        let script = self.inputs.map(|path| choice.follow_script(rom, &path)).transpose()?;
        let header = choice.header(rom)?;
        let mut timeline = header.start_with_bots(rom)?;
        let mut recorder =
            self.game.recording()?.map(|file| Recorder::new(file, header.clone())).transpose()?;

        let inputs: Box<dyn Iterator<Item = Input>> = match &script {
            Some(script) => Box::new(script.inputs()),
            None => Box::new(std::iter::repeat(Input::default())),
        };
        for mut input in inputs.take(self.ticks as usize) {
            if timeline.is_over() && input.event != Some(Event::Continue) {
                break;
            }
            timeline.machine.ask_bots(&mut input);
            timeline.step(&input);
            if let Some(recorder) = &mut recorder {
                recorder.record(&input, &timeline).context("cannot go on recording")?;
            }
            if self.trace {
                let machine = &timeline.machine;
                let (digest, status, state) =
                    (Digest(machine.digest()), machine.status(), machine.state());
                let is_read = print_json(&Trace { tick: timeline.tick(), digest, status, state })?;
                if !is_read && recorder.is_none() {
                    break;
                }
            }
        }
        if let Some(recorder) = recorder {
            recorder.finish(&timeline).context("cannot finish the recording")?;
        }
        print_json(&header.report(&timeline))?;
        Ok(Exit::Success)
    }
}
