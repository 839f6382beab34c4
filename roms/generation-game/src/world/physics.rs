//! Moves bodies and keeps them apart.
//!
//! Contacts are found once a tick, a little before they touch, and solved as stiff damped springs
//! over four substeps. Each starts from the impulse that it needed last tick, which is what lets a
//! deep pile stand still. The method is Erin Catto's "soft step", without rotation.

use std::f32::consts::TAU;

use glam::Vec2;
use serde::{Deserialize, Serialize};
use vectorcade_kit::TICK;

use super::Body;
use crate::{content::Physics, design::FIELD};

const SUBSTEPS: usize = 4;
const SUBSTEP: f32 = TICK / SUBSTEPS as f32;
/// A contact's spring, in radians a second, and how heavily it is damped.
const STIFFNESS: f32 = TAU * 60.0;
const DAMPING: f32 = 10.0;
/// Overlaps are undone no faster than this, so that bodies placed in a heap do not explode.
const FASTEST_PARTING: f32 = 3.0;
/// Bodies closing more slowly do not bounce.
const SLOWEST_BOUNCE: f32 = 2.0;
/// Bodies that have touched go on touching until they are this far apart.
const SKIN: f32 = 0.03;
/// A body that would move less in a tick stays exactly where it is.
const STILL: f32 = 4e-4;
/// For each body; only a heap of overlaps reaches it.
const MOST_CONTACTS: usize = 8;
/// The way into each wall.
const WALLS: [Vec2; 4] = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];

/// What a contact keeps from one tick to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Contact {
    /// The lower index first. Those past the bodies' are walls.
    pair: [u16; 2],
    /// Along the normal, and across it.
    impulse: Vec2,
    is_touching: bool,
}

/// Two things that have begun to touch.
pub struct Knock {
    pub body: usize,
    /// None for a wall.
    pub other: Option<usize>,
    pub at: Vec2,
    pub speed: f32,
}

/// A body or a wall during a tick.
#[derive(Clone, Copy, Default)]
struct Mover {
    velocity: Vec2,
    pull: Vec2,
    moved: Vec2,
    per_mass: f32,
}

/// A contact during a tick.
struct Link {
    contact: Contact,
    /// From the first to the second.
    normal: Vec2,
    gap: f32,
    mass: f32,
    /// As the tick began.
    closing: f32,
    has_pushed: bool,
}

/// Advances a tick, with each body accelerated by its `pull`.
pub fn advance(
    bodies: &mut [Body],
    contacts: &mut Vec<Contact>,
    physics: &Physics,
    pull: impl Fn(&Body) -> Vec2,
) -> Vec<Knock> {
    let mover = |body: &Body| match body.frozen {
        true => Mover::default(),
        false => Mover {
            velocity: body.velocity.clamp_length_max(physics.top_speed),
            pull: pull(body),
            moved: Vec2::ZERO,
            // Mass goes by girth, not area, so that no body is heavy enough to crush another.
            per_mass: 1.0 / body.hull.half().element_sum(),
        },
    };
    let mut movers =
        Vec::from_iter(bodies.iter().map(mover).chain([Mover::default(); WALLS.len()]));
    let mut links = find_links(bodies, &movers, contacts);

    for _ in 0..SUBSTEPS {
        for mover in &mut movers[..bodies.len()] {
            mover.velocity += (mover.pull - mover.velocity * physics.drag) * SUBSTEP;
        }
        links.iter().for_each(|link| link.apply(link.contact.impulse, &mut movers));
        links.iter_mut().for_each(|link| link.solve(true, physics, &mut movers));
        movers[..bodies.len()].iter_mut().for_each(|mover| mover.moved += mover.velocity * SUBSTEP);
        // Again without the spring, so that undoing an overlap leaves no speed behind.
        links.iter_mut().for_each(|link| link.solve(false, physics, &mut movers));
    }
    for link in links.iter().filter(|link| link.has_pushed && link.closing > SLOWEST_BOUNCE) {
        let wanting = link.closing * physics.bounce - link.parting(&movers).x;
        link.apply(Vec2::X * wanting.max(0.0) * link.mass, &mut movers);
    }

    for (body, mover) in bodies.iter_mut().zip(&movers) {
        body.velocity = mover.velocity;
        if mover.moved.length_squared() > STILL * STILL {
            body.at = body.hull.kept_in(body.at + mover.moved);
        }
    }
    contacts.clear();
    let mut knocks = Vec::new();
    for Link { mut contact, normal, gap, closing, has_pushed, .. } in links {
        let ([body, other], was_touching) = (contact.pair.map(usize::from), contact.is_touching);
        contact.is_touching = has_pushed || was_touching && gap < SKIN;
        if contact.is_touching && !was_touching {
            let at = bodies[body].at + normal * bodies[body].hull.half();
            knocks.push(Knock {
                body,
                other: (other < bodies.len()).then_some(other),
                at,
                speed: closing,
            });
        }
        contacts.push(contact);
    }
    knocks
}

/// Every pair that could touch within the tick, in order, by a sweep from left to right.
fn find_links(bodies: &[Body], movers: &[Mover], before: &[Contact]) -> Vec<Link> {
    let reach = |index: usize| {
        let Mover { velocity, pull, .. } = movers[index];
        let way = (velocity + pull * TICK) * TICK;
        let margin = way.length_squared().sqrt() + SKIN;
        (bodies[index].at, bodies[index].hull.half() + margin, margin, index)
    };
    let mut boxes = Vec::from_iter((0..bodies.len()).map(reach));
    boxes.sort_by(|a, b| (a.0.x - a.1.x).total_cmp(&(b.0.x - b.1.x)));

    let mut links = Vec::with_capacity(before.len() + 4);
    let mut link = |pair: [usize; 2], (gap, normal): (f32, Vec2)| {
        let ([first, second], pair) = (pair.map(|it| movers[it]), pair.map(|it| it as u16));
        let per_mass = first.per_mass + second.per_mass;
        if per_mass > 0.0 && links.len() < bodies.len() * MOST_CONTACTS {
            let known = before.binary_search_by_key(&pair, |contact| contact.pair);
            let contact = known.map_or(Contact { pair, ..Contact::default() }, |it| before[it]);
            let closing = normal.dot(first.velocity - second.velocity);
            links.push(Link {
                contact,
                normal,
                gap,
                mass: 1.0 / per_mass,
                closing,
                has_pushed: false,
            });
        }
    };
    for (place, &(at, half, margin, index)) in boxes.iter().enumerate() {
        for (wall, way) in (bodies.len()..).zip(WALLS) {
            let gap = (FIELD - bodies[index].hull.half()).dot(way.abs()) - at.dot(way);
            if gap < margin {
                link([index, wall], (gap, way));
            }
        }
        let beside = boxes[place + 1..].iter().take_while(|it| it.0.x - it.1.x < at.x + half.x);
        for &(_, _, other_margin, other) in
            beside.filter(|it| (it.0.y - at.y).abs() < it.1.y + half.y)
        {
            let pair = [index.min(other), index.max(other)];
            let [first, second] = pair.map(|it| &bodies[it]);
            let apart = first.hull.round(second.hull).gap(second.at - first.at);
            if apart.0 < margin + other_margin {
                link(pair, apart);
            }
        }
    }
    links.sort_unstable_by_key(|link| link.contact.pair);
    links
}

impl Link {
    /// The second's velocity from the first: along the normal, and across it.
    #[inline]
    fn parting(&self, movers: &[Mover]) -> Vec2 {
        let [first, second] = self.contact.pair.map(usize::from);
        let velocity = movers[second].velocity - movers[first].velocity;
        Vec2::new(self.normal.dot(velocity), self.normal.perp_dot(velocity))
    }

    #[inline]
    fn apply(&self, impulse: Vec2, movers: &mut [Mover]) {
        let ([first, second], impulse) =
            (self.contact.pair.map(usize::from), self.normal.rotate(impulse));
        movers[first].velocity -= impulse * movers[first].per_mass;
        movers[second].velocity += impulse * movers[second].per_mass;
    }

    #[inline]
    fn solve(&mut self, with_spring: bool, physics: &Physics, movers: &mut [Mover]) {
        const SPRING: f32 = 2.0 * DAMPING + SUBSTEP * STIFFNESS;
        const SOFTNESS: f32 = 1.0 / (1.0 + SUBSTEP * STIFFNESS * SPRING);

        let ([first, second], before) = (self.contact.pair.map(usize::from), self.contact.impulse);
        let gap = self.gap + self.normal.dot(movers[second].moved - movers[first].moved);
        let (allowed, softness) = match gap > 0.0 {
            true => (gap / SUBSTEP, 0.0),
            false if with_spring => ((gap * STIFFNESS / SPRING).max(-FASTEST_PARTING), SOFTNESS),
            false => (0.0, 0.0),
        };
        let parting = self.parting(movers);
        let along = ((before.x - self.mass * (parting.x + allowed)) * (1.0 - softness)).max(0.0);
        let grip = along * physics.friction;
        self.contact.impulse =
            Vec2::new(along, (before.y - self.mass * parting.y).min(grip).max(-grip));
        self.has_pushed |= along > 0.0;
        self.apply(self.contact.impulse - before, movers);
    }
}
