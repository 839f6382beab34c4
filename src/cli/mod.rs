//! The command line, with a file for each subcommand.
//!
//! Results go to standard output and messages to standard error. The exit code is 0 for success, 1
//! when a check fails, and 2 for bad usage or an unreadable file.

mod bench;
mod cabinet;
mod check;
mod doctor;
mod golden;
mod host;
mod join;
mod list;
mod menu;
mod online;
mod options;
mod play;
mod render;
mod replay;
mod run;
mod screen;
mod serve;
mod verify;

use std::{
    io::{self, Write},
    process::ExitCode,
    sync::LazyLock,
    time::Instant,
};

use anyhow::Result;
use clap::{Parser, Subcommand};
use options::Global;
use serde::Serialize;
use vectorcade_kit::ContentError;

use crate::host::message::warn;

/// For `--stats`.
static STARTED: LazyLock<Instant> = LazyLock::new(Instant::now);

/// A neon vector arcade, drawn entirely on the CPU. With no command, it opens the menu.
#[derive(Parser)]
#[command(name = "vectorcade", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    global: Global,
}

#[derive(Subcommand)]
enum Command {
    Play(play::Play),
    Cabinet(cabinet::Cabinet),
    Host(host::Host),
    Join(join::Join),
    Serve(serve::Serve),
    List(list::List),
    Run(run::Run),
    Replay(replay::Replay),
    Verify(verify::Verify),
    Render(render::Render),
    Golden(golden::Golden),
    Check(check::Check),
    Bench(bench::Bench),
    Doctor(doctor::Doctor),
}

/// How a command ended, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Exit {
    Success = 0,
    CheckFailed = 1,
    BadInput = 2,
}

impl Exit {
    /// Tells the user of an error.
    fn report(error: anyhow::Error) -> Self {
        warn(&error);
        if error.is::<ContentError>() { Self::CheckFailed } else { Self::BadInput }
    }
}

/// Runs the program on the process's arguments.
pub fn main() -> ExitCode {
    LazyLock::force(&STARTED);
    let Arguments { command, global } = Arguments::parse();
    let result = global.start_threads().and_then(|()| match command {
        None => menu::run(&global),
        Some(Command::Play(play)) => play.run(&global),
        Some(Command::Cabinet(cabinet)) => cabinet.run(&global),
        Some(Command::Host(host)) => host.run(&global),
        Some(Command::Join(join)) => join.run(&global),
        Some(Command::Serve(serve)) => serve.run(),
        Some(Command::Replay(replay)) => replay.run(&global),
        Some(Command::Doctor(doctor)) => doctor.run(&global),
        Some(Command::List(list)) => list.run(),
        Some(Command::Run(run)) => run.run(),
        Some(Command::Verify(verify)) => verify.run(),
        Some(Command::Render(render)) => render.run(&global),
        Some(Command::Golden(golden)) => golden.run(&global),
        Some(Command::Check(check)) => check.run(&global),
        Some(Command::Bench(bench)) => bench.run(&global),
    });
    ExitCode::from(result.unwrap_or_else(Exit::report) as u8)
}

/// Prints a line of results; false if nobody is reading any more, as after `head`. That is no error,
/// and leaves the exit code to say how the command went.
fn print(line: impl std::fmt::Display) -> Result<bool> {
    match writeln!(io::stdout(), "{line}") {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(false),
        written => Ok(written.map(|()| true)?),
    }
}

fn print_json(value: &impl Serialize) -> Result<bool> {
    print(serde_json::to_string(value)?)
}
