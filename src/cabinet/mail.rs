//! What passes between a game and the world outside, other than controls: typing, and its errands.

use std::collections::VecDeque;

use vectorcade_kit::{Cue, Event};

use crate::{input::Controls, store::Shelf, timeline::Timeline};

/// Keys that are not characters, as [`Event::Typed`] spells them.
const EDITING_KEYS: [(&str, char); 4] =
    [("backspace", '\u{8}'), ("enter", '\n'), ("numpadenter", '\n'), ("escape", '\u{1b}')];

/// The events that a game has yet to be given, one a tick.
pub struct Mail {
    /// None in a game taken over from a replay, which remembers another shelf than this one.
    shelf: Option<Shelf>,
    waiting: VecDeque<Event>,
}

impl Mail {
    pub fn new(shelf: Option<Shelf>) -> Self {
        Self { shelf, waiting: VecDeque::new() }
    }

    pub fn next(&mut self) -> Option<Event> {
        self.waiting.pop_front()
    }

    pub fn take_typing(&mut self, controls: &Controls) {
        let keys = EDITING_KEYS.iter().filter(|key| controls.key_pressed(key.0)).map(|key| key.1);
        let text =
            String::from_iter(controls.typed.chars().filter(|it| !it.is_control()).chain(keys));
        self.waiting.extend((!text.is_empty()).then_some(Event::Typed(text)));
    }

    /// Runs those of the game's last tick, and says whether there were any.
    pub fn run_errands(&mut self, timeline: &Timeline) -> bool {
        let mut has_run = false;
        for cue in timeline.fresh_cues() {
            if let Cue::Errand(errand) = cue {
                let refusal =
                    || vec![Event::Failed("a game taken over from a replay cannot save".into())];
                self.waiting
                    .extend(self.shelf.as_mut().map_or_else(refusal, |shelf| shelf.run(errand)));
                has_run = true;
            }
        }
        has_run
    }
}
