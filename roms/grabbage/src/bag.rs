//! What a bag looks like.

use serde::{Deserialize, Serialize};
use vectorcade_kit::Rng;

pub const COLOURS: u32 = 7;
pub const SIZES: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bag {
    pub shape: Shape,
    pub pattern: Pattern,
    pub tag: Tag,
    pub size: u8,
    pub colour: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shape {
    Suitcase,
    Trolley,
    Holdall,
    Rucksack,
    Guitar,
    Handbag,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pattern {
    Plain,
    Stripes,
    Spots,
    Zigzag,
    Cross,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tag {
    Ring,
    Triangle,
    Star,
    Ticket,
}

impl Shape {
    pub const ALL: [Self; 6] =
        [Self::Suitcase, Self::Trolley, Self::Holdall, Self::Rucksack, Self::Guitar, Self::Handbag];
}

impl Pattern {
    pub const ALL: [Self; 5] = [Self::Plain, Self::Stripes, Self::Spots, Self::Zigzag, Self::Cross];
}

impl Tag {
    pub const ALL: [Self; 4] = [Self::Ring, Self::Triangle, Self::Star, Self::Ticket];
}

impl Bag {
    pub fn random(rng: &mut Rng) -> Self {
        let (shape, pattern, tag) =
            (*rng.pick(&Shape::ALL), *rng.pick(&Pattern::ALL), *rng.pick(&Tag::ALL));
        Self { shape, pattern, tag, size: rng.below(SIZES) as u8, colour: rng.below(COLOURS) as u8 }
    }

    /// The same but for its pattern, its tag or both.
    pub fn twin(self, rng: &mut Rng) -> Self {
        let other = Self::random(rng);
        match rng.below(5) {
            0 | 1 => Self { tag: other.tag, ..self },
            2 | 3 => Self { pattern: other.pattern, ..self },
            _ => Self { pattern: other.pattern, tag: other.tag, ..self },
        }
    }

    /// Whether only colour or size could tell them apart, which is not enough for every eye.
    pub fn is_confusable(self, other: Self) -> bool {
        (self.shape, self.pattern, self.tag) == (other.shape, other.pattern, other.tag)
    }

    /// Whether it is another bag, but the same at a glance.
    pub fn is_lookalike(self, other: Self) -> bool {
        self != other && (self.shape, self.colour) == (other.shape, other.colour)
    }
}
