//! The saved games, and the draft that keeps unsaved work.
//!
//! Every change is saved at once as a draft, which is a game on the shelf like any other, under a
//! name that no other has. Saving properly deletes it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use vectorcade_kit::{Cues, Errand, Event};

use crate::{
    design::{Design, LONGEST_NAME},
    game::{GenerationGame, Phase},
};

/// No name that can be typed has a bracket, so no saved game is taken for a draft.
const DRAFT: &str = " (draft";

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Papers {
    /// The latest first.
    pub names: Vec<String>,
    /// Whether those have been heard yet.
    is_listed: bool,
    /// The file that the game was opened from or saved as.
    home: Option<String>,
    draft: Option<String>,
    /// The game as it was begun, opened or saved; none if it came from a draft.
    clean: Option<Arc<Design>>,
    /// What the cabinet has been asked to save.
    saving: Option<(String, Arc<Design>)>,
}

fn same(one: &str, other: &str) -> bool {
    one.to_lowercase() == other.to_lowercase()
}

impl Papers {
    /// Leaves any draft on the shelf, for a game with no changes yet.
    pub fn begin(&mut self, design: &Arc<Design>) {
        (self.home, self.draft, self.clean, self.saving) =
            (None, None, Some(Arc::clone(design)), None);
    }

    pub fn is_clean(&self, design: &Design) -> bool {
        self.clean.as_deref() == Some(design)
    }

    /// The game that saving under this name would replace, unless it is this one.
    pub fn other_named(&self, name: &str) -> Option<&String> {
        self.names.iter().find(|it| same(it, name)).filter(|&it| self.home.as_ref() != Some(it))
    }

    fn free_draft_name(&self, design: &Design) -> String {
        let stem =
            String::from_iter(design.name.chars().filter(|it| it.is_alphanumeric() || *it == ' '));
        let name = |number| match number {
            1 => format!("{}{DRAFT})", stem.trim()),
            _ => format!("{}{DRAFT} {number})", stem.trim()),
        };
        let is_free = |name: &String| self.names.iter().all(|it| !same(it, name.trim()));
        (1..=self.names.len() + 1).map(name).find(is_free).unwrap_or_default()
    }
}

impl GenerationGame {
    pub(super) fn keep_draft(&mut self, cues: &mut Cues) {
        let papers = &mut self.papers;
        if papers.is_clean(&self.design) {
            papers.draft.take().into_iter().for_each(|name| cues.ask(Errand::Delete(name)));
        } else if papers.is_listed {
            let name = papers.draft.take().unwrap_or_else(|| papers.free_draft_name(&self.design));
            papers.draft = Some(name.clone());
            cues.ask(Errand::Save { name, text: self.design.to_toml() });
        }
    }

    pub(super) fn save(&mut self, name: String, cues: &mut Cues) {
        self.editor.popup = None;
        let name = self.papers.names.iter().find(|it| same(it, &name)).cloned().unwrap_or(name);
        let design =
            Design { name: name.chars().take(LONGEST_NAME).collect(), ..(*self.design).clone() };
        cues.ask(Errand::Save { name: name.clone(), text: design.to_toml() });
        self.papers.saving = Some((name, design.into()));
    }

    pub(super) fn delete(&mut self, name: String, cues: &mut Cues) {
        // The game in hand is then saved nowhere, and gets a new draft with its next change.
        if [&self.papers.home, &self.papers.draft].contains(&&Some(name.clone())) {
            (self.papers.home, self.papers.draft, self.papers.clean) = (None, None, None);
        }
        cues.ask(Errand::Delete(name));
    }

    /// Takes the cabinet's answer to an errand.
    pub(crate) fn hear_back(&mut self, event: &Event, cues: &mut Cues) {
        match event {
            Event::Listed(names) => {
                self.papers.names.clone_from(names);
                if !std::mem::replace(&mut self.papers.is_listed, true) {
                    self.offer_draft(cues);
                }
            }
            Event::Saved(name) => {
                if let Some((name, design)) = self.papers.saving.take_if(|saving| saving.0 == *name)
                {
                    self.tell(format!("Saved as {name}."));
                    cues.announce("saved");
                    Arc::make_mut(&mut self.design).name.clone_from(&design.name);
                    (self.papers.home, self.papers.clean) = (Some(name), Some(design));
                    self.keep_draft(cues);
                }
            }
            Event::Opened(source) if self.phase == Phase::Editing && self.editor.drag.is_none() => {
                match Design::read(source) {
                    Ok(design) => {
                        self.replace(design);
                        let name = Some(source.name.clone());
                        if source.name.contains(DRAFT) {
                            (self.papers.draft, self.papers.clean) = (name, None);
                            self.tell("Here is your unsaved work.".into());
                        } else {
                            self.papers.home = name;
                        }
                    }
                    Err(error) => self.refuse(&error.to_string(), cues),
                }
            }
            Event::Failed(reason) => self.refuse(reason, cues),
            _ => {}
        }
    }

    fn offer_draft(&mut self, cues: &mut Cues) {
        match self.papers.names.first().filter(|name| name.contains(DRAFT)).cloned() {
            _ if !self.papers.is_clean(&self.design) => self.keep_draft(cues),
            Some(name) if *self.design == Design::blank() => cues.ask(Errand::Open(name)),
            Some(_) => self.tell("Your unsaved work is under Open.".into()),
            None => {}
        }
    }
}
