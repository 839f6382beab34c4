//! Changing the design: what each control does, and taking it back.

mod field;
mod naming;
mod papers;
mod words;

use std::sync::Arc;

use field::Drag;
pub use field::Grip;
pub use naming::Naming;
pub use papers::Papers;
use serde::{Deserialize, Serialize};
use vectorcade_kit::{Cues, Errand};
pub use words::Word;

use crate::{
    content::Content,
    design::{Aim, Deed, Design, Effect, Goal, Hue, Rule, When},
    game::{GenerationGame, Phase},
    generator::mutate,
    world::World,
};

/// Changes that can be taken back.
const MOST_UNDONE: usize = 100;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Editor {
    pub undo: Vec<Arc<Design>>,
    pub redo: Vec<Arc<Design>>,
    /// The kind that a click in the field places.
    pub selected: usize,
    /// The panel's first row.
    pub scroll: i32,
    pub popup: Option<Popup>,
    pub drag: Option<Drag>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Popup {
    Choices(Word),
    /// While it `is_fresh`, the first letter typed replaces the text.
    Keyboard {
        naming: Naming,
        text: String,
        is_fresh: bool,
    },
    /// A page of the saved games.
    Shelf(usize),
    Replace(String),
    Delete(String),
}

/// What a click on a label does.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Between editing and playing.
    Switch,
    Restart,
    Undo,
    Redo,
    Generate,
    Mutate,
    New,
    Scroll(i32),
    Offer(Word),
    Pick(Word, usize),
    Change(Change),
    NameGame,
    NameKind(usize),
    Type(char),
    Browse(usize),
    Open(String),
    Save(String),
    AskToDelete(String),
    Delete(String),
    Dismiss,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    AddKind,
    RemoveKind(usize),
    AddRule(usize),
    RemoveRule(usize, usize),
    AddEffect(usize, usize),
}

impl Editor {
    pub fn fits(&self, design: &Design) -> bool {
        let popup_fits = match self.popup {
            Some(Popup::Choices(word)) => word.fits(design),
            Some(Popup::Keyboard { naming: Naming::Kind(kind), .. }) => kind < design.kinds.len(),
            _ => true,
        };
        popup_fits
            && self.selected < design.kinds.len()
            && self.drag.as_ref().is_none_or(|drag| drag.fits(design))
            && self.undo.iter().chain(&self.redo).all(|design| design.check().is_ok())
    }
}

impl GenerationGame {
    pub(crate) fn perform(&mut self, action: Action, content: &Content, cues: &mut Cues) {
        let popup = self.editor.popup.take();
        cues.announce(if matches!(action, Action::Type(_)) { "key" } else { "press" });
        match action {
            Action::Switch if self.phase == Phase::Editing => self.enter(Phase::Ready),
            Action::Switch => self.open_editor(cues),
            Action::Restart => self.restart(content, cues),
            Action::Undo | Action::Redo => {
                let Editor { undo, redo, .. } = &mut self.editor;
                let (from, to) = if action == Action::Undo { (undo, redo) } else { (redo, undo) };
                if let Some(design) = from.pop() {
                    to.push(Arc::clone(&self.design));
                    self.show(design);
                    self.keep_draft(cues);
                }
            }
            Action::Generate => self.generate(content),
            Action::Mutate => {
                let (mut design, mut rng) = ((*self.design).clone(), self.rng.clone());
                let (kind, rule) = mutate(&mut design, &mut rng);
                self.rng = rng;
                self.commit(Design { hint: String::new(), ..design }, cues);
                self.light(Rule::bit(kind, rule), 3);
                self.tell(format!(
                    "Rule {} of {} has changed.",
                    rule + 1,
                    self.design.kinds[kind].name
                ));
                cues.announce("mutate");
            }
            Action::New => self.replace(Design::blank()),
            Action::Scroll(row) => self.editor.scroll = row,
            Action::Offer(word) => {
                self.editor.selected = word.kind().unwrap_or(self.editor.selected);
                self.editor.popup = Some(Popup::Choices(word));
            }
            Action::Pick(word, index) => {
                let choice = word.choices(&self.design).swap_remove(index);
                self.edit(choice.apply, cues);
            }
            Action::Change(change) => {
                self.edit(|design| change.apply(design), cues);
                if change == Change::AddKind {
                    (self.editor.selected, self.editor.scroll) =
                        (self.design.kinds.len() - 1, i32::MAX);
                }
            }
            Action::NameGame => self.ask_name(Naming::Game),
            Action::NameKind(kind) => self.ask_name(Naming::Kind(kind)),
            Action::Type(key) => {
                self.editor.popup = popup;
                self.type_key(key, cues);
            }
            Action::Browse(page) => {
                cues.ask(Errand::List);
                self.editor.popup = Some(Popup::Shelf(page));
            }
            Action::Open(name) => cues.ask(Errand::Open(name)),
            Action::Save(name) => self.save(name, cues),
            Action::AskToDelete(name) => self.editor.popup = Some(Popup::Delete(name)),
            Action::Delete(name) => {
                self.delete(name, cues);
                self.editor.popup = Some(Popup::Shelf(0));
            }
            Action::Dismiss => {}
        }
    }

    /// Makes a change, unless it would pass a limit.
    fn edit(&mut self, change: impl FnOnce(&mut Design), cues: &mut Cues) {
        let mut design = (*self.design).clone();
        change(&mut design);
        self.commit(design, cues);
    }

    fn commit(&mut self, design: Design, cues: &mut Cues) {
        match design.check() {
            Err(fault) => self.refuse(&fault.message, cues),
            Ok(()) if design == *self.design => {}
            Ok(()) => {
                self.remember();
                self.show(design.into());
                self.keep_draft(cues);
            }
        }
    }

    /// Starts on another game. The last can be had back with Undo.
    pub(crate) fn replace(&mut self, design: Design) {
        self.remember();
        self.show(design.into());
        self.papers.begin(&self.design);
        self.editor.scroll = 0;
    }

    fn remember(&mut self) {
        let editor = &mut self.editor;
        editor.redo.clear();
        editor.undo.drain(..editor.undo.len().saturating_sub(MOST_UNDONE - 1));
        editor.undo.push(Arc::clone(&self.design));
    }

    fn show(&mut self, design: Arc<Design>) {
        (self.world, self.editor.popup) = (World::new(&design), None);
        self.editor.selected = self.editor.selected.min(design.kinds.len() - 1);
        self.design = design;
    }

    fn refuse(&mut self, reason: &str, cues: &mut Cues) {
        self.tell(format!("No: {reason}."));
        cues.announce("refuse");
    }
}

impl Change {
    fn apply(self, design: &mut Design) {
        match self {
            Self::AddKind => design.add_kind(),
            Self::RemoveKind(kind) => design.remove_kind(kind),
            Self::AddRule(kind) => {
                let rules = &mut design.kinds[kind].rules;
                let inputs = [When::Near, When::Click, When::Far, When::Hover];
                let unused =
                    inputs.into_iter().find(|&when| rules.iter().all(|it| it.when != when));
                rules.push(Rule::new(unused.unwrap_or(When::Collision(None)), Deed::MoveY(5.0)));
            }
            Self::RemoveRule(kind, rule) => _ = design.kinds[kind].rules.remove(rule),
            Self::AddEffect(kind, rule) => {
                design.kinds[kind].rules[rule]
                    .then
                    .push(Effect { deed: Deed::Colour(Hue::Yellow), to_other: false });
            }
        }
    }
}

impl Design {
    pub fn blank() -> Self {
        let goal = Goal { aim: Aim::Above(3.0), who: None, hold: 1.0 };
        let mut design = Self {
            name: "Untitled".into(),
            hint: String::new(),
            seconds: 60.0,
            goal,
            kinds: Vec::new(),
        };
        design.add_kind();
        design.put(0, 0, glam::vec2(0.0, -3.0));
        design
    }
}
