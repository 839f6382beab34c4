//! Cuts, dust and explosions.

use super::{Harm, LumenForce, Phase, Tick, add, effects};
use crate::{
    arena::generate,
    content::Level,
    matter::{Body, MOST_BODIES, slide},
};

/// Damaged bodies are searched for cracks in turn, once in this many ticks.
const ROTA: usize = 3;
/// How far past its own edge an exploding object hurts.
const BURST_REACH: f32 = 1.6;

impl LumenForce {
    pub(super) fn move_bodies(&mut self, tick: &mut Tick) {
        let (at, speed) = slide(&mut self.bodies, tick.tuning);
        if speed > 2.0 {
            effects::knock(at, speed, tick.cues);
        }
    }

    pub(super) fn break_bodies(&mut self, tick: &mut Tick) {
        for index in (self.tick as usize % ROTA..self.bodies.len()).step_by(ROTA).rev() {
            let body = &mut self.bodies[index];
            if !std::mem::take(&mut body.is_stricken) {
                continue;
            }
            if let Some(pieces) = body.pieces(tick.tuning, self.tick) {
                let body = self.bodies.swap_remove(index);
                if pieces.is_empty() {
                    self.explode(&body, tick);
                } else {
                    self.scatter(&body, pieces, tick);
                }
            }
        }
    }

    /// Raises whatever part of a fresh arena there is room for.
    pub(super) fn regrow(&mut self, level: &Level, tick: &mut Tick) {
        let mut fresh = generate(level, &mut self.rng);
        let standing =
            Vec::from_iter(self.alive().map(|it| it.1.at).chain(self.pests.iter().map(|it| it.at)));
        fresh.retain(|body| {
            self.bodies.iter().all(|other| body.is_clear_of(other, level.corridor))
                && standing.iter().all(|&at| body.near(at, 1.0).is_none())
        });
        fresh.truncate(MOST_BODIES - self.bodies.len());
        if let Some(first) = fresh.first() {
            tick.cues.sound("rise", first.at);
        }
        self.bodies.extend(fresh.into_iter().map(|body| Body { raised: Some(self.tick), ..body }));
    }

    fn scatter(&mut self, body: &Body, pieces: Vec<Body>, tick: &mut Tick) {
        effects::cut(body, &pieces[0], tick.cues);
        if let Some(seat) = body.blame.filter(|_| self.phase == Phase::Fight) {
            let player = &mut self.players[usize::from(seat)];
            add(&mut player.cuts, 1.0);
            add(&mut player.score, tick.tuning.score.cut);
        }
        for piece in pieces {
            if piece.area < tick.tuning.breaking.dust || self.bodies.len() == MOST_BODIES {
                effects::dust(&piece, tick.cues);
            } else {
                self.bodies.push(piece);
            }
        }
    }

    fn explode(&mut self, body: &Body, tick: &mut Tick) {
        // A scrap with nothing whole left in it has not the heat to explode.
        if body.heat < tick.tuning.breaking.threshold / 2.0 {
            return effects::dust(body, tick.cues);
        }
        effects::burst(body, tick.cues);
        let (reach, damage) = (body.radius + BURST_REACH, tick.tuning.breaking.burst);
        self.push_all(body.at, reach, tick.tuning.breaking.push * 2.0, body.blame);
        self.hurt_all(body.at, reach, damage, body.blame, Harm::Rubble, tick);
    }
}
