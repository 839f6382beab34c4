//! A design being played: its bodies, its rules firing, and its goal.

mod goal;
mod physics;

use glam::Vec2;
use physics::Contact;
use serde::{Deserialize, Serialize};
use vectorcade_kit::{TICK, math::ticks};

use crate::{
    content::Tuning,
    design::{Deed, Design, FIELD, Hue, Hull, Property, Rule, Start, When},
};

/// The pointer is over a body within this far of its edge.
pub const FINGER: f32 = 0.15;
/// The elastic pulls no harder past this length.
const TAUT: f32 = 3.5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct World {
    pub bodies: Vec<Body>,
    contacts: Vec<Contact>,
    pub ticks: u32,
    /// For how many ticks the goal has been met.
    pub held: u32,
    /// The [`Rule::bit`] of each rule that fired in the last tick.
    pub fired: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Body {
    pub kind: usize,
    pub hull: Hull,
    pub at: Vec2,
    pub velocity: Vec2,
    /// The acceleration that lasting rules give it.
    pub push: Vec2,
    pub hue: Hue,
    pub falls: bool,
    pub frozen: bool,
    pub follows: bool,
    /// Unknown until the first tick, so that being far from the start counts as becoming so.
    pub is_near: Option<bool>,
    pub is_hovered: bool,
}

/// The pointer, in the field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Hand {
    pub at: Vec2,
    pub clicks: bool,
}

/// Something to see and hear.
#[derive(Clone, Copy, Debug)]
pub enum Happening {
    /// Something was done to a body, once.
    Done(Body, Deed),
    /// A body struck something at a place, at a speed.
    Knock(Body, Vec2, f32),
}

impl World {
    pub fn new(design: &Design) -> Self {
        let bodies = design.kinds.iter().enumerate().flat_map(|(index, kind)| {
            kind.places.iter().map(move |&at| Body {
                kind: index,
                hull: kind.hull(),
                at: kind.hull().kept_in(at),
                velocity: Vec2::ZERO,
                push: Vec2::ZERO,
                hue: kind.hue,
                falls: kind.falls,
                frozen: kind.start == Start::Frozen,
                follows: kind.start == Start::Following,
                is_near: None,
                is_hovered: false,
            })
        });
        Self { bodies: bodies.collect(), contacts: Vec::new(), ticks: 0, held: 0, fired: 0 }
    }

    pub fn is_won(&self, design: &Design) -> bool {
        self.held > ticks(design.goal.hold)
    }

    pub fn is_over(&self, design: &Design) -> bool {
        self.is_won(design) || self.ticks >= ticks(design.seconds)
    }

    pub fn seconds_left(&self, design: &Design) -> f32 {
        (design.seconds - self.ticks as f32 * TICK).max(0.0)
    }

    /// About what a tick costs.
    pub fn work(&self) -> u32 {
        (4 + self.bodies.len() + self.contacts.len()) as u32
    }

    /// Whether it is safe to step and draw.
    pub fn fits(&self, design: &Design) -> bool {
        let fits =
            |body: &Body| design.kinds.get(body.kind).is_some_and(|it| it.hull() == body.hull);
        self.bodies.len() == design.kinds.iter().map(|kind| kind.places.len()).sum::<usize>()
            && self.bodies.iter().all(fits)
    }

    /// A tick that nobody watches.
    pub fn rehearse(&mut self, design: &Design, tuning: &Tuning, hand: Hand) {
        self.step(design, tuning, hand, &mut |_| {});
    }

    pub fn step(
        &mut self,
        design: &Design,
        tuning: &Tuning,
        hand: Hand,
        notice: &mut dyn FnMut(Happening),
    ) {
        let mut firing = Firing { design, tuning, hand, notice, fired: 0 };
        firing.sense(&mut self.bodies);

        let pull = |body: &Body| {
            let weight = Vec2::NEG_Y * tuning.physics.gravity * f32::from(body.falls);
            let stretch = (hand.at.clamp(-FIELD, FIELD) - body.at).clamp_length_max(TAUT);
            let elastic =
                stretch * tuning.rules.elastic - body.velocity * tuning.rules.elastic_drag;
            body.push + weight + elastic * f32::from(body.follows)
        };
        for knock in physics::advance(&mut self.bodies, &mut self.contacts, &tuning.physics, pull) {
            (firing.notice)(Happening::Knock(self.bodies[knock.body], knock.at, knock.speed));
            if let Some(other) = knock.other {
                firing.collide(&mut self.bodies, knock.body, other);
                firing.collide(&mut self.bodies, other, knock.body);
            }
        }
        self.fired = firing.fired;
        self.ticks = self.ticks.saturating_add(1);
        self.held = if self.meets_goal(design) { self.held.saturating_add(1) } else { 0 };
    }
}

/// One tick's firing of the rules.
struct Firing<'a> {
    design: &'a Design,
    tuning: &'a Tuning,
    hand: Hand,
    notice: &'a mut dyn FnMut(Happening),
    fired: u64,
}

impl Firing<'_> {
    /// Fires the rules that are about the pointer.
    fn sense(&mut self, bodies: &mut [Body]) {
        let at = self.hand.at;
        let gap = |body: &Body| body.hull.gap(at - body.at).0;
        // A click goes to one body, of those that take any notice of it.
        let takes_clicks = |body: &Body| self.design.kinds[body.kind].takes_clicks();
        let clickable =
            (0..bodies.len()).filter(|&it| self.hand.clicks && takes_clicks(&bodies[it]));
        let clicked = clickable.min_by(|&a, &b| gap(&bodies[a]).total_cmp(&gap(&bodies[b])));

        for (index, body) in bodies.iter_mut().enumerate() {
            let (was_near, was_hovered, gap) = (body.is_near, body.is_hovered, gap(body));
            let (is_near, is_hovered) = (gap < self.tuning.rules.near, gap < FINGER);
            (body.is_near, body.is_hovered, body.push) = (Some(is_near), is_hovered, Vec2::ZERO);
            for (number, rule) in self.design.kinds[body.kind].rules.iter().enumerate() {
                let (holds, held) = match rule.when {
                    When::Near => (is_near, was_near == Some(true)),
                    When::Far => (!is_near, was_near == Some(false)),
                    When::Hover => (is_hovered, was_hovered),
                    When::Click => (is_hovered && clicked == Some(index), false),
                    When::Collision(_) => continue,
                };
                for effect in rule.then.iter().filter(|_| holds) {
                    self.fired |= Rule::bit(body.kind, number);
                    self.act(effect.deed, rule.when.lasts(), !held, body);
                }
            }
        }
    }

    fn collide(&mut self, bodies: &mut [Body], own: usize, other: usize) {
        let (kind, other_kind) = (bodies[own].kind, bodies[other].kind);
        for (number, rule) in self.design.kinds[kind].rules.iter().enumerate() {
            if matches!(rule.when, When::Collision(with) if with.is_none_or(|it| it == other_kind))
            {
                self.fired |= Rule::bit(kind, number);
                for effect in &rule.then {
                    self.act(
                        effect.deed,
                        false,
                        true,
                        &mut bodies[if effect.to_other { other } else { own }],
                    );
                }
            }
        }
    }

    /// An input that lasts pushes all the while, but paints and toggles only as it begins.
    fn act(&mut self, deed: Deed, lasts: bool, begins: bool, body: &mut Body) {
        let way = match deed {
            Deed::MoveX(strength) => Vec2::X * strength,
            Deed::MoveY(strength) => Vec2::Y * strength,
            Deed::Repel(strength) => (body.at - self.hand.at).normalize_or(Vec2::Y) * strength,
            Deed::Colour(hue) if begins && body.hue != hue => {
                body.hue = hue;
                return (self.notice)(Happening::Done(*body, deed));
            }
            Deed::Toggle(property) if begins => {
                *match property {
                    Property::Gravity => &mut body.falls,
                    Property::Freeze => &mut body.frozen,
                    Property::Follow => &mut body.follows,
                } ^= true;
                return (self.notice)(Happening::Done(*body, deed));
            }
            Deed::Colour(_) | Deed::Toggle(_) => return,
        };
        if lasts {
            body.push += way * self.tuning.rules.push;
        } else {
            body.velocity += way * self.tuning.rules.kick;
            (self.notice)(Happening::Done(*body, deed));
        }
    }
}
