//! What every design must keep to, whether a file, the editor or a replay made it.

use std::ops::RangeInclusive;

use super::{Aim, Design, FIELD, Kind, When};

pub const MOST_KINDS: usize = 8;
/// For each kind.
pub const MOST_RULES: usize = 6;
/// For each rule.
pub const MOST_EFFECTS: usize = 6;
pub const MOST_BODIES: usize = 500;
pub const LONGEST_NAME: usize = 24;
pub const LONGEST_KIND_NAME: usize = 10;
const LONGEST_HINT: usize = 72;
/// The share of the field that the boxes round the bodies may fill.
const MOST_FILLED: f32 = 0.7;

/// A field, as a file names it, and what is wrong with it.
pub struct Fault {
    pub field: String,
    pub message: String,
}

fn require(holds: bool, field: &str, message: impl ToString) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(Fault { field: field.into(), message: message.to_string() }) }
}

fn within(value: f32, field: &str, range: RangeInclusive<f32>) -> Result<(), Fault> {
    let message = format_args!("must be from {} to {}", range.start(), range.end());
    require(range.contains(&value), field, message)
}

fn text(text: &str, field: &str, lengths: RangeInclusive<usize>) -> Result<(), Fault> {
    let message =
        format_args!("must be one line of {} to {} characters", lengths.start(), lengths.end());
    require(
        lengths.contains(&text.chars().count()) && !text.contains(char::is_control),
        field,
        message,
    )
}

impl Design {
    /// The first thing that is out of bounds.
    pub fn check(&self) -> Result<(), Fault> {
        text(&self.name, "name", 1..=LONGEST_NAME)?;
        text(&self.hint, "hint", 0..=LONGEST_HINT)?;
        within(self.seconds, "seconds", 5.0..=600.0)?;
        let kinds = 1..=MOST_KINDS;
        require(
            kinds.contains(&self.kinds.len()),
            "types",
            format_args!("a game has 1 to {MOST_KINDS} types"),
        )?;
        self.check_goal()?;

        let (mut bodies, mut filled) = (0, 0.0);
        for (index, kind) in self.kinds.iter().enumerate() {
            let field = format!("types[{index}]");
            self.check_kind(kind, &field)?;
            require(
                self.kind_named(&kind.name) == Some(index),
                &format!("{field}.name"),
                "another type has that name",
            )?;
            bodies += kind.places.len();
            filled += kind.places.len() as f32 * (kind.hull().half() / FIELD).element_product();
            require(
                bodies <= MOST_BODIES,
                &field,
                format_args!("a game has at most {MOST_BODIES} bodies"),
            )?;
            require(
                filled <= MOST_FILLED,
                &field,
                "the field has no room for so many bodies of that size",
            )?;
        }
        Ok(())
    }

    fn check_goal(&self) -> Result<(), Fault> {
        within(self.goal.hold, "goal.hold", 0.0..=60.0)?;
        require(self.goal.who.is_none_or(|who| who < self.kinds.len()), "goal.who", "is no type")?;
        match self.goal.aim {
            Aim::Above(height) => within(height, "goal.above", -FIELD.y..=FIELD.y),
            Aim::Apart(gap) => within(gap, "goal.apart", 0.1..=12.0),
            Aim::Colour(_) => Ok(()),
            Aim::Zone { centre, half } => require(
                half.min_element() >= 0.1 && (centre.abs() + half).cmple(FIELD + 0.01).all(),
                "goal.zone",
                "must be two opposite corners within the field, from [-6, -5] to [6, 5]",
            ),
        }
    }

    fn check_kind(&self, kind: &Kind, field: &str) -> Result<(), Fault> {
        text(&kind.name, &format!("{field}.name"), 1..=LONGEST_KIND_NAME)?;
        within(kind.size, &format!("{field}.size"), 1.0..=9.0)?;
        for (index, at) in
            kind.places.iter().enumerate().filter(|(_, at)| !at.abs().cmple(FIELD).all())
        {
            require(
                false,
                &format!("{field}.at[{index}]"),
                format_args!("{at} is outside the field, which is from [-6, -5] to [6, 5]"),
            )?;
        }
        require(
            kind.rules.len() <= MOST_RULES,
            &format!("{field}.rules"),
            format_args!("a type has at most {MOST_RULES} rules"),
        )?;
        for (index, rule) in kind.rules.iter().enumerate() {
            let field = format!("{field}.rules[{index}]");
            let is_stray =
                matches!(rule.when, When::Collision(Some(other)) if other >= self.kinds.len());
            require(!is_stray, &format!("{field}.when"), "names no type")?;
            require(
                (1..=MOST_EFFECTS).contains(&rule.then.len()),
                &format!("{field}.then"),
                format_args!("a rule has 1 to {MOST_EFFECTS} results"),
            )?;
            for (index, mut effect) in rule.then.iter().copied().enumerate() {
                let field = format!("{field}.then[{index}]");
                within(effect.deed.strength_mut().map_or(0.0, |it| *it), &field, -9.0..=9.0)?;
                require(
                    !effect.to_other || matches!(rule.when, When::Collision(_)),
                    &field,
                    "only a collision has an `other`",
                )?;
            }
        }
        Ok(())
    }
}
