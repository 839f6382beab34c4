mod arenas;
mod blasts;
mod bots;
mod hazards;
mod matches;
mod moving;
mod pictures;
mod tricks;

use glam::{IVec2, Vec2, ivec2, vec2};
use vectorcade_kit::{Bout, Button, Cue, Game, Pad, Seat, Setup, Stick};

use crate::{
    BoomBoomGo,
    rules::{Block, Jester, Phase, Power, Round},
};

type Play = Bout<BoomBoomGo>;

/// Seat 0 starts at (0, 6), seat 1 at (8, 0), seat 2 at (8, 6) and seat 3 at (0, 0).
const OPEN: &str = "
    . . . . . . . . .
    . # . # . # . # .
    . . . . . . . . .
    . # . # . # . # .
    . . . . . . . . .
    . # . # . # . # .
    . . . . . . . . .";

fn arena(map: &str) -> String {
    format!("title = 'Test'\nmap = '''{map}'''")
}

/// [`OPEN`] with its third row, where y is 4, drawn again.
fn with_row(row: &str) -> String {
    let mut rows = Vec::from_iter(OPEN.lines());
    rows[3] = row;
    rows.join("\n")
}

fn seated(map: &str, mode: &str, seats: usize, seed: u64) -> Play {
    let mode = BoomBoomGo::INFO.modes.iter().find(|it| it.name == mode).unwrap();
    let seats = (0..seats).map(|index| Seat::numbered(index, None)).collect();
    let mut play = Play::new(&arena(map), &Setup::new(mode, seed, seats));
    play.until(600, |it| it.game.round.tick > 0).unwrap();
    play
}

/// Four people, a tick into the fight.
fn fight(map: &str) -> Play {
    seated(map, "battle", 4, 1)
}

trait Hands {
    fn round(&mut self) -> &mut Round;
    fn jester(&mut self, seat: usize) -> &mut Jester;
    fn hold(&mut self, seat: usize, stick: Vec2, ticks: u32) -> Vec2;
    fn press(&mut self, seat: usize, button: Button);
    fn bomb(&mut self, seat: usize, cell: IVec2);
    fn knock_out(&mut self, seats: &[usize]);
    fn heard(&self, sound: &str) -> bool;
}

impl Hands for Play {
    fn round(&mut self) -> &mut Round {
        &mut self.game.round
    }

    fn jester(&mut self, seat: usize) -> &mut Jester {
        &mut self.game.round.jesters[seat]
    }

    /// Where that leaves the jester.
    fn hold(&mut self, seat: usize, stick: Vec2, ticks: u32) -> Vec2 {
        self.input.pads[seat].movement = Stick::new(stick);
        self.wait(ticks).input.pads[seat] = Pad::default();
        self.jester(seat).at
    }

    /// Takes two ticks.
    fn press(&mut self, seat: usize, button: Button) {
        self.input.pads[seat] = Pad::default().holding(button);
        self.wait(1).input.pads[seat] = Pad::default();
        self.step();
    }

    /// Has a jester drop a bomb there, and puts it back. Takes two ticks.
    fn bomb(&mut self, seat: usize, cell: IVec2) {
        let home = std::mem::replace(&mut self.jester(seat).at, cell.as_vec2());
        self.press(seat, Button::Fire);
        self.jester(seat).at = home;
    }

    /// Has each blow itself up where it stands, all at once.
    fn knock_out(&mut self, seats: &[usize]) {
        seats.iter().for_each(|&seat| self.input.pads[seat] = Pad::default().holding(Button::Fire));
        self.wait(1).input = Default::default();
        self.wait(180);
    }

    fn heard(&self, sound: &str) -> bool {
        self.cues.iter().any(|cue| matches!(cue, Cue::Sound { name, .. } if *name == sound))
    }
}
