//! The meter, and the shots and recoil that it pays for.

use serde::{Deserialize, Serialize};
use vectorcade_kit::{Button, Pad};

use super::{NeonFire, Ship, Shot, Tick, age, effects};
use crate::content::tuning;

const WHINE_TICKS: u32 = 5;

/// The button that began a charge, and whose release will fire it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Trigger {
    /// Ahead.
    Fire,
    /// Away from the way the stick points.
    Boost,
}

impl Trigger {
    pub fn button(self) -> Button {
        match self {
            Self::Fire => Button::Fire,
            Self::Boost => Button::Alt,
        }
    }
}

impl Ship {
    /// The way a shot would leave now.
    pub fn muzzle_direction(&self) -> glam::Vec2 {
        if self.trigger == Some(Trigger::Boost) { -self.heading } else { self.facing }
    }

    pub(super) fn regenerate(&mut self, meter: &tuning::Meter, damped: bool, seconds: f32) {
        age(&mut self.since_shot, seconds);
        if damped {
            // The refill starts afresh outside.
            self.since_shot = self.since_shot.min(meter.regen_delay);
        }
        let resting = (self.since_shot - meter.regen_delay).min(self.since_hurt - meter.hit_delay);
        if self.trigger.is_none() && resting > 0.0 {
            let rate = meter.regen_rate + meter.regen_gain * resting;
            self.meter = (self.meter + rate * seconds).min(meter.full);
        }
    }
}

impl NeonFire {
    pub(super) fn work_gun(&mut self, seat: usize, pad: Pad, tick: &mut Tick) {
        let (ship, meter) = (&mut self.ships[seat], &tick.tuning.meter);
        let spare = (ship.meter - meter.floor).max(0.0);
        let held = |trigger: &Trigger| pad.holds(trigger.button());
        match ship.trigger {
            None if spare >= meter.press_cost => {
                ship.trigger = [Trigger::Fire, Trigger::Boost].into_iter().find(held);
                if ship.trigger.is_some() {
                    ship.meter -= meter.press_cost;
                    ship.charge = meter.press_charge;
                }
            }
            None => {}
            Some(trigger) if held(&trigger) => {
                let drawn = (meter.charge_rate * tick.seconds).min(spare);
                ship.meter -= drawn;
                ship.charge += drawn;
                if self.elapsed.is_multiple_of(WHINE_TICKS) {
                    effects::charging(tick.cues, ship, ship.charge / meter.full);
                }
            }
            Some(_) => {
                let (shot, charge) = (&tick.tuning.shot, ship.charge);
                let direction = ship.muzzle_direction();
                ship.kick = -direction * shot.recoil_at(charge);
                ship.velocity += ship.kick;
                (ship.trigger, ship.charge, ship.since_shot) = (None, 0.0, 0.0);
                effects::ship_fired(tick.cues, ship, direction, charge / meter.full);
                // It starts inside the hull, and so never beyond a wall.
                let at = ship.at + direction * tick.tuning.ship.radius * 0.7;
                self.add_shot(Shot {
                    at,
                    velocity: direction * shot.speed_at(charge),
                    damage: charge,
                    range: shot.range_at(charge),
                    seat: Some(seat),
                });
            }
        }
    }
}
