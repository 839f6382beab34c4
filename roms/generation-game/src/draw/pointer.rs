//! The pointer, and the ring that parts near from far.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use vectorcade_kit::{Align, Ink, Medium, shapes::rectangle};

use super::Canvas;
use crate::{
    design::{FIELD, When},
    editor::Grip,
    game::Phase,
    palette::{self, INPUT, POINTER},
    screen::{is_in_field, to_field},
};

const DASHES: u8 = 40;

impl Canvas<'_> {
    pub(super) fn pointer(&mut self) {
        let (at, phase) = (self.cursor, self.game.phase);
        let is_on_board = is_in_field(at) && self.game.editor.popup.is_none();
        if matches!(phase, Phase::Over { .. }) {
            return;
        }
        if matches!(phase, Phase::Ready | Phase::Playing) {
            self.near_ring(to_field(at));
        } else if phase == Phase::Editing && is_on_board {
            self.grip(to_field(at));
        }

        let ink = Ink::new(POINTER * 2.6, 3.0);
        if self.is_text() {
            // Over a word, brackets show where it is.
            if self.screen.label_near(at, 0.0).is_none_or(|label| label.action.is_none()) {
                self.picture.hud.text("+", at, 0.05, Align::Centre, ink);
            }
        } else if is_on_board {
            for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
                self.picture.hud.line(at + way * 0.014, at + way * 0.036, ink);
            }
            self.picture.light(to_field(at), 2.0, POINTER * 0.3);
        } else {
            let arrow = [Vec2::ZERO, vec2(0.0, -0.052), vec2(0.014, -0.039), vec2(0.036, -0.038)];
            self.picture.hud.outline(arrow.map(|corner| at + corner), ink);
        }
    }

    fn near_ring(&mut self, at: Vec2) {
        let mut rules = self.design.kinds.iter().flat_map(|kind| &kind.rules);
        if !rules.any(|rule| matches!(rule.when, When::Near | When::Far)) {
            return;
        }
        let (radius, turn) = (self.content.tuning.rules.near, self.spin(0.02));
        for start in (0..DASHES).map(|dash| turn + f32::from(dash) * TAU / f32::from(DASHES)) {
            let [from, to] = [0.0, 0.08].map(|sweep| at + Vec2::from_angle(start + sweep) * radius);
            if from.abs().max(to.abs()).cmple(FIELD).all() {
                match self.view.medium {
                    Medium::Ascii => self.picture.mark(from, ".", INPUT),
                    _ => self.picture.world.line(from, to, Ink::new(INPUT * 0.9, 2.2)),
                }
            }
        }
        let is_tethered =
            self.game.phase == Phase::Playing && !self.is_text() && is_in_field(self.cursor);
        let near =
            self.world.bodies.iter().filter(|body| is_tethered && body.is_near == Some(true));
        for body in near
            .filter(|body| {
                self.design.kinds[body.kind].rules.iter().any(|it| it.when == When::Near)
            })
            .take(12)
        {
            let ends = [(at, Ink::new(INPUT * 0.1, 1.5)), (body.at, Ink::new(INPUT * 1.1, 2.6))];
            self.picture.world.trail(ends);
        }
    }

    /// Marks the body that a press would take, or outlines the one that it would place.
    fn grip(&mut self, at: Vec2) {
        let (kind, at, brightness) = match Grip::at(self.design, at) {
            Some((Grip::Body(kind, _), middle)) => (kind, middle, 2.0),
            Some((Grip::Goal, _)) => return,
            None => (self.game.editor.selected, at, 0.6),
        };
        let kind = &self.design.kinds[kind];
        let at = kind.hull().kept_in(at);
        for corner in rectangle(at, kind.hull().half() + 0.12) {
            let arms = (at - corner).signum() * 0.18;
            let bracket = [corner + arms.with_y(0.0), corner, corner + arms.with_x(0.0)];
            self.picture.world.path(bracket, Ink::new(palette::of(kind.hue) * brightness, 2.4));
        }
    }
}
