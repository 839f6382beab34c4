//! The last encounter. He circles the house on his spreader and throws sacks; a third soaked, he
//! charges as well; and at two thirds he lets his bees out.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use vectorcade_kit::{Cue, Cues, Particle, TICK, math::ticks};

use super::{Cause, HoseWoes, Kind, Pest, Phase};
use crate::{content::Tuning, garden::LAWN, palette};

/// The radius of his circuit.
const CIRCUIT: f32 = LAWN - 3.0;
/// Seconds of circling between charges, and of a charge.
const CIRCLING: f32 = 6.0;
pub const CHARGING: f32 = 1.1;
const MOST_BEES: usize = 3;

/// What a bee or the neighbour is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tactic {
    Roam,
    /// Its heading is fixed, and shown.
    WindUp,
    Charge,
}

/// In the air.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Sack {
    pub from: Vec2,
    pub to: Vec2,
    pub age: u32,
}

/// On the far side of the house from the gardener.
pub fn arrive(tuning: &Tuning, gardener: Vec2) -> Pest {
    Pest::new(Kind::Neighbour, -gardener.normalize_or(Vec2::X) * CIRCUIT, tuning)
}

impl HoseWoes {
    pub(super) fn drive(&mut self, him: &mut Pest, tuning: &Tuning, cues: &mut Cues) {
        let (habits, seconds) = (&tuning.neighbour, him.ticks as f32 * TICK);
        let stage = (3.0 - 3.0 * him.health / habits.health).floor();
        let speed = match him.tactic {
            Tactic::Roam => {
                let round = him.at.normalize_or(Vec2::X);
                let wanted = round.perp() + round * (CIRCUIT - him.at.length()).clamp(-2.0, 2.0);
                him.heading = him.heading.rotate_towards(wanted, 0.08).normalize_or(Vec2::X);
                if him.ticks.is_multiple_of(ticks(habits.throw * (1.0 - 0.2 * stage)).max(1)) {
                    self.throw_sack(him.at, stage, tuning, cues);
                }
                if stage >= 1.0 && seconds > CIRCLING {
                    him.heading = (self.gardener.at - him.at).normalize_or(Vec2::X);
                    him.begin(Tactic::WindUp);
                    cues.sound("rev", him.at);
                }
                habits.speed
            }
            Tactic::WindUp if seconds >= habits.windup => {
                him.begin(Tactic::Charge);
                0.0
            }
            Tactic::Charge if seconds >= CHARGING => {
                him.begin(Tactic::Roam);
                let bees = self
                    .pests
                    .iter()
                    .filter(|it| it.kind == Kind::Bee && it.at.length() < 2.0 * LAWN)
                    .count();
                (bees..MOST_BEES)
                    .take(2)
                    .filter(|_| stage >= 2.0)
                    .for_each(|_| self.release_bee(him.at, tuning, cues));
                0.0
            }
            Tactic::WindUp => 0.0,
            Tactic::Charge => habits.charge,
        };
        him.velocity = him.heading * speed;
        him.at = self
            .garden
            .settle((him.at + him.velocity * TICK).clamp_length_max(LAWN), him.kind.radius());
        self.fertiliser.change(&self.garden, him.at - him.heading * 2.0, 1.7, 22.0, self.ticks);
        self.touch(him, Cause::Spreader, tuning, cues);
    }

    /// At where the gardener is and, later on, at where they are going.
    fn throw_sack(&mut self, from: Vec2, stage: f32, tuning: &Tuning, cues: &mut Cues) {
        let ahead = self.gardener.at + self.gardener.velocity * tuning.neighbour.flight;
        let targets = [Some(self.gardener.at), (stage >= 1.0).then_some(ahead)];
        self.sacks.extend(targets.into_iter().flatten().map(|to| Sack { from, to, age: 0 }));
        cues.push(Cue::pitched("lob", from, 0.6));
    }

    pub(super) fn land_sacks(&mut self, tuning: &Tuning, cues: &mut Cues) {
        let habits = &tuning.neighbour;
        self.sacks.iter_mut().for_each(|sack| sack.age = sack.age.saturating_add(1));
        for Sack { to, .. } in
            Vec::from_iter(self.sacks.extract_if(.., |sack| sack.age >= ticks(habits.flight)))
        {
            self.fertiliser.change(&self.garden, to, habits.splat + 0.5, 500.0, 0);
            cues.sound("splat", to);
            cues.push(Cue::burst(
                to.extend(0.5),
                habits.splat * 1.5,
                30,
                Particle::Spark,
                palette::GOO * 2.6,
                0.7,
            ));
            if to.distance(self.gardener.at) < habits.splat * 0.85 {
                self.hurt(to, Cause::Sack, tuning, cues);
            }
        }
    }

    pub(super) fn win(&mut self, at: Vec2, tuning: &Tuning, cues: &mut Cues) {
        let spare = (tuning.score.par - self.ticks as f32 * TICK).max(0.0);
        self.earn(tuning.score.neighbour + 10.0 * spare, at, cues);
        self.enter(Phase::Ending);
    }
}
