//! The viewer's controls: a seek bar over a row of buttons, and what each seat is holding.

use vectorcade_kit::{Button, Pad};

use super::prelude::*;
use crate::cabinet::ui::Metrics;

const HALF_WIDTH: f32 = 1.16;
const SKIP: i32 = 5 * TICKS_PER_SECOND as i32;
/// While the replay runs, the deck hides after this long untouched.
const SHOWING_TICKS: u32 = 4 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Play,
    Speed(i32),
    /// By ticks, and pause.
    Step(i32),
    /// By ticks.
    Skip(i32),
    /// To a share of the whole.
    Seek(f32),
    TakeOver,
    Keep,
    Leave,
}

/// Each button's command, label and place across the deck.
const BUTTONS: [(Command, &str, f32); 8] = [
    (Command::Play, "Pause", -1.04),
    (Command::Speed(-1), "Slower", -0.72),
    (Command::Speed(1), "Faster", -0.38),
    (Command::Step(-1), "-1", -0.11),
    (Command::Step(1), "+1", 0.07),
    (Command::TakeOver, "Take over", 0.41),
    (Command::Keep, "Keep", 0.78),
    (Command::Leave, "Leave", 1.05),
];

const KEYS: [(&str, Command); 13] = [
    ("space", Command::Play),
    ("p", Command::Play),
    ("minus", Command::Speed(-1)),
    ("equal", Command::Speed(1)),
    ("comma", Command::Step(-1)),
    ("period", Command::Step(1)),
    ("f5", Command::Play),
    ("f6", Command::Step(1)),
    ("home", Command::Seek(0.0)),
    ("end", Command::Seek(1.0)),
    ("t", Command::TakeOver),
    ("k", Command::Keep),
    ("escape", Command::Leave),
];

/// What the deck shows.
pub struct Readout<'a> {
    pub tick: u32,
    pub end: u32,
    pub speed: String,
    pub paused: bool,
    pub pads: &'a [Pad],
    pub buttons: &'a [&'a str],
}

#[derive(Default)]
pub struct Deck {
    /// The button with the focus; with none, the bar has it.
    button: Option<usize>,
    dragging: bool,
    untouched: u32,
}

impl Deck {
    pub fn tick(&mut self, context: &Context, paused: bool) -> Option<Command> {
        let (controls, nav) = (&context.controls, context.nav);
        let is_touched = paused || controls.pointer_moved || controls.down().next().is_some();
        self.untouched = if is_touched { 0 } else { self.untouched.saturating_add(1) };
        if let Some(&(_, command)) = KEYS.iter().find(|(key, _)| controls.key_pressed(key)) {
            return Some(command);
        }

        self.dragging &= controls.down().any(|(_, control)| control.name() == "mouseleft");
        if let Some(at) = controls.pointer.filter(|_| controls.pointer_moved || nav.click) {
            let [_, bar, buttons] = heights(&context.metrics);
            let is_on = |y: f32| (at.y - y).abs() < (bar - buttons) / 2.0;
            self.dragging |= nav.click && is_on(bar);
            if self.dragging {
                return Some(Command::Seek((at.x / HALF_WIDTH / 2.0 + 0.5).clamp(0.0, 1.0)));
            }
            let distance = |index: &usize| ((BUTTONS[*index].2 - at.x).abs() * 1000.0) as u32;
            self.button = (0..BUTTONS.len()).min_by_key(distance).filter(|_| is_on(buttons));
        }

        match (self.button, nav.step.x) {
            _ if nav.back => return Some(Command::Leave),
            (button, _) if nav.confirm || nav.click => return Some(BUTTONS[button.unwrap_or(0)].0),
            (button, _) if nav.step.y != 0 => self.button = button.xor(Some(0)),
            (None, step) => return (step != 0).then_some(Command::Skip(step * SKIP)),
            (Some(button), step) => self.button = Some(cycled(button, step, BUTTONS.len())),
        }
        None
    }

    pub fn draw(&self, ui: &mut Ui, readout: &Readout) {
        let [figures, bar, buttons] = heights(&ui.metrics);
        for (seat, pad) in readout.pads.iter().enumerate() {
            let y = ui.metrics.line(
                figures + 0.22 + 0.15 * (readout.pads.len() - 1) as f32,
                0.15,
                seat as f32,
            );
            draw_pad(ui, pad, readout.buttons, vec2(ui.metrics.corner.x - 0.12, y));
        }
        if self.untouched > SHOWING_TICKS {
            return;
        }

        ui.clear_below(figures + 0.09);
        ui.panel(
            vec2(-HALF_WIDTH - 0.1, buttons - 0.085),
            vec2(HALF_WIDTH + 0.1, figures + 0.085),
            VIOLET * 1.3,
        );
        ui.text(
            format!("{} / {}", time(readout.tick), time(readout.end)),
            vec2(-HALF_WIDTH, figures),
            BODY,
            Align::Left,
            PALE * 1.3,
        );
        ui.text(
            format!("tick {}   speed {}", readout.tick, readout.speed),
            vec2(HALF_WIDTH, figures),
            BODY,
            Align::Right,
            PALE * 1.3,
        );

        let focus = |has_focus: bool| if has_focus { CYAN * 2.8 } else { PALE * 0.9 };
        let [start, end] = [-HALF_WIDTH, HALF_WIDTH].map(|x| vec2(x, bar));
        let head = start.lerp(end, readout.tick as f32 / readout.end.max(1) as f32);
        ui.hud.line(head, end, ui.ink(PALE * 0.5, 3.0));
        ui.hud.line(start, head, ui.ink(PINK * 2.0, 5.0));
        if ui.metrics.is_text() {
            ui.text(
                if self.button.is_none() { "<O>" } else { "O" },
                head,
                BODY,
                Align::Centre,
                focus(true),
            );
        } else {
            ui.hud.circle(head, 0.02, ui.ink(focus(self.button.is_none()), 4.0));
        }
        for (index, &(command, label, x)) in BUTTONS.iter().enumerate() {
            let (label, has_focus) = (
                if command == Command::Play && readout.paused { "Play" } else { label },
                self.button == Some(index),
            );
            ui.text(label, vec2(x, buttons), BODY, Align::Centre, focus(has_focus));
            if has_focus {
                ui.chevron(vec2(x - ui.width(label) / 2.0 - 0.035, buttons), Vec2::X, focus(true));
            }
        }
    }
}

/// Of the figures, the bar and the buttons.
fn heights(metrics: &Metrics) -> [f32; 3] {
    [0.0, 1.0, 2.0].map(|line| metrics.line(0.35 - metrics.corner.y, 0.095, line))
}

/// Two sticks and the buttons, ending at `right`.
fn draw_pad(ui: &mut Ui, pad: &Pad, names: &[&str], right: Vec2) {
    let aim = pad
        .aim
        .direction()
        .or(pad.pointer.and_then(|pointer| pointer.position().try_normalize()))
        .unwrap_or_default();
    let buttons = names.iter().zip(Button::ALL).map(|(name, button)| (name, pad.holds(button)));
    if ui.metrics.is_text() {
        let held = String::from_iter(
            buttons.map(|(name, held)| if held { name[..1].to_uppercase() } else { ".".into() }),
        );
        let movement = pad.movement.axes();
        let text = format!(
            "move {:+.1},{:+.1} aim {:+.1},{:+.1} {held}",
            movement.x, movement.y, aim.x, aim.y
        );
        return ui.text(text, right, BODY, Align::Right, CYAN * 1.5);
    }
    let mut at = right - vec2(0.12 + 0.15 + 0.1 * names.len() as f32, 0.0);
    ui.panel(at - vec2(0.09, 0.072), right + vec2(0.0, 0.072), VIOLET * 0.7);
    for stick in [pad.movement.vector(), aim] {
        ui.hud.circle(at, 0.052, ui.ink(PALE * 0.6, 2.0));
        ui.hud
            .trail([(at, ui.ink(CYAN * 0.6, 3.0)), (at + stick * 0.045, ui.ink(CYAN * 2.8, 10.0))]);
        at.x += 0.135;
    }
    for (name, held) in buttons {
        let colour = if held { GOLD * 3.2 } else { PALE * 0.5 };
        ui.hud.circle(at, 0.04, ui.ink(colour, if held { 5.0 } else { 2.0 }));
        ui.text(name[..1].to_uppercase(), at, 0.036, Align::Centre, colour);
        at.x += 0.1;
    }
}
