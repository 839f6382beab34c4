//! Progress: entering rooms, restarting them, and reaching the goal.

use glam::Vec2;
use vectorcade_kit::{Cues, TICK};

use super::{NeonFire, Phase, Tick, effects};
use crate::content::Content;

pub const GOAL_RADIUS: f32 = 1.7;
/// How quickly the alarm rises and falls, in 1/s.
const ALARM_RATE: f32 = 1.5;

impl NeonFire {
    pub(super) fn restart(&mut self, content: &Content, cues: &mut Cues) {
        self.reset_room(content, !self.enemies.is_empty());
        self.ships.iter().for_each(|ship| effects::ship_arrived(cues, ship));
    }

    /// A room that has been cleared stays clear.
    pub(crate) fn reset_room(&mut self, content: &Content, with_enemies: bool) {
        for seat in 0..self.ships.len() {
            let berth = self.berth(seat, content);
            let ship = &mut self.ships[seat];
            ship.revive(berth, &content.tuning);
            ship.score = ship.banked;
        }
        self.shots.clear();
        self.missiles.clear();
        if with_enemies {
            self.spawn_enemies(content);
        }
        self.freeze = 0;
        self.enter_phase(Phase::Playing);
        self.settle_doors(content);
        self.camera = self.wanted_camera(content);
    }

    pub(super) fn bank_scores(&mut self) {
        self.ships.iter_mut().for_each(|ship| ship.banked = ship.score);
    }

    pub(super) fn follow_progress(&mut self, tick: &mut Tick) {
        let fighting = !self.enemies.is_empty();
        let change = ALARM_RATE * tick.seconds;
        self.alarm = (self.alarm + if fighting { change } else { -change }).clamp(0.0, 1.0);
        let level = &tick.content.level;
        match self.phase {
            Phase::Playing => {}
            Phase::Dying | Phase::Lost => return,
            Phase::Won(_) => return effects::fireworks(tick.cues, level.goal, self.phase_ticks),
        }

        for seat in 0..self.ships.len() {
            let ship = &self.ships[seat];
            if !ship.is_flying() {
                // A partner still flies, so the room goes on and this ship rejoins it.
                if ship.since_hurt >= tick.tuning.feel.death {
                    let berth = self.berth(seat, tick.content);
                    self.ships[seat].revive(berth, tick.tuning);
                    effects::ship_arrived(tick.cues, &self.ships[seat]);
                }
            } else if self.enemies.is_empty() {
                let mut later = self.room + 1..level.rooms.len();
                if let Some(room) = later.find(|&room| level.rooms[room].area.contains(ship.at)) {
                    self.enter_room(room, tick);
                } else if ship.at.distance(level.goal) < GOAL_RADIUS {
                    return self.win(seat, tick);
                }
            }
        }
    }

    fn enter_room(&mut self, room: usize, tick: &mut Tick) {
        (self.room, self.room_began) = (room, self.elapsed);
        for seat in 0..self.ships.len() {
            let berth = self.berth(seat, tick.content);
            let ship = &mut self.ships[seat];
            ship.earn(tick.tuning.score.room);
            // No one is left behind a door.
            if ship.is_flying() && !tick.content.level.rooms[room].area.contains(ship.at) {
                ship.place(berth);
                effects::ship_arrived(tick.cues, ship);
            }
        }
        self.bank_scores();
        self.spawn_enemies(tick.content);
        effects::room_entered(tick.cues, &self.enemies);
    }

    fn win(&mut self, seat: usize, tick: &mut Tick) {
        let seconds_to_spare = (tick.content.level.par - self.elapsed as f32 * TICK).max(0.0);
        let points = (seconds_to_spare * tick.tuning.score.second / 10.0).floor() * 10.0;
        for ship in &mut self.ships {
            ship.earn(points);
            (ship.trigger, ship.charge, ship.cursor) = (None, 0.0, None);
        }
        self.enter_phase(Phase::Won(seat));
        effects::goal_reached(tick.cues, tick.content.level.goal, points);
    }

    /// A seat's place in a ring round the entrance.
    fn berth(&self, seat: usize, content: &Content) -> Vec2 {
        let (count, radius) = (self.ships.len(), content.tuning.ship.radius);
        let entrance = content.level.rooms[self.room].entrance;
        if count == 1 {
            return entrance;
        }
        let turn = seat as f32 / count as f32 + 0.375;
        let arm = Vec2::from_angle(turn * std::f32::consts::TAU) * radius * 1.6;
        entrance + arm * content.walls.sweep(entrance, arm, radius).map_or(1.0, |hit| hit.share)
    }
}
