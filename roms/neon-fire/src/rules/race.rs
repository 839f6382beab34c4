//! Races: the grid, laps and places, and what keeps every racer on the one screen.
//!
//! A racer who drops back is drawn along by a slipstream, and past the end of a leash is carried
//! forward, still behind. The leader is never held back.

use glam::Vec2;
use vectorcade_kit::{TICK, math::ticks};

use super::{NeonFire, Phase, Tick, effects, trap::blades};
use crate::{
    content::Content,
    space::{Area, Track},
};

/// Where a racer is put, as a share of the leash behind the leader.
const TOW: f32 = 0.7;

impl NeonFire {
    /// Ticks before the start; none outside a race.
    pub(crate) fn ticks_to_go(&self, content: &Content) -> u32 {
        start_tick(content).saturating_sub(self.elapsed)
    }

    /// Ticks on the game's clock, which waits for the start.
    pub(crate) fn clock_ticks(&self, content: &Content) -> u32 {
        self.elapsed.saturating_sub(start_tick(content))
    }

    /// The seats, leader first.
    pub(crate) fn standings(&self) -> Vec<usize> {
        let mut seats: Vec<usize> = (0..self.ships.len()).collect();
        seats.sort_by(|&one, &other| {
            self.ships[other].progress.total_cmp(&self.ships[one].progress)
        });
        seats
    }

    pub(super) fn line_up(&mut self, track: &Track, content: &Content) {
        for seat in 0..self.ships.len() {
            self.put_on_track(seat, -2.0 - (seat / 2) as f32 * 2.4, track, content);
        }
    }

    /// At or behind `distance`, wherever there is neither wall nor trap.
    fn put_on_track(&mut self, seat: usize, distance: f32, track: &Track, content: &Content) {
        let (time, radius) = (self.time(), content.tuning.ship.radius);
        let is_safe = |at: Vec2| {
            let mut harms = blades(content, time, Area::square(at, 2.0));
            content.walls.is_open(at)
                && content.walls.clearance(at, 1.0) > radius
                && !harms.any(|(blade, _)| blade.reaches(at, radius + 0.8))
                && content
                    .level
                    .smashers
                    .iter()
                    .all(|it| !it.track().reaches(at, it.width / 2.0 + radius))
        };
        let side = if seat.is_multiple_of(2) { 1.0 } else { -1.0 };
        let places = (0..12_u8).flat_map(|back| {
            let distance = distance - f32::from(back);
            let across = track.direction(distance).perp() * side;
            [1.2, -1.2, 2.6, -2.6].map(|lane| (distance, track.place(distance) + across * lane))
        });
        if let Some((distance, at)) = { places }.find(|(_, at)| is_safe(*at)) {
            let (ship, way) = (&mut self.ships[seat], track.direction(distance));
            ship.place(at);
            (ship.progress, ship.facing, ship.heading) = (distance, way, way);
        }
    }

    pub(super) fn run_race(&mut self, track: &Track, tick: &mut Tick) {
        let (content, tuning) = (tick.content, &tick.tuning.race);
        let to_go = self.ticks_to_go(content);
        if self.elapsed <= start_tick(content) && (to_go.is_multiple_of(60) || self.elapsed == 1) {
            effects::starting_light(tick.cues, to_go == 0);
        }
        let lead = self.ships.iter().map(|ship| ship.progress).fold(f32::MIN, f32::max);
        for seat in 0..self.ships.len() {
            let ship = &mut self.ships[seat];
            let (before, gap) = (ship.progress, lead - ship.progress);
            let recovered = !ship.is_flying() && ship.since_hurt >= tick.tuning.feel.death;
            if recovered {
                ship.revive(ship.at, tick.tuning);
                // A crash must not be a quicker refill than resting.
                ship.meter *= 0.4;
            } else if !ship.is_flying() {
                continue;
            }
            let strayed = ship.at.distance(track.place(ship.progress)) > tuning.leash / 2.0;
            if recovered || strayed || gap > tuning.leash {
                let distance = if gap > tuning.leash { lead - tuning.leash * TOW } else { before };
                self.put_on_track(seat, distance, track, content);
                effects::ship_arrived(tick.cues, &self.ships[seat]);
            } else {
                ship.progress = track.follow(before, ship.at);
                let draught = (gap - tuning.slipstream_gap).max(0.0) * tuning.slipstream;
                ship.velocity += track.direction(ship.progress) * draught * TICK;
            }

            let ship = &mut self.ships[seat];
            if ship.progress >= (ship.laps + 1) as f32 * track.length {
                ship.laps += 1;
                ship.earn(tick.tuning.score.room);
                tick.cues.sound("checkpoint", ship.at);
            }
        }
        let laps = content.level.circuit.as_ref().map_or(0, |circuit| circuit.laps);
        if self.ships.iter().any(|ship| ship.laps >= laps) {
            let winner = self.standings()[0];
            self.enter_phase(Phase::Won(winner));
            self.ships.iter_mut().for_each(super::Ship::stand_down);
            effects::goal_reached(tick.cues, self.ships[winner].at, 0.0);
        }
    }
}

fn start_tick(content: &Content) -> u32 {
    if content.track.is_some() { ticks(content.tuning.race.countdown) } else { 0 }
}
