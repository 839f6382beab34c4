//! The real command in real windows, on displays and sound servers that the tests start.

use std::{
    io::{BufRead, BufReader, Read},
    process::{Child, Command, Stdio},
    thread::sleep,
    time::Duration,
};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;

use crate::support::{FIRST_DOOR, Ran, Scratch, eventually, shooter};

/// A process that ends with the test.
struct Running(Child);

impl Running {
    fn start(command: &mut Command) -> Self {
        Self(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap())
    }

    fn signal(&self, signal: Signal) {
        _ = kill_process(Pid::from_child(&self.0), signal);
    }

    /// Asks it to end, which it must do gladly, and gives what it said.
    fn stop(mut self) -> String {
        self.signal(Signal::TERM);
        let mut said = String::new();
        self.0.stderr.take().unwrap().read_to_string(&mut said).unwrap();
        assert!(self.0.wait().unwrap().success() && !said.contains("panicked"), "{said}");
        said
    }

    /// What `--stats` reports.
    fn stats(self) -> Value {
        serde_json::from_str(self.stop().lines().last().unwrap().trim_start_matches("vectorcade: "))
            .unwrap()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if self.0.try_wait().is_ok_and(|ended| ended.is_none()) {
            self.signal(Signal::TERM);
            _ = self.0.wait();
        }
    }
}

/// An X server with no Vulkan and no GL.
struct Desk {
    _manager: Option<Running>,
    _server: Running,
    display: String,
    scratch: Scratch,
}

impl Desk {
    fn new(managed: bool) -> Self {
        let mut server = Running::start(Command::new("Xvfb").args(
            "-displayfd 1 -screen 0 800x600x24 -nolisten tcp -noreset -extension GLX".split(' '),
        ));
        let display = format!(
            ":{}",
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap()
        );
        let manager =
            managed.then(|| Running::start(Command::new("openbox").env("DISPLAY", &display)));
        let desk = Self { _manager: manager, _server: server, display, scratch: Scratch::new() };
        assert!(
            !managed
                || eventually(|| desk
                    .tool("xprop -root _NET_SUPPORTING_WM_CHECK")
                    .contains("window id"))
        );
        desk
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = self.scratch.command(arguments);
        command
            .env("DISPLAY", &self.display)
            .env("VK_ICD_FILENAMES", "/nonexistent")
            .env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        command
    }

    fn start(&self, arguments: &str, screen: &str) -> Running {
        let game = Running::start(&mut self.command(&format!("--mute --stats {arguments}")));
        self.expect(screen);
        game
    }

    fn tool(&self, line: &str) -> String {
        let mut words = line.split_whitespace();
        Ran::of(Command::new(words.next().unwrap()).args(words).env("DISPLAY", &self.display)).out
    }

    /// Acts on the game's window.
    fn window(&self, actions: &str) -> String {
        self.tool(&format!("xdotool search --class vectorcade {actions}"))
    }

    fn press(&self, keys: &str) {
        self.tool(&format!("xdotool key --delay 150 {keys}"));
    }

    #[track_caller]
    fn expect(&self, screen: &str) {
        assert!(
            eventually(|| self.window("getwindowname").trim() == format!("Vectorcade: {screen}")),
            "{}",
            self.window("getwindowname")
        );
    }

    /// How many of the screen's pixels are strongly coloured.
    fn lit(&self) -> usize {
        let dump = Command::new("xwd")
            .args(["-root", "-silent"])
            .env("DISPLAY", &self.display)
            .output()
            .unwrap()
            .stdout;
        dump.rchunks_exact(4)
            .take(800 * 600)
            .filter(|pixel| pixel[0] > 150 && pixel[2] < 100)
            .count()
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn real_keys_and_mouse_fly_the_ship_through_the_first_door() {
    let desk = Desk::new(true);
    let game = desk.start("--size 640x480", "Title");
    // The script's pointer, at 240 pixels to the view unit.
    desk.window("mousemove --window %1 224 67");
    desk.press("Return Return Return");
    desk.expect("Playing");
    let script = vectorcade::replay::Script::parse(FIRST_DOOR, shooter().info.buttons).unwrap();
    let (mut chain, mut held) = (String::from("xdotool"), [false; 5]);
    for pad in script.inputs().map(|input| input.pads[0]) {
        let way = pad.movement.axes();
        let wanted =
            [way.x > 0.0, way.x < 0.0, way.y > 0.0, pad.buttons & 1 != 0, pad.buttons & 2 != 0];
        for ((held, wanted), control) in
            held.iter_mut().zip(wanted).zip(["key_ d", "key_ a", "key_ w", "mouse_ 1", "mouse_ 3"])
        {
            if std::mem::replace(held, wanted) != wanted {
                chain += &format!(" {}", control.replace('_', if wanted { "down" } else { "up" }));
            }
        }
        chain += " sleep 0.0166";
    }
    desk.tool(&chain);
    assert!(desk.lit() > 2000);
    assert_eq!(game.stats()["display"], "cpu");
    let seat = &desk.scratch.newest_result()["seats"][0];
    assert!(seat["score"].as_u64() >= Some(1000), "{seat}");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_cabinet_runs_on_panel_keys_alone_with_no_window_manager() {
    let desk = Desk::new(false);
    desk.scratch.write("data/settings.toml", "[cabinet]\nfree_play = false");
    let mut game = desk.start("cabinet", "Attract");
    assert!(desk.window("getwindowgeometry").contains("800x600"));
    desk.press("1 5 1 Control_L Control_L Control_L");
    desk.expect("Playing");
    for _ in 0..3 {
        sleep(Duration::from_millis(2500));
        desk.press("space");
    }
    desk.expect("Initials");
    desk.press("Up Control_L Control_L Up Up Control_L");
    for screen in ["Continue?", "Results", "Attract"] {
        desk.expect(screen);
    }
    assert!(
        desk.scratch.read("data/scores.json").contains("BAC")
            && desk.scratch.newest_result()["outcome"] == "lost"
    );
    desk.press("F12 Escape");
    assert!(game.0.wait().unwrap().success());
    assert_eq!(image::open(desk.scratch.path("data/screenshots/0001.png")).unwrap().width(), 800);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_window_takes_any_size_fullscreen_minimising_and_a_stop() {
    let desk = Desk::new(true);
    let game = desk.start("play neon-fire --size 320x240", "Playing");
    for size in ["1 1", "799 3", "333 517", "400 300"] {
        desk.window(&format!("windowsize %1 {size} sleep 0.2"));
    }
    for (keys, size) in [("alt+Return", "800x600"), ("F11", "400x300")] {
        desk.press(keys);
        assert!(eventually(|| desk.window("getwindowgeometry").contains(size)));
    }
    desk.window("keydown d windowminimize %1 sleep 0.5 keyup d windowactivate %1");
    desk.expect("Paused");
    desk.press("Escape");
    desk.expect("Playing");
    game.signal(Signal::STOP);
    sleep(Duration::from_secs(20));
    game.signal(Signal::CONT);
    sleep(Duration::from_millis(300));
    game.stop();

    // The twenty seconds were not played at speed, and the key did not stick.
    let inputs =
        crate::support::Rig::within(desk.scratch, vectorcade::input::Profile::Desktop).inputs();
    assert!(inputs.len() < 1200 && inputs[inputs.len() - 1].pads[0].movement.direction().is_none());
}

#[test]
#[ignore = "needs Xvfb"]
fn a_paused_or_hidden_window_draws_nothing() {
    let desk = Desk::new(true);
    for (arguments, screen, action) in
        [("play neon-fire", "Playing", "key p"), ("", "Title", "getactivewindow windowminimize")]
    {
        let frames = [1, 11].map(|seconds| {
            let game = desk.start(&format!("--size 320x240 {arguments}"), screen);
            // xdotool holds back a request to minimise until it exits, so the wait is ours.
            desk.tool(&format!("xdotool {action}"));
            sleep(Duration::from_secs(seconds));
            game.stats()["frames"].as_i64().unwrap()
        });
        assert!(frames[1] - frames[0] < 100, "{frames:?}");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn on_azerty_the_keys_are_where_wasd_would_be() {
    let desk = Desk::new(true);
    desk.press("Shift_L");
    desk.tool("setxkbmap fr");
    let game = desk.start("play neon-fire --size 320x240", "Playing");
    desk.tool("xdotool keydown z sleep 0.3 keyup z");
    game.stop();
    let inputs =
        crate::support::Rig::within(desk.scratch, vectorcade::input::Profile::Desktop).inputs();
    assert!(inputs.iter().any(|input| input.pads[0].movement.vector() == glam::Vec2::Y));
}

#[test]
#[ignore = "needs Xvfb"]
fn the_screen_does_not_blank_during_play_but_does_in_pause() {
    let desk = Desk::new(true);
    desk.tool("xset s 3 0 s blank");
    let is_blanked = || {
        use x11rb::{connection::Connection, protocol::screensaver::ConnectionExt};
        let (server, screen) = x11rb::connect(Some(&desk.display)).unwrap();
        server
            .screensaver_query_info(server.setup().roots[screen].root)
            .unwrap()
            .reply()
            .unwrap()
            .state
            == 1
    };
    let _game = desk.start("play neon-fire --size 320x240", "Playing");
    sleep(Duration::from_secs(6));
    assert!(!is_blanked());
    desk.press("p");
    assert!(eventually(is_blanked));
}

#[test]
#[ignore = "needs Xvfb and lavapipe"]
fn an_adapter_presents_when_asked_for_and_its_absence_is_no_matter() {
    let desk = Desk::new(true);
    for (has_vulkan, asked, used) in
        [(true, "gpu", "gpu"), (true, "auto", "cpu"), (false, "gpu", "cpu")]
    {
        let mut command = desk
            .command(&format!("play neon-fire --mute --stats --size 640x480 --display {asked}"));
        let game = Running::start(if has_vulkan {
            command.env_remove("VK_ICD_FILENAMES")
        } else {
            &mut command
        });
        desk.expect("Playing");
        desk.window("windowsize %1 700 500");
        assert!(eventually(|| desk.lit() > 2000));
        let display = game.stats()["display"].clone();
        assert!(
            display == used || asked == "auto" && vectorcade::host::window::has_graphics_hardware()
        );
    }
}

#[test]
#[ignore = "needs weston"]
fn it_runs_on_wayland() {
    let scratch = Scratch::new();
    let in_session = |command: &mut Command| {
        Running::start(
            command
                .env("XDG_RUNTIME_DIR", scratch.path(""))
                .env("DBUS_SESSION_BUS_ADDRESS", "disabled:"),
        )
    };
    let _compositor = in_session(
        Command::new("weston")
            .args("--backend=headless-backend.so --socket=test --no-config".split(' ')),
    );
    assert!(eventually(|| scratch.path("test").exists()));
    for arguments in ["play neon-fire --size 640x480", "cabinet"] {
        let game = in_session(
            scratch
                .command(&format!("{arguments} --mute --stats --display cpu"))
                .env("WAYLAND_DISPLAY", "test"),
        );
        sleep(Duration::from_secs(4));
        assert!(game.stats()["frames"].as_u64() > Some(10));
    }
    assert!(scratch.newest_result()["ticks"].as_u64() > Some(10));
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn sound_reaches_a_device_that_comes_late_and_again_after_it_goes() {
    let desk = Desk::new(true);
    let folder = tempfile::tempdir().unwrap();
    let socket = folder.path().join("native");
    let on_our_server = |command: &mut Command| {
        let server = format!("unix:{}", socket.display());
        Running::start(
            command
                .env("PULSE_SERVER", server)
                .env("HOME", folder.path())
                .env("XDG_RUNTIME_DIR", folder.path()),
        )
    };
    // Not in the scratch folder, since ALSA splits a path at its spaces.
    let configuration = folder.path().join("alsa.conf");
    std::fs::write(&configuration, "pcm.default { type pulse }").unwrap();
    let game = on_our_server(desk.command("--size 320x240").env("ALSA_CONFIG_PATH", configuration));
    desk.expect("Title");
    sleep(Duration::from_secs(2));

    for _ in 0..2 {
        let modules = [
            "module-null-sink sink_name=test".into(),
            format!("module-native-protocol-unix auth-anonymous=1 socket={}", socket.display()),
        ];
        let mut server = Command::new("pulseaudio");
        server
            .args(["-n", "--exit-idle-time=-1", "--use-pid-file=no"])
            .args(modules.map(|module| format!("--load={module}")));
        let _server = on_our_server(server.env("DBUS_SESSION_BUS_ADDRESS", "disabled:"));
        assert!(eventually(|| socket.exists()));
        let mut recorder = on_our_server(Command::new("parec").args([
            "--device=test.monitor",
            "--format=s16le",
            "--latency-msec=50",
        ]));
        let captured =
            BufReader::new(recorder.0.stdout.take().unwrap()).bytes().take(44_100 * 4 * 30);
        let loud = captured
            .skip(1)
            .step_by(2)
            .filter(|high| (*high.as_ref().unwrap() as i8).unsigned_abs() > 4);
        assert_eq!(loud.take(40_000).count(), 40_000);
    }
    let said = game.stop();
    assert!(said.lines().count() == 1 && said.contains("without sound"), "{said}");
}
