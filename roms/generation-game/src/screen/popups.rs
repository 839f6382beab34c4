//! What opens over the field: a word's choices, a keyboard, the saved games, or a question.

use glam::{IVec2, ivec2};

use super::{Label, Screen, Style, panel::FIRST_COLUMN};
use crate::{
    editor::{Action, Naming, Popup, Word},
    game::GenerationGame,
    palette,
};

/// The rows that the field covers.
const ROWS: [i32; 2] = [3, 20];
const KEYS: [&str; 4] = ["1234567890", "abcdefghij", "klmnopqrst", "uvwxyz-_'!"];
const FILES_A_PAGE: usize = 10;
const LONGEST_SHOWN: usize = 30;

impl Screen {
    pub(super) fn add_popup(&mut self, popup: &Popup, game: &GenerationGame) {
        let behind = self.labels.len();
        match popup {
            Popup::Choices(word) => self.choices(*word, game),
            Popup::Keyboard { naming, text, .. } => self.keyboard(*naming, text),
            Popup::Shelf(page) => self.shelf(&game.papers.names, *page),
            Popup::Replace(name) => self.question(
                "Replace the saved game",
                name,
                Label::button("Replace", Action::Save(name.clone()), "The older game is lost."),
            ),
            Popup::Delete(name) => self.question(
                "Delete the saved game",
                name,
                Label::button("Delete", Action::Delete(name.clone()), "It cannot be brought back."),
            ),
        }
        let (others, own) = self.labels.split_at_mut(behind);
        others.iter_mut().for_each(|label| (label.action, label.tip) = (None, String::new()));
        let cells =
            own.iter().flat_map(|label| [label.cell, label.cell + IVec2::X * label.width()]);
        let [first, last] = cells.fold([IVec2::MAX, IVec2::MIN], |[first, last], cell| {
            [first.min(cell), last.max(cell)]
        });
        self.popup = Some([first - IVec2::X * 2, last + IVec2::X * 2]);
    }

    /// Beside the panel, level with the word.
    fn choices(&mut self, word: Word, game: &GenerationGame) {
        let (present, choices) = (word.present(&game.design), word.choices(&game.design));
        let asking = self.labels.iter_mut().find(|it| it.action == Some(Action::Offer(word)));
        let row = asking.map_or(ROWS[0], |label| {
            label.style = Style::Chosen;
            label.cell.y
        });
        let width = choices.iter().map(|it| it.text.chars().count()).max().unwrap_or(0) as i32 + 3;
        let columns = if width <= 8 { 3 } else { 1 };
        let rows = (choices.len() as i32 + columns - 1) / columns;
        let corner = ivec2(
            FIRST_COLUMN - 5 - width * columns,
            (row - rows / 2).clamp(ROWS[0] + 1, ROWS[1] - rows),
        );
        for (index, choice) in choices.into_iter().enumerate() {
            let style = if choice.text == present.text { Style::Chosen } else { Style::Word };
            let label = Label::button(choice.text, Action::Pick(word, index), &choice.tip);
            let cell = corner + ivec2(index as i32 % columns * width, index as i32 / columns);
            self.add(
                Label {
                    style,
                    room: width - 2,
                    colour: choice.hue.map_or(palette::BUTTON, palette::of),
                    ..label
                },
                cell,
            );
        }
    }

    fn keyboard(&mut self, naming: Naming, text: &str) {
        let title = if naming == Naming::Game { "Save this game as" } else { "Call this type" };
        self.add(Label::plain(title, palette::TEXT), ivec2(5, 6));
        self.add(
            Label { style: Style::Chosen, ..Label::plain(format!("{text}_"), palette::GOAL) },
            ivec2(5, 8),
        );
        let key = |text: &str, key: char| {
            Label::button(text, Action::Type(key), "Type, or click the letters.")
        };
        for (row, keys) in (10..).zip(KEYS) {
            self.add_row(keys.chars().map(|it| key(&it.to_string(), it)), ivec2(5, row), 3);
        }
        let finish = key("Done", '\n').only_if(!text.trim().is_empty());
        self.add_row(
            [key("Space", ' '), key("Rub out", '\u{8}'), key("Cancel", '\u{1b}'), finish],
            ivec2(5, 15),
            4,
        );
    }

    fn shelf(&mut self, names: &[String], page: usize) {
        let page = page.min(names.len().saturating_sub(1) / FILES_A_PAGE);
        let title = if names.is_empty() {
            "No games have been saved yet"
        } else {
            "Saved games, the latest first"
        };
        self.add(Label::plain(title, palette::TEXT), ivec2(5, 5));
        for (row, name) in (7..).zip(names.iter().skip(page * FILES_A_PAGE).take(FILES_A_PAGE)) {
            let open = Label::button(
                String::from_iter(name.chars().take(LONGEST_SHOWN)),
                Action::Open(name.clone()),
                "Open this game.",
            );
            self.add(
                Label { style: Style::Word, room: LONGEST_SHOWN as i32, ..open },
                ivec2(5, row),
            );
            self.add(
                Label::button("x", Action::AskToDelete(name.clone()), "Delete this game."),
                ivec2(40, row),
            );
        }
        let buttons = [
            Label::button("Close", Action::Dismiss, "Go back to the editor."),
            Label::button("Newer", Action::Browse(page.saturating_sub(1)), "The page before.")
                .only_if(page > 0),
            Label::button("Older", Action::Browse(page + 1), "The next page.")
                .only_if((page + 1) * FILES_A_PAGE < names.len()),
        ];
        self.add_row(buttons, ivec2(5, 18), 4);
    }

    fn question(&mut self, question: &str, name: &str, yes: Label) {
        let name = String::from_iter(name.chars().take(LONGEST_SHOWN));
        self.add(Label::plain(question, palette::TEXT), ivec2(9, 9));
        self.add(Label::plain(format!("{name}?"), palette::GOAL), ivec2(9, 10));
        self.add_row(
            [Label::button("Keep it", Action::Dismiss, "Change nothing."), yes],
            ivec2(9, 12),
            4,
        );
    }
}
