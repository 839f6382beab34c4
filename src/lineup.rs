//! Names, colours, teams and switches, as a command line, a script or a menu gives them.

use anyhow::{Context, Result, ensure};
use vectorcade_kit::{Info, MAX_SEATS, Mode, Seat, Setup, Skill};

use crate::roms::listed;

/// Each list is in order of seat, and what it leaves out or leaves empty takes its default.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lineup {
    /// A person is `P1` and so on by default, and a bot is named after its character.
    pub names: Vec<String>,
    /// Those of the game's cast.
    pub colours: Vec<String>,
    /// Numbers from 1.
    pub teams: Vec<String>,
    /// One for each bot.
    pub skills: Vec<Skill>,
    /// Switches to turn on.
    pub with: Vec<String>,
    /// Switches to turn off.
    pub without: Vec<String>,
}

impl Lineup {
    /// What gives this setup again, with people in every seat.
    pub fn of(info: &Info, setup: &Setup) -> Self {
        let mode = info.modes.iter().find(|mode| mode.name == setup.mode).unwrap_or(&Mode::PLAIN);
        let seats = || setup.seats.iter();
        let colour = |seat: &Seat| Some(info.cast?.get(usize::from(seat.colour))?.colour.into());
        let off = mode.switches.iter().filter(|switch| !setup.has(switch.name));
        Self {
            names: seats().filter(|_| info.cast.is_some()).map(|seat| seat.name.clone()).collect(),
            colours: seats().filter_map(colour).collect(),
            teams: seats()
                .filter(|_| mode.teams)
                .map(|it| (u16::from(it.team) + 1).to_string())
                .collect(),
            skills: Vec::new(),
            with: setup.switches.clone(),
            without: off.map(|switch| switch.name.into()).collect(),
        }
    }

    /// The lists that a script holds, under their names there.
    pub fn settings(&self) -> [(&'static str, &Vec<String>); 5] {
        let Self { names, colours, teams, with, without, .. } = self;
        [
            ("names", names),
            ("colours", colours),
            ("teams", teams),
            ("with", with),
            ("without", without),
        ]
    }

    /// One of [`Self::settings`], to change.
    pub fn setting(&mut self, name: &str) -> Option<&mut Vec<String>> {
        Some(match name {
            "names" => &mut self.names,
            "colours" | "colors" => &mut self.colours,
            "teams" => &mut self.teams,
            "with" => &mut self.with,
            "without" => &mut self.without,
            _ => return None,
        })
    }

    /// Takes from `other` whatever this has not chosen.
    pub fn fall_back_on(&mut self, other: &Self) {
        let has_switches = !(self.with.is_empty() && self.without.is_empty());
        for (name, values) in other.settings() {
            let is_chosen = has_switches && name.starts_with("with");
            if let Some(own) = self.setting(name).filter(|own| own.is_empty() && !is_chosen) {
                own.clone_from(values);
            }
        }
    }

    /// The usual setup for a mode, changed as this says.
    pub fn apply(&self, info: &Info, mode: &Mode, mut setup: Setup) -> Result<Setup> {
        let seats = &mut setup.seats;
        for (what, list) in &self.settings()[..3] {
            ensure!(
                list.len() <= seats.len(),
                "there are more {what} than the {} seats",
                seats.len()
            );
        }
        ensure!(
            info.cast.is_some() || self.names.is_empty() && self.colours.is_empty(),
            "{} has no choice of names or colours",
            info.title
        );
        ensure!(mode.teams || self.teams.is_empty(), "{} is not played in teams", mode.name);

        if let Some(cast) = info.cast {
            let mut has_chosen = [false; MAX_SEATS];
            for (index, wanted) in given(&self.colours) {
                let colour = cast.iter().position(|it| it.colour.eq_ignore_ascii_case(wanted));
                let colour = colour.with_context(|| {
                    format!("`{wanted:.40}` is not one of {}", listed(cast.map(|it| it.colour)))
                })?;
                let was_taken = std::mem::replace(&mut has_chosen[colour], true);
                ensure!(!was_taken, "each player needs a colour of their own");
                wear(seats, index, colour as u8);
            }
            for seat in seats.iter_mut().filter(|seat| seat.bot.is_some()) {
                seat.name = cast[usize::from(seat.colour)].name.into();
            }
        }
        for (index, name) in given(&self.names) {
            seats[index].name = name.into();
        }
        for (index, team) in given(&self.teams) {
            let number = team.parse().ok().filter(|it| (1..=MAX_SEATS as u8).contains(it));
            let number: u8 = number
                .with_context(|| format!("`{team:.40}` is not a team from 1 to {MAX_SEATS}"))?;
            seats[index].team = number - 1;
        }
        let bots = Vec::from_iter(seats.iter_mut().filter_map(|seat| seat.bot.as_mut()));
        ensure!(
            [0, bots.len()].contains(&self.skills.len()),
            "there are {} skills for {} bots",
            self.skills.len(),
            bots.len()
        );
        bots.into_iter().zip(&self.skills).for_each(|(bot, skill)| *bot = *skill);

        let switches = || mode.switches.iter().map(|switch| switch.name);
        for (_, name) in given(&self.with).chain(given(&self.without)) {
            let known = if mode.switches.is_empty() { "none".into() } else { listed(switches()) };
            let is_known = switches().any(|switch| switch.eq_ignore_ascii_case(name));
            ensure!(is_known, "{} has no switch `{name:.40}`; it has {known}", mode.name);
        }
        let mut on = Vec::new();
        for switch in switches() {
            let [with, without] = [&self.with, &self.without]
                .map(|list| given(list).any(|(_, name)| name.eq_ignore_ascii_case(switch)));
            ensure!(!(with && without), "{switch} cannot be both on and off");
            on.extend((with || setup.has(switch) && !without).then(|| switch.into()));
        }
        Ok(Setup { switches: on, ..setup })
    }
}

/// Gives a seat a colour, and its old one to whoever had that.
pub fn wear(seats: &mut [Seat], index: usize, colour: u8) {
    let old = seats[index].colour;
    seats.iter_mut().filter(|seat| seat.colour == colour).for_each(|seat| seat.colour = old);
    seats[index].colour = colour;
}

fn given(list: &[String]) -> impl Iterator<Item = (usize, &str)> {
    list.iter().map(|item| item.trim()).enumerate().filter(|(_, item)| !item.is_empty())
}
