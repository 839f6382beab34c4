mod gardens;
mod hose;
mod pests;
mod runs;

use glam::{Vec2, vec2};
use vectorcade_kit::{Bout, Button, Pad, Stick};

use crate::{
    HoseWoes,
    rules::{Kind, Pest, Phase},
};

type Run = Bout<HoseWoes>;

/// On the lawn and in the fertiliser, with open ground for 12 cells to the north-east.
const AWAY: Vec2 = vec2(9.0, 9.0);
const OUTWARD: Vec2 = Vec2::splat(std::f32::consts::FRAC_1_SQRT_2);

/// Gardening at [`AWAY`], with no pests and no taps in reach.
fn alone() -> Run {
    let mut run = Run::of("story", "back-garden", 1, &[None]);
    (run.game.phase, run.game.gardener.at) = (Phase::Gardening, AWAY);
    run.game.pests.clear();
    run
}

fn with(kind: Kind, distance: f32) -> Run {
    let mut run = alone();
    run.game.pests.push(Pest::new(kind, AWAY + OUTWARD * distance, &run.content.tuning));
    run
}

fn hold(run: &mut Run, pad: Pad, ticks: u32) -> &mut Run {
    run.input.pads[0] = pad;
    run.wait(ticks).input.pads[0] = Pad::default();
    run
}

fn spraying(aim: Vec2) -> Pad {
    Pad { aim: Stick::new(aim), ..Pad::default() }.holding(Button::Fire)
}

fn walking(way: Vec2) -> Pad {
    Pad { movement: Stick::new(way), ..Pad::default() }
}

fn wash(run: &mut Run, at: Vec2, radius: f32) {
    run.game.fertiliser.change(&run.game.garden, at, radius, -9000.0, 0);
}

fn is_clear(run: &Run, at: Vec2) -> bool {
    run.game.fertiliser.depth_at(at) < 0.5
}
