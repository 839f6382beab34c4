//! The words and numbers that both pixels and terminals show.

use vectorcade_kit::{Colour, TICK, TICKS_PER_SECOND, math};

use super::Canvas;
use crate::{
    palette,
    rules::{Phase, Ship},
};

/// Large words in the middle of the screen.
pub(super) struct Banner {
    pub text: String,
    pub hue: Colour,
    /// In view units.
    pub size: f32,
    /// From 0 to 1, as it eases in and out.
    pub shown: f32,
}

pub fn clock(ticks: u32) -> String {
    let (seconds, ticks) = (ticks / TICKS_PER_SECOND, ticks % TICKS_PER_SECOND);
    format!("{:02}:{:02}.{:02}", seconds / 60, seconds % 60, ticks * 100 / TICKS_PER_SECOND)
}

impl<'a> Canvas<'a> {
    pub(super) fn clock_text(&self) -> String {
        clock(self.game.clock_ticks(self.content))
    }

    pub(super) fn lives_text(&self) -> Option<String> {
        self.game.lives.map(|lives| format!("LIVES {}", lives.left))
    }

    pub(super) fn score_text(&self) -> String {
        if self.content.track.is_some() {
            let names = self.game.standings().into_iter().map(|seat| format!("P{}", seat + 1));
            return names.collect::<Vec<_>>().join(" ");
        }
        let score: u64 = self.game.ships.iter().map(|ship| u64::from(ship.score)).sum();
        format!("{:03} {:03}", score / 1000, score % 1000)
    }

    pub(super) fn room_text(&self) -> String {
        let (level, room) = (&self.content.level, self.game.room);
        if let Some(circuit) = &level.circuit {
            let done = self.game.ships.iter().map(|ship| ship.laps).max().unwrap_or(0);
            return format!("LAP {}/{}", (done + 1).min(circuit.laps), circuit.laps);
        } else if let Some(wave) = self.game.wave {
            return format!("WAVE {}", wave.number.max(1));
        }
        let name = if self.game.is_won() { &level.title } else { &level.rooms[room].name };
        format!("{}/{} {}", room + 1, level.rooms.len(), name.to_uppercase()).trim_end().into()
    }

    /// The ship with the highest multiplier, if any is above 1.
    pub(super) fn hottest_ship(&self) -> Option<&'a Ship> {
        self.game
            .ships
            .iter()
            .filter(|ship| ship.multiplier() > 1)
            .max_by_key(|ship| ship.multiplier())
    }

    pub(super) fn banner(&self) -> Option<Banner> {
        let (game, content) = (self.game, self.content);
        let banner = |text, hue, size, shown| {
            Some(Banner { text, hue, size, shown }).filter(|it| it.shown > 0.0)
        };
        let passing =
            |age: f32, life: f32| math::ease(age * 5.0).min(math::ease((life - age) * 3.0));
        let (to_go, clock) = (game.ticks_to_go(content), game.clock_ticks(content) as f32 * TICK);
        match (game.phase, game.wave, game.boss()) {
            (Phase::Lost, ..) => banner(
                "GAME OVER".into(),
                palette::DRONE,
                0.18,
                math::ease((self.phase_time() - 0.4) * 2.0),
            ),
            (Phase::Won(seat), ..) if content.track.is_some() => {
                let hue = palette::ship(game.ships[seat].colour);
                banner(
                    format!("P{} WINS", seat + 1),
                    hue,
                    0.18,
                    math::ease(self.phase_time() * 3.0),
                )
            }
            _ if to_go > 0 => {
                let left = ((to_go - 1) % TICKS_PER_SECOND + 1) as f32 * TICK;
                banner(
                    to_go.div_ceil(TICKS_PER_SECOND).to_string(),
                    palette::DOOR,
                    0.28,
                    math::ease(left * 2.0),
                )
            }
            _ if content.track.is_some() => {
                banner("GO".into(), palette::SWITCH, 0.28, passing(clock + 0.2, 1.0))
            }
            (_, Some(wave), _) if wave.number > 0 => {
                let age = content.tuning.waves.length - wave.wait;
                banner(format!("WAVE {}", wave.number), palette::WHITE, 0.12, passing(age, 1.8))
            }
            (_, _, Some(boss)) => {
                banner(boss.kind.name(), palette::enemy(boss.kind), 0.15, passing(boss.age, 2.2))
            }
            _ => banner(
                content.level.title.to_uppercase(),
                content.palette.rim,
                0.11,
                passing(clock - 0.2, 1.8),
            ),
        }
    }
}
