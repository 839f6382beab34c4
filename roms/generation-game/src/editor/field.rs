//! Placing, dragging and removing things in the field.

use std::sync::Arc;

use glam::Vec2;
use serde::{Deserialize, Serialize};
use vectorcade_kit::Cues;

use crate::{
    design::{Aim, Design, FIELD, Hull, snapped},
    game::GenerationGame,
    screen::{is_in_field, to_field},
    world::FINGER,
};

/// The goal's line, or its zone's edge, can be taken hold of from this far.
const EDGE_REACH: f32 = 0.3;

/// What the pointer holds. Until it lets go, the design changes without a record.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Drag {
    pub grip: Grip,
    /// From the pointer to what it holds.
    offset: Vec2,
    before: Arc<Design>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Grip {
    /// Its kind, and its place among them.
    Body(usize, usize),
    Goal,
}

impl Drag {
    pub fn fits(&self, design: &Design) -> bool {
        let exists =
            |kind: usize, index| design.kinds.get(kind).is_some_and(|it| index < it.places.len());
        self.before.check().is_ok()
            && !matches!(self.grip, Grip::Body(kind, index) if !exists(kind, index))
    }
}

impl Grip {
    /// What can be taken hold of at a place, and where its middle is.
    pub fn at(design: &Design, at: Vec2) -> Option<(Self, Vec2)> {
        let finger = Hull { core: Vec2::ZERO, radius: FINGER };
        match (design.nearest(at, finger), design.goal.aim) {
            (Some((..0.0, kind, index)), _) => {
                Some((Self::Body(kind, index), design.kinds[kind].places[index]))
            }
            (_, Aim::Above(height)) if (at.y - height).abs() < EDGE_REACH => {
                Some((Self::Goal, at.with_y(height)))
            }
            (_, Aim::Zone { centre, half }) => (((at - centre).abs() - half).max_element().abs()
                < EDGE_REACH)
                .then_some((Self::Goal, centre)),
            _ => None,
        }
    }
}

impl GenerationGame {
    /// Takes hold of what is under the pointer, or of a new body.
    pub(crate) fn grab(&mut self, cues: &mut Cues) {
        let (at, before) = (to_field(self.cursor.at), Arc::clone(&self.design));
        let (grip, middle) = match Grip::at(&before, at) {
            Some(found) => found,
            None => {
                let (mut design, kind) = ((*before).clone(), self.editor.selected);
                design.kinds[kind].places.push(Vec2::ZERO);
                if let Err(fault) = design.check() {
                    return self.refuse(&fault.message, cues);
                }
                self.design = design.into();
                (Grip::Body(kind, before.kinds[kind].places.len()), at)
            }
        };
        if let Grip::Body(kind, _) = grip {
            self.editor.selected = kind;
        }
        self.editor.drag = Some(Drag { grip, offset: middle - at, before });
        cues.announce("lift");
    }

    /// Moves what is held, and lets go unless `is_held`. A body let go outside the field is removed.
    pub(crate) fn drag(&mut self, is_held: bool, cues: &mut Cues) {
        let Some(drag) = self.editor.drag.take() else { return };
        let (mut design, at) =
            ((*self.design).clone(), snapped(to_field(self.cursor.at) + drag.offset));
        match (drag.grip, &mut design.goal.aim) {
            (Grip::Body(kind, index), _) if !is_held && !is_in_field(self.cursor.at) => {
                _ = design.kinds[kind].places.remove(index);
            }
            (Grip::Body(kind, index), _) => design.put(kind, index, at),
            (Grip::Goal, Aim::Above(height)) => *height = at.y.clamp(0.5 - FIELD.y, FIELD.y - 0.5),
            (Grip::Goal, Aim::Zone { centre, half }) => {
                *centre = at.min(FIELD - *half).max(*half - FIELD);
            }
            (Grip::Goal, _) => {}
        }
        if is_held {
            self.show(design.into());
            self.editor.drag = Some(drag);
        } else {
            self.show(drag.before);
            self.commit(design, cues);
            cues.announce("drop");
        }
    }
}
