//! A cabinet with no window, and hands to work it.

use std::time::Duration;

use glam::{UVec2, uvec2};
use vectorcade::{
    cabinet::{Cabinet, Request, Start},
    host::files,
    input::{Control, Event, Profile},
    replay::Recording,
    show::{Cells, Painter, Viewport},
    store::{Folders, Store},
};
use vectorcade_kit::{Input, Medium};
use vectorcade_raster::SimdLevel;

use super::Scratch;

pub struct Rig {
    pub cabinet: Cabinet,
    /// All that it has asked for.
    pub requests: Vec<Request>,
    pub scratch: Scratch,
}

impl Rig {
    pub const SCREEN: UVec2 = uvec2(80, 24);

    pub fn new(profile: Profile) -> Self {
        Self::within(Scratch::new(), profile)
    }

    /// With whatever is saved in the scratch folder's `data`.
    pub fn within(scratch: Scratch, profile: Profile) -> Self {
        let start = Start {
            profile,
            only: None,
            fullscreen: false,
            rotation: None,
            debug: false,
            entropy: 1,
        };
        let cabinet = Cabinet::new(Store::open(Folders::at(&scratch.path("data"))), start);
        Self { cabinet, requests: Vec::new(), scratch }
    }

    /// At a desktop, in the first level.
    pub fn playing() -> Self {
        let mut rig = Self::new(Profile::Desktop);
        rig.press("enter enter enter").expect("Playing");
        rig
    }

    /// Switches it off, leaving what it has saved.
    pub fn close(self) -> Scratch {
        self.scratch
    }

    pub fn wait(&mut self, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.cabinet.advance(Duration::from_nanos(16_666_667));
            self.requests.extend(self.cabinet.requests());
        }
        self
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        self.cabinet.handle(event);
        self
    }

    pub fn key(&mut self, name: &str, down: bool) -> &mut Self {
        self.send(Event::Key(Control::named(name).unwrap(), down))
    }

    pub fn pad(&mut self, id: usize, name: &str, value: f32) -> &mut Self {
        self.send(Event::Pad(id, Control::named(name).unwrap(), value))
    }

    /// Each in turn, down and up again between two ticks.
    pub fn press(&mut self, names: &str) -> &mut Self {
        for name in names.split_whitespace() {
            self.key(name, true).key(name, false).wait(2);
        }
        self
    }

    /// Moves down to the row with this label, and chooses it, by a pad's stick and one button.
    #[track_caller]
    pub fn choose(&mut self, label: &str) -> &mut Self {
        self.go_to(label).pad(0, "south", 1.0).pad(0, "south", 0.0).wait(2)
    }

    #[track_caller]
    pub fn go_to(&mut self, label: &str) -> &mut Self {
        for _ in 0..40 {
            if self.text().lines().any(|line| {
                line.split('>').skip(1).any(|after| after.trim_start().starts_with(label))
            }) {
                return self;
            }
            self.pad(0, "dpaddown", 1.0).pad(0, "dpaddown", 0.0).wait(2);
        }
        panic!("no `{label}` in\n{}", self.text());
    }

    #[track_caller]
    pub fn expect(&mut self, screen: &str) -> &mut Self {
        assert_eq!(self.cabinet.screen_name(), screen, "\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn shows(&mut self, words: &str) -> &mut Self {
        assert!(self.text().contains(words), "no `{words}` in\n{}", self.text());
        self
    }

    /// Waits for a screen, for up to two minutes.
    #[track_caller]
    pub fn until(&mut self, screen: &str) -> &mut Self {
        (0..7200).find(|_| self.wait(1).cabinet.screen_name() == screen);
        self.expect(screen)
    }

    /// What the smallest terminal would show.
    pub fn text(&mut self) -> String {
        let mut cells = Cells::new(Self::SCREEN, Medium::Ascii);
        let (viewport, look) = (cells.viewport(self.cabinet.aspect()), self.cabinet.look());
        cells.paint(
            self.cabinet.draw(&viewport, Medium::Ascii, Cells::cell_size(&viewport)),
            &look,
            &viewport,
        );
        cells.to_string()
    }

    pub fn pixels(&mut self, size: UVec2) -> Vec<u32> {
        let (viewport, look) = (
            Viewport::new(size, self.cabinet.rotation(), self.cabinet.aspect()),
            self.cabinet.look(),
        );
        let mut pixels = vec![0; size.element_product() as usize];
        Painter::new(SimdLevel::best()).paint(
            self.cabinet.draw(&viewport, Medium::Pixels, glam::Vec2::ZERO),
            &look,
            &viewport,
            &mut pixels,
        );
        pixels
    }

    /// Switches it off, and reads the last game played.
    pub fn last_game(mut self) -> Recording {
        let path = self.cabinet.store().replays.list()[0].path.clone();
        let _scratch = self.close();
        files::read_recording(&path).unwrap()
    }

    /// Switches it off, and gives every tick's input in the last game played.
    pub fn inputs(self) -> Vec<Input> {
        let recording = self.last_game();
        (0..recording.ticks()).map(|tick| recording.input(tick)).collect()
    }

    /// What it has asked to have logged.
    pub fn log(&self) -> Vec<&str> {
        self.requests
            .iter()
            .filter_map(|request| {
                if let Request::Log(message) = request { Some(message.as_str()) } else { None }
            })
            .collect()
    }
}
