//! What the HUD says, in pixels and in a terminal alike.

use vectorcade_kit::{Button, Colour, TICK, TICKS_PER_SECOND, math::passing};

use super::Canvas;
use crate::{
    content::{RobotKind, TowerKind},
    palette::{ALARM, AMBER, GOLD},
    rules::{Focus, MOST_TOWERS, Order, Phase, Refusal},
    screen::Control,
};

pub fn name(kind: TowerKind) -> &'static str {
    ["Gun", "Mortar", "Lance"][kind as usize]
}

fn purpose(kind: TowerKind) -> &'static str {
    match kind {
        TowerKind::Gun => "Gun: quick and sure, but armour turns it",
        TowerKind::Mortar => "Mortar: wrecks swarms, but misses runners",
        TowerKind::Lance => "Lance: pierces armour and slows, but fires seldom",
    }
}

pub fn robots(kind: RobotKind) -> &'static str {
    ["troopers", "runners", "swarmers", "armoured", "boss"][kind as usize]
}

fn reason(refusal: Refusal) -> String {
    match refusal {
        Refusal::Road => "No tower can stand on the road".into(),
        Refusal::NoFooting => "A tower needs a bare block".into(),
        Refusal::AllOut => "All five are out. Pick one up to move it".into(),
        Refusal::TopRank => "That tower is at its best".into(),
        Refusal::Price(price) => format!("That takes {price} scrap"),
        Refusal::UnderWay => "Finish this wave first".into(),
    }
}

impl Canvas<'_> {
    pub(super) fn wave_label(&self) -> String {
        let number = self.game.spawner.wave + 1;
        match self.game.is_endless {
            true => format!("WAVE {number}"),
            false => format!("WAVE {number}/{}", self.content.map.waves.written()),
        }
    }

    /// What the wave control says beside its preview.
    pub(super) fn call_label(&self) -> String {
        match self.game.phase {
            Phase::Rest => {
                format!("GO {}", self.game.rest_left(self.content).div_ceil(TICKS_PER_SECOND))
            }
            _ if self.game.next_wave(self.content).is_some() => "Next".into(),
            _ => "Last wave".into(),
        }
    }

    /// The next wave's robots.
    pub(super) fn preview(&self) -> Vec<(RobotKind, u16)> {
        let wave = self.game.next_wave(self.content);
        wave.map_or(Vec::new(), |wave| self.content.map.waves.census(wave))
    }

    /// What to say over a portal: when robots next come through it.
    pub(super) fn portal_label(&self, door: usize) -> Option<String> {
        let (game, waves) = (self.game, &self.content.map.waves);
        let wait = game.spawner.pending(waves).filter(|it| it.1.door == door).map(|it| it.0).min();
        let is_streaming = game.robots.iter().any(|it| usize::from(it.door) == door);
        let is_next = |wave| waves.groups(wave).any(|group| group.door() == door);
        match wait.map(|wait| (wait + game.rest_left(self.content)).div_ceil(TICKS_PER_SECOND)) {
            _ if game.is_over() || is_streaming => None,
            Some(seconds) => (seconds > 0).then(|| format!("{seconds}s")),
            None => game.next_wave(self.content).is_some_and(is_next).then(|| "next".into()),
        }
    }

    /// One line about what the buttons would do, or why they did nothing.
    pub(super) fn hint(&self) -> (String, Colour) {
        let (game, hand, advice) = (self.game, &self.game.hand, &self.content.map.advice);
        if let Some((refusal, _)) = hand.refused.filter(|it| game.ticks.saturating_sub(it.1) < 100)
        {
            return (reason(refusal), ALARM);
        }
        let [fire, alt] =
            if hand.arrow.is_some() { ["Click", "Right click"] } else { ["Fire", "Button 2"] };
        let left = MOST_TOWERS - game.towers.len();
        let text = match game.order(self.content, Button::Fire) {
            _ if game.is_over() => String::new(),
            Some(Order::Build) => {
                format!("{fire}: build a {} ({left} left)", name(hand.kind).to_lowercase())
            }
            Some(Order::Choose(kind)) => purpose(kind).into(),
            Some(Order::PickUp(tower)) => match game.towers[tower].upgrade_price(self.content) {
                Some(price) => format!("{fire}: move   {alt}: upgrade, {price} scrap"),
                None => format!("{fire}: move"),
            },
            Some(Order::Send(_)) if game.tower_at(hand.cell).is_some() => {
                format!("{fire}: change places")
            }
            Some(Order::Send(_)) => format!("{fire}: fly here   {alt}: stay"),
            Some(Order::Refit { kind, price, .. }) => {
                format!("{fire}: refit as a {}, {price} scrap", name(kind).to_lowercase())
            }
            Some(Order::Refuse(refusal @ Refusal::Price(_))) => reason(refusal),
            Some(Order::Call) => format!("{fire}: call the wave now, for points"),
            Some(Order::Hurry) => format!("{fire}: fast-forward"),
            _ if hand.held.is_some() => "Choose a block to fly to, or a kind to become".into(),
            _ if hand.focus == Focus::Dock(Control::Wave) => Vec::from_iter(
                self.preview()
                    .iter()
                    .take(3)
                    .map(|&(kind, count)| format!("{count} {}", robots(kind))),
            )
            .join(", "),
            _ if left > 0 => format!("Build towers on the bare blocks ({left} left)"),
            _ if game.phase == Phase::Rest => advice.clone(),
            _ => String::new(),
        };
        (text, AMBER)
    }

    /// A heading, a line under it, their hue, and how far they have faded in.
    pub(super) fn banner(&self) -> Option<(String, String, Colour, f32)> {
        let (game, map, age) = (self.game, &self.content.map, self.since(self.game.since));
        let (heading, line, length) = match game.phase {
            Phase::Rest if !game.has_begun() => {
                // The first tower sends it away.
                let built = game.towers.iter().map(|it| it.leaves as f32 * TICK + 0.2);
                (map.title.to_uppercase(), map.advice.clone(), built.fold(3.0, f32::min) + 1.0)
            }
            Phase::Rest | Phase::Wave => return None,
            Phase::Won => ("EARTH HOLDS".into(), String::new(), f32::MAX),
            Phase::Lost => (
                "BASE LOST".into(),
                format!("The outlanders broke through in wave {}", game.spawner.wave + 1),
                f32::MAX,
            ),
        };
        let (hue, delay) = if game.is_over() { (GOLD, 0.6) } else { (AMBER, -1.0) };
        let shown = passing(age - delay, length);
        (shown > 0.0).then_some((heading, line, hue, shown))
    }
}
