//! The cabinet in a terminal.

mod changes;
mod events;
mod takeover;

use std::{
    io::{self, IsTerminal, Write},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Result, ensure};
use changes::Changes;
use crossterm::event::Event as TerminalEvent;
use events::{Meaning, Translator};
use glam::{UVec2, uvec2};
use takeover::Takeover;
use vectorcade_kit::Medium;

use super::{Options, message::warn, peripherals::Peripherals, timings::Timings};
use crate::{cabinet::Cabinet, input::Event, show::Cells};

/// Ticks are run as they fall due, and every other one is drawn, which a slow link can carry.
const TURN: Duration = Duration::from_nanos(16_666_667);
const TURNS_A_FRAME: u32 = 2;
const SCREENSHOT: UVec2 = uvec2(1920, 1080);

/// Fails unless there is a terminal to read from and draw on.
pub fn check() -> Result<()> {
    ensure!(
        io::stdin().is_terminal() && io::stdout().is_terminal(),
        "input and output are not a terminal"
    );
    ensure!(
        std::env::var_os("TERM").is_none_or(|kind| kind != "dumb"),
        "this terminal cannot move its cursor"
    );
    Ok(())
}

/// Shows the cabinet until it is closed, or the terminal is.
pub fn run(mut cabinet: Cabinet, medium: Medium, options: Options) -> Result<()> {
    let mut peripherals = Peripherals::new(options)?;
    let mut timings = options.stats_since.map(Timings::since);
    let coloured = medium == Medium::Braille
        && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let takeover = Takeover::begin()?;
    let (events, mut translator) = (read_events(), Translator::default());
    let (mut cells, mut changes) = (Cells::new(size()?, medium), Changes::new(coloured));
    let (mut last_turn, mut turns, mut must_draw) = (Instant::now(), 0_u32, true);

    // A terminal that has closed is no longer one.
    while !peripherals.should_stop(&cabinet) && io::stdin().is_terminal() {
        let wait = if cabinet.is_still() { TURN * 3 } else { TURN };
        let mut suspend = false;
        match events.recv_timeout((last_turn + wait).saturating_duration_since(Instant::now())) {
            Ok(event) => match translator.translate(event, &cells.viewport(cabinet.aspect())) {
                Meaning::Events(events) => {
                    events.into_iter().for_each(|event| cabinet.handle(event));
                }
                Meaning::Resize => {
                    (cells, changes, must_draw) =
                        (Cells::new(size()?, medium), Changes::new(coloured), true);
                }
                Meaning::Suspend => suspend = true,
                Meaning::Interrupt => break,
            },
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
        if takeover.suspend_if_asked(suspend)? {
            (cells, changes, must_draw) =
                (Cells::new(size()?, medium), Changes::new(coloured), true);
            cabinet.handle(Event::FocusLost);
        }

        let began = Instant::now();
        if began < last_turn + wait {
            continue;
        }
        peripherals.turn(
            &mut cabinet,
            began - std::mem::replace(&mut last_turn, began),
            SCREENSHOT,
        );
        turns = turns.wrapping_add(1);
        if std::mem::take(&mut must_draw)
            || !cabinet.is_still() && turns.is_multiple_of(TURNS_A_FRAME)
        {
            let Ok(stages) = draw(&mut cabinet, &mut cells, &mut changes, medium, began) else {
                break;
            };
            cabinet.report_stages(&stages);
            timings.iter_mut().for_each(|timings| timings.shown(began, &stages));
        }
    }
    drop(takeover);
    timings.map(|timings| timings.report().to_string()).into_iter().for_each(warn);
    Ok(())
}

/// Returns the time that each stage took.
fn draw(
    cabinet: &mut Cabinet,
    cells: &mut Cells,
    changes: &mut Changes,
    medium: Medium,
    began: Instant,
) -> io::Result<Vec<(&'static str, Duration)>> {
    let (mut stages, mut lap) = (vec![("ticks", began.elapsed())], Instant::now());
    let mut finished =
        |stage| stages.push((stage, std::mem::replace(&mut lap, Instant::now()).elapsed()));
    let (viewport, look) = (cells.viewport(cabinet.aspect()), cabinet.look());
    let frame = cabinet.draw(&viewport, medium, Cells::cell_size(&viewport));
    finished("picture");
    cells.paint(frame, &look, &viewport);
    finished("cells");
    let mut out = io::stdout().lock();
    out.write_all(&changes.bring_to(cells)?)?;
    out.flush()?;
    finished("write");
    Ok(stages)
}

fn size() -> Result<UVec2> {
    let (columns, rows) = crossterm::terminal::size()?;
    // A pseudo-terminal that nobody has sized says that it has none.
    let size = Some(uvec2(columns.into(), rows.into())).filter(|size| size.min_element() > 0);
    Ok(size.unwrap_or(uvec2(80, 24)).min(UVec2::splat(Cells::LONGEST_SIDE)))
}

/// On a thread, because crossterm's reader can spin for ever once the terminal has closed.
fn read_events() -> Receiver<TerminalEvent> {
    let (sender, events) = mpsc::channel();
    thread::spawn(
        move || while crossterm::event::read().is_ok_and(|event| sender.send(event).is_ok()) {},
    );
    events
}
