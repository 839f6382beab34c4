//! The words that both pixels and terminals show.

use vectorcade_kit::{
    Colour, TICK, TICKS_PER_SECOND,
    math::{ease, passing, ticks},
};

use super::Canvas;
use crate::{
    palette,
    rules::{Goal, Harm, News, Phase},
};

/// Shown in turn at the start of a match, for this many seconds each.
const HINT_TIME: f32 = 5.0;
const HINTS: [&str; 5] = [
    "Mirrors and walls bounce your shots",
    "Glass bends light, and crystal splits it",
    "Hold a beam on one line to cut cover",
    "Your own light can hurt you",
    "Grenades blast and pull by turns",
];

/// Words that ease in and out.
pub struct Notice {
    pub text: String,
    pub hue: Colour,
    /// From 0 to 1.
    pub shown: f32,
}

fn notice(text: impl Into<String>, hue: Colour, shown: f32) -> Option<Notice> {
    (shown > 0.0).then(|| Notice { text: text.into(), hue, shown })
}

fn clock(ticks: u32) -> String {
    let seconds = ticks.div_ceil(TICKS_PER_SECOND);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

fn side_name(side: u8) -> &'static str {
    if side == 0 { "BLUE" } else { "RED" }
}

impl Canvas<'_> {
    /// Large, in the middle.
    pub(super) fn banner(&self) -> Option<Notice> {
        let (game, time) = (self.game, self.since(self.game.since));
        let (player, shown) = (|seat: u8| &game.players[usize::from(seat)], ease(time * 4.0 - 1.5));
        match (game.phase, &game.goal) {
            (Phase::Ready, _) => {
                let title = if game.round == 1 {
                    self.content.level.title.to_uppercase()
                } else {
                    format!("ROUND {}", game.round)
                };
                notice(
                    title,
                    palette::GOLD,
                    passing(time + 0.2, game.ready_ticks(self.tuning) as f32 * TICK + 0.2),
                )
            }
            (Phase::Fight, _) => notice("GO!", palette::GOLD, passing(time + 0.1, 0.6)),
            (Phase::Over(Some(_)), Goal::Siege(_)) => {
                notice("THE BEACON STANDS", palette::GOLD, shown)
            }
            (Phase::Over(None), Goal::Siege(_)) => {
                notice("THE BEACON IS OUT", palette::DANGER, shown)
            }
            (Phase::Over(Some(seat)), Goal::Flags(_)) => notice(
                format!("{} WINS", side_name(player(seat).side)),
                palette::side(player(seat).side),
                shown,
            ),
            (Phase::Cheer(Some(seat)) | Phase::Over(Some(seat)), _) => {
                let what = if matches!(game.phase, Phase::Over(_)) { " THE MATCH" } else { "" };
                notice(
                    format!("{} WINS{what}", player(seat).name.to_uppercase()),
                    self.hue(seat.into()),
                    shown,
                )
            }
            _ => notice("NOBODY WINS", palette::WHITE, shown),
        }
    }

    /// Small, along the bottom: the news, or else a hint.
    pub(super) fn caption(&self) -> Option<Notice> {
        let news = self.game.news.and_then(|(news, tick)| {
            let (text, hue) = self.report(news);
            notice(text, hue, passing(self.since(tick), 2.6))
        });
        news.or_else(|| {
            let aim = match self.game.goal {
                Goal::Duel => "Be the last one standing",
                Goal::Flags(_) => "Bring their flag to yours",
                Goal::Siege(_) => "Keep the moths from the beacon",
            };
            let time = self.since(0) + 0.2;
            let hint = [aim].into_iter().chain(HINTS).nth((time / HINT_TIME) as usize)?;
            notice(hint, palette::WHITE, passing(time % HINT_TIME, HINT_TIME))
        })
    }

    fn report(&self, news: News) -> (String, Colour) {
        let player = |seat: u8| &self.game.players[usize::from(seat)];
        let by_side = |seat: u8, deed: &str| {
            (format!("{} {deed}", player(seat).name), palette::side(player(seat).side))
        };
        match news {
            News::Knockout { seat, by, harm } => {
                let (name, how) = (
                    &player(seat).name,
                    match harm {
                        Harm::BankShot => " with a bank shot",
                        Harm::Rubble => " with rubble",
                        Harm::Blast => " with a grenade",
                        _ => "",
                    },
                );
                let text = match by {
                    Some(by) if by == seat => format!("{name} scored an own goal{how}"),
                    Some(by) => format!("{} got {name}{how}", player(by).name),
                    None if harm == Harm::Dark => format!("The dark got {name}"),
                    None => format!("{name} is down"),
                };
                (text, self.hue(by.unwrap_or(seat).into()))
            }
            News::Taken(seat) => by_side(seat, "has the flag"),
            News::Returned(seat) => by_side(seat, "sent the flag home"),
            News::Captured(seat) => by_side(seat, "captured the flag"),
            News::Wave => (format!("{} is coming", self.standing().0), palette::GOLD),
            News::Dusk => ("The dark is closing in".into(), palette::DANGER),
            News::Overtime => ("Overtime: the next capture wins".into(), palette::GOLD),
        }
    }

    /// How the match stands, in a few characters.
    pub(super) fn standing(&self) -> (String, Colour) {
        let (game, tuning) = (self.game, self.tuning);
        let left = |seconds: f32| {
            ticks(seconds).saturating_sub(if game.phase == Phase::Fight { game.age() } else { 0 })
        };
        let hue = |left: u32| if left < ticks(10.0) { palette::DANGER } else { palette::WHITE };
        match &game.goal {
            Goal::Siege(siege) => (format!("WAVE {}", siege.wave.max(1)), palette::GOLD),
            _ if matches!(game.phase, Phase::Cheer(_) | Phase::Over(_)) => {
                ("-:--".into(), palette::WHITE)
            }
            Goal::Duel => (clock(left(tuning.duel.dusk)), hue(left(tuning.duel.dusk))),
            Goal::Flags(_) => match left(tuning.flags.clock) {
                0 => (clock(left(tuning.flags.clock + tuning.flags.overtime)), palette::DANGER),
                left => (clock(left), hue(left)),
            },
        }
    }
}
