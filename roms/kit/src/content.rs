//! Tuning and levels as TOML, with errors that name the file, line and field.

use std::{
    fmt::{self, Display},
    ops::RangeInclusive,
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use toml::{
    Spanned,
    de::{DeTable, DeValue, Deserializer},
};

/// The text that a game's content is made from. A replay carries it, and so outlives any edit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sources {
    /// The numbers that hold for every level.
    pub tuning: Source,
    /// The level.
    pub level: Source,
}

/// One TOML document.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Source {
    /// What messages call it.
    pub name: String,
    /// The TOML.
    pub text: String,
}

/// A mistake in a TOML document.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub struct ContentError {
    /// The document's name.
    pub file: String,
    /// Counted from 1.
    pub line: usize,
    /// A path such as `doors[2].from`; empty if the mistake is in no field.
    pub field: String,
    /// What is wrong.
    pub message: String,
}

impl Display for ContentError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}, line {}: ", self.file, self.line)?;
        if !self.field.is_empty() {
            write!(out, "{}: ", self.field)?;
        }
        out.write_str(&self.message)
    }
}

impl Source {
    /// The largest document, in bytes.
    pub const MAX_BYTES: usize = 1 << 20;

    /// A document and its name.
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into() }
    }

    /// Parses the document. Every decimal in the result is finite.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, ContentError> {
        if self.text.len() > Self::MAX_BYTES {
            return Err(self.error_at(0, "", "the file is over the limit of 1 MiB"));
        }
        let located = |error: &toml::de::Error, field: &str| {
            self.error_at(error.span().map_or(0, |span| span.start), field, error.message())
        };
        let table = DeTable::parse(&self.text).map_err(|error| located(&error, ""))?;
        if let Some(offset) = table.get_ref().values().find_map(first_not_finite) {
            return Err(self.error_at(offset, "", "this must be a finite number"));
        }
        serde_path_to_error::deserialize(Deserializer::from(table))
            .map_err(|error| located(error.inner(), error.path().to_string().trim_matches('.')))
    }

    /// An error about `field`, a path such as `doors[2].from`, on the line where it is written.
    pub fn error(&self, field: &str, message: impl Display) -> ContentError {
        self.error_at(self.offset_of(field), field, message)
    }

    /// Fails with [`Self::error`] unless `holds`.
    pub fn require(
        &self,
        holds: bool,
        field: &str,
        message: impl Display,
    ) -> Result<(), ContentError> {
        if holds { Ok(()) } else { Err(self.error(field, message)) }
    }

    /// Fails unless `value` is in `range`.
    pub fn within(
        &self,
        field: &str,
        value: f32,
        range: RangeInclusive<f32>,
    ) -> Result<(), ContentError> {
        let message = format_args!("must be from {} to {}", range.start(), range.end());
        self.require(range.contains(&value), field, message)
    }

    /// Fails if there are more than `limit` of `what`.
    pub fn at_most(
        &self,
        field: &str,
        count: usize,
        limit: usize,
        what: &str,
    ) -> Result<(), ContentError> {
        self.require(
            count <= limit,
            field,
            format_args!("has {count} {what}, and the limit is {limit}"),
        )
    }

    /// Fails unless `name` can be shown as a title: one line, of up to 24 characters.
    pub fn title(&self, field: &str, name: &str) -> Result<(), ContentError> {
        self.require(!name.contains(char::is_control), field, "has a control character")?;
        self.at_most(field, name.chars().count(), 24, "characters")
    }

    /// An error in a string of many lines, at its line number `line` from 0.
    pub fn error_in_text(&self, field: &str, line: usize, message: impl Display) -> ContentError {
        let offset = self.offset_of(field);
        let written = &self.text[offset..];
        // TOML drops a line break that follows the opening quotes.
        let below = match ["'''", "\"\"\""].iter().find_map(|quotes| written.strip_prefix(quotes)) {
            Some(text) => line + usize::from(text.starts_with(['\r', '\n'])),
            None => 0,
        };
        let error = self.error_at(offset, field, message);
        ContentError { line: error.line + below, ..error }
    }

    /// The names at the top level, which tell what kind of document it is.
    pub fn keys(&self) -> Vec<String> {
        let table = (self.text.len() <= Self::MAX_BYTES).then(|| DeTable::parse(&self.text).ok());
        let keys = table.iter().flatten().flat_map(|table| table.get_ref().keys());
        keys.map(|key| key.get_ref().to_string()).collect()
    }

    fn error_at(&self, offset: usize, field: &str, message: impl Display) -> ContentError {
        ContentError {
            file: self.name.clone(),
            line: 1 + self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count(),
            field: field.into(),
            message: message.to_string(),
        }
    }

    /// Where the field starts or, if it was left to its default, the table that would hold it.
    fn offset_of(&self, field: &str) -> usize {
        let Ok(table) = DeTable::parse(&self.text) else { return 0 };
        let root = Spanned::new(0..0, DeValue::Table(table.into_inner()));
        let mut value = &root;
        for step in field.split(['.', '[', ']']).filter(|step| !step.is_empty()) {
            let inner = match step.parse::<usize>() {
                Ok(index) => value.get_ref().get(index),
                Err(_) => value.get_ref().get(step),
            };
            let Some(inner) = inner else { break };
            value = inner;
        }
        value.span().start
    }
}

fn first_not_finite(value: &Spanned<DeValue>) -> Option<usize> {
    match value.get_ref() {
        DeValue::Float(float) if !float.as_str().parse().is_ok_and(f32::is_finite) => {
            Some(value.span().start)
        }
        DeValue::Array(values) => values.iter().find_map(first_not_finite),
        DeValue::Table(table) => table.values().find_map(first_not_finite),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, Deserialize, PartialEq)]
    #[serde(deny_unknown_fields)]
    struct Plan {
        doors: Vec<Door>,
    }

    #[derive(Debug, Deserialize, PartialEq)]
    #[serde(deny_unknown_fields)]
    struct Door {
        width: f32,
    }

    fn plan(second_door: &str) -> Source {
        Source::new("plan.toml", format!("[[doors]]\nwidth = 1\n\n[[doors]]\n{second_door}\n"))
    }

    #[test]
    fn a_misspelt_field_is_named_with_its_line() {
        let error = plan("widht = 2").parse::<Plan>().unwrap_err();
        assert_eq!((error.line, error.field.as_str()), (5, "doors[1].widht"));
    }

    #[test]
    fn a_field_is_found_after_parsing() {
        let error = plan("width = -2").error("doors[1].width", "must be positive");
        assert_eq!(error.to_string(), "plan.toml, line 5: doors[1].width: must be positive");
    }

    #[test]
    fn numbers_must_be_finite() {
        for number in ["nan", "-inf", "1e99"] {
            assert_eq!(plan(&format!("width = {number}")).parse::<Plan>().unwrap_err().line, 5);
        }
        assert_eq!(plan("width = 1_000.5").parse::<Plan>().unwrap().doors[1].width, 1000.5);
    }
}
