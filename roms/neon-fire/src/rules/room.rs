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
        self.reset_room(content, self.is_fighting());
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
        if let Some(track) = &content.track {
            self.line_up(track, content);
        }
        self.rewind_wave(content);
        self.freeze = 0;
        self.enter_phase(Phase::Playing);
        self.settle_doors(content);
        self.camera = self.wanted_camera(content);
    }

    pub(super) fn bank_scores(&mut self) {
        self.ships.iter_mut().for_each(|ship| ship.banked = ship.score);
    }

    pub(super) fn follow_progress(&mut self, tick: &mut Tick) {
        let fighting = self.is_fighting();
        let change = ALARM_RATE * tick.seconds;
        self.alarm = (self.alarm + if fighting { change } else { -change }).clamp(0.0, 1.0);
        let level = &tick.content.level;
        match self.phase {
            Phase::Playing => {}
            Phase::Dying | Phase::Lost => return,
            Phase::Won(_) => {
                return effects::fireworks(tick.cues, self.podium(tick.content), self.phase_ticks);
            }
        }
        if let Some(track) = &tick.content.track {
            return self.run_race(track, tick);
        }
        let Some(goal) = level.goal else { return self.run_waves(tick) };

        for seat in 0..self.ships.len() {
            let ship = &self.ships[seat];
            if !ship.is_flying() {
                // A partner still flies, so the room goes on and this ship rejoins it.
                if ship.since_hurt >= tick.tuning.feel.death {
                    self.rejoin(seat, tick);
                }
            } else if !self.is_fighting() {
                let mut later = self.room + 1..level.rooms.len();
                if let Some(room) =
                    later.find(|&room| tick.content.rooms[room].zone.contains(ship.at))
                {
                    self.enter_room(room, tick);
                } else if ship.at.distance(goal) < GOAL_RADIUS {
                    return self.win(seat, goal, tick);
                }
            }
        }
    }

    /// Where a win is celebrated.
    pub(super) fn podium(&self, content: &Content) -> Vec2 {
        let seat = if let Phase::Won(seat) = self.phase { seat } else { 0 };
        content.level.goal.unwrap_or(self.ships[seat].at)
    }

    pub(super) fn rejoin(&mut self, seat: usize, tick: &mut Tick) {
        let berth = self.berth(seat, tick.content);
        self.ships[seat].revive(berth, tick.tuning);
        effects::ship_arrived(tick.cues, &self.ships[seat]);
    }

    fn enter_room(&mut self, room: usize, tick: &mut Tick) {
        (self.room, self.room_began) = (room, self.elapsed);
        self.splits.resize(room - 1, 0);
        self.splits.push(self.elapsed);
        for seat in 0..self.ships.len() {
            let berth = self.berth(seat, tick.content);
            let ship = &mut self.ships[seat];
            ship.earn(tick.tuning.score.room);
            // No one is left behind a door.
            if ship.is_flying() && !tick.content.rooms[room].zone.contains(ship.at) {
                ship.place(berth);
                effects::ship_arrived(tick.cues, ship);
            }
        }
        self.bank_scores();
        self.spawn_enemies(tick.content);
        effects::room_entered(tick.cues, &self.enemies);
    }

    fn win(&mut self, seat: usize, goal: Vec2, tick: &mut Tick) {
        let par = tick.content.level.medals.map_or(0.0, |medals| medals.bronze);
        let seconds_to_spare = (par - self.elapsed as f32 * TICK).max(0.0);
        let points = (seconds_to_spare * tick.tuning.score.second / 10.0).floor() * 10.0;
        for ship in &mut self.ships {
            ship.earn(points);
            ship.stand_down();
        }
        self.enter_phase(Phase::Won(seat));
        effects::goal_reached(tick.cues, goal, points);
    }

    /// A seat's place in a ring round the entrance.
    fn berth(&self, seat: usize, content: &Content) -> Vec2 {
        let (count, radius) = (self.ships.len(), content.tuning.ship.radius);
        let entrance = content.rooms[self.room].entrance;
        if count == 1 {
            return entrance;
        }
        let turn = seat as f32 / count as f32 + 0.375;
        let arm = Vec2::from_angle(turn * std::f32::consts::TAU) * radius * 1.6;
        entrance + arm * content.walls.sweep(entrance, arm, radius).map_or(1.0, |hit| hit.share)
    }
}
