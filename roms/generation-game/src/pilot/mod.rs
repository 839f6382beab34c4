//! Plays any design, knowing nothing of its rules but what they do.
//!
//! While it carries out one plan for a third of a second, it tries others from where that will
//! leave things, and takes up the best. The longer it goes without progress, the more it tries and
//! the further it looks.

mod chart;

use chart::Chart;
use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};
use vectorcade_kit::{Rng, Skill};

use crate::{
    content::Tuning,
    design::{Aim, Design, FIELD},
    screen::{reachable, start_hand},
    world::{Hand, World},
};

/// Ticks between changes of plan.
const PERIOD: u32 = 20;
/// Ticks between two clicks, at the least.
const CLICK_TICKS: u32 = 8;
/// What a win is worth, in units of distance from the goal.
const WIN: f32 = 100.0;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pilot {
    rng: Rng,
    chart: Chart,
    /// Units that the hand moves in a tick.
    speed: f32,
    /// The most work that a tick may take, on average, and what is in hand of that.
    allowance: u32,
    credit: i64,
    arm: Arm,
    outlook: Option<Outlook>,
    least_distance: f32,
    /// Periods since that was bettered.
    pub stalled: u32,
}

/// Where the plan in hand will leave things, and the best way found to go on from there.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Outlook {
    world: World,
    best: Arm,
    score: f32,
    tries: u32,
}

/// The hand, and the gestures that it has yet to make. The last goes on for ever.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Arm {
    at: Vec2,
    plan: [Gesture; 3],
    elapsed: u32,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Gesture {
    /// What `offset` is from, if not the middle of the field.
    body: Option<usize>,
    offset: Vec2,
    /// Whether it clicks on arriving, which ends it.
    clicks: bool,
    ticks: u32,
}

impl Pilot {
    /// The same skill and design always play alike, so what the generator has won, the bot wins.
    pub fn new(skill: Skill, design: &Design) -> Self {
        let at = start_hand().at;
        let (speed, allowance) = match skill {
            Skill::Novice => (0.12, 1000),
            Skill::Casual => (0.22, 3000),
            Skill::Expert => (0.35, 9000),
        };
        let arm = Arm {
            at,
            plan: [Gesture { body: None, offset: at, clicks: false, ticks: 1 }; 3],
            elapsed: 0,
        };
        Self {
            rng: Rng::new(0, 1),
            chart: Chart::new(design),
            speed,
            allowance,
            credit: 0,
            arm,
            outlook: None,
            least_distance: f32::MAX,
            stalled: 0,
        }
    }

    pub fn fits(&self, design: &Design) -> bool {
        self.outlook.as_ref().is_none_or(|outlook| outlook.world.fits(design))
    }

    /// The hand for the next tick, and the work that it took to choose.
    pub fn hand(&mut self, world: &World, design: &Design, tuning: &Tuning) -> (Hand, u32) {
        self.credit = self.credit.min(0) + i64::from(self.allowance);
        let before = self.credit;
        let mut outlook = match self.outlook.take() {
            Some(outlook) if !world.ticks.is_multiple_of(PERIOD) => outlook,
            last => self.look_ahead(last, world, design, tuning),
        };
        let due = self.tries_due() * (world.ticks % PERIOD + 1) / PERIOD;
        while outlook.tries < due && self.credit > 0 && !outlook.world.is_won(design) {
            let arm = self.vary(&outlook, design, tuning);
            let score = self.score(arm, &outlook.world, design, tuning);
            if score > outlook.score {
                (outlook.best, outlook.score) = (arm, score);
            }
            outlook.tries += 1;
        }
        self.outlook = Some(outlook);
        (self.arm.reach(world, self.speed), (before - self.credit) as u32)
    }

    /// In a period.
    fn tries_due(&self) -> u32 {
        10 + 12 * self.stalled.min(30)
    }

    fn look_ahead(
        &mut self,
        last: Option<Outlook>,
        world: &World,
        design: &Design,
        tuning: &Tuning,
    ) -> Outlook {
        self.arm = last.map_or(self.arm, |outlook| outlook.best);
        let distance = self.chart.distance(world, design);
        if distance < self.least_distance - 0.03 || world.held > 0 {
            (self.least_distance, self.stalled) = (distance, 0);
        } else {
            self.stalled += 1;
        }
        let (mut world, mut arm) = (world.clone(), self.arm);
        for _ in 0..PERIOD {
            self.rehearse(&mut arm, &mut world, design, tuning);
        }
        // Stuck for long, it gives up its plan for the better of two others, however poor.
        let is_stuck = self.stalled % 8 == 7;
        let score = if is_stuck || self.credit <= 0 {
            f32::MIN
        } else {
            self.score(arm, &world, design, tuning)
        };
        Outlook { world, best: arm, score, tries: if is_stuck { self.tries_due() - 2 } else { 0 } }
    }

    fn rehearse(&mut self, arm: &mut Arm, world: &mut World, design: &Design, tuning: &Tuning) {
        self.credit -= i64::from(world.work());
        world.rehearse(design, tuning, arm.reach(world, self.speed));
    }

    /// Later moments count for more, so that a plan may lose ground at first.
    fn score(&mut self, mut arm: Arm, world: &World, design: &Design, tuning: &Tuning) -> f32 {
        let (mut world, looks) = (world.clone(), 6 + self.stalled.min(8));
        let (mut total, mut weights) = (0.0, 0.0);
        for look in 1..=looks {
            for _ in 0..15 {
                self.rehearse(&mut arm, &mut world, design, tuning);
                if world.is_won(design) {
                    return WIN + world.seconds_left(design);
                }
            }
            let weight = (look * look) as f32;
            (total, weights) =
                (total + self.chart.distance(&world, design) * weight, weights + weight);
        }
        -total / weights
    }

    /// A new plan, or the best with one gesture changed.
    fn vary(&mut self, outlook: &Outlook, design: &Design, tuning: &Tuning) -> Arm {
        let (mut arm, dice) = (outlook.best, self.rng.below(10));
        let [first, second, third] = [(); 3].map(|()| self.gesture(&outlook.world, design, tuning));
        let nudge = self.rng.direction() * self.rng.range(0.1..1.2);
        match dice {
            0..3 => arm.plan = [first; 3],
            3..5 => arm.plan = [first, second, second],
            5 => arm.plan = [first, second, third],
            6 => arm.plan = [first, arm.plan[0], arm.plan[1]],
            7 => arm.plan = [arm.plan[0], first, first],
            _ => arm.plan.iter_mut().filter(|it| !it.clicks).for_each(|it| it.offset += nudge),
        }
        arm
    }

    fn gesture(&mut self, world: &World, design: &Design, tuning: &Tuning) -> Gesture {
        let rng = &mut self.rng;
        let ticks = 15 + rng.below(50);
        let lagging = world
            .subjects(design)
            .map(|(index, _)| index)
            .filter(|&it| world.shortfall(design, it) > 0.0);
        let mut bodies = Vec::from_iter(lagging);
        if bodies.is_empty() || rng.chance(0.3) {
            bodies = Vec::from_iter(0..world.bodies.len());
        }
        let anywhere = vec2(rng.range(-1.0..1.0), rng.range(-1.0..1.0)) * FIELD * 1.1;
        let Some(&index) =
            bodies.get(rng.below(bodies.len() as u32) as usize).filter(|_| rng.chance(0.7))
        else {
            let offset = match design.goal.aim {
                Aim::Above(_) if rng.chance(0.4) => anywhere.with_y(FIELD.y),
                Aim::Zone { centre, .. } if rng.chance(0.4) => centre + anywhere * 0.1,
                _ => anywhere,
            };
            return Gesture { body: None, offset, clicks: false, ticks };
        };
        // From any side, or from the one that would send it towards another body.
        let (body, other) =
            (&world.bodies[index], &world.bodies[rng.below(world.bodies.len() as u32) as usize]);
        let behind = (body.at - other.at).normalize_or_zero() * 6.0 * f32::from(rng.chance(0.5));
        let way = (behind + rng.direction()).normalize_or(Vec2::Y);
        let (offset, clicks) = match rng.below(5) {
            0 | 1 if design.kinds[body.kind].takes_clicks() => (way * body.hull.radius * 0.8, true),
            0 | 2 => (way * body.hull.radius * 0.5, false),
            _ => (way * (body.hull.radius + tuning.rules.near * rng.range(0.2..1.25)), false),
        };
        Gesture { body: Some(index), offset, clicks, ticks }
    }
}

impl Arm {
    fn reach(&mut self, world: &World, speed: f32) -> Hand {
        let gesture = self.plan[0];
        let from = gesture.body.and_then(|it| world.bodies.get(it)).map_or(Vec2::ZERO, |it| it.at);
        let target = (from + gesture.offset).clamp(-FIELD, FIELD);
        let clicks = gesture.clicks
            && self.elapsed >= CLICK_TICKS
            && self.at.distance_squared(target) <= speed * speed;
        self.at = reachable(self.at.move_towards(target, speed));
        self.elapsed += 1;
        if clicks || !gesture.clicks && self.elapsed >= gesture.ticks {
            let [_, second, third] = self.plan;
            (self.plan, self.elapsed) = ([second, third, Gesture { clicks: false, ..third }], 0);
        }
        Hand { at: self.at, clicks }
    }
}
