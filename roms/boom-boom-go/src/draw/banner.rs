//! The words that both pixels and terminals show.

use vectorcade_kit::{
    Colour, TICK, TICKS_PER_SECOND,
    math::{ease, passing},
};

use super::Canvas;
use crate::{palette, rules::Phase};

/// Seconds for which a pick-up's name stands in for the player's.
const CAPTION: f32 = 1.1;

/// Large words across the screen, and smaller ones under them.
pub struct Banner {
    pub text: String,
    pub hint: String,
    pub hue: Colour,
    /// From 0 to 1, as it eases in and out.
    pub shown: f32,
}

impl Canvas<'_> {
    pub(super) fn banner(&self) -> Option<Banner> {
        let (game, time) = (self.game, self.phase_time());
        let banner = |text, hint: &str, hue, shown| Banner { text, hint: hint.into(), hue, shown };
        let closing = self.round.deadline.map_or(-1.0, |deadline| self.since(deadline));
        let found = match game.phase {
            Phase::Ready => {
                let length = game.ready_ticks(self.content) as f32 * TICK;
                let (title, hint) = match game.number {
                    1 => (
                        self.content.arena.title.to_uppercase(),
                        "Drop a bomb, then get round a corner",
                    ),
                    number => (format!("ROUND {number}"), ""),
                };
                banner(title, hint, palette::GOLD, passing(time + 0.2, length + 0.2))
            }
            Phase::Fight if closing > 0.0 => {
                banner("SUDDEN DEATH".into(), "", palette::DOOM, passing(closing, 1.1))
            }
            Phase::Fight => banner("GO!".into(), "", palette::GOLD, passing(time + 0.1, 0.6)),
            Phase::Cheer => {
                let (text, hue) = self.verdict();
                banner(text, "", hue, ease(time * 4.0))
            }
            _ => return None,
        };
        Some(found).filter(|banner| banner.shown > 0.0)
    }

    /// Who took the round, and their colour.
    pub(super) fn verdict(&self) -> (String, Colour) {
        let round = &self.game.round;
        let Some(seat) = round.jesters.iter().position(|it| it.is_alive()) else {
            return ("NOBODY WINS".into(), palette::WHITE);
        };
        let (jester, name) = (&round.jesters[seat], &self.game.players[seat].name);
        let who = if self.game.in_teams {
            format!("TEAM {}", jester.team + 1)
        } else {
            name.to_uppercase()
        };
        let is_champion =
            self.game.phase.is_on_stage() && self.game.champion(self.content).is_some();
        (
            format!("{who} WINS{}", if is_champion { " THE MATCH" } else { "" }),
            palette::jester(jester.colour),
        )
    }

    /// Who dealt the final blow to whom.
    pub(super) fn final_blow(&self) -> String {
        let (round, players) = (&self.game.round, &self.game.players);
        let last = round.last_fallen().map(|(jester, _)| jester.colour);
        let Some(seat) = round.jesters.iter().position(|it| Some(it.colour) == last) else {
            return String::new();
        };
        match round.jesters[seat].death.and_then(|death| death.by).map(usize::from) {
            Some(by) if by == seat => format!("{} blew it", players[seat].name),
            Some(by) => format!("{} got {}", players[by].name, players[seat].name),
            None => format!("The arena got {}", players[seat].name),
        }
    }

    /// The time to sudden death, or else the time played.
    pub(super) fn clock(&self) -> (String, Colour) {
        let round = self.round;
        let seconds = match round.deadline {
            Some(deadline) => deadline.saturating_sub(round.tick).div_ceil(TICKS_PER_SECOND),
            None => round.tick / TICKS_PER_SECOND,
        };
        let is_short = round.deadline.is_some() && seconds <= 10;
        (
            format!("{}:{:02}", seconds / 60, seconds % 60),
            if is_short { palette::DOOM } else { palette::WHITE },
        )
    }

    /// What is written over a jester's head.
    pub(super) fn label(&self, seat: usize) -> String {
        let (jester, name) = (&self.round.jesters[seat], &self.game.players[seat].name);
        match jester.latest.filter(|&(_, tick)| self.since(tick) < CAPTION) {
            Some((power, _)) if self.game.phase == Phase::Fight => {
                super::icons::caption(power).into()
            }
            _ if self.game.in_teams => format!("{name} [{}]", jester.team + 1),
            _ => name.clone(),
        }
    }
}
