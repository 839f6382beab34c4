//! A design in plain sentences, whose words are its controls.

use vectorcade_kit::Colour;

use super::{Label, Style};
use crate::{
    design::{Aim, Deed, Design, Kind, MOST_EFFECTS, Shape, Start, When},
    editor::{Action, Change, Word},
    palette,
};

/// A sentence being written. Outside the editor its words only explain themselves.
pub struct Sentence<'a> {
    design: &'a Design,
    is_editable: bool,
    pub labels: Vec<Label>,
}

/// Such as "a Zero ball".
pub fn one_of(kind: &Kind) -> String {
    // "One" and "Unit" start with a vowel's letter but not its sound, and "F" the other way round.
    let name = kind.name.to_lowercase();
    let has_vowel = match name.len() {
        1 => "aefhilmnorsx".contains(&name),
        _ => {
            name.starts_with(['a', 'e', 'i', 'o', 'u'])
                && !name.starts_with("one")
                && !name.starts_with("uni")
        }
    };
    format!("{} {} {}", if has_vowel { "an" } else { "a" }, kind.name, kind.shape)
}

fn shapes(kind: &Kind) -> String {
    match (kind.places.len(), kind.shape) {
        (1, shape) => shape.to_string(),
        (_, Shape::Box) => "boxes".into(),
        (_, shape) => format!("{shape}s"),
    }
}

/// For a banner.
pub fn goal_in_brief(design: &Design) -> String {
    let who = design
        .goal
        .who
        .map_or("them all".into(), |who| format!("every {}", design.kinds[who].name));
    match design.goal.aim {
        Aim::Above(_) => format!("Get {who} above the line"),
        Aim::Colour(hue) => format!("Turn {who} {hue}"),
        Aim::Zone { .. } => format!("Get {who} into the zone"),
        Aim::Apart(_) => format!("Keep {who} apart"),
    }
}

impl<'a> Sentence<'a> {
    pub fn new(design: &'a Design, is_editable: bool) -> Self {
        Self { design, is_editable, labels: Vec::new() }
    }

    pub fn goal(mut self) -> Self {
        let (design, goal) = (self.design, self.design.goal);
        self.say(if matches!(goal.aim, Aim::Apart(_)) { "Keep" } else { "Get" });
        let subjects =
            Vec::from_iter((0..design.kinds.len()).filter(|&kind| design.concerns(kind)));
        if self.is_editable || subjects.is_empty() {
            self.word(
                Word::Who,
                goal.who.map_or(palette::GOAL, |who| palette::of(design.kinds[who].hue)),
            );
        } else {
            for (index, kind) in subjects.into_iter().map(|it| &design.kinds[it]).enumerate() {
                self.say(if index == 0 { "every" } else { "and" });
                self.say_in(&kind.name, palette::of(kind.hue));
            }
        }
        self.word(Word::Aim, palette::GOAL);
        match goal.aim {
            Aim::Above(_) => {}
            Aim::Colour(hue) => self.word(Word::Measure, palette::of(hue)),
            Aim::Zone { .. } | Aim::Apart(_) if !self.is_editable => {}
            Aim::Zone { .. } | Aim::Apart(_) => {
                self.say(if matches!(goal.aim, Aim::Apart(_)) { "by" } else { "of size" });
                self.word(Word::Measure, palette::NUMBER);
            }
        }
        self.say("for");
        self.word(Word::Hold, palette::NUMBER);
        if self.is_editable {
            self.say("within");
            self.word(Word::Seconds, palette::NUMBER);
        }
        self.say(".");
        self
    }

    pub fn kind(mut self, index: usize) -> Self {
        let kind = &self.design.kinds[index];
        let colour = palette::of(kind.hue);
        if !self.is_editable {
            let is_one = kind.places.len() == 1;
            let facts = [
                (kind.falls && kind.start != Start::Frozen).then_some(if is_one {
                    "falls"
                } else {
                    "fall"
                }),
                (kind.start == Start::Frozen && !kind.rules.is_empty()).then_some(if is_one {
                    "is frozen"
                } else {
                    "are frozen"
                }),
                (kind.start == Start::Following).then_some(if is_one {
                    "follows you"
                } else {
                    "follow you"
                }),
            ];
            let facts = Vec::from_iter(facts.into_iter().flatten()).join(" and ");
            if !facts.is_empty() {
                self.say(if is_one { "The" } else { "" });
                self.say_in(&format!("{} {}", kind.name, shapes(kind)), colour);
                self.say(&format!("{facts}."));
            }
            return self;
        }
        self.word(Word::Count(index), palette::NUMBER);
        self.word(Word::Hue(index), colour);
        let name = Label::button(
            &kind.name,
            Action::NameKind(index),
            "This type's name. Click to change it.",
        );
        self.labels.push(Label { style: Style::Word, colour, ..name });
        self.word_as(Word::Shape(index), shapes(kind), colour);
        self.say("of size");
        self.word(Word::Size(index), palette::NUMBER);
        self.say(",");
        self.word(Word::Falls(index), palette::RESULT);
        self.say("and");
        self.word(Word::Start(index), palette::RESULT);
        self.say(".");
        self.button(
            "x",
            Change::RemoveKind(index),
            "Remove this type, and its rules.",
            self.design.kinds.len() > 1,
        );
        self
    }

    pub fn rule(mut self, kind: usize, index: usize) -> Self {
        let (kinds, rule) = (&self.design.kinds, &self.design.kinds[kind].rules[index]);
        let subject = (one_of(&kinds[kind]), palette::of(kinds[kind].hue));
        if let When::Collision(other) = rule.when {
            self.say("When");
            self.say_in(&subject.0, subject.1);
            self.word(Word::When(kind, index), palette::INPUT);
            self.word(
                Word::Other(kind, index),
                other.map_or(palette::INPUT, |it| palette::of(kinds[it].hue)),
            );
        } else {
            self.say(if rule.when == When::Click {
                "When the pointer"
            } else {
                "When the pointer is"
            });
            self.word(Word::When(kind, index), palette::INPUT);
            self.say_in(&subject.0, subject.1);
        }
        self.say(",");
        for (number, effect) in rule.then.iter().enumerate() {
            let at = [kind, index, number];
            self.say(if number > 0 { "and" } else { "" });
            match rule.when {
                When::Collision(_) => self.word(Word::Target(at), palette::RESULT),
                _ if number == 0 => self.say("it"),
                _ => {}
            }
            self.word(Word::Deed(at), palette::RESULT);
            match effect.deed {
                Deed::Colour(hue) => self.word(Word::Value(at), palette::of(hue)),
                Deed::Toggle(_) => self.word(Word::Value(at), palette::RESULT),
                _ if !self.is_editable => {}
                _ => {
                    self.say("at");
                    self.word(Word::Value(at), palette::NUMBER);
                }
            }
        }
        self.say(".");
        self.button(
            "+",
            Change::AddEffect(kind, index),
            "Add another result to this rule.",
            rule.then.len() < MOST_EFFECTS,
        );
        self.button("x", Change::RemoveRule(kind, index), "Remove this rule.", true);
        self
    }

    pub fn button(&mut self, text: &str, change: Change, tip: &str, is_possible: bool) {
        if self.is_editable && is_possible {
            self.labels.push(Label::button(text, Action::Change(change), tip));
        }
    }

    fn say(&mut self, words: &str) {
        self.say_in(words, palette::TEXT);
    }

    fn say_in(&mut self, words: &str, colour: Colour) {
        self.labels.extend(words.split_whitespace().map(|word| Label::plain(word, colour)));
    }

    fn word(&mut self, word: Word, colour: Colour) {
        self.word_as(word, word.present(self.design).text, colour);
    }

    fn word_as(&mut self, word: Word, text: String, colour: Colour) {
        let tip = word.present(self.design).tip;
        if self.is_editable {
            let label = Label::button(text, Action::Offer(word), &tip);
            self.labels.push(Label { style: Style::Word, colour, ..label });
        } else {
            let part = |part| Label { tip: tip.clone(), ..Label::plain(part, colour) };
            self.labels.extend(text.split_whitespace().map(part));
        }
    }
}
