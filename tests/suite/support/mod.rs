//! What several tests need.

mod rig;
mod variant;

use std::{
    io::Cursor,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::LazyLock,
};

use proptest::test_runner::{Config, RngSeed};
pub use rig::Rig;
use serde_json::Value;
pub use variant::Variant;
use vectorcade::{
    host::launch::Choice,
    machine::Rom,
    replay::{Header, Playback, Recorder, Recording},
    roms::ROMS,
};
use vectorcade_kit::Input;

pub const FIRST_DOOR: &str = include_str!("../../first-door.inputs");

pub fn shooter() -> &'static Rom {
    &ROMS[0]
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn bots_only() -> Choice {
    Choice { unattended: true, ..Choice::default() }
}

/// A replay's bytes, of bots playing until the outcome or for this many ticks.
pub fn record(rom: &Rom, header: Header, ticks: u32) -> Vec<u8> {
    let mut timeline = header.start_with_bots(rom).unwrap();
    let mut recorder = Recorder::new(Vec::new(), header).unwrap();
    while timeline.tick() < ticks && !timeline.is_over() {
        let mut input = Input::default();
        timeline.machine.ask_bots(&mut input);
        timeline.step(&input);
        recorder.record(&input, &timeline).unwrap();
    }
    recorder.finish(&timeline).unwrap()
}

/// The expert winning the shooter's first level.
pub fn won() -> &'static [u8] {
    static WON: LazyLock<Vec<u8>> =
        LazyLock::new(|| record(shooter(), bots_only().header(shooter()).unwrap(), 20_000));
    &WON
}

pub fn recording(bytes: &[u8]) -> Recording {
    Recording::read(Cursor::new(bytes)).unwrap()
}

pub fn playback(bytes: &[u8], rom: &Rom) -> Playback {
    Playback::new(recording(bytes), rom).unwrap()
}

/// A scratch folder in which the command runs, with no display and its data in `data`.
pub struct Scratch(tempfile::TempDir);

/// How a command ended.
#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub out: String,
    pub errors: String,
}

impl Scratch {
    pub fn new() -> Self {
        Self(tempfile::Builder::new().prefix("vectorcade é ").tempdir().unwrap())
    }

    /// With [`won`] in `won.replay`.
    pub fn with_replay() -> Self {
        let scratch = Self::new();
        scratch.write("won.replay", won());
        scratch
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_vectorcade"));
        command
            .args(["--data-dir", "data"])
            .args(arguments.split_whitespace())
            .current_dir(self.0.path());
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").stdin(Stdio::null());
        command
    }

    pub fn run(&self, arguments: &str) -> Ran {
        Ran::of(&mut self.command(arguments))
    }

    /// The result line of the newest recording in the data folder, which must verify.
    pub fn newest_result(&self) -> Value {
        let files = std::fs::read_dir(self.path("data/replays"))
            .unwrap()
            .map(|file| file.unwrap().file_name());
        self.run(&format!("verify data/replays/{}", files.max().unwrap().display())).json()
    }
}

impl Ran {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let [out, errors] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { code: output.status.code().unwrap(), out, errors }
    }

    /// The last line of a command that succeeded.
    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(self.ok().out.lines().last().unwrap()).unwrap()
    }

    #[track_caller]
    pub fn ok(&self) -> &Self {
        assert_eq!(self.code, 0, "{}", self.errors);
        self
    }

    #[track_caller]
    pub fn fails(&self, code: i32, saying: &str) {
        assert!(self.code == code && self.errors.contains(saying), "{self:?}");
    }
}

/// Whether `done` comes true within twenty seconds.
pub fn eventually(mut done: impl FnMut() -> bool) -> bool {
    (0..1000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(20));
        done()
    })
}

/// This test binary, running only the named test, with `CHILD` set to `role`.
pub fn child_test(name: &str, role: impl AsRef<std::ffi::OsStr>) -> Command {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args([name, "--exact", "--nocapture", "--include-ignored"]).env("CHILD", role);
    command
}
