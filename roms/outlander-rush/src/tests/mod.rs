//! The rules, played through pads.

mod bots;
mod controls;
mod fighting;
mod maps;
mod pictures;
mod towers;
mod waves;

use glam::{IVec2, Vec2, ivec2};
use vectorcade_kit::{Bout, Button, Game, Outcome, Pad, Pointer, Seat, Setup, Stick};

use crate::{
    CAMPAIGN, MAPS, OutlanderRush,
    content::{RobotKind, TowerKind},
    rules::{Phase, Refusal},
    screen::Control,
};

type Play = Bout<OutlanderRush>;

/// A straight road along the second row from the bottom.
const STRAIGHT: &str = "title = 'Straight'
scrap = 100
map = '''
. . . . . . . . . . . .
. . . . ^ * . . . . . .
1 = = = = = = = = = = B
. . . . . . . . . . . -
'''
";

/// The straight road, with a wave of each of these lists of groups.
fn straight(waves: &[&str]) -> Play {
    let waves = waves.iter().map(|groups| format!("[[waves]]\ngroups = [{groups}]\n"));
    let setup = Setup::new(&CAMPAIGN, 1, vec![Seat::numbered(0, None)]);
    Play::new(&(STRAIGHT.to_owned() + &String::from_iter(waves)), &setup)
}

fn one(kind: &str) -> Play {
    straight(&[&format!("{{ kind = '{kind}' }}")])
}

fn tap(play: &mut Play, button: Button) {
    let pad = play.input.pads[0];
    play.input.pads[0] = pad.holding(button);
    play.step();
    play.input.pads[0] = pad;
    play.step();
}

fn point(play: &mut Play, at: Vec2) {
    play.input.pads[0].pointer = Some(Pointer::new(at));
}

fn point_at(play: &mut Play, cell: IVec2) {
    let seen = play.content.camera.projection().project(play.content.map.top(cell));
    point(play, seen.unwrap());
}

fn click(play: &mut Play, x: i32, y: i32) {
    point_at(play, ivec2(x, y));
    tap(play, Button::Fire);
}

fn press(play: &mut Play, control: Control) {
    point(play, control.place().0);
    tap(play, Button::Fire);
}

fn build(play: &mut Play, kind: TowerKind, x: i32, y: i32) {
    press(play, Control::Tower(kind));
    click(play, x, y);
}

fn refusal(play: &Play) -> Option<Refusal> {
    play.game.hand.refused.map(|it| it.0)
}
