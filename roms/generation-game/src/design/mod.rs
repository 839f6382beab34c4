//! A game as data: its types of body, their rules, and its goal.

mod file;
mod limits;
mod placing;

use glam::{Vec2, vec2};
pub use limits::{LONGEST_KIND_NAME, LONGEST_NAME, MOST_EFFECTS, MOST_KINDS, MOST_RULES};
pub use placing::{Hull, snapped};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

/// The field's top right corner; its middle is the origin.
pub const FIELD: Vec2 = vec2(6.0, 5.0);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Design {
    pub name: String,
    pub hint: String,
    /// The time limit.
    pub seconds: f32,
    pub goal: Goal,
    pub kinds: Vec<Kind>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Goal {
    pub aim: Aim,
    /// The kind that must meet it, or every kind that starts loose.
    pub who: Option<usize>,
    /// For how many seconds together.
    pub hold: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Aim {
    Above(f32),
    Colour(Hue),
    Zone {
        centre: Vec2,
        half: Vec2,
    },
    /// The least distance between centres.
    Apart(f32),
}

/// What players call a type.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Kind {
    pub name: String,
    pub shape: Shape,
    pub hue: Hue,
    /// From 1 to 9.
    pub size: f32,
    pub falls: bool,
    pub start: Start,
    pub places: Vec<Vec2>,
    pub rules: Vec<Rule>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rule {
    pub when: When,
    pub then: Vec<Effect>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum When {
    Near,
    Far,
    Hover,
    Click,
    /// With one kind, or with any.
    Collision(Option<usize>),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Effect {
    pub deed: Deed,
    /// Whether it is done to the other body of a collision.
    pub to_other: bool,
}

/// Strengths are from -9 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Deed {
    MoveX(f32),
    MoveY(f32),
    Colour(Hue),
    Toggle(Property),
    Repel(f32),
}

/// An enum whose variants are also words, in any letter case.
macro_rules! words {
    ($(#[$doc:meta])* $Name:ident { $($body:tt)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, VariantArray)]
        #[strum(serialize_all = "lowercase", ascii_case_insensitive)]
        pub enum $Name { $($body)* }
    };
}

words!(Hue { Cyan, Pink, Yellow, Green, Orange, Violet, Red, Blue, White });
words!(Shape { Ball, Box, Star, Gem, Bar, Post });
words!(
    /// How a kind's bodies begin.
    Start { Loose, Frozen, Following }
);
words!(Property {
    Gravity,
    #[strum(to_string = "freeze", serialize = "movement")]
    Freeze,
    Follow,
});

impl Design {
    /// Whether the goal is about this kind.
    pub fn concerns(&self, kind: usize) -> bool {
        self.goal.who.map_or(self.kinds[kind].start == Start::Loose, |who| who == kind)
    }

    /// Each rule's kind and its place among that kind's.
    pub fn rule_places(&self) -> Vec<(usize, usize)> {
        let of_kind =
            |(kind, it): (usize, &Kind)| (0..it.rules.len()).map(move |rule| (kind, rule));
        self.kinds.iter().enumerate().flat_map(of_kind).collect()
    }

    /// Adds one plain body of a new kind, in a colour that no other has.
    pub fn add_kind(&mut self) {
        let is_free = |name: &String| self.kind_named(name).is_none();
        let name = ('A'..='Z').map(String::from).find(is_free).unwrap_or_default();
        let unused = Hue::VARIANTS.iter().find(|&&hue| self.kinds.iter().all(|it| it.hue != hue));
        self.kinds.push(Kind::plain(&name, unused.copied().unwrap_or(Hue::White)));
        self.set_count(self.kinds.len() - 1, 1);
    }

    /// Takes with it the rules about colliding with it.
    pub fn remove_kind(&mut self, gone: usize) {
        let renumbered = |kind: usize| (kind != gone).then(|| kind - usize::from(kind > gone));
        self.kinds.remove(gone);
        self.goal.who = self.goal.who.and_then(renumbered);
        for kind in &mut self.kinds {
            kind.rules.retain(|rule| rule.when != When::Collision(Some(gone)));
            for rule in &mut kind.rules {
                if let When::Collision(other) = &mut rule.when {
                    *other = other.and_then(renumbered);
                }
            }
        }
    }

    pub fn kind_named(&self, name: &str) -> Option<usize> {
        self.kinds.iter().position(|kind| kind.name.to_lowercase() == name.trim().to_lowercase())
    }
}

impl Kind {
    /// A loose ball that falls, with no bodies and no rules.
    pub fn plain(name: &str, hue: Hue) -> Self {
        let (name, places, rules) = (name.into(), Vec::new(), Vec::new());
        Self {
            name,
            shape: Shape::Ball,
            hue,
            size: 4.0,
            falls: true,
            start: Start::Loose,
            places,
            rules,
        }
    }

    pub fn takes_clicks(&self) -> bool {
        self.rules.iter().any(|rule| rule.when == When::Click)
    }
}

impl Rule {
    pub fn new(when: When, deed: Deed) -> Self {
        Self { when, then: vec![Effect { deed, to_other: false }] }
    }

    /// Changes the input. Only a collision has another body to act on.
    pub fn set_when(&mut self, when: When) {
        self.when = when;
        self.then.iter_mut().for_each(|it| it.to_other &= matches!(when, When::Collision(_)));
    }

    /// Its bit in a set of rules.
    pub fn bit(kind: usize, rule: usize) -> u64 {
        1 << (kind * MOST_RULES + rule)
    }
}

impl When {
    /// Whether it goes on being true, as against happening.
    pub fn lasts(self) -> bool {
        matches!(self, Self::Near | Self::Far | Self::Hover)
    }
}

impl Deed {
    pub fn strength_mut(&mut self) -> Option<&mut f32> {
        match self {
            Self::MoveX(strength) | Self::MoveY(strength) | Self::Repel(strength) => Some(strength),
            Self::Colour(_) | Self::Toggle(_) => None,
        }
    }
}
