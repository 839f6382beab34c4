use super::prelude::*;
use crate::{
    cabinet::session::Plan,
    input::{Action, Controls, Device, Profile, Source},
    machine::Rom,
};

/// In an arcade the game starts by itself after this long.
const READING_TICKS: u32 = 10 * TICKS_PER_SECOND;

/// A game's idea and the player's own controls, on one screen.
pub struct HowTo {
    rom: &'static Rom,
    /// The game that follows it.
    next: Option<Plan>,
    ticks: u32,
}

impl HowTo {
    pub fn of(rom: &'static Rom) -> Self {
        Self { rom, next: None, ticks: 0 }
    }

    pub fn before(plan: Plan) -> Self {
        Self { rom: plan.rom, next: Some(plan), ticks: 0 }
    }
}

impl Screen for HowTo {
    fn name(&self) -> &'static str {
        "How to play"
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        self.ticks += 1;
        let nav = context.nav;
        match &self.next {
            Some(plan) if nav.confirm || self.ticks > READING_TICKS => {
                match context.launch(plan.clone()) {
                    go @ Go::Play(_) if context.spend(plan.roster.len()) => go,
                    _ => Go::Back,
                }
            }
            _ if nav.confirm || nav.back || nav.click => {
                context.beep("back");
                Go::Back
            }
            _ => Go::Stay,
        }
    }

    fn draw(&self, context: &Context, ui: &mut Ui) {
        let (info, metrics, controls) = (&self.rom.info, ui.metrics, &context.controls);
        ui.panel(vec2(-1.22, -0.85), vec2(1.22, 0.9), VIOLET * 1.3);
        ui.heading(info.title, vec2(0.0, 0.76));
        for (index, line) in info.how_to.iter().enumerate() {
            ui.centred(line, metrics.line(0.57, 0.105, index as f32), PALE * 1.4);
        }

        let source = if let Device::Pad(slot) = controls.last_used {
            Source::Pad(slot)
        } else {
            Source::Keys(0)
        };
        let aim = match (source, controls.profile) {
            (Source::Keys(_), Profile::Panel) => "The way you move, or the second stick".into(),
            (Source::Keys(_), _) => format!("Mouse or {}", stick(controls, source, Action::AIMS)),
            (Source::Pad(_), _) => stick(controls, source, Action::AIMS),
        };
        let either = |action| {
            controls
                .bound(source, action)
                .iter()
                .take(2)
                .map(|control| controls.label(control))
                .collect::<Vec<_>>()
                .join(" or ")
        };
        let buttons = info
            .button_uses
            .iter()
            .zip(Action::BUTTONS)
            .map(|(&does, action)| (does, either(action)));
        let pause = if matches!(source, Source::Pad(_)) && !context.is_arcade() {
            either(Action::Start)
        } else {
            "P".into()
        };
        let uses = [("Move", stick(controls, source, Action::MOVES))]
            .into_iter()
            .chain(info.aims.then_some(("Aim", aim)))
            .chain(buttons)
            .chain([("Pause", pause)]);
        for (index, (does, keys)) in uses.enumerate() {
            let y = metrics.line(-0.04, 0.1, index as f32);
            ui.text(does, vec2(-0.5, y), BODY, Align::Right, CYAN * 2.0);
            ui.text(ui.fitted(&keys, 1.55), vec2(-0.4, y), BODY, Align::Left, GOLD * 1.8);
        }
        let prompt =
            if self.next.is_some() { "Press fire to start" } else { "Press fire to go back" };
        let toggles = controls.toggles && info.holds[0] && source == Source::Keys(0);
        let prompt =
            if toggles { "Keys here toggle: press to hold, again to let go" } else { prompt };
        ui.centred(prompt, -0.74, PINK * 2.0 * ui.throb());
    }
}

/// `W A S D`, or `Left stick` when all four ways are one stick.
fn stick(controls: &Controls, source: Source, actions: [Action; 4]) -> String {
    let mut names = Vec::from_iter(
        actions.iter().filter_map(|&action| controls.bound(source, action).first()).map(
            |control| {
                let label = controls.label(control);
                label.find("stick").map_or(label.clone(), |end| label[..end + "stick".len()].into())
            },
        ),
    );
    names.dedup();
    names.join(" ")
}
