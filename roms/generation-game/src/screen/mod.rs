//! Where every word and button is. The rules click on what this lays out, and the picture draws it.
//!
//! It is all on a grid of 76 columns by 24 rows, which is also a small terminal's.

mod panel;
mod popups;
mod sentences;

use std::ops::Range;

use glam::{IVec2, Vec2, ivec2, vec2};
pub use sentences::{goal_in_brief, one_of};
use vectorcade_kit::{Colour, Pointer};

use crate::{
    design::FIELD,
    editor::Action,
    game::{GenerationGame, Mode, Phase},
    palette,
    world::Hand,
};

/// The top right corner of what is always visible.
pub const CORNER: Vec2 = vec2(1.6, 1.0);
/// A column and a row, in view units.
pub const CELL: Vec2 = vec2(1.0 / 24.0, 1.0 / 12.0);
/// View units in one of the field's.
pub const SCALE: f32 = 0.15;
/// Where the middle of the field is seen.
pub const MIDDLE: Vec2 = vec2(-0.63, 0.0);
const COLUMNS: i32 = 76;
const TOOLBAR_ROW: i32 = 1;
pub const TIP_ROW: i32 = 22;

pub fn to_field(view: Vec2) -> Vec2 {
    (view - MIDDLE) / SCALE
}

pub fn to_view(field: Vec2) -> Vec2 {
    field * SCALE + MIDDLE
}

/// The nearest place that a pad's pointer can name.
pub fn reachable(field: Vec2) -> Vec2 {
    to_field(Pointer::new(to_view(field)).position())
}

pub fn is_in_field(view: Vec2) -> bool {
    to_field(view).abs().cmple(FIELD + 0.3).all()
}

/// The pointer before anyone has moved it.
pub fn start_hand() -> Hand {
    Hand { at: reachable(Vec2::ZERO), clicks: false }
}

/// The middle of a cell's left side.
pub fn place(cell: IVec2) -> Vec2 {
    vec2((cell.x - COLUMNS / 2) as f32 * CELL.x, 1.0 - (cell.y as f32 + 0.5) * CELL.y)
}

#[derive(Default)]
pub struct Screen {
    pub labels: Vec<Label>,
    pub cards: Vec<Card>,
    /// The first and last cells of a box over the field. Only what is in it can be clicked.
    popup: Option<[IVec2; 2]>,
}

pub struct Label {
    pub text: String,
    pub cell: IVec2,
    /// The fewest columns that it takes.
    room: i32,
    pub style: Style,
    pub colour: Colour,
    pub action: Option<Action>,
    pub tip: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Plain,
    /// Part of a sentence that can be changed.
    Word,
    Button,
    /// The word being changed, or its present value.
    Chosen,
}

/// The rows of one sentence in the panel.
pub struct Card {
    pub rows: Range<i32>,
    pub subject: Subject,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    Goal,
    Kind(usize),
    Rule(usize, usize),
    Nothing,
}

impl Label {
    fn plain(text: impl Into<String>, colour: Colour) -> Self {
        let (text, cell, tip) = (text.into(), IVec2::ZERO, String::new());
        Self { text, cell, room: 0, style: Style::Plain, colour, action: None, tip }
    }

    fn button(text: impl Into<String>, action: Action, tip: &str) -> Self {
        Self {
            style: Style::Button,
            action: Some(action),
            tip: tip.into(),
            ..Self::plain(text, palette::BUTTON)
        }
    }

    /// Shown dimly, and not to be clicked, unless it is `possible`.
    fn only_if(self, possible: bool) -> Self {
        Self { action: self.action.filter(|_| possible), ..self }
    }

    pub fn is_stop(&self) -> bool {
        self.style == Style::Plain && matches!(self.text.as_str(), "," | ".")
    }

    pub fn width(&self) -> i32 {
        self.room.max(self.text.chars().count() as i32)
    }

    /// Its middle, and from there to its corner.
    pub fn area(&self) -> (Vec2, Vec2) {
        let half = vec2(self.width() as f32, 1.0) * CELL / 2.0;
        (place(self.cell) + Vec2::X * half.x, half + Vec2::X * CELL.x / 2.0)
    }

    fn gap(&self, at: Vec2) -> f32 {
        let (middle, half) = self.area();
        ((at - middle).abs() - half).max_element()
    }
}

impl Screen {
    pub fn of(game: &GenerationGame) -> Self {
        let mut screen = Self::default();
        screen.toolbar(game);
        screen.panel(game);
        if let Some(popup) = &game.editor.popup {
            screen.add_popup(popup, game);
        }
        screen
    }

    /// The nearest label that has something to say or do, within `reach` of a place.
    pub fn label_near(&self, at: Vec2, reach: f32) -> Option<&Label> {
        let live = self.labels.iter().filter(|it| !it.tip.is_empty() || it.action.is_some());
        live.filter(|it| it.gap(at) <= reach).min_by(|a, b| a.gap(at).total_cmp(&b.gap(at)))
    }

    /// The popup's middle, and from there to its corner.
    pub fn popup_area(&self) -> Option<(Vec2, Vec2)> {
        let [first, last] = self.popup?.map(place);
        Some((first.midpoint(last), (last - first).abs() / 2.0 + Vec2::Y * CELL.y))
    }

    pub fn is_in_popup(&self, at: Vec2) -> bool {
        self.popup_area().is_some_and(|(middle, half)| (at - middle).abs().cmple(half).all())
    }

    fn add(&mut self, label: Label, cell: IVec2) {
        self.labels.push(Label { cell, ..label });
    }

    fn add_row(&mut self, labels: impl IntoIterator<Item = Label>, mut cell: IVec2, gap: i32) {
        for label in labels {
            let width = label.width();
            self.add(label, cell);
            cell.x += width + gap;
        }
    }

    fn toolbar(&mut self, game: &GenerationGame) {
        let (editor, button) = (&game.editor, Label::button);
        let (column, buttons) = match game.phase {
            Phase::Editing => (
                2,
                vec![
                    button(
                        "Play",
                        Action::Switch,
                        "Try the game. The second button does this too.",
                    ),
                    button("Undo", Action::Undo, "Take back the last change.")
                        .only_if(!editor.undo.is_empty()),
                    button("Redo", Action::Redo, "Make that change again.")
                        .only_if(!editor.redo.is_empty()),
                    button(
                        "Generate",
                        Action::Generate,
                        "Invent a new game that takes some skill to win.",
                    ),
                    button("Mutate", Action::Mutate, "Change one rule at random."),
                    button(
                        "New",
                        Action::New,
                        "Start from an empty field. Unsaved work stays under Open.",
                    ),
                    button("Open", Action::Browse(0), "Open or delete a saved game."),
                    button("Save", Action::NameGame, "Name this game and save it."),
                ],
            ),
            Phase::Over { .. } => return,
            Phase::Generating if game.mode == Mode::Generated => return,
            Phase::Generating => {
                (49, vec![button("Cancel", Action::Switch, "Go back to the last game.")])
            }
            _ if game.mode == Mode::Generated => (
                49,
                vec![
                    button("Give up", Action::Restart, "Start this game again, for a life.")
                        .only_if(game.phase == Phase::Playing),
                ],
            ),
            _ => (
                49,
                vec![
                    button(
                        "Edit",
                        Action::Switch,
                        "Change the rules. The second button does this too.",
                    ),
                    button("Restart", Action::Restart, "Put everything back, and the clock."),
                ],
            ),
        };
        self.add_row(buttons, ivec2(column, TOOLBAR_ROW), 3);
    }
}
