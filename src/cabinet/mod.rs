//! The arcade round the games: a stack of screens, ticking sixty times a second.
//!
//! A host passes in events and elapsed time, and takes out a frame and [`Request`]s. Menus draw
//! into the same picture as games and read the same controls, so all of it runs with no window.

mod context;
mod demo;
mod mail;
mod menu;
mod overlay;
mod party;
mod score_card;
mod screen;
mod screens;
mod session;
mod speller;
mod sunset;
mod ui;

use std::{fs::File, path::PathBuf, time::Duration};

use anyhow::{Result, anyhow};
use context::Context;
pub use context::{Request, Start};
use screen::{Go, Pace, Screen, Stage};
use screens::{Attract, Lobby, Operator, Play, Title, Viewer};
pub(crate) use session::SEEDS;
use session::{Plan, Session};
use ui::{Metrics, Ui};
use vectorcade_kit::{Medium, TICK, TICKS_PER_SECOND, View};

use crate::{
    audio::{Bank, Heard},
    host::launch::Choice,
    input::{Action, Control, Event},
    machine::Rom,
    net::{Client, Server},
    replay::Playback,
    show::{Frame, Look, Rotation, Viewport},
    store::Store,
    timeline::Clock,
};

/// The area that menus keep visible.
const MENU_ASPECT: f32 = 4.0 / 3.0;
/// An arcade cabinet that nobody has touched for this long goes back to its attract loop.
const IDLE_TICKS: u32 = 120 * TICKS_PER_SECOND;
/// A still screen is drawn for this long after any change, while its easing settles.
const SETTLING_TICKS: u32 = 40;

/// The whole arcade.
pub struct Cabinet {
    context: Context,
    /// The last is the one showing. When none is left, the program ends.
    screens: Vec<Box<dyn Screen>>,
    /// How many screens lie under the game being played.
    under_session: usize,
    clock: Clock,
    frame: Frame,
    /// How far the scenery is dimmed.
    shade: f32,
    /// Ticks since the top screen appeared, since anything changed, and since anything was pressed.
    age: u32,
    settled: u32,
    idle: u32,
    last_music: Option<Heard>,
}

impl Cabinet {
    /// At the title, or in the attract loop if the keyboard is a panel.
    pub fn new(store: Store, start: Start) -> Self {
        let context = Context::new(store, start);
        let (screens, under_session, clock, frame, age, settled, idle, last_music) =
            Default::default();
        let mut cabinet = Self {
            context,
            screens,
            under_session,
            clock,
            frame,
            shade: 1.0,
            age,
            settled,
            idle,
            last_music,
        };
        cabinet.go(Go::Home);
        cabinet
    }

    /// Goes straight into a game, which is also recorded into the file that `record` opens.
    pub fn play(
        &mut self,
        rom: &'static Rom,
        choice: Choice,
        record: impl FnOnce() -> Result<Option<File>>,
    ) -> Result<()> {
        let roster = self.context.roster(choice.players.unwrap_or(1));
        let mut session = Session::start(Plan { rom, choice, roster }, &mut self.context)?;
        if let Some(file) = record()? {
            session.record_into(file)?;
        }
        self.go(Go::Play(Box::new(session)));
        Ok(())
    }

    /// Goes straight into the game of this kind that was left last.
    pub fn resume(&mut self, rom: &'static Rom) -> Result<()> {
        let left = self.context.unfinished(rom).next().map(|it| it.replay.clone());
        let replay =
            left.ok_or_else(|| anyhow!("no game of {} has been left unfinished", rom.info.title))?;
        let session = Session::resume(rom, &replay, &mut self.context)?;
        self.go(Go::Play(Box::new(session)));
        Ok(())
    }

    /// Goes straight into a room, with `people` at this machine and perhaps its own server. The
    /// first match is also recorded into `file`.
    pub fn visit(
        &mut self,
        client: Client,
        server: Option<Server>,
        people: usize,
        file: Option<File>,
    ) {
        self.go(Go::push(Lobby::new(client, server, people, file)));
    }

    /// Shows a replay, and ends when the viewer is left.
    pub fn watch(&mut self, playback: Playback, path: PathBuf) -> Result<()> {
        self.screens = vec![Box::new(Viewer::new(playback, path)?)];
        Ok(())
    }

    /// Takes an event from a device.
    pub fn handle(&mut self, event: Event) {
        let (playing, context) = (self.pace() == Pace::Playing, &mut self.context);
        match &event {
            Event::FocusLost => context.interruption = Some("The window lost focus"),
            Event::PadLost(id) if context.controls.slot_of(*id).is_some() => {
                context.interruption = Some("A pad was unplugged");
            }
            // Alt+Enter, except on a panel, where both keys are buttons.
            Event::Key(key, true)
                if key.name() == "enter" && !context.is_arcade() && context.holds_alt() =>
            {
                return context.toggle_fullscreen();
            }
            Event::Key(key, true) if key.name() == "f4" && context.holds_alt() => {
                return self.go(Go::Quit);
            }
            _ => {}
        }
        // A stick that trembles at rest is not a reason to draw.
        if !matches!(event, Event::Pad(_, _, value) if value < 0.5) {
            self.settled = 0;
        }
        self.context.controls.handle(event, playing);
    }

    /// Runs the ticks that fall due.
    pub fn advance(&mut self, elapsed: Duration) {
        for _ in 0..self.clock.advance(elapsed) {
            self.tick();
        }
    }

    /// What the host should do, since it last asked.
    pub fn requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.context.requests)
    }

    /// Whether the player has quit.
    pub fn is_closed(&self) -> bool {
        self.screens.is_empty()
    }

    /// Whether the last frame drawn is still right, so that the host can sleep.
    pub fn is_still(&self) -> bool {
        self.pace() == Pace::Still && self.settled > SETTLING_TICKS
    }

    /// Whether anyone is watching or playing, so that the screen should not blank.
    pub fn wants_screen_on(&self) -> bool {
        self.context.is_arcade()
            || self.pace() != Pace::Still && self.idle < IDLE_TICKS
            || self.pace() == Pace::Watching
    }

    /// What is showing, for the window's title.
    pub fn screen_name(&self) -> &'static str {
        self.screens.last().map_or("", |screen| screen.name())
    }

    /// Width over height of the area that must be visible now.
    pub fn aspect(&self) -> f32 {
        self.stage().map_or(MENU_ASPECT, |stage| stage.aspect)
    }

    /// The effects that the player has chosen.
    pub fn look(&self) -> Look {
        self.context.store.settings().picture
    }

    /// How the picture is turned.
    pub fn rotation(&self) -> Rotation {
        self.context.rotation
    }

    /// Whether the window should fill the screen.
    pub fn is_fullscreen(&self) -> bool {
        self.context.fullscreen
    }

    /// What is saved.
    pub fn store(&mut self) -> &mut Store {
        &mut self.context.store
    }

    /// Shows a message for a few seconds.
    pub fn notify(&mut self, message: String) {
        self.context.notify(message);
    }

    /// How long each stage of the host's last frame took, for the debug view.
    pub fn report_stages(&mut self, stages: &[(&'static str, Duration)]) {
        stages.clone_into(&mut self.context.stages);
    }

    /// The picture of this moment. `cell` is a character's size in view units, in a terminal.
    pub fn draw(&mut self, viewport: &Viewport, medium: Medium, cell: glam::Vec2) -> &Frame {
        self.context.metrics = Metrics { corner: viewport.corner, medium, cell };
        let (context, fraction) = (&self.context, self.clock.fraction());
        let (mut frame, stage) = (std::mem::take(&mut self.frame), self.stage());
        let seconds = context.seconds() + fraction * TICK;
        match &stage {
            Some(stage) => stage
                .draw(&mut frame, View { fraction, debug: context.debug, ..viewport.view(medium) }),
            None => sunset::draw(&mut frame, &context.metrics, seconds),
        }
        if let Some(screen) = self.screens.last() {
            // The game's text would tangle with a menu's, and its lights shine through the panels.
            if screen.shade() > 0.0 {
                frame.picture.hud.clear();
                frame.picture.lights.clear();
            }
            frame.picture.fade = 1.0 - (1.0 - frame.picture.fade) * (1.0 - self.shade);
            screen.preview(&mut frame);
            let mut ui = Ui::new(
                &mut frame.picture.hud,
                context.metrics,
                seconds,
                (self.age as f32 + fraction) * TICK,
            );
            screen.draw(context, &mut ui);
            overlay::draw(context, stage.map(|stage| stage.timeline), screen.pace(), &mut ui);
        }
        self.frame = frame;
        &self.frame
    }

    fn pace(&self) -> Pace {
        self.screens.last().map_or(Pace::Still, |screen| screen.pace())
    }

    fn stage(&self) -> Option<Stage<'_>> {
        let own = self.screens.last().and_then(|screen| screen.stage());
        own.or(self.context.session.as_ref().map(Session::stage)).or(self
            .context
            .demo
            .as_ref()
            .map(|demo| demo.stage()))
    }

    fn tick(&mut self) {
        let is_watching = self.screens.last().is_some_and(|screen| screen.stage().is_some());
        let context = &mut self.context;
        context.begin_tick();
        if let Some(demo) =
            context.demo.as_mut().filter(|_| context.session.is_none() && !is_watching)
        {
            demo.step();
        }
        let is_touched = context.controls.down().next().is_some() || context.controls.pointer_moved;
        self.idle = if is_touched { 0 } else { self.idle.saturating_add(1) };
        (self.age, self.settled) = (self.age.saturating_add(1), self.settled.saturating_add(1));

        let go =
            self.short_cuts().or_else(|| Some(self.screens.last_mut()?.tick(&mut self.context)));
        self.go(go.unwrap_or(Go::Stay));
        if let Some(screen) = self.screens.last() {
            self.shade += (screen.shade() - self.shade) * 0.2;
        }

        let (is_playing, context) = (self.pace() == Pace::Playing, &mut self.context);
        context.notice_typing(is_playing);
        if self.last_music.replace(context.music) != Some(context.music) {
            context.requests.push(Request::Hear(context.music));
        }
        if context.end_tick() {
            self.settled = 0;
        }
    }

    /// What happens on any screen.
    fn short_cuts(&mut self) -> Option<Go> {
        let (pace, name) = (self.pace(), self.screen_name());
        let service = self.screens.iter().position(|screen| screen.name() == Operator::NAME);
        let context = &mut self.context;
        context.in_service = service.is_some();
        if context.is_arcade() && self.idle > IDLE_TICKS && name != Attract::NAME {
            return Some(Go::Home);
        }
        if pace == Pace::Capturing {
            return None;
        }
        let key = |name| {
            context.controls.fresh().any(|(_, control): (_, &Control)| control.name() == name)
        };
        let [debug, fullscreen, screenshot, operator, escape] =
            ["f3", "f11", "f12", "tab", "escape"].map(key);
        context.debug ^= debug;
        if fullscreen {
            context.toggle_fullscreen();
        }
        if screenshot {
            context.requests.push(Request::Screenshot);
        }
        if let Some(session) = context.reload_level() {
            return Some(Go::Play(Box::new(session)));
        }
        if !context.is_arcade() {
            return None;
        }

        (0..context.controls.pressers(Action::Coin).count()).for_each(|_| context.take_coin());
        if operator {
            let Some(depth) = service else { return Some(Go::push(Operator::default())) };
            self.screens.truncate(depth + 1);
            return Some(Go::Back);
        }
        (escape && service.is_none() && !context.store.settings().cabinet.lock_quit)
            .then_some(Go::Quit)
    }

    fn go(&mut self, go: Go) {
        let context = &mut self.context;
        if matches!(go, Go::Play(_) | Go::Leave | Go::Home | Go::Quit) {
            self.shade = 1.0;
            if let Some(session) = context.session.take() {
                context.store.note(session.close());
                self.screens.truncate(self.under_session);
            }
        }
        match go {
            Go::Stay => return,
            Go::Push(screen) => self.screens.push(screen),
            Go::Swap(screen) => {
                self.screens.pop();
                self.screens.push(screen);
            }
            Go::Back => _ = self.screens.pop(),
            Go::Play(session) => {
                context.controls.holds = session.plan.rom.info.holds;
                self.under_session = self.screens.len();
                self.screens.push(Box::new(Play::new(&session)));
                context.session = Some(*session);
            }
            Go::Leave if !context.is_arcade() => {}
            Go::Leave | Go::Home => {
                context.demo = None;
                self.screens = vec![if context.is_arcade() {
                    Box::new(Attract::default())
                } else {
                    Box::new(Title::default())
                }];
            }
            Go::Quit => self.screens.clear(),
        }
        context.controls.spend_presses();
        (self.age, self.settled) = (0, 0);
    }
}

/// However the program ends, the game being played is left with a whole replay.
impl Drop for Cabinet {
    fn drop(&mut self) {
        self.go(Go::Quit);
    }
}

/// What plays when nothing else does.
const MENU_MUSIC: Heard = Heard::Music { bank: Bank::CABINET, song: "menu", intensity: 1.0 };
