//! The rules, each played out in a small level of its own.

mod bosses;
mod bot;
mod doors;
mod enemies;
mod fairness;
mod fields;
mod flight;
mod foes;
mod gun;
mod lives;
mod loading;
mod modes;
mod pictures;
mod rooms;
mod scale;
mod shapes;
mod traps;
mod turrets;

use glam::Vec2;
use vectorcade_kit::{
    Button, ContentError, Cue, Cues, Game, Input, Pad, Seat, Setup, Source, Sources, Stick,
};

use crate::{
    Content, NeonFire,
    rules::{Ship, Shot},
};

const FIRST_LIGHT: &str = NeonFire::INFO.modes[0].levels[0].text;

/// A built-in level's text.
fn built_in(name: &str) -> &'static str {
    let mut levels = NeonFire::INFO.modes.iter().flat_map(|mode| mode.levels);
    levels.find(|level| level.name == name).unwrap().text
}

/// The yard, with one enemy to the east.
fn facing(kind: &str, distance: u8, more: &str) -> Play {
    Play::new(&yard(&format!("enemies = [{{ kind = '{kind}', at = [{distance}, 0] }}]\n{more}")))
}

fn load(tuning: &str, level: &str) -> Result<Content, ContentError> {
    let (tuning, level) = (Source::new("tuning.toml", tuning), Source::new("level.toml", level));
    NeonFire::load(&Sources { tuning, level })
}

/// A square 80 across, entered at its middle. `more` continues the room's table.
fn yard(more: &str) -> String {
    format!(
        "title = 'Yard'
        goal = [38, 38]
        [[floors]]
        points = [[-40, -40], [40, -40], [40, 40], [-40, 40]]
        [[rooms]]
        name = 'Yard'
        area = [[-40, -40], [40, 40]]
        entrance = [0, 0]
        {more}"
    )
}

fn thrust(direction: Vec2) -> Pad {
    Pad { movement: Stick::new(direction), ..Pad::default() }
}

fn aim(direction: Vec2) -> Pad {
    Pad { aim: Stick::new(direction), ..Pad::default() }
}

/// A game in progress, and the cues it has written.
struct Play {
    content: Content,
    game: NeonFire,
    cues: Vec<Cue>,
}

impl Play {
    fn new(level: &str) -> Self {
        Self::seated(level, 1, 1)
    }

    fn seated(level: &str, players: usize, seed: u64) -> Self {
        let content = load(NeonFire::INFO.tuning, level).unwrap();
        let seats = (0..players).map(|seat| Seat::numbered(seat, None)).collect();
        let game = NeonFire::start(&content, &Setup::new(&NeonFire::INFO.modes[0], seed, seats));
        Self { content, game, cues: Vec::new() }
    }

    fn in_room(mut self, room: usize) -> Self {
        self.game.room = room;
        self.game.reset_room(&self.content, true);
        self
    }

    fn ship(&mut self) -> &mut Ship {
        &mut self.game.ships[0]
    }

    fn step(&mut self, input: &Input) {
        let mut cues = Cues::default();
        self.game.step(&self.content, input, &mut cues);
        self.cues.extend(cues.into_vec());
    }

    fn hold(&mut self, pad: Pad, ticks: u32) {
        (0..ticks).for_each(|_| self.step(&Input::only(0, pad)));
    }

    fn wait(&mut self, ticks: u32) {
        self.hold(Pad::default(), ticks);
    }

    /// Charges for `ticks`, and lets go.
    fn shoot(&mut self, direction: Vec2, ticks: u32) {
        self.hold(aim(direction).holding(Button::Fire), ticks);
        self.hold(aim(direction), 1);
    }

    /// Lands an enemy's shot on the first ship.
    fn shoot_ship(&mut self, damage: f32) {
        let at = self.ship().at;
        self.game.shots.push(Shot { at, velocity: Vec2::X, damage, range: 1.0, seat: None });
        self.wait(1);
    }

    /// Lands the first ship's shot, flying along `way`, on the first enemy.
    fn shoot_enemy(&mut self, way: Vec2, damage: f32) {
        let at = self.game.enemies[0].at - way * 0.3;
        self.game.shots.push(Shot { at, velocity: way, damage, range: 1.0, seat: Some(0) });
        self.game.freeze = 0;
        self.wait(1);
    }

    /// Waits with the meter kept full.
    fn endure(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.ship().meter = 100.0;
            self.wait(1);
        }
    }

    fn endure_until(&mut self, done: impl Fn(&NeonFire) -> bool) {
        for _ in 0..3000 {
            if done(&self.game) {
                return;
            }
            self.endure(1);
        }
        panic!("it never happened");
    }

    fn heard(&self, sound: &str) -> usize {
        self.cues
            .iter()
            .filter(|cue| matches!(cue, Cue::Sound { name, .. } if *name == sound))
            .count()
    }
}
