//! The four bosses. Each follows the common cycle, and adds to it in each of three phases.

use std::f32::consts::TAU;

use glam::Vec2;

use super::{Act, Enemy, NeonFire, Tick, effects, trap::BEAM_RADIUS};
use crate::{
    content::{level::EnemyKind, tuning::Foe},
    space::{Capsule, Walls},
};

pub const STAGES: u8 = 3;
/// In turns a second.
const ARM_RATE: f32 = 0.075;
const BEAM_LENGTH: f32 = 24.0;
/// Seconds between the shots of Maelstrom's spiral.
const SPIRAL_INTERVAL: f32 = 0.42;
const THROES_TICKS: u32 = 11;

impl Enemy {
    /// The directions of `count` evenly spaced arms.
    pub fn arms(&self, count: u8) -> impl Iterator<Item = Vec2> + use<> {
        let slot = self.slot;
        (0..count)
            .map(move |arm| Vec2::from_angle((slot + f32::from(arm) / f32::from(count)) * TAU))
    }

    /// How many arms Maelstrom's spiral has.
    pub fn spiral_arms(&self) -> u8 {
        3 + self.stage
    }

    /// A boss's beams, which show as it winds up and burn as it attacks.
    pub fn beams(&self, walls: &Walls) -> impl Iterator<Item = Capsule> {
        let count = match (self.kind, self.stage, self.act) {
            (EnemyKind::Crucible, 2, Act::WindUp | Act::Attack) => 2,
            (EnemyKind::Eclipse, 2, Act::WindUp | Act::Attack) => 3,
            _ => 0,
        };
        self.arms(count).map(|way| walls.cast(self.at, way, BEAM_LENGTH, BEAM_RADIUS))
    }
}

impl NeonFire {
    pub(crate) fn boss(&self) -> Option<&Enemy> {
        self.enemies.iter().find(|enemy| enemy.kind.is_boss())
    }

    /// For a boss that has just been hurt. No blow skips a phase. Returns whether that was its last.
    pub(super) fn wear_boss(&mut self, index: usize, tick: &mut Tick) -> bool {
        let boss = &mut self.enemies[index];
        let stages_left = f32::from(STAGES.saturating_sub(boss.stage + 1));
        let floor = boss.kind.health(tick.tuning) * stages_left / f32::from(STAGES);
        if boss.health > floor {
            return false;
        }
        // It lives on through its last roar.
        (boss.health, boss.stage, boss.attacks) = (floor.max(0.01), STAGES.min(boss.stage + 1), 0);
        boss.begin(Act::Roar, tick.tuning.enemies.roar);
        let boss = *boss;
        effects::boss_roared(tick.cues, &boss, self.may_flash());
        boss.stage == STAGES
    }

    /// `began` is the act that it has just begun.
    pub(super) fn work_boss(
        &mut self,
        boss: &mut Enemy,
        foe: &Foe,
        began: Option<Act>,
        tick: &mut Tick,
    ) {
        boss.slot = (boss.slot + ARM_RATE * tick.seconds).fract();
        if boss.stage == STAGES {
            if began.is_some() {
                boss.health = 0.0;
                self.swarm.drain(..).for_each(|mite| effects::mite_popped(tick.cues, mite.at));
            } else if self.phase_ticks.is_multiple_of(THROES_TICKS) {
                effects::boss_throes(tick.cues, boss, self.phase_ticks);
            }
            return;
        }
        match boss.kind {
            EnemyKind::Anvil => self.anvil(boss, foe, began, tick),
            EnemyKind::Maelstrom => self.maelstrom(boss, foe, began, tick),
            EnemyKind::Crucible if began == Some(Act::Attack) => self.crucible(boss, foe, tick),
            EnemyKind::Eclipse if began == Some(Act::Attack) => self.eclipse(boss, foe, tick),
            _ => {}
        }
        if boss.act == Act::Attack {
            for beam in boss.beams(&tick.content.walls) {
                for seat in 0..self.ships.len() {
                    if beam.reaches(self.ships[seat].at, tick.tuning.ship.radius) {
                        self.hurt(seat, tick.tuning.traps.beam_damage, tick);
                    }
                }
            }
        }
    }

    /// One charge, then two with shrapnel, then three and a brood, before it lies open.
    fn anvil(&mut self, boss: &mut Enemy, foe: &Foe, began: Option<Act>, tick: &mut Tick) {
        if began != Some(Act::Stunned) {
            return;
        }
        if boss.attacks < boss.stage {
            boss.attacks += 1;
            boss.begin(Act::Stalk, 0.0);
            self.ring(boss, &Foe { force: 6.0, damage: foe.damage / 3.0, ..*foe }, 10);
        } else {
            boss.attacks = 0;
            if boss.stage == 2 {
                self.hatch(boss.at, 5, tick);
            }
        }
    }

    /// It spits a spiral, and then opens to breathe in: a shot both hurts it and breaks its pull.
    fn maelstrom(&mut self, boss: &mut Enemy, foe: &Foe, began: Option<Act>, tick: &mut Tick) {
        let spit = Foe { force: 4.6, ..*foe };
        match (boss.act, began) {
            (Act::Stalk, _) if boss.since_shot >= SPIRAL_INTERVAL => {
                boss.since_shot = 0.0;
                tick.cues.sound("enemy-shot", boss.at);
                self.ring(boss, &spit, boss.spiral_arms());
            }
            (Act::Attack, _) => {
                let stage = f32::from(boss.stage);
                for ship in &mut self.ships {
                    let inward = (boss.at - ship.at).normalize_or_zero();
                    ship.velocity +=
                        (inward * (foe.force + stage) - inward.perp() * stage * 2.5) * tick.seconds;
                }
            }
            (_, Some(Act::Stunned)) if boss.stage > 0 => {
                self.ring(boss, &spit, 14);
                if boss.stage == 2 {
                    self.hatch(boss.at, 8, tick);
                }
            }
            _ => {}
        }
    }

    /// A missile, which is all that can hurt it; then a ring of shots; then a second, and beams.
    fn crucible(&mut self, boss: &Enemy, foe: &Foe, tick: &mut Tick) {
        if self.missiles.len() <= usize::from(boss.stage / 2) {
            self.launch(Some(boss.id), boss.at, boss.facing, tick);
        }
        if boss.stage > 0 {
            self.ring(boss, foe, 8);
        }
    }

    /// It flies on its own recoil, and its shield drops after each volley.
    fn eclipse(&mut self, boss: &mut Enemy, foe: &Foe, tick: &mut Tick) {
        self.fan(boss, foe, 1 + boss.stage * 2, 0.32);
        boss.velocity -= boss.facing * foe.force;
        if boss.stage > 0 {
            for side in [-1.0, 1.0] {
                self.lay_mine(boss.at, (boss.facing + boss.facing.perp() * side) * 9.0, tick);
            }
        }
    }

    fn ring(&mut self, boss: &Enemy, foe: &Foe, count: u8) {
        for facing in boss.arms(count) {
            self.fan(&Enemy { facing, ..*boss }, foe, 1, 0.0);
        }
    }
}
