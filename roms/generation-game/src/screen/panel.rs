//! The sentences beside the field, wrapped and scrolled.

use glam::ivec2;

use super::{Card, Label, Screen, Style, Subject, sentences::Sentence};
use crate::{
    design::{MOST_KINDS, MOST_RULES},
    editor::{Action, Change},
    game::{GenerationGame, Phase},
};

pub const FIRST_COLUMN: i32 = 49;
const WIDTH: i32 = 27;
const FIRST_ROW: i32 = 3;
const ROWS: i32 = 18;
/// Rows that the arrows move by.
const PAGE: i32 = 8;

impl Screen {
    pub(super) fn panel(&mut self, game: &GenerationGame) {
        let (mut labels, mut cards, mut rows) = (Vec::new(), Vec::new(), 0);
        for (subject, sentence) in sentences(game).filter(|it| !it.1.labels.is_empty()) {
            let first = rows;
            rows = wrap(sentence.labels, first, &mut labels);
            cards.push(Card { rows: first..rows, subject });
        }
        // Sentences stand apart if there is room.
        if rows + cards.len() as i32 <= ROWS + 1 {
            labels.iter_mut().for_each(|it| {
                it.cell.y += cards.partition_point(|card| card.rows.end <= it.cell.y) as i32;
            });
            (0..)
                .zip(&mut cards)
                .for_each(|(gaps, card)| card.rows = card.rows.start + gaps..card.rows.end + gaps);
        }

        let shown = if rows > ROWS { ROWS - 1 } else { ROWS };
        let last_top = (rows - shown).max(0);
        let top = game.editor.scroll.clamp(0, last_top);
        for label in labels.into_iter().filter(|it| (top..top + shown).contains(&it.cell.y)) {
            let cell = label.cell + ivec2(FIRST_COLUMN, FIRST_ROW - top);
            self.add(label, cell);
        }
        let on_screen = |row: i32| (row - top).clamp(0, shown) + FIRST_ROW;
        let cards = cards
            .into_iter()
            .map(|it| Card { rows: on_screen(it.rows.start)..on_screen(it.rows.end), ..it });
        self.cards.extend(cards.filter(|card| !card.rows.is_empty()));
        if last_top > 0 {
            let arrows = [
                Label::button(
                    "Up",
                    Action::Scroll((top - PAGE).max(0)),
                    "See the sentences above.",
                )
                .only_if(top > 0),
                Label::button(
                    "Down",
                    Action::Scroll((top + PAGE).min(last_top)),
                    "See the sentences below.",
                )
                .only_if(top < last_top),
            ];
            self.add_row(arrows, ivec2(FIRST_COLUMN + WIDTH - 10, FIRST_ROW + shown), 3);
        }
    }
}

fn sentences(game: &GenerationGame) -> impl Iterator<Item = (Subject, Sentence<'_>)> {
    let (design, is_editing) = (&*game.design, game.phase == Phase::Editing);
    let new = || Sentence::new(design, is_editing);
    let mut sentences = vec![(Subject::Goal, new().goal())];
    for (index, kind) in design.kinds.iter().enumerate() {
        sentences.push((Subject::Kind(index), new().kind(index)));
        sentences.extend(
            (0..kind.rules.len()).map(|rule| (Subject::Rule(index, rule), new().rule(index, rule))),
        );
        let (mut more, is_last) = (new(), index + 1 == design.kinds.len());
        more.button(
            "Add a rule",
            Change::AddRule(index),
            "Write another rule for this type.",
            kind.rules.len() < MOST_RULES,
        );
        more.button(
            "Add a type",
            Change::AddKind,
            "Add another type of body.",
            is_last && index + 1 < MOST_KINDS,
        );
        sentences.push((Subject::Nothing, more));
    }
    sentences.into_iter().filter(|_| game.phase != Phase::Generating)
}

/// Lays a sentence out from the start of `row`, and gives the row after it.
fn wrap(sentence: Vec<Label>, mut row: i32, placed: &mut Vec<Label>) -> i32 {
    let (mut end, mut last_style) = (-1, Style::Plain);
    for label in sentence {
        // Punctuation clings to its word, and may hang in the margin.
        let is_stop = label.is_stop();
        let gap = if is_stop {
            0
        } else {
            1 + i32::from(label.style == Style::Button) + i32::from(last_style == Style::Button)
        };
        let mut column = if end < 0 { 0 } else { end + gap };
        if !is_stop && column + label.width() >= WIDTH {
            (column, row) = (0, row + 1);
        }
        column += i32::from(column == 0 && label.style == Style::Button);
        (end, last_style) = (column + label.width(), label.style);
        placed.push(Label { cell: ivec2(column, row), ..label });
    }
    row + 1
}
