use vectorcade_kit::MAX_SEATS;

use super::prelude::*;
use crate::input::{Action, Device};

/// Every button is under test, so the way out is to hold one.
const LEAVING_TICKS: u32 = 2 * TICKS_PER_SECOND;

/// Shows what each seat is doing, and the name of each control that is down.
#[derive(Default)]
pub struct InputTest {
    held: u32,
    /// Kept after release, since a press can be too short to read.
    last: String,
}

impl Screen for InputTest {
    fn name(&self) -> &'static str {
        "Input test"
    }

    fn pace(&self) -> Pace {
        Pace::Capturing
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        let controls = &context.controls;
        let names = Vec::from_iter(controls.down().map(|(device, control)| match device {
            Device::Keyboard => control.name().to_owned(),
            Device::Pad(slot) => format!("pad-{} {}", slot + 1, control.name()),
        }));
        if !names.is_empty() {
            self.last = names.join(", ");
        }
        self.held = if controls.held(Action::Fire) { self.held + 1 } else { 0 };
        if self.held > LEAVING_TICKS || controls.key_pressed("escape") {
            Go::Back
        } else {
            Go::Stay
        }
    }

    fn draw(&self, context: &Context, ui: &mut Ui) {
        let (controls, metrics) = (&context.controls, ui.metrics);
        ui.panel(vec2(-1.22, -0.85), vec2(1.22, 0.9), VIOLET * 1.3);
        ui.heading("Input test", vec2(0.0, 0.77));
        for seat in 0..MAX_SEATS {
            let x = (seat as f32 - 1.5) * 0.58;
            let sources =
                Vec::from_iter(controls.profile.sources().filter(|source| source.seat() == seat));
            ui.text(
                format!("Seat {}", seat + 1),
                vec2(x, metrics.line(0.6, 0.083, 0.0)),
                BODY,
                Align::Centre,
                CYAN * 2.0,
            );
            let tested = Action::all()
                .filter(|action| !Action::AIMS.contains(action))
                .map(|action| (action.label(), vec![action]));
            for (index, (label, actions)) in
                tested.chain([("Aim", Action::AIMS.to_vec())]).enumerate()
            {
                let is_down = |action: &Action| {
                    controls.down().any(|(device, control)| {
                        sources.iter().any(|&source| {
                            device == source.into()
                                && controls.bound(source, *action).contains(control)
                        })
                    })
                };
                let (label, colour) = if actions.iter().any(is_down) {
                    (format!("[{label}]"), GOLD * 3.0)
                } else {
                    (label.into(), PALE * 0.6)
                };
                ui.text(
                    label,
                    vec2(x, metrics.line(0.6, 0.09, index as f32 + 1.0)),
                    BODY * 0.9,
                    Align::Centre,
                    colour,
                );
            }
        }
        ui.centred(&self.last, -0.57, GOLD * 2.0);
        ui.centred("Hold fire for two seconds, or press Esc", -0.74, PALE * 1.1);
    }
}
