use std::path::PathBuf;

use vectorcade_kit::{Mode, Skill, Source, Switch};

use super::{
    how_to::HowTo, line_up::LineUp, lobby::Lobby, prelude::*, scores::Scores, seats::Seats,
};
use crate::{
    cabinet::{
        score_card::{built_in_key, table_key},
        session::{Plan, Session},
    },
    host::{files, launch::Choice},
    lineup::Lineup,
    machine::Rom,
    roms,
    store::Best,
};

const PLACE: Place = Place::centred(0.56, 1.05, 9);
const SKILLS: [(Skill, &str); 3] =
    [(Skill::Novice, "Novice"), (Skill::Casual, "Casual"), (Skill::Expert, "Expert")];

/// Mode, level and seats.
pub struct Setup {
    rom: &'static Rom,
    /// The player's own levels, and the modes that each suits. A broken one is offered in every
    /// mode, so that choosing it can say what is wrong.
    own_levels: Vec<(PathBuf, Option<Vec<&'static Mode>>)>,
    mode: usize,
    level: usize,
    people: usize,
    /// How many of them are at this machine, if it is for a room online.
    hosts: Option<usize>,
    bots: usize,
    skill: usize,
    /// Whether each of the mode's switches is on.
    switches: Vec<bool>,
    menu: Menu,
}

#[derive(Clone, Copy)]
enum Item {
    Resume(usize),
    Start,
    Mode,
    Level,
    People,
    Bots,
    Skill,
    Switch(usize),
    LineUp,
    HowTo,
    Scores,
    Back,
}

impl Setup {
    pub fn new(rom: &'static Rom, people: usize, context: &Context) -> Self {
        let inspected = |path: PathBuf| {
            let level =
                Source::new("", files::read_text(&path, Source::MAX_BYTES).unwrap_or_default());
            let is_in_own_folder = path.parent().is_some_and(|it| it.ends_with(rom.info.id));
            let modes = rom.modes_for(level.clone()).ok();
            let is_ours = modes.is_some()
                || is_in_own_folder
                || roms::likeliest_for(&level).iter().any(|it| it.info.id == rom.info.id);
            is_ours.then_some((path, modes))
        };
        let own_levels =
            context.store.folders.levels(rom.info.id).into_iter().filter_map(inspected).collect();
        let mut setup = Self {
            rom,
            own_levels,
            mode: 0,
            level: 0,
            people,
            hosts: None,
            bots: 0,
            skill: 1,
            switches: Vec::new(),
            menu: Menu::default(),
        };
        setup.enter_mode(context);
        setup
    }

    /// To open a room, which waits for the chosen number of players.
    pub fn to_host(rom: &'static Rom, hosts: usize, context: &Context) -> Self {
        let mut setup = Self { hosts: Some(hosts), ..Self::new(rom, hosts + 1, context) };
        (setup.mode, setup.people) = (rom.info.modes.len() - 1, hosts + 1);
        setup.change_mode(1, context);
        setup
    }

    /// Passes over a mode that would have no seat for a guest.
    fn change_mode(&mut self, step: i32, context: &Context) {
        let modes = self.rom.info.modes;
        let mut onward =
            (1..=modes.len() as i32).map(|steps| cycled(self.mode, step * steps, modes.len()));
        self.mode =
            onward.find(|&mode| *modes[mode].players.end() > self.hosts.unwrap_or(0)).unwrap_or(0);
        self.enter_mode(context);
    }

    fn mode(&self) -> &'static Mode {
        &self.rom.info.modes[self.mode]
    }

    /// Starts at the first level not yet won, with the mode's usual seats.
    fn enter_mode(&mut self, context: &Context) {
        let mode = self.mode();
        let unwon = (0..mode.levels.len()).find(|&level| self.best(level, context).is_none());
        self.level = unwon.filter(|_| mode.in_order && !context.is_arcade()).unwrap_or(0);
        self.people = self.people.min(*mode.players.end());
        self.bots = mode.filled_seats.saturating_sub(self.people);
        let is_on = |it: &Switch| if context.is_arcade() { it.on_in_arcade } else { it.on };
        self.switches = mode.switches.iter().map(is_on).collect();
    }

    /// The mode's own, then the player's.
    fn levels(&self) -> Vec<PathBuf> {
        let suits = |modes: &Option<Vec<&Mode>>| {
            modes
                .as_ref()
                .is_none_or(|modes| modes.iter().any(|mode| mode.name == self.mode().name))
        };
        let own =
            self.own_levels.iter().filter(|(_, modes)| suits(modes)).map(|(path, _)| path.clone());
        self.mode().levels.iter().map(|level| level.name.into()).chain(own).collect()
    }

    fn best<'a>(&self, level: usize, context: &'a Context) -> Option<&'a Best> {
        context.store.progress().won.get(&built_in_key(
            self.rom.info.id,
            self.mode(),
            self.mode().levels.get(level)?.name,
        ))
    }

    fn is_open(&self, level: usize, context: &Context) -> bool {
        let is_ordered = self.mode().in_order && (1..self.mode().levels.len()).contains(&level);
        !is_ordered || self.best(level - 1, context).or(self.best(level, context)).is_some()
    }

    fn plan(&self, context: &Context) -> Plan {
        let switched = |on: bool| {
            let switches = self.mode().switches.iter().zip(&self.switches);
            switches.filter(|it| *it.1 == on).map(|it| it.0.name.into()).collect()
        };
        let seats = context.party.lineup(&self.rom.info, self.mode(), self.people, self.bots);
        let choice = Choice {
            lineup: Lineup { with: switched(true), without: switched(false), ..seats },
            mode: Some(self.mode().name.into()),
            level: Some(self.levels().swap_remove(self.level)),
            players: Some(self.people),
            bots: Some(self.bots),
            skill: Some(SKILLS[self.skill].0),
            lives: self.rom.info.lives.filter(|_| context.is_arcade()),
            ..Choice::default()
        };
        Plan { rom: self.rom, choice, roster: context.roster(self.people) }
    }

    fn rows(&self, context: &Context) -> Vec<Row<Item>> {
        let (mode, level) = (self.mode(), self.levels().swap_remove(self.level));
        let most = *mode.players.end();
        let rows = [
            Some(Row::new(
                Item::Start,
                if self.hosts.is_some() { "Open the room" } else { "Start" },
            )),
            Some(Row::new(Item::Mode, "Mode").choice(words(mode.name))),
            Some(
                Row::new(Item::Level, "Level")
                    .choice(words(&level.file_stem().unwrap_or_default().to_string_lossy())),
            ),
            (most > 1).then(|| Row::new(Item::People, "Players").choice(self.people.to_string())),
            (most > self.people)
                .then(|| Row::new(Item::Bots, "Bots").choice(self.bots.to_string())),
            (self.bots > 0)
                .then(|| Row::new(Item::Skill, "Bots' skill").choice(SKILLS[self.skill].1)),
            ((self.rom.info.cast.is_some() || mode.teams) && self.hosts.is_none()).then(|| {
                Row::new(
                    Item::LineUp,
                    if mode.teams { "Names and teams" } else { "Names and colours" },
                )
            }),
        ];
        let switches =
            mode.switches.iter().zip(&self.switches).enumerate().map(|(index, (switch, &on))| {
                Row::new(
                    Item::Switch(index),
                    switch.name[..1].to_uppercase() + &switch.name[1..].replace('-', " "),
                )
                .switch(on)
            });
        let ways_out = [
            Row::new(Item::HowTo, "How to play"),
            Row::new(Item::Scores, "Scores"),
            Row::new(Item::Back, "Back"),
        ];
        let resumes =
            context.unfinished(self.rom).filter(|_| self.hosts.is_none()).enumerate().map(
                |(index, game)| {
                    Row::new(
                        Item::Resume(index),
                        if index == 0 { "Resume" } else { "Resume an older game" },
                    )
                    .note(words(&game.level))
                },
            );
        resumes.chain(rows.into_iter().flatten()).chain(switches).chain(ways_out).collect()
    }

    /// A pip for each of the mode's levels: its medal, a ring if it is open, or a dot.
    fn draw_progress(&self, context: &Context, ui: &mut Ui, y: f32) {
        let count = self.mode().levels.len();
        for level in 0..count {
            let at =
                vec2((level as f32 - (count - 1) as f32 / 2.0) * (1.9 / count as f32).min(0.15), y);
            let (best, is_open) = (self.best(level, context), self.is_open(level, context));
            let colour = if best.is_some() { CYAN * 2.0 } else { PALE * 0.7 };
            match best.and_then(|best| best.medal) {
                Some(medal) => ui.medal(medal, at, 0.048),
                None if ui.metrics.is_text() => {
                    ui.text(if is_open { "o" } else { "." }, at, BODY, Align::Centre, colour);
                }
                None => ui.hud.circle(at, if is_open { 0.036 } else { 0.008 }, ui.ink(colour, 2.6)),
            }
            if level == self.level {
                ui.chevron(at - vec2(0.0, 0.085), Vec2::Y, CYAN * 2.4);
            }
        }
    }
}

impl Screen for Setup {
    fn name(&self) -> &'static str {
        "Set-up"
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        let Some((item, step)) = self.menu.tick(context, &PLACE, &self.rows(context)) else {
            return Go::Stay;
        };
        let (fewest, most) = self.mode().players.clone().into_inner();
        match item {
            Item::Resume(index) => {
                let replay = context.unfinished(self.rom).nth(index).map(|it| it.replay.clone());
                let session = Session::resume(self.rom, &replay.unwrap_or_default(), context);
                return context.or_warn(session).map_or(Go::Stay, |it| Go::Play(Box::new(it)));
            }
            Item::Start if self.hosts.is_some() => {
                let lobby = Lobby::host(&self.plan(context), self.hosts.unwrap_or(1), context);
                return context.or_warn(lobby).map_or(Go::Stay, Go::push);
            }
            Item::Start if context.is_arcade() && !context.can_afford(self.people) => {
                context.notify("Insert a coin for each player".into());
            }
            Item::Start if context.is_arcade() => {
                return Go::push(HowTo::before(self.plan(context)));
            }
            Item::Start if self.people > 1 => return Go::push(Seats::new(self.plan(context))),
            Item::Start => return context.launch(self.plan(context)),
            Item::Mode => self.change_mode(step, context),
            Item::Level => {
                let count = self.levels().len();
                let mut onward =
                    (1..=count as i32).map(|steps| cycled(self.level, step * steps, count));
                self.level = onward.find(|&level| self.is_open(level, context)).unwrap_or(0);
            }
            Item::People => {
                self.people = 1 + cycled(self.people - 1, step, most);
                self.bots = self.mode().filled_seats.saturating_sub(self.people);
            }
            Item::Bots => {
                let least = fewest.saturating_sub(self.people);
                self.bots = least
                    + cycled(self.bots.saturating_sub(least), step, most - self.people - least + 1);
            }
            Item::Skill => self.skill = cycled(self.skill, step, SKILLS.len()),
            Item::Switch(index) => self.switches[index] ^= true,
            Item::LineUp => {
                let header = self.plan(context).choice.header(self.rom);
                if let Some(header) = context.or_warn(header) {
                    return Go::push(LineUp::new(self.rom, self.mode(), header.setup.seats));
                }
            }
            Item::HowTo => return Go::push(HowTo::of(self.rom)),
            Item::Scores => {
                let header = self.plan(context).choice.header(self.rom);
                let table = context
                    .or_warn(header)
                    .map(|header| table_key(&header, self.mode(), self.people));
                return Go::push(Scores::new(context, table));
            }
            Item::Back => return Go::Back,
        }
        Go::Stay
    }

    fn draw(&self, context: &Context, ui: &mut Ui) {
        self.menu.draw(ui, &PLACE, self.rom.info.title, &self.rows(context));
        ui.panel(vec2(-PLACE.half_width, -0.85), vec2(PLACE.half_width, -0.5), VIOLET * 1.3);
        let best = self.best(self.level, context).filter(|_| {
            matches!(
                self.rows(context)[self.menu.selected.min(self.rows(context).len() - 1)].item,
                Item::Level
            )
        });
        ui.centred(
            &best
                .map_or(self.mode().blurb.into(), |best| format!("Best time {}", time(best.ticks))),
            -0.59,
            PALE * 1.3,
        );
        self.draw_progress(context, ui, -0.71);
    }
}
