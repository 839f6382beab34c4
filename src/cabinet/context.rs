//! What every screen can reach.

use std::{collections::VecDeque, time::Duration};

use anyhow::Result;
use vectorcade_kit::{Rng, TICK, TICKS_PER_SECOND};

use super::{
    MENU_MUSIC,
    demo::Demo,
    party::Party,
    screen::Go,
    session::{Plan, Session},
    ui::Metrics,
};
use crate::{
    audio::{Bank, Heard, listen},
    input::{Controls, Nav, Profile, Source},
    machine::Rom,
    roms::ROMS,
    show::Rotation,
    store::{Settings, Store, Unfinished},
    timeline::Timeline,
};

const NOTICE_TICKS: u32 = 5 * TICKS_PER_SECOND;
/// More than this waiting would be shown too late to mean anything; all are logged.
const MOST_NOTICES: usize = 3;

/// How the cabinet is switched on.
#[derive(Clone, Copy)]
pub struct Start {
    /// What the keyboard is. A panel makes it an arcade cabinet.
    pub profile: Profile,
    /// The one game to offer, if not all.
    pub only: Option<&'static Rom>,
    /// Fill the screen, whatever the settings say.
    pub fullscreen: bool,
    /// Turn the picture so, whatever the settings say.
    pub rotation: Option<Rotation>,
    /// Begin with the debug view on.
    pub debug: bool,
    /// Seeds the choice of each game's seed.
    pub entropy: u64,
}

/// Something for the host to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// Play this.
    Hear(Heard),
    /// Shake the pad with this id, at a strength from 0 to 1, for this long.
    Rumble(usize, f32, Duration),
    /// Save the next frame.
    Screenshot,
    /// Write this where an operator will find it.
    Log(String),
}

pub struct Context {
    pub store: Store,
    pub controls: Controls,
    pub nav: Nav,
    /// Of the last frame drawn, which is what the pointer is pointing at.
    pub metrics: Metrics,
    pub session: Option<Session>,
    pub demo: Option<Demo>,
    /// Who the players have said they are, until the cabinet is left to its attract loop.
    pub party: Party,
    pub requests: Vec<Request>,
    /// What should be playing after this tick.
    pub music: Heard,
    /// Why play should pause, if it should.
    pub interruption: Option<&'static str>,
    /// The first is showing, for this many more ticks.
    pub notices: VecDeque<(String, u32)>,
    pub stages: Vec<(&'static str, Duration)>,
    pub debug: bool,
    /// Whether the operator's menu is open, or a screen from it.
    pub in_service: bool,
    pub fullscreen: bool,
    pub rotation: Rotation,
    pub rng: Rng,
    only: Option<&'static Rom>,
    ticks: u32,
}

impl Context {
    pub fn new(store: Store, start: Start) -> Self {
        let settings = store.settings();
        let mut context = Self {
            controls: Controls::new(
                start.profile,
                settings.controls.clone(),
                settings.pads.dead_zone,
            ),
            nav: Nav::default(),
            metrics: Metrics::default(),
            session: None,
            demo: None,
            party: Party::default(),
            requests: Vec::new(),
            music: MENU_MUSIC,
            interruption: None,
            notices: VecDeque::new(),
            stages: Vec::new(),
            debug: start.debug,
            in_service: false,
            fullscreen: start.fullscreen
                || settings.window.fullscreen
                || start.profile == Profile::Panel,
            rotation: start.rotation.unwrap_or(settings.window.rotate),
            rng: Rng::new(start.entropy, 0),
            only: start.only,
            ticks: 0,
            store,
        };
        context.apply_settings();
        context
    }

    pub fn begin_tick(&mut self) {
        self.ticks = self.ticks.wrapping_add(1);
        self.nav.update(&self.controls);
        self.music = if self.session.is_some() { Heard::Hush } else { MENU_MUSIC };
        if let Some(session) = &mut self.session {
            session.is_moving = false;
        }
    }

    /// Gives the keys to a game that wants text, or takes them back. A panel's are never text.
    pub fn notice_typing(&mut self, is_playing: bool) {
        let wants_text = self.session.as_ref().is_some_and(|it| it.timeline.machine.is_typing());
        let is_text = wants_text && is_playing && !self.is_arcade();
        // The key that ends the typing is still down, and must not be a button as well.
        if std::mem::replace(&mut self.controls.keys_are_text, is_text) != is_text {
            self.controls.spend_presses();
        }
    }

    /// Whether a notice came or went.
    pub fn end_tick(&mut self) -> bool {
        self.controls.end_tick();
        self.interruption = None;
        for complaint in std::mem::take(&mut self.store.complaints) {
            self.warn(complaint);
        }
        let Some((_, left)) = self.notices.front_mut() else { return false };
        *left -= 1;
        let left = *left;
        if left == 0 {
            self.notices.pop_front();
        }
        left == 0 || left == NOTICE_TICKS - 1
    }

    /// For animation. It wraps every hour, so that it stays exact in a cabinet left on.
    pub fn seconds(&self) -> f32 {
        (self.ticks % (3600 * TICKS_PER_SECOND)) as f32 * TICK
    }

    pub fn is_arcade(&self) -> bool {
        self.controls.profile == Profile::Panel
    }

    /// The games on offer; never none.
    pub fn roms(&self) -> Vec<&'static Rom> {
        let hidden = &self.store.settings().cabinet.hidden_games;
        let is_hidden = |rom: &Rom| {
            self.is_arcade() && hidden.iter().any(|id| id.eq_ignore_ascii_case(rom.info.id))
        };
        let shown = Vec::from_iter(ROMS.iter().filter(|rom| !is_hidden(rom)));
        self.only
            .map_or(if shown.is_empty() { ROMS.iter().collect() } else { shown }, |rom| vec![rom])
    }

    /// Who holds what when nobody has said: one player has everything, and several go by number.
    pub fn roster(&self, people: usize) -> Vec<Vec<Source>> {
        let of_seat = |seat| {
            self.controls
                .profile
                .sources()
                .filter(|source| people == 1 || source.seat() == seat)
                .collect()
        };
        (0..people.min(vectorcade_kit::MAX_SEATS)).map(of_seat).collect()
    }

    /// The games of this kind that can be resumed, the latest first.
    pub fn unfinished(&self, rom: &Rom) -> impl Iterator<Item = &Unfinished> {
        self.store
            .progress()
            .unfinished
            .iter()
            .filter(move |it| it.rom == rom.info.id && !self.is_arcade())
    }

    /// Starts a game, or says why it cannot.
    pub fn launch(&mut self, plan: Plan) -> Go {
        let session = Session::start(plan, self);
        self.or_warn(session).map_or(Go::Stay, |session| Go::Play(Box::new(session)))
    }

    /// The game again, if its level's file has been saved since it started and is sound.
    pub fn reload_level(&mut self) -> Option<Session> {
        let plan =
            self.session.as_mut().filter(|_| self.ticks.is_multiple_of(10))?.plan_if_edited()?;
        self.notices.clear();
        let session = Session::start(plan, self);
        let mut session = self.or_warn(session)?;
        session.waits = true;
        self.notify("Level reloaded".into());
        Some(session)
    }

    pub fn beep(&mut self, name: &'static str) {
        self.requests.push(Request::Hear(Heard::Sound {
            bank: Bank::CABINET,
            name,
            pan: 0.0,
            volume: 1.0,
            pitch: 1.0,
        }));
    }

    /// Plays what was heard of a tick: see [`heard`].
    pub fn hear(&mut self, heard: Vec<Heard>) {
        for heard in heard {
            match heard {
                Heard::Music { .. } => self.music = heard,
                _ => self.requests.push(Request::Hear(heard)),
            }
        }
    }

    pub fn notify(&mut self, message: String) {
        if self.notices.len() < MOST_NOTICES {
            self.notices.push_back((message, NOTICE_TICKS));
        }
    }

    /// A notice that is logged as well.
    pub fn warn(&mut self, message: String) {
        self.requests.push(Request::Log(message.clone()));
        self.notify(message);
    }

    pub fn or_warn<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.warn(format!("{error:#}"))).ok()
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.store.change_settings(change);
        self.apply_settings();
    }

    pub fn toggle_fullscreen(&mut self) {
        self.fullscreen = !self.fullscreen;
        let fullscreen = self.fullscreen;
        self.change_settings(|settings| settings.window.fullscreen = fullscreen);
    }

    pub fn holds_alt(&self) -> bool {
        self.controls.down().any(|(_, control)| control.name().starts_with("alt"))
    }

    /// How many games have been paid for; `None` if they are free.
    pub fn credits(&self) -> Option<u32> {
        let cabinet = &self.store.settings().cabinet;
        (self.is_arcade() && !cabinet.free_play)
            .then(|| self.store.progress().coins / cabinet.coins_per_credit)
    }

    pub fn can_afford(&self, credits: usize) -> bool {
        self.credits().is_none_or(|paid| paid as usize >= credits)
    }

    pub fn take_coin(&mut self) {
        self.beep("coin");
        let counts = self.credits().is_some();
        self.store.change_progress(move |progress| {
            progress.coins = progress.coins.saturating_add(counts.into());
            progress.coins_taken = progress.coins_taken.saturating_add(1);
        });
    }

    /// Takes the credits, or says that they are wanting.
    pub fn spend(&mut self, credits: usize) -> bool {
        let affordable = self.can_afford(credits);
        if !affordable {
            self.beep("refuse");
        } else if self.credits().is_some() {
            let coins = credits as u32 * self.store.settings().cabinet.coins_per_credit;
            self.store.change_progress(move |progress| {
                progress.coins = progress.coins.saturating_sub(coins);
            });
        }
        affordable
    }

    fn apply_settings(&mut self) {
        let settings = self.store.settings();
        self.controls.bindings.clone_from(&settings.controls);
        self.controls.dead_zone = settings.pads.dead_zone;
        self.requests.push(Request::Hear(Heard::Volumes {
            effects: settings.sound.effects,
            music: settings.sound.music,
        }));
    }
}

/// The music and the sounds of a game's last tick.
pub fn heard(rom: &Rom, timeline: &Timeline) -> Vec<Heard> {
    listen(Bank::of(&rom.info), timeline).collect()
}
