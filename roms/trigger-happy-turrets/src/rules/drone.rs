//! Flying, picking up scrap and setting turrets down.

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};
use vectorcade_kit::{Button, Cue, Cues, Pad, Particle, Pointer, TICK};

use super::{MOST_LEVEL, TriggerHappyTurrets, Turret};
use crate::{
    content::{Content, Species, Tuning},
    palette,
};

/// The second button chooses if it is let go sooner, and fast-forwards if not.
const TAP_TICKS: u32 = 20;
/// The drone mends within this of the safehouse.
const WORKSHOP: f32 = 0.8;
/// After a hit, so that one volley or one crossfire is one mistake.
const SHIELD_TICKS: u32 = 30;
const MOST_TURRETS: usize = 60;

/// What can be clicked along the bottom of the screen: each one's middle, in view units.
pub const BUTTONS: [(Control, Vec2); 4] = [
    (Control::Choose(Species::Cat), vec2(-0.98, -0.87)),
    (Control::Choose(Species::Horse), vec2(-0.36, -0.87)),
    (Control::Choose(Species::Roomba), vec2(0.26, -0.87)),
    (Control::Hurry, vec2(0.88, -0.87)),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    Choose(Species),
    Hurry,
}

impl Control {
    /// From a button's middle to its corner.
    pub const HALF: Vec2 = vec2(0.29, 0.085);
}

pub fn control_at(pointer: Pointer) -> Option<Control> {
    BUTTONS
        .into_iter()
        .find(|(_, middle)| (pointer.position() - middle).abs().cmple(Control::HALF).all())
        .map(|it| it.0)
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Drone {
    pub at: Vec2,
    pub velocity: Vec2,
    pub facing: Vec2,
    pub health: f32,
    pub losses: u32,
    /// The tick until which nothing more can hurt it.
    shielded: u32,
    pub choice: Option<Species>,
    /// Why the last turret could not be set down, and when.
    pub refusal: Option<(Refusal, u32)>,
    pub hurries: bool,
    /// The pointer, if it has moved since the stick last did.
    pub pointer: Option<Pointer>,
    order: Order,
    /// The controls a tick ago, and for how long the second button has been down.
    last_pointer: Option<Pointer>,
    buttons: u8,
    alt_ticks: u32,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
enum Order {
    Steer(Vec2),
    /// And set down what is chosen, on arriving.
    FlyTo(Vec2),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    TooDear,
    NoRoom,
    FullyGrown,
    TooMany,
}

impl Drone {
    pub(super) fn new(at: Vec2, tuning: &Tuning) -> Self {
        let (velocity, losses, refusal, hurries, pointer, last_pointer, buttons, alt_ticks) =
            Default::default();
        let (facing, health, choice, order) =
            (Vec2::NEG_X, tuning.drone.health, Some(Species::Cat), Order::Steer(Vec2::ZERO));
        Self {
            at,
            velocity,
            facing,
            health,
            losses,
            shielded: 0,
            choice,
            refusal,
            hurries,
            pointer,
            order,
            last_pointer,
            buttons,
            alt_ticks,
        }
    }

    pub fn is_flying(&self) -> bool {
        self.health > 0.0
    }

    pub fn is_moving(&self, tuning: &Tuning) -> bool {
        self.is_flying() && self.velocity.length() > tuning.drone.still
    }

    /// Where a turret would go: under the pointer, or else under the drone.
    pub fn site(&self, content: &Content) -> Vec2 {
        let pointed = self
            .pointer
            .and_then(|it| content.map.camera.projection().unproject(it.position(), 0.0));
        content.map.kept_in(pointed.unwrap_or(self.at))
    }
}

impl TriggerHappyTurrets {
    pub(super) fn take_orders(
        &mut self,
        seat: usize,
        pad: Pad,
        content: &Content,
        cues: &mut Cues,
    ) {
        let (drone, stick) = (&mut self.drones[seat], pad.movement.vector());
        let pressed = Pad { buttons: pad.buttons & !drone.buttons, ..pad };
        let is_pointing =
            stick == Vec2::ZERO && (drone.pointer.is_some() || pad.pointer != drone.last_pointer);
        (drone.pointer, drone.last_pointer, drone.buttons) =
            (pad.pointer.filter(|_| is_pointing), pad.pointer, pad.buttons);
        let control = drone.pointer.and_then(control_at);

        let was_tapped = !pad.holds(Button::Alt) && (1..TAP_TICKS).contains(&drone.alt_ticks);
        drone.alt_ticks =
            if pad.holds(Button::Alt) { drone.alt_ticks.saturating_add(1) } else { 0 };
        drone.hurries = drone.alt_ticks >= TAP_TICKS
            || pad.holds(Button::Third)
            || pad.holds(Button::Fire) && control == Some(Control::Hurry);
        let choice = match (control, drone.choice) {
            (Some(Control::Choose(species)), chosen) if pressed.holds(Button::Fire) => {
                Some(species).filter(|&it| Some(it) != chosen)
            }
            (_, None) if was_tapped => Some(Species::Cat),
            (_, Some(chosen)) if was_tapped => Species::ALL.get(chosen as usize + 1).copied(),
            (_, chosen) => chosen,
        };
        if std::mem::replace(&mut drone.choice, choice) != choice {
            cues.announce("choose");
        }

        // With a pointer it flies only while the button is held, so that it can freeze as quickly.
        let is_led = drone.pointer.is_some() && control.is_none() && pad.holds(Button::Fire);
        drone.order = if is_led { Order::FlyTo(drone.site(content)) } else { Order::Steer(stick) };
        if drone.pointer.is_none() && pressed.holds(Button::Fire) {
            self.deploy(seat, content, cues);
        }
    }

    pub(super) fn fly(&mut self, seat: usize, content: &Content, cues: &mut Cues) {
        let (Content { tuning, map }, drone) = (content, &mut self.drones[seat]);
        if !drone.is_flying() {
            return;
        }
        let (stick, has_arrived) = match drone.order {
            Order::Steer(stick) => (stick, false),
            Order::FlyTo(to) if to.distance(drone.at) < 0.15 => (Vec2::ZERO, true),
            Order::FlyTo(to) => {
                ((to - drone.at).normalize() * (0.35 + to.distance(drone.at)).min(1.0), false)
            }
        };
        let before = drone.at;
        drone.at =
            map.kept_in(before + drone.velocity.lerp(stick * tuning.drone.speed, 0.36) * TICK);
        drone.velocity = (drone.at - before) / TICK;
        drone.facing = stick.try_normalize().unwrap_or(drone.facing);
        if map.gap_to_safehouse(drone.at) < WORKSHOP {
            drone.health = (drone.health + tuning.drone.repair * TICK).min(tuning.drone.health);
        }

        let at = drone.at;
        if has_arrived && drone.choice.is_some() {
            self.deploy(seat, content, cues);
            self.drones[seat].choice = None;
        }
        for scrap in Vec::from_iter(
            self.litter.extract_if(.., |scrap| scrap.at.distance(at) < tuning.drone.magnet),
        ) {
            self.scrap = self.scrap.saturating_add(scrap.worth);
            self.earn(scrap.worth as f32 * tuning.score.scrap);
            cues.push(Cue::pitched("scrap", at, 1.0 + (self.scrap % 40) as f32 / 80.0));
            cues.push(Cue::Points {
                at: scrap.at.extend(0.5),
                points: scrap.worth,
                colour: palette::HAZARD * 2.2,
            });
        }
    }

    /// Whether a turret can go in a cell, and which it would improve if one like it stands there.
    pub(crate) fn judge_site(
        &self,
        species: Species,
        at: Vec2,
        content: &Content,
    ) -> Result<Option<usize>, Refusal> {
        let is_there =
            |turret: &Turret| turret.species != Species::Roomba && turret.at == at.round();
        let there = self.turrets.iter().position(is_there).filter(|_| species != Species::Roomba);
        match there.map(|it| &self.turrets[it]) {
            _ if !content.map.is_open(at) => Err(Refusal::NoRoom),
            Some(turret) if turret.species != species => Err(Refusal::NoRoom),
            Some(turret) if turret.level >= MOST_LEVEL => Err(Refusal::FullyGrown),
            None if self.turrets.len() >= MOST_TURRETS => Err(Refusal::TooMany),
            _ if (self.scrap as f32) < content.tuning.gun(species).cost => Err(Refusal::TooDear),
            _ => Ok(there),
        }
    }

    fn deploy(&mut self, seat: usize, content: &Content, cues: &mut Cues) {
        let drone = &self.drones[seat];
        let at = if let Order::FlyTo(to) = drone.order { to } else { drone.at }.round();
        let Some(species) = drone.choice.filter(|_| drone.is_flying()) else { return };
        match self.judge_site(species, at, content) {
            Err(refusal) => {
                self.drones[seat].refusal = Some((refusal, self.ticks));
                return cues.announce("refuse");
            }
            // It sleeps again, so that whoever improved it can get away.
            Ok(Some(there)) => {
                self.turrets[there] = Turret {
                    level: self.turrets[there].level + 1,
                    ..Turret::new(species, at, drone.facing)
                }
            }
            Ok(None) => self.turrets.push(Turret::new(species, at, drone.facing)),
        }
        self.scrap -= content.tuning.gun(species).cost as u32;
        cues.sound(["miaow", "neigh", "boot"][species as usize], at);
        cues.push(Cue::Ripple { at, radius: 4.0, colour: palette::turret(species), life: 0.7 });
    }

    pub(super) fn hurt_drone(&mut self, seat: usize, hurt: f32, cues: &mut Cues) {
        let drone = &mut self.drones[seat];
        if self.ticks < drone.shielded {
            return;
        }
        drone.shielded = self.ticks.saturating_add(SHIELD_TICKS);
        let (at, colour) = (drone.at.extend(1.2), palette::drone(seat) * 2.4);
        drone.health = (drone.health - hurt).max(0.0);
        cues.sound(if drone.is_flying() { "ouch" } else { "crash" }, drone.at);
        cues.push(Cue::burst(at, 2.0, 18, Particle::Spark, colour, 0.5));
        cues.push(Cue::Shake { distance: 0.14, life: 0.3 });
        cues.push(Cue::Pulse { strength: 0.2, tint: palette::ALARM, life: 0.35 });
        if !drone.is_flying() {
            (drone.losses, drone.velocity) = (drone.losses.saturating_add(1), Vec2::ZERO);
            cues.push(Cue::Flare { at, radius: 1.5, colour, life: 0.8 });
            cues.push(Cue::burst(at, 5.0, 24, Particle::Triangle(0.14), colour, 1.4));
        }
    }
}
