//! Reads and edits the settings file one setting at a time, so that a mistake costs only its line.

use std::{io::Write, path::Path};

use anyhow::{Context, Result};
use toml::{Table, Value};
use toml_edit::{DocumentMut, Item};
use vectorcade_kit::Source;

use super::Settings;
use crate::host::files;

/// Past this many, the file is something else, and is left alone.
const MOST_MISTAKES: usize = 100;

/// Turns a line into a comment while the file is in memory, and is taken off again as it is written.
const MUTED: &str = "#\u{e000}";

/// The settings, and a message for each line that was not used.
pub fn read(path: &Path) -> (Settings, Vec<String>) {
    let (defaults, mut complaints) = (Settings::default(), Vec::new());
    let text = match mended_text(path, &mut complaints) {
        Ok(text) => text,
        Err(error) => return (defaults, vec![format!("using the default settings: {error:#}")]),
    };
    let written: Table = text.parse().unwrap_or_default();
    let source = Source::new(path.display().to_string(), text);

    let (mut settings, mut accepted) = (defaults.clone(), to_table(&defaults));
    let current = leaves(&accepted.clone(), &[]);
    for (keys, value) in leaves(&written, &[]).into_iter().filter(|leaf| !current.contains(leaf)) {
        if complaints.len() >= MOST_MISTAKES {
            break;
        }
        let mut trial = accepted.clone();
        insert(&mut trial, &keys, value);
        let parsed =
            trial.clone().try_into().map_err(|error: toml::de::Error| error.message().to_owned());
        match parsed.and_then(|parsed: Settings| parsed.check(&defaults).map(|()| parsed)) {
            Ok(parsed) => (settings, accepted) = (parsed, trial),
            Err(message) => complaints.push(source.error(&keys.join("."), message).to_string()),
        }
    }
    (settings, complaints)
}

/// Writes the settings that differ from `before`. Comments, order and mistakes all stay.
pub fn write(path: &Path, before: &Settings, after: &Settings) -> Result<()> {
    let mut document: DocumentMut = mended_text(path, &mut Vec::new())?.parse()?;
    let unchanged = leaves(&to_table(before), &[]);
    for (keys, value) in
        leaves(&to_table(after), &[]).into_iter().filter(|leaf| !unchanged.contains(leaf))
    {
        let value = match value {
            // Without the digits that widening from single precision adds.
            Value::Float(number) => Value::Float((number * 1000.0).round() / 1000.0),
            value => value,
        };
        let place = keys.iter().fold(document.as_item_mut(), |item, key| {
            if !item.is_table_like() {
                *item = toml_edit::table();
            }
            &mut item[key]
        });
        let mut value: toml_edit::Value = value.to_string().parse()?;
        if let Some(old) = place.as_value() {
            *value.decor_mut() = old.decor().clone();
        }
        *place = Item::Value(value);
    }
    files::replace(path, |out| {
        Ok(out.write_all(document.to_string().replace(MUTED, "").as_bytes())?)
    })
}

/// The file as valid TOML, with each line that is not turned into a comment.
fn mended_text(path: &Path, complaints: &mut Vec<String>) -> Result<String> {
    if !path.exists() {
        return Ok(Settings::default_text());
    }
    let mut lines: Vec<String> = files::read_text(path, Source::MAX_BYTES)?
        .lines()
        .map(|line| format!("{line}\n"))
        .collect();
    for _ in 0..MOST_MISTAKES {
        let source = Source::new(path.display().to_string(), lines.concat());
        let Err(mut error) = source.parse::<Table>() else { return Ok(source.text) };
        // An unclosed bracket is noticed further on: blame the line that, left out, gets furthest.
        let reach = |line: &usize| {
            let without = lines
                .iter()
                .zip(1..)
                .map(|(text, number)| if number == *line { "\n" } else { text });
            Source::new("", without.collect::<String>())
                .parse::<Table>()
                .map_or_else(|error| error.line, |_| usize::MAX)
        };
        let suspects = error.line.saturating_sub(3).max(1)..=error.line.min(lines.len());
        error.line = suspects.max_by_key(reach).unwrap_or(lines.len());
        // What stands under a broken heading would otherwise land in the table above.
        let is_heading = |line: &String| line.trim_start().starts_with('[');
        let under = lines[error.line..]
            .iter()
            .take_while(|line| is_heading(&lines[error.line - 1]) && !is_heading(line))
            .count();
        for line in &mut lines[error.line - 1..error.line + under] {
            *line = format!(
                "{MUTED}{}\n",
                line.trim_end()
                    .replace(|character: char| character.is_control() && character != '\t', " ")
            );
        }
        complaints.push(error.to_string());
    }
    None.with_context(|| format!("{} has over {MOST_MISTAKES} mistakes", path.display()))
}

fn to_table(settings: &Settings) -> Table {
    Table::try_from(settings).expect("settings are plain data")
}

/// Every value that is not itself a table, with the keys that lead to it.
fn leaves(table: &Table, above: &[String]) -> Vec<(Vec<String>, Value)> {
    let of = |(key, value): (&String, &Value)| {
        let keys = [above, std::slice::from_ref(key)].concat();
        match value {
            Value::Table(inner) => leaves(inner, &keys),
            _ => vec![(keys, value.clone())],
        }
    };
    table.iter().flat_map(of).collect()
}

fn insert(table: &mut Table, keys: &[String], value: Value) {
    match (keys, table.get_mut(&keys[0])) {
        ([_, rest @ ..], Some(Value::Table(inner))) if !rest.is_empty() => {
            insert(inner, rest, value);
        }
        _ => {
            let nested = keys[1..]
                .iter()
                .rev()
                .fold(value, |value, key| Table::from_iter([(key.clone(), value)]).into());
            table.insert(keys[0].clone(), nested);
        }
    }
}
