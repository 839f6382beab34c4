//! What shows over any screen: notices, credits, the pointer and the debug figures.

use glam::vec2;
use vectorcade_kit::Align;

use super::{
    context::Context,
    screen::Pace,
    ui::{BODY, GOLD, PALE, Ui},
};
use crate::{input::Device, replay::Digest, timeline::Timeline};

const NOTICE_LINE: f32 = 0.09;
const NOTICE_LINES: usize = 5;

pub fn draw(context: &Context, timeline: Option<&Timeline>, pace: Pace, ui: &mut Ui) {
    ui.presence = 1.0;
    let corner = ui.metrics.corner;
    if context.is_arcade() && pace != Pace::Playing {
        ui.centred(&credits(context), 0.09 - corner.y, PALE * 1.1);
    }
    if let Some((message, _)) = context.notices.front() {
        notice(message, ui);
    }
    if context.debug {
        debug_figures(context, timeline, ui);
    }
    // A game draws its own, and a terminal has one.
    let pointer =
        context.controls.pointer.filter(|_| context.controls.last_used == Device::Keyboard);
    if let Some(at) = pointer.filter(|_| pace != Pace::Playing && !ui.metrics.is_text()) {
        ui.hud.circle(at, 0.022, ui.ink(GOLD * 2.4, 3.0));
    }
}

fn credits(context: &Context) -> String {
    let (coins, price) =
        (context.store.progress().coins, context.store.settings().cabinet.coins_per_credit);
    match context.credits() {
        None => "FREE PLAY".into(),
        Some(credits) if coins % price == 0 => format!("CREDITS {credits}"),
        Some(credits) => format!("CREDITS {credits} + {}/{price}", coins % price),
    }
}

fn notice(message: &str, ui: &mut Ui) {
    let mut lines = ui.wrapped(message, 2.3);
    // A long message starts with a path, and ends with what matters.
    lines.drain(..lines.len().saturating_sub(NOTICE_LINES));
    let (metrics, count) = (ui.metrics, lines.len() as f32);
    let top = 0.1 - metrics.corner.y + count * NOTICE_LINE;
    let half = lines.iter().map(|line| ui.width(line)).fold(0.0, f32::max) / 2.0 + 0.08;
    let (low, high) = (
        vec2(-half, metrics.line(top, NOTICE_LINE, count - 1.0) - 0.085),
        vec2(half, metrics.line(top, 0.0, 0.0) + 0.085),
    );
    ui.clear_below(high.y);
    ui.panel(low, high, GOLD);
    for (index, line) in lines.iter().enumerate() {
        ui.centred(line.trim_end(), metrics.line(top, NOTICE_LINE, index as f32), GOLD * 1.8);
    }
}

fn debug_figures(context: &Context, timeline: Option<&Timeline>, ui: &mut Ui) {
    let game = timeline.map(|timeline| {
        [format!("tick {}", timeline.tick()), Digest(timeline.machine.digest()).to_string()]
    });
    let stages = context
        .stages
        .iter()
        .map(|(name, time)| format!("{name} {:.2} ms", time.as_secs_f64() * 1000.0));
    let metrics = ui.metrics;
    for (index, line) in
        game.into_iter().flatten().chain(stages).chain(["F5 holds, F6 steps".into()]).enumerate()
    {
        let at = vec2(
            0.1 - metrics.corner.x,
            metrics.line(metrics.corner.y - 0.32, 0.075, index as f32),
        );
        ui.text(line, at, BODY * 0.85, Align::Left, glam::vec3(0.3, 1.6, 0.5));
    }
}
