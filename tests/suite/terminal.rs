//! The real command in a real pseudo-terminal.

use std::{
    io::Write,
    process::Command,
    sync::{Arc, Mutex},
    thread::sleep,
    time::Duration,
};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};
use vectorcade::{host, input::Profile, machine::Rom};
use vectorcade_kit::Medium;

use crate::support::{Rig, Scratch, Variant, child_test, eventually};

struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    /// The screen, and every byte that made it.
    seen: Arc<Mutex<(vt100::Parser, Vec<u8>)>>,
}

impl Terminal {
    fn run(command: &Command) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut builder = CommandBuilder::new(command.get_program());
        builder.args(command.get_args());
        builder.cwd(command.get_current_dir().unwrap_or(".".as_ref()));
        builder.env("TERM", "xterm-256color");
        builder.env_remove("NO_COLOR");
        for (name, value) in command.get_envs() {
            match value {
                Some(value) => builder.env(name, value),
                None => builder.env_remove(name),
            }
        }
        let child = pair.slave.spawn_command(builder).unwrap();
        let (seen, mut output) = (
            Arc::new(Mutex::new((
                vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0),
                Vec::new(),
            ))),
            pair.master.try_clone_reader().unwrap(),
        );
        let screen = Arc::downgrade(&seen);
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let (Ok(count @ 1..), Some(screen)) = (output.read(&mut bytes), screen.upgrade())
            {
                let (parser, all) = &mut *screen.lock().unwrap();
                parser.process(&bytes[..count]);
                all.extend(&bytes[..count]);
            }
        });
        Self { keyboard: pair.master.take_writer().unwrap(), master: pair.master, child, seen }
    }

    fn playing(scratch: &Scratch, options: &str) -> Self {
        let terminal = Self::run(&scratch.command(&format!("play neon-fire --mute {options}")));
        terminal.shows("@");
        terminal
    }

    fn send(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    fn text(&self) -> String {
        self.seen.lock().unwrap().0.screen().contents()
    }

    fn bytes(&self) -> String {
        String::from_utf8_lossy(&self.seen.lock().unwrap().1).into()
    }

    #[track_caller]
    fn shows(&self, words: &str) {
        assert!(eventually(|| self.text().contains(words)), "no `{words}` in\n{}", self.text());
    }

    /// The game's own clock, in ticks.
    fn tick(&self) -> u32 {
        let text = self.text();
        text.split("tick ")
            .nth(1)
            .and_then(|after| after.split(|next: char| !next.is_ascii_digit()).next()?.parse().ok())
            .unwrap_or(0)
    }

    fn signal(&self, signal: Signal) {
        kill_process(Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap(), signal)
            .unwrap();
    }

    fn is_as_it_was(&self) -> bool {
        let is_cooked =
            format!("{:?}", self.master.get_termios().unwrap().local_flags).contains("ICANON");
        let seen = self.seen.lock().unwrap();
        let screen = seen.0.screen();
        is_cooked
            && !screen.alternate_screen()
            && !screen.hide_cursor()
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
    }

    #[track_caller]
    fn ends_tidily_with(&mut self, code: u32) {
        assert_eq!(self.child.wait().unwrap().exit_code(), code);
        assert!(eventually(|| self.is_as_it_was()));
    }
}

/// The moves of `first-door.inputs`: so many ticks with these keys repeating, after these strokes.
#[test]
fn keys_with_no_releases_and_the_mouse_fly_through_the_first_door() {
    let scratch = Scratch::new();
    let mut terminal = Terminal::playing(&scratch, "--display ascii --debug");
    let [aim, press, release] = ["\x1b[<35;31;4M", "\x1b[<0;31;4M", "\x1b[<0;31;4m"];
    let moves = [
        (780, "d", aim),
        (60, "", ""),
        (15, "", press),
        (20, "a", release),
        (60, "a", " "),
        (10, "a", " "),
        (65, "a", " "),
        (20, "a", " "),
        (300, "wa", ""),
    ];
    let mut until = terminal.tick();
    for (ticks, repeating, strokes) in moves {
        terminal.send(strokes);
        until += ticks;
        while terminal.tick() + 1 < until {
            terminal.send(repeating);
            sleep(Duration::from_millis(15));
        }
    }
    assert!(terminal.bytes().is_ascii() && !terminal.bytes().contains("[38;"));
    terminal.send("\x03");
    terminal.ends_tidily_with(0);
    assert!(scratch.newest_result()["seats"][0]["score"].as_u64() >= Some(1000));
}

#[test]
fn where_releases_are_reported_a_key_is_held_until_its_release() {
    let scratch = Scratch::new();
    let mut terminal = Terminal::playing(&scratch, "--debug");
    terminal.send("\x1b[113;1:3u\x1b[100;1:1u");
    assert!(eventually(|| terminal.tick() > 100));
    terminal.send("\x1b[100;1:3u");
    let released = terminal.tick();
    assert!(eventually(|| terminal.tick() > released + 40));
    terminal.send("\x03");
    terminal.ends_tidily_with(0);

    let game = Rig::within(scratch, Profile::Terminal).inputs();
    assert!(
        game[90].pads[0].movement.direction().is_some()
            && game[game.len() - 1].pads[0].movement.direction().is_none()
    );
}

#[test]
fn braille_has_colour_unless_no_color_is_set() {
    for no_color in ["", "1"] {
        let scratch = Scratch::new();
        let mut terminal = Terminal::run(scratch.command("--mute").env("NO_COLOR", no_color));
        terminal.shows("Options");
        assert!(terminal.text().contains(|dots| ('⠁'..='⣿').contains(&dots)));
        assert_eq!(terminal.bytes().contains("[38;5;"), no_color.is_empty());
        terminal.signal(Signal::TERM);
        terminal.ends_tidily_with(0);
    }
}

#[test]
fn only_changes_are_sent_and_a_resize_is_followed() {
    let scratch = Scratch::new();
    let mut terminal = Terminal::playing(&scratch, "");
    terminal.send("p");
    terminal.shows("Resume");
    sleep(Duration::from_secs(1));
    let before = terminal.bytes().len();
    terminal.send("s");
    assert!(eventually(|| terminal.bytes().len() > before));
    sleep(Duration::from_millis(300));
    assert!(terminal.bytes().len() - before < 200);

    terminal
        .seen
        .lock()
        .unwrap()
        .0
        .screen_mut()
        .set_size(50.try_into().unwrap(), 160.try_into().unwrap());
    terminal.master.resize(PtySize { rows: 50, cols: 160, ..PtySize::default() }).unwrap();
    assert!(eventually(|| terminal.text().lines().any(|line| line
        .split("Resume")
        .next()
        .is_some_and(|left| left.len() < line.len() && left.chars().count() > 70))));
    terminal.signal(Signal::INT);
    terminal.ends_tidily_with(0);
}

#[test]
fn a_suspend_gives_the_terminal_back_until_it_is_continued() {
    let scratch = Scratch::new();
    let mut terminal = Terminal::playing(&scratch, "");
    for by_key in [true, false] {
        if by_key {
            terminal.send("\x1a");
        } else {
            terminal.signal(Signal::TSTP);
        }
        assert!(eventually(|| terminal.is_as_it_was()));
        sleep(Duration::from_millis(300));
        terminal.signal(Signal::CONT);
        terminal.shows("Resume");
        assert!(!terminal.is_as_it_was());
    }
    terminal.signal(Signal::HUP);
    terminal.ends_tidily_with(0);
}

#[test]
fn messages_wait_until_the_picture_is_gone() {
    let scratch = Scratch::new();
    scratch.write("no-cards.conf", "");
    let mut terminal = Terminal::run(
        scratch
            .command("play neon-fire --debug")
            .env("ALSA_CONFIG_PATH", scratch.path("no-cards.conf")),
    );
    assert!(eventually(|| terminal.tick() > 100) && !terminal.bytes().contains("sound"));
    terminal.send("\x03");
    terminal.ends_tidily_with(0);
    if cfg!(target_os = "linux") {
        terminal.shows("without sound");
        assert!(
            terminal.bytes().matches("without sound").count() == 1
                && !terminal.bytes().contains("ALSA lib")
        );
    }
}

#[test]
fn a_panic_gives_the_terminal_back_before_its_message() {
    static STALLING: Rom = Rom::of::<Variant<0, 0>>();
    if std::env::var_os("CHILD").is_some() {
        let Rig { mut cabinet, scratch: _scratch, .. } = Rig::new(Profile::Terminal);
        cabinet.play(&STALLING, host::launch::Choice::default(), || Ok(None)).unwrap();
        let options = host::Options {
            size: None,
            simd: vectorcade_raster::SimdLevel::best(),
            mute: true,
            stats_since: None,
        };
        return host::terminal::run(cabinet, Medium::Ascii, options).unwrap();
    }
    let mut terminal = Terminal::run(
        child_test("terminal::a_panic_gives_the_terminal_back_before_its_message", "1")
            .env("RUST_BACKTRACE", "0"),
    );
    terminal.ends_tidily_with(101);
    assert!(eventually(|| terminal
        .bytes()
        .split_once("\x1b[?1049l")
        .is_some_and(|(_, after)| after.contains("the engine has stalled"))));
}

#[test]
fn it_ends_with_a_whole_replay_when_the_terminal_closes() {
    let scratch = Scratch::new();
    let Terminal { mut child, master, keyboard, seen } = Terminal::playing(&scratch, "");
    assert!(eventually(|| scratch.path("data/progress.json").exists()));
    drop((master, keyboard, seen));
    assert!(eventually(|| child.try_wait().unwrap().is_some()));
    assert_eq!(scratch.newest_result()["outcome"], "unfinished");
}

#[test]
fn a_recording_survives_kill_9_to_its_last_second() {
    let scratch = Scratch::new();
    let terminal = Terminal::playing(&scratch, "--debug --record also.replay");
    assert!(eventually(|| terminal.tick() > 130));
    let shown = terminal.tick();
    terminal.signal(Signal::KILL);
    for file in ["also.replay", "data/replays/000001-neon-fire-first-light.replay"] {
        let ran = scratch.run(&format!("verify {file}"));
        ran.fails(1, "cut short");
        assert!(
            serde_json::from_str::<serde_json::Value>(&ran.out).unwrap()["ticks"].as_u64()
                >= Some((shown / 60 * 60).into())
        );
    }
}
