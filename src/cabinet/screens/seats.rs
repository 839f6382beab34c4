use super::prelude::*;
use crate::{
    cabinet::session::Plan,
    input::{Action, Source},
};

/// Each player presses fire on whatever they are holding, and takes the next seat.
pub struct Seats {
    plan: Plan,
    joined: Vec<Source>,
}

impl Seats {
    pub fn new(plan: Plan) -> Self {
        Self { plan, joined: Vec::new() }
    }

    fn is_full(&self) -> bool {
        self.joined.len() == self.plan.roster.len()
    }
}

impl Screen for Seats {
    fn name(&self) -> &'static str {
        "Seats"
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        let pressers = Vec::from_iter(context.controls.pressers(Action::Fire));
        if self.is_full() && (context.nav.confirm || !pressers.is_empty()) {
            let roster = self.joined.iter().map(|&source| vec![source]).collect();
            return context.launch(Plan { roster, ..self.plan.clone() });
        }
        // Left, as well as the second button, so that a stick and one button can get out.
        if context.nav.back || context.nav.step.x < 0 {
            context.beep("back");
            return self.joined.pop().map_or(Go::Back, |_| Go::Stay);
        }
        for source in pressers {
            if !self.joined.contains(&source) && !self.is_full() {
                self.joined.push(source);
                context.beep("choose");
            }
        }
        Go::Stay
    }

    fn draw(&self, context: &Context, ui: &mut Ui) {
        let (controls, metrics) = (&context.controls, ui.metrics);
        ui.panel(vec2(-1.1, -0.62), vec2(1.1, 0.66), VIOLET * 1.3);
        ui.heading("Who is playing?", vec2(0.0, 0.52));
        let keys = |source, action| {
            controls
                .bound(source, action)
                .iter()
                .map(|key| controls.label(key))
                .take(2)
                .collect::<Vec<_>>()
                .join(" or ")
        };
        for seat in 0..self.plan.roster.len() {
            let (holding, colour) = match self.joined.get(seat) {
                Some(&source @ Source::Keys(_)) => {
                    (format!("Keys, firing with {}", keys(source, Action::Fire)), CYAN * 2.4)
                }
                Some(Source::Pad(slot)) => (format!("Pad {}", slot + 1), CYAN * 2.4),
                None if seat == self.joined.len() => {
                    ("Press fire to join".into(), GOLD * 2.2 * ui.throb())
                }
                None => ("Waiting".into(), PALE * 0.6),
            };
            let y = metrics.line(0.3, LINE, seat as f32);
            ui.text(format!("Player {}", seat + 1), vec2(-0.95, y), BODY, Align::Left, PALE * 1.3);
            ui.text(holding, vec2(-0.45, y), BODY, Align::Left, colour);
        }
        let parts = controls.profile.sources().filter(|source| matches!(source, Source::Keys(_)));
        let fire =
            Vec::from_iter(parts.filter_map(|part| {
                Some(controls.label(controls.bound(part, Action::Fire).first()?))
            }));
        let hint = if self.is_full() {
            "Press fire to start".into()
        } else {
            format!("Fire is {}, or a pad's trigger", fire.join(", "))
        };
        ui.centred(&hint, metrics.line(-0.33, LINE, 0.0), GOLD * 1.6);
        ui.centred("Left goes back", metrics.line(-0.33, LINE, 1.0), PALE * 0.9);
    }
}
