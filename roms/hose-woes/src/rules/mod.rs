//! A run, from the garden's plan to the neighbour's defeat.

mod fertiliser;
mod gardener;
mod neighbour;
mod pests;
mod water;

use std::sync::Arc;

pub use fertiliser::{CLEAR, Fertiliser};
pub use gardener::{Cause, Gardener, RADIUS, TAP_REACH};
use glam::{Vec2, Vec3};
pub use neighbour::{CHARGING, Sack, Tactic};
pub use pests::{Kind, Pest};
use serde::{Deserialize, Serialize};
use vectorcade_kit::{Button, Camera, Cue, Cues, Event, Input, Pad, Rng, Setup, TICK, math::ticks};
pub use water::{Drop, Nozzle, Sprinkler};

use crate::{
    content::Content,
    garden::{Garden, HOME, Plan},
    palette,
};

/// How long each scene lasts, in seconds.
pub const OPENING: f32 = 13.0;
pub const FAINTING: f32 = 4.0;
pub const ENDING: f32 = 9.0;

/// Hose Woes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct HoseWoes {
    pub(crate) rng: Rng,
    pub(crate) phase: Phase,
    pub(crate) phase_ticks: u32,
    /// Of gardening.
    pub(crate) ticks: u32,
    buttons: u8,
    pub(crate) camera: Camera,
    pub(crate) garden: Arc<Garden>,
    pub(crate) fertiliser: Fertiliser,
    pub(crate) gardener: Gardener,
    pub(crate) drops: Vec<Drop>,
    pub(crate) sprinklers: Vec<Sprinkler>,
    pub(crate) pests: Vec<Pest>,
    pub(crate) sacks: Vec<Sack>,
    pub(crate) errand: Errand,
    /// The latest news, and the tick when it came.
    pub(crate) news: (News, u32),
    /// Apart from those for ground that is clear.
    pub(crate) points: i64,
    pub(crate) faints: u32,
    /// How many more lose the game, in a cabinet, and how many a credit buys.
    pub(crate) lives: Option<[u32; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    Preview,
    Opening,
    Gardening,
    Fainting(Cause),
    Ending,
    Lost(Cause),
}

/// What there is left to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Errand {
    Clear,
    GoHome,
    SeeHimOff,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum News {
    None,
    Found(Nozzle),
    Errand,
}

impl HoseWoes {
    pub(crate) fn new(content: &Content, setup: &Setup) -> Self {
        Self::sow(content, Rng::new(setup.seed, 0), setup.lives.map(|lives| [lives; 2]))
    }

    fn sow(content: &Content, mut rng: Rng, lives: Option<[u32; 2]>) -> Self {
        let garden = Garden::new(Plan::grow(&content.level.paths, &mut rng));
        let gardener = Gardener::new(&content.tuning);
        Self {
            phase: Phase::Preview,
            phase_ticks: 0,
            ticks: 0,
            buttons: 0,
            camera: Camera {
                target: gardener.at.extend(0.0),
                distance: 42.0,
                reach: 11.0,
                tilt: 0.62,
                turn: 0.0,
            },
            fertiliser: Fertiliser::new(&garden),
            gardener,
            drops: Vec::new(),
            sprinklers: Vec::new(),
            pests: pests::infest(&garden, content, &mut rng),
            sacks: Vec::new(),
            errand: Errand::Clear,
            news: (News::None, 0),
            points: 0,
            faints: 0,
            lives,
            garden: garden.into(),
            rng,
        }
    }

    pub(crate) fn advance(&mut self, content: &Content, input: &Input, cues: &mut Cues) {
        let pad = input.pads[0];
        let pressed = Pad { buttons: pad.buttons & !self.buttons, ..pad };
        self.phase_ticks = self.phase_ticks.saturating_add(1);
        match self.phase {
            Phase::Preview if pressed.holds(Button::Alt) => {
                *self = Self::sow(content, self.rng.clone(), self.lives);
                cues.announce("page");
            }
            Phase::Preview if pressed.holds(Button::Fire) => self.enter(Phase::Opening),
            Phase::Opening if pressed.buttons != 0 || self.seconds_in_phase() >= OPENING => {
                self.enter(Phase::Gardening);
            }
            Phase::Opening | Phase::Ending => self.sound_the_scene(cues),
            Phase::Gardening => self.garden_on(content, pad, pressed, cues),
            Phase::Fainting(_) if self.phase_ticks == ticks(FAINTING * 0.75) => {
                self.come_round(content);
            }
            Phase::Fainting(_) if self.seconds_in_phase() >= FAINTING => {
                self.enter(Phase::Gardening);
            }
            Phase::Lost(cause) if input.event == Some(Event::Continue) => {
                self.lives = self.lives.map(|[_, credit]| [credit; 2]);
                self.points = -i64::from(self.ground_points(content));
                self.enter(Phase::Fainting(cause));
            }
            _ => {}
        }
        self.buttons = pad.buttons;
    }

    pub(crate) fn seconds_in_phase(&self) -> f32 {
        self.phase_ticks as f32 * TICK
    }

    /// From 0 to 100.
    pub(crate) fn share_clear(&self) -> f32 {
        100.0 * self.fertiliser.clear as f32 / self.garden.area as f32
    }

    pub(crate) fn score(&self, content: &Content) -> u32 {
        let total = self.points.saturating_add(self.ground_points(content).into());
        total.clamp(0, u32::MAX.into()) as u32 * u32::from(self.ticks > 0)
    }

    pub(crate) fn is_consistent(&self) -> bool {
        let is_near = |at: Vec2| at.abs().max_element() < 1000.0;
        self.fertiliser.depths.is_like(&self.garden.room)
            && self.garden.area > 0
            && is_near(self.camera.target.truncate())
            && (5.0..=20.0).contains(&self.camera.reach)
            && is_near(self.gardener.at)
    }

    fn ground_points(&self, content: &Content) -> u32 {
        (self.fertiliser.clear as f32 * content.tuning.score.cell) as u32
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.phase_ticks) = (phase, 0);
    }

    fn earn(&mut self, points: f32, at: Vec2, cues: &mut Cues) {
        self.points = self.points.saturating_add(points as i64);
        cues.push(Cue::Points {
            at: at.extend(2.0),
            points: points as u32,
            colour: palette::SUN * 2.0,
        });
    }

    fn garden_on(&mut self, content: &Content, pad: Pad, pressed: Pad, cues: &mut Cues) {
        self.ticks = self.ticks.saturating_add(1);
        self.walk(&content.tuning, pad, cues);
        self.use_hose(&content.tuning, pad, pressed, cues);
        self.fly_drops(&content.tuning, cues);
        self.stir_pests(&content.tuning, cues);
        self.land_sacks(&content.tuning, cues);

        let ahead = self.gardener.at + self.gardener.aim * 1.6;
        self.camera.target = self.camera.target.lerp(ahead.extend(0.0) + Vec3::Y, 0.07);
        let next = match self.errand {
            Errand::Clear if self.share_clear() >= content.level.share => Errand::GoHome,
            Errand::GoHome if self.gardener.at.length() < HOME => Errand::SeeHimOff,
            same => same,
        };
        if std::mem::replace(&mut self.errand, next) != next {
            self.news = (News::Errand, self.ticks);
            cues.announce(if next == Errand::GoHome { "fanfare" } else { "laugh" });
            self.pests.extend(
                (next == Errand::SeeHimOff)
                    .then(|| neighbour::arrive(&content.tuning, self.gardener.at)),
            );
        }
    }

    fn sound_the_scene(&self, cues: &mut Cues) {
        let beats: &[(f32, &str)] = match self.phase {
            Phase::Opening => {
                &[(4.2, "laugh"), (6.6, "splat"), (7.6, "sprout"), (8.4, "sprout"), (9.4, "buzz")]
            }
            _ => &[(0.6, "burst"), (3.6, "fanfare")],
        };
        beats
            .iter()
            .filter(|beat| ticks(beat.0) == self.phase_ticks)
            .for_each(|beat| cues.announce(beat.1));
    }
}
