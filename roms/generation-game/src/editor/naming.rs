//! Typing the name of a game or a type.

use serde::{Deserialize, Serialize};
use vectorcade_kit::Cues;

use super::Popup;
use crate::{
    design::{LONGEST_KIND_NAME, LONGEST_NAME},
    game::GenerationGame,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Naming {
    Game,
    Kind(usize),
}

/// A game's name is also its file's, so it holds nothing that means anything in a path.
fn is_allowed(character: char) -> bool {
    character.is_alphanumeric() || " -_'!".contains(character)
}

impl GenerationGame {
    pub(super) fn ask_name(&mut self, naming: Naming) {
        let name = match naming {
            Naming::Game => &self.design.name,
            Naming::Kind(kind) => &self.design.kinds[kind].name,
        };
        let text = name.chars().filter(|&it| is_allowed(it)).collect();
        self.editor.popup = Some(Popup::Keyboard { naming, text, is_fresh: true });
    }

    /// Takes a letter, or a backspace, an enter or an escape.
    pub(crate) fn type_key(&mut self, key: char, cues: &mut Cues) {
        let Some(Popup::Keyboard { naming, text, is_fresh }) = &mut self.editor.popup else {
            return;
        };
        let (naming, name) = (*naming, text.trim().to_owned());
        match (key, naming) {
            ('\u{1b}', _) => self.editor.popup = None,
            ('\u{8}', _) => (_, *is_fresh) = (text.pop(), false),
            ('\n', _) if name.is_empty() => {}
            ('\n', Naming::Kind(kind)) => {
                self.editor.popup = None;
                self.edit(|design| design.kinds[kind].name = name, cues);
            }
            ('\n', Naming::Game) => match self.papers.other_named(&name) {
                Some(other) => self.editor.popup = Some(Popup::Replace(other.clone())),
                None => self.save(name, cues),
            },
            _ if is_allowed(key) => {
                text.retain(|_| !*is_fresh || key == ' ');
                *is_fresh = false;
                let room = if naming == Naming::Game { LONGEST_NAME } else { LONGEST_KIND_NAME };
                match text.chars().count() {
                    0 => text.extend(key.to_uppercase().filter(|&it| it != ' ')),
                    count if count < room => text.push(key),
                    _ => cues.announce("refuse"),
                }
            }
            _ => self.refuse("a name is letters, digits, spaces and - _ ' !", cues),
        }
    }
}
