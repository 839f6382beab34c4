mod controls;
mod sieges;
mod turrets;

use glam::{Vec2, vec2};
use vectorcade_kit::{Bout, Pad, Seat, Setup, Stick, defence::Arrival};

use crate::{
    SIEGE, TriggerHappyTurrets,
    content::{Make, Species},
    rules::Turret,
};

type Siege = Bout<TriggerHappyTurrets>;

/// One straight street, from (0, 4) to the safehouse at (19, 4).
const STREET: &str = "name = 'Street'
scrap = 100
map = '''
....................
....................
....................
....................
1..................H
....................
....................
....................
...................#
'''
waves = [{ groups = [{ kind = 'clanker' }] }, { groups = [{ kind = 'Zipper', count = 3 }] }]";

const MIDDLE: Vec2 = vec2(8.0, 4.0);

/// With no wave due, and each drone in a corner out of the way.
fn street(drones: usize) -> Siege {
    let seats = (0..drones).map(|seat| Seat::numbered(seat, None)).collect();
    let mut siege = Siege::new(STREET, &Setup::new(&SIEGE, 1, seats));
    siege.game.rest = 1_000_000;
    siege
        .game
        .drones
        .iter_mut()
        .for_each(|drone| (drone.at, drone.facing) = (vec2(17.0, 8.0), Vec2::Y));
    siege
}

/// With one turret awake in the middle.
fn guarded(species: Species) -> Siege {
    let mut siege = street(1);
    siege.game.turrets.push(Turret::new(species, MIDDLE, Vec2::NEG_X));
    siege.wait(120);
    siege
}

/// Lets a robot in, and waits until it has come to `x`.
fn send(siege: &mut Siege, make: Make, x: f32) -> &mut Siege {
    siege.game.let_in(Arrival { kind: make, door: 0 }, &siege.content);
    siege.until(9000, |it| it.game.robots.last().is_none_or(|robot| robot.at.x >= x)).unwrap();
    siege
}

fn hold(siege: &mut Siege, pad: Pad, ticks: u32) -> &mut Siege {
    siege.input.pads[0] = pad;
    siege.wait(ticks).input.pads[0] = Pad { pointer: pad.pointer, ..Pad::default() };
    siege
}

fn flying(way: Vec2) -> Pad {
    Pad { movement: Stick::new(way), ..Pad::default() }
}
