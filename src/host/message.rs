//! Messages for the user, on standard error.

use std::{
    fmt::Display,
    io::{Write, stderr},
};

/// Prints a line. It may quote a file or a name, so control characters are escaped.
pub fn warn(message: impl Display) {
    _ = writeln!(stderr(), "vectorcade: {}", printable(&format!("{message:#}")));
}

/// The text with nothing in it that a terminal would obey.
pub fn printable(text: &str) -> String {
    let escaped = |character: char| match character.is_control() {
        true => character.escape_default().to_string(),
        false => character.to_string(),
    };
    text.chars().map(escaped).collect()
}
