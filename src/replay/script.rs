//! Input scripts: pads as text that a person can write.

use std::fmt::Write;

use glam::Vec2;
use vectorcade_kit::{Button, Event, Info, Input, MAX_SEATS, Pad, Pointer, Stick};

use super::{Recording, format::MOST_TICKS};
use crate::{lineup::Lineup, roms::listed};

/// What to hold, and for how long.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Script {
    /// The game's id, if the script gives it.
    pub rom: Option<String>,
    /// The mode, if the script gives it.
    pub mode: Option<String>,
    /// A level's name, or a file beside the script.
    pub level: Option<String>,
    /// The seed, if the script gives it.
    pub seed: Option<u64>,
    /// How many deaths lose the game, if the script says.
    pub lives: Option<u32>,
    /// Names, colours, teams and switches, as far as the script gives them.
    pub lineup: Lineup,
    /// How many seats it declares or uses; at least one.
    pub players: usize,
    /// Whether it declares them.
    pub has_every_seat: bool,
    holds: Vec<(u32, Input)>,
}

/// A mistake in a script.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("line {line}: {message}")]
pub struct ScriptError {
    /// Counted from 1.
    pub line: usize,
    /// What is wrong.
    pub message: String,
}

impl Script {
    /// The largest script, in bytes.
    pub const MAX_BYTES: usize = 64 << 20;

    /// Reads a script for a game whose buttons have these names.
    pub fn parse(text: &str, buttons: &[&str]) -> Result<Self, ScriptError> {
        let mut script = Self { players: 1, ..Self::default() };
        let mut total = 0;
        for (line, text) in (1..).zip(text.lines()) {
            let text = text.trim();
            let parsed = match text.chars().next() {
                None | Some('#') => Ok(()),
                Some(first) if first.is_alphabetic() => script.read_setting(text),
                Some(_) => script.read_hold(text, buttons, &mut total),
            };
            parsed.map_err(|message| ScriptError { line, message })?;
        }
        Ok(script)
    }

    /// A recording's pads, under a name for its level.
    pub fn of(recording: &Recording, info: &Info, level: &str) -> Self {
        let header = &recording.header;
        let mut holds: Vec<(u32, Input)> = Vec::new();
        for input in (0..recording.ticks()).map(|tick| recording.input(tick)) {
            match holds.last_mut() {
                Some((ticks, held)) if *held == input => *ticks += 1,
                _ => holds.push((1, input)),
            }
        }
        Self {
            rom: Some(header.rom.clone()),
            mode: Some(header.setup.mode.clone()),
            level: Some(level.into()),
            seed: Some(header.setup.seed),
            lives: header.setup.lives,
            lineup: Lineup::of(info, &header.setup),
            players: header.setup.seats.len(),
            has_every_seat: true,
            holds,
        }
    }

    /// The pads for each tick.
    pub fn inputs(&self) -> impl Iterator<Item = Input> {
        self.holds
            .iter()
            .flat_map(|(ticks, input)| std::iter::repeat_n(input.clone(), *ticks as usize))
    }

    /// Text that parses back to this script.
    pub fn to_text(&self, buttons: &[&str]) -> String {
        let (seed, players) =
            (self.seed.map(|seed| seed.to_string()), Some(self.players.to_string()));
        let lives = self.lives.map(|lives| lives.to_string());
        let settings = [
            ("rom", &self.rom),
            ("mode", &self.mode),
            ("level", &self.level),
            ("seed", &seed),
            ("players", &players),
            ("lives", &lives),
        ];
        let mut text = String::new();
        for (name, value) in settings {
            text.extend(value.iter().map(|value| format!("{name} {value}\n")));
        }
        for (name, values) in self.lineup.settings().into_iter().filter(|it| !it.1.is_empty()) {
            _ = writeln!(text, "{name} {}", values.join(","));
        }
        for (ticks, input) in &self.holds {
            let seats: Vec<String> =
                input.pads[..self.players].iter().map(|pad| pad_text(pad, buttons)).collect();
            let (before, after) = match &input.event {
                None => ("", String::new()),
                Some(Event::Continue) => (" continue", String::new()),
                Some(event) => ("", format!(" {}", serde_json::json!(event))),
            };
            _ = writeln!(text, "{ticks}{before}{}{after}", seats.join(" |"));
        }
        text
    }

    fn read_setting(&mut self, text: &str) -> Result<(), String> {
        let is_gap = |character: char| character.is_whitespace() || "=:".contains(character);
        let (name, value) = text.split_once(is_gap).unwrap_or((text, ""));
        // A level may be a file with `#` in its name, so a comment here needs a space before it.
        let comment =
            value.match_indices('#').find(|(at, _)| value[..*at].ends_with(char::is_whitespace));
        let value = value[..comment.map_or(value.len(), |(at, _)| at)].trim_matches(is_gap);
        match name.to_lowercase().as_str() {
            "rom" => self.rom = Some(value.into()),
            "mode" => self.mode = Some(value.into()),
            "level" => self.level = Some(value.into()),
            "seed" => {
                self.seed = Some(
                    value
                        .parse()
                        .map_err(|_| format!("the seed `{value:.40}` is not a whole number"))?,
                );
            }
            "lives" => {
                self.lives = Some(value.parse().map_err(|_| "lives must be a whole number")?);
            }
            "players" => {
                let players =
                    value.parse().ok().filter(|players| (1..=MAX_SEATS).contains(players));
                self.players = players.ok_or(format!("players must be from 1 to {MAX_SEATS}"))?;
                self.has_every_seat = true;
            }
            other => {
                let list = self.lineup.setting(other).ok_or(format!(
                    "`{name:.40}`: a line starts with a number of ticks, or with rom, mode, level, seed, players, lives, names, colours, teams, with or without"
                ))?;
                *list = value.split(',').map(|item| item.trim().into()).collect();
            }
        }
        if self.holds.is_empty() {
            Ok(())
        } else {
            Err(format!("`{name}` must come before the first line of ticks"))
        }
    }

    fn read_hold(&mut self, text: &str, buttons: &[&str], total: &mut u32) -> Result<(), String> {
        let (text, rest) = text.split_at(text.find(['#', '{']).unwrap_or(text.len()));
        let (count, seats) = text.split_at(
            text.find(|gap: char| gap.is_whitespace() || gap == '|').unwrap_or(text.len()),
        );
        let ticks: u64 =
            count.parse().map_err(|_| format!("`{count:.40}` is not a whole number of ticks"))?;
        if ticks > u64::from(MOST_TICKS - *total) {
            return Err("the script is over the limit of 12 hours".into());
        }
        *total += ticks as u32;

        let mut events = serde_json::Deserializer::from_str(rest).into_iter();
        let event = rest.starts_with('{').then(|| events.next()).flatten().transpose();
        let event = event.map_err(|error| format!("that is not an event: {error}"))?;
        let mut input = Input { event, ..Input::default() };
        for (seat, controls) in seats.split('|').enumerate() {
            *input.pads.get_mut(seat).ok_or(format!("there are at most {MAX_SEATS} seats"))? =
                read_pad(controls, buttons, &mut input.event)?;
            self.players = self.players.max(seat + 1);
        }
        if ticks > 0 {
            self.holds.push((ticks as u32, input));
        }
        Ok(())
    }
}

fn read_pad(text: &str, buttons: &[&str], event: &mut Option<Event>) -> Result<Pad, String> {
    let mut controls: Vec<String> = Vec::new();
    for word in text.split_whitespace().map(str::to_lowercase) {
        match controls.last_mut() {
            Some(last) if last.ends_with(['=', ',']) || word.starts_with(['=', ',']) => {
                last.push_str(&word);
            }
            _ => controls.push(word),
        }
    }

    let (mut pad, mut seen) = (Pad::default(), Vec::new());
    for control in &controls {
        let (name, value) = control.split_once('=').unwrap_or((control, ""));
        if seen.contains(&name) {
            return Err(format!("`{name}` is given twice for one seat"));
        }
        seen.push(name);
        let pair = || {
            read_pair(value)
                .ok_or(format!("`{control:.40}` needs two numbers, as in {name}=0.5,-1"))
        };
        match (name, buttons.iter().position(|button| button == control)) {
            ("move", _) => pad.movement = Stick::new(pair()?),
            ("aim", _) => pad.aim = Stick::new(pair()?),
            ("point", _) if pair()?.abs().max_element() > Pointer::REACH => {
                return Err(format!(
                    "`{control:.40}` is off the screen, which is two units tall with 0,0 at its centre"
                ));
            }
            ("point", _) => pad.pointer = Some(Pointer::new(pair()?)),
            ("continue", _) => *event = Some(Event::Continue),
            (_, Some(button)) => pad = pad.holding(Button::ALL[button]),
            _ => {
                let buttons = listed(buttons.iter().copied());
                return Err(format!(
                    "`{control:.40}` is not a control; there are move=X,Y, aim=X,Y, point=X,Y, {buttons}"
                ));
            }
        }
    }
    Ok(pad)
}

fn read_pair(text: &str) -> Option<Vec2> {
    let (x, y) = text.split_once(',')?;
    Some(Vec2::new(x.parse().ok()?, y.parse().ok()?)).filter(|pair| pair.is_finite())
}

fn pad_text(pad: &Pad, buttons: &[&str]) -> String {
    // Four decimals are enough to land on the same step again.
    let pair = |name: &str, pair: Vec2| {
        let [x, y] = pair.to_array().map(|axis| (f64::from(axis) * 1e4).round() / 1e4);
        format!(" {name}={x},{y}")
    };
    let sticks = [("move", pad.movement), ("aim", pad.aim)]
        .into_iter()
        .filter(|(_, stick)| *stick != Stick::default());
    let held = buttons.iter().zip(Button::ALL).filter(|(_, button)| pad.holds(*button));
    sticks
        .map(|(name, stick)| pair(name, stick.axes()))
        .chain(pad.pointer.map(|pointer| pair("point", pointer.position())))
        .chain(held.map(|(name, _)| format!(" {name}")))
        .collect()
}
