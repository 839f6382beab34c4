//! The bare command.

use anyhow::Result;
use glam::uvec2;
use vectorcade_kit::{Input, Medium, TICKS_PER_SECOND};

use super::{
    Exit,
    options::{Display, Global},
    print, print_json,
    screen::Screen,
};
use crate::{
    export::Studio,
    host::{launch::Choice, message::warn},
    roms::ROMS,
};

const LONGEST_DEMO: u32 = 1800 * TICKS_PER_SECOND;

/// The menu or, with nowhere to show it, a taste of the first game.
pub fn run(global: &Global) -> Result<Exit> {
    match Screen::find(global) {
        Ok(screen) => {
            let cabinet = screen.cabinet(global)?;
            screen.show(cabinet, global)
        }
        Err(error) if global.display == Display::Auto => {
            demo(global)?;
            warn(format_args!("{error:#}, so that was a demo"));
            warn("to play, run this on a desktop or in a terminal; for a picture, try:");
            warn(format_args!("  vectorcade run {} --bot --record demo.replay", ROMS[0].info.id));
            warn("  vectorcade render demo.replay --tick 600 -o demo.png");
            Ok(Exit::Success)
        }
        Err(error) => Err(error),
    }
}

/// Prints the frame in which the most is going on, and the result.
fn demo(global: &Global) -> Result<()> {
    let rom = &ROMS[0];
    let header = Choice { unattended: true, ..Choice::default() }.header(rom)?;
    let (mut timeline, mut studio) =
        (header.start_with_bots(rom)?, Studio::new(rom.info.aspect, global.simd));
    let (mut frame, mut most) = (String::new(), 0.0);
    while !timeline.is_over() && timeline.tick() < LONGEST_DEMO {
        let mut input = Input::default();
        timeline.machine.ask_bots(&mut input);
        timeline.step(&input);
        let intensity = timeline.machine.hearing().intensity;
        if timeline.tick() % TICKS_PER_SECOND == 1 && (frame.is_empty() || intensity > most + 0.05)
        {
            (frame, most) = (studio.text(&timeline, uvec2(80, 24), Medium::Ascii)?, intensity);
        }
    }
    print(frame.strip_suffix('\n').unwrap_or(&frame))?;
    print_json(&header.report(&timeline)).map(drop)
}
