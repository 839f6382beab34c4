//! Walking, refilling, finding upgrades, being hurt, and fainting.

use glam::{FloatExt, Vec2, vec2};
use serde::{Deserialize, Serialize};
use vectorcade_kit::{Button, Cue, Cues, Pad, Particle, TICK, math::ticks};

use super::{Errand, HoseWoes, Kind, News, Nozzle, Phase};
use crate::{
    content::{Content, Tuning},
    garden::{HOME, HOUSE},
    palette,
};

pub const RADIUS: f32 = 0.7;
pub const TAP_REACH: f32 = 2.6;
const UPGRADE_REACH: f32 = 2.0;
/// With one stick, the hose turns to a pest that is within this cosine of where it points.
const LOCK_ON: f32 = 0.82;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Gardener {
    pub at: Vec2,
    pub velocity: Vec2,
    /// A unit vector, and how far off the pointer is, if there is one.
    pub aim: Vec2,
    pub range: Option<f32>,
    /// How far the legs have walked.
    pub stride: f32,
    pub hearts: f32,
    /// Ticks until another hurt counts.
    pub mercy: u32,
    pub water: f32,
    pub is_refilling: bool,
    pub is_spraying: bool,
    pub nozzle: Nozzle,
    /// Whether each path's upgrade has been found.
    pub found: [bool; 4],
    /// Ticks until the next drop.
    pub reload: u32,
}

/// What made the gardener faint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    Bee,
    Snail,
    Sack,
    Spreader,
}

impl Gardener {
    pub fn new(tuning: &Tuning) -> Self {
        Self {
            at: vec2(0.0, -HOUSE.y - 2.0),
            velocity: Vec2::ZERO,
            aim: Vec2::X,
            range: None,
            stride: 0.0,
            hearts: tuning.gardener.hearts,
            mercy: 0,
            water: tuning.tank.size,
            is_refilling: false,
            is_spraying: false,
            nozzle: Nozzle::Hose,
            found: [false; 4],
            reload: 0,
        }
    }

    pub fn capacity(&self, tuning: &Tuning) -> f32 {
        tuning.tank.size + tuning.tank.upgrade * self.found.iter().filter(|&&it| it).count() as f32
    }
}

impl HoseWoes {
    pub(super) fn walk(&mut self, tuning: &Tuning, pad: Pad, cues: &mut Cues) {
        self.take_aim(pad);
        let (gardener, walking) = (&mut self.gardener, &tuning.gardener);
        let depth = ((self.fertiliser.depth_at(gardener.at) - 0.35) / 0.4).clamp(0.0, 1.0);
        let pace = walking.speed
            * 1.0.lerp(walking.wading, depth)
            * if gardener.is_spraying { walking.spraying } else { 1.0 };
        let recoil = gardener.aim
            * gardener.nozzle.spray(tuning).recoil
            * f32::from(gardener.is_spraying && gardener.water > 0.0);
        gardener.velocity = gardener.velocity.lerp(pad.movement.vector() * pace - recoil, 0.22);

        let mut at = gardener.at + gardener.velocity * TICK;
        for pest in self.pests.iter().filter(|pest| pest.blocks()) {
            let room = RADIUS + pest.kind.radius();
            if at.distance_squared(pest.at) < room * room {
                at = pest.at + (at - pest.at).normalize_or(Vec2::NEG_Y) * room;
            }
        }
        let (at, steps) = (self.garden.settle(at, RADIUS), (gardener.stride / 1.6) as u32);
        gardener.stride = (gardener.stride + at.distance(gardener.at)) % 3200.0;
        (gardener.at, gardener.mercy) = (at, gardener.mercy.saturating_sub(1));
        if (gardener.stride / 1.6) as u32 != steps {
            cues.push(Cue::pitched(
                if depth > 0.5 { "squelch" } else { "step" },
                at,
                1.0 + 0.12 * (steps % 2) as f32,
            ));
        }
        self.refill(tuning, cues);
        self.find_upgrades(tuning, cues);
    }

    fn take_aim(&mut self, pad: Pad) {
        let at = self.gardener.at;
        let pointed = pad
            .pointer
            .and_then(|it| self.camera.projection().unproject(it.position(), 0.0))
            .map(|it| it - at);
        let pointed = pointed.filter(|_| pad.aim.direction().is_none());
        let facing = pad.movement.direction().unwrap_or(self.gardener.aim);
        let wanted =
            pad.aim.direction().or(pointed.and_then(Vec2::try_normalize)).unwrap_or_else(|| {
                let in_sight =
                    self.pests.iter().filter(|pest| pest.is_up() && pad.holds(Button::Fire));
                let ways = in_sight.map(|pest| pest.at - at).filter(|way| {
                    way.length() < 8.0 && way.normalize_or_zero().dot(facing) > LOCK_ON
                });
                let turned =
                    ways.min_by(|a, b| a.length().total_cmp(&b.length())).unwrap_or(facing);
                // An eight-way stick sweeps between its directions.
                self.gardener.aim.rotate_towards(turned, 0.16).normalize_or(Vec2::X)
            });
        (self.gardener.aim, self.gardener.range) = (wanted, pointed.map(Vec2::length));
    }

    fn refill(&mut self, tuning: &Tuning, cues: &mut Cues) {
        let gardener = &mut self.gardener;
        let is_at_water = gardener.at.length() < HOME
            || self.garden.plan.taps.iter().any(|tap| tap.distance(gardener.at) < TAP_REACH);
        let capacity = gardener.capacity(tuning);
        gardener.is_refilling = is_at_water && gardener.water < capacity - 1.0;
        if gardener.is_refilling && self.ticks.is_multiple_of(9) {
            cues.push(Cue::pitched("glug", gardener.at, 0.8 + gardener.water / capacity));
        }
        if is_at_water {
            gardener.water = (gardener.water + tuning.tank.refill * TICK).min(capacity);
        }
        if is_at_water && self.errand != Errand::SeeHimOff && gardener.mercy == 0 {
            gardener.hearts =
                (gardener.hearts + TICK / tuning.gardener.healing).min(tuning.gardener.hearts);
        }
    }

    fn find_upgrades(&mut self, tuning: &Tuning, cues: &mut Cues) {
        for (path, nozzle) in Nozzle::UPGRADES.into_iter().enumerate() {
            let (at, gardener) = (self.garden.plan.tip(path), &mut self.gardener);
            if !gardener.found[path] && at.distance(gardener.at) < UPGRADE_REACH {
                (gardener.found[path], gardener.nozzle) = (true, nozzle);
                (gardener.water, self.news) =
                    (gardener.capacity(tuning), (News::Found(nozzle), self.ticks));
                self.earn(tuning.score.upgrade, at, cues);
                cues.announce("upgrade");
                cues.push(Cue::Ring {
                    at: at.extend(0.4),
                    radius: 6.0,
                    colour: palette::SUN * 2.0,
                    life: 0.8,
                });
                cues.push(Cue::burst(
                    at.extend(1.0),
                    6.0,
                    40,
                    Particle::Spark,
                    palette::SUN * 2.4,
                    1.0,
                ));
            }
        }
    }

    pub(super) fn hurt(&mut self, from: Vec2, cause: Cause, tuning: &Tuning, cues: &mut Cues) {
        let gardener = &mut self.gardener;
        if gardener.mercy > 0 || self.phase != Phase::Gardening {
            return;
        }
        (gardener.hearts, gardener.mercy) =
            ((gardener.hearts.ceil() - 1.0).max(0.0), ticks(tuning.gardener.mercy));
        gardener.velocity = (gardener.at - from).normalize_or(Vec2::NEG_Y) * 22.0;
        cues.sound("ouch", gardener.at);
        cues.push(Cue::Pulse { strength: 0.3, tint: palette::HEART, life: 0.4 });
        cues.push(Cue::Shake { distance: 0.25, life: 0.35 });
        cues.push(Cue::burst(
            gardener.at.extend(1.5),
            3.0,
            16,
            Particle::Spark,
            palette::HEART * 2.4,
            0.5,
        ));
        if gardener.hearts <= 0.0 {
            cues.announce("faint");
            (self.faints, gardener.is_spraying, gardener.velocity) =
                (self.faints.saturating_add(1), false, Vec2::ZERO);
            self.drops.clear();
            self.lives = self.lives.map(|[left, credit]| [left.saturating_sub(1), credit]);
            self.enter(if matches!(self.lives, Some([0, _])) {
                Phase::Lost(cause)
            } else {
                Phase::Fainting(cause)
            });
        }
    }

    /// In the same place, so that fainting is no way home, and with ground to win back.
    pub(super) fn come_round(&mut self, content: &Content) {
        let (tuning, at) = (&content.tuning, self.gardener.at);
        self.fertiliser.change(&self.garden, at, tuning.fainting.creep, 900.0, 0);
        self.fertiliser.change(&self.garden, at, 3.2, -900.0, 0);
        self.points = self.points.saturating_sub(tuning.fainting.points as i64);
        self.gardener.water *= 1.0 - tuning.fainting.water;
        (self.gardener.hearts, self.gardener.mercy) =
            (tuning.gardener.hearts, 2 * ticks(tuning.gardener.mercy));
        self.pests.retain(|pest| pest.kind != Kind::Bee);
        self.sacks.clear();
    }
}
