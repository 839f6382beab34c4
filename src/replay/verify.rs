//! Resimulates a recording and compares it with what was stored.

use std::{cmp::Ordering, fmt};

use anyhow::Result;
use serde_json::{Value, value::RawValue};
use vectorcade_kit::TICKS_PER_SECOND;

use super::{Digest, Flaw, Recording, Report};
use crate::machine::Rom;

/// Why a replay does not prove itself.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Fault {
    /// The file is not whole, though what there is agrees.
    #[error(transparent)]
    Flawed(Flaw),
    /// The file is as it was written and the rules are the same, yet the game goes differently.
    #[error("diverged at {0}")]
    Diverged(Difference),
    /// The game goes differently, and its rules have been revised.
    #[error(
        "made under older rules (revision {recorded}, now {current}), and differs at {difference}; it can still be watched"
    )]
    OlderRules {
        /// The revision in the replay.
        recorded: u32,
        /// This release's.
        current: u32,
        /// Where it shows first.
        difference: Difference,
    },
    /// The game goes differently, and the replay is from a later release.
    #[error("made under newer rules than this release has, and differs at {0}")]
    NewerRules(Difference),
}

/// Where a game first parts from its recording.
#[derive(Clone, Debug, PartialEq)]
pub struct Difference {
    /// The second at whose end it shows.
    pub second: u32,
    /// The first field that differs in the next stored state, with both values.
    pub field: Option<String>,
}

impl fmt::Display for Difference {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let field = self.field.as_deref().unwrap_or("the random numbers or a seat's status differ");
        write!(out, "second {}: {field}", self.second)
    }
}

/// The result of playing the recording's pads, and any fault.
pub fn verify(recording: &Recording, rom: &Rom) -> Result<(Report, Option<Fault>)> {
    let header = &recording.header;
    let mut timeline = header.start(rom)?;
    let mut first: Option<Difference> = None;
    for stop in &recording.stops {
        while timeline.tick() < stop.tick {
            timeline.step(&recording.input(timeline.tick()));
        }
        let field = stop
            .state
            .as_ref()
            .and_then(|stored| differing_field(stored, &timeline.machine.state()));
        if field.is_some() || Digest(timeline.machine.check()) != stop.check {
            let second = stop.tick.div_ceil(TICKS_PER_SECOND);
            first.get_or_insert(Difference { second, field: None }).field = field;
        }
        if first.is_some() && stop.state.is_some() {
            break;
        }
    }

    let report = header.report(&timeline);
    if let (None, Ok(recorded)) = (&first, &recording.end) {
        // The digest depends on the state's layout, and the final state has been compared by field.
        let json =
            |report| serde_json::value::to_raw_value(report).expect("a report is plain data");
        let field = differing_field(
            &json(&Report { digest: report.digest, ..recorded.clone() }),
            &json(&report),
        );
        first = field.map(|field| Difference {
            second: report.ticks.div_ceil(TICKS_PER_SECOND),
            field: Some(field),
        });
    }
    let (recorded, current) = (header.rules, rom.info.rules);
    let fault = first.map(|difference| match recorded.cmp(&current) {
        Ordering::Less => Fault::OlderRules { recorded, current, difference },
        Ordering::Equal => Fault::Diverged(difference),
        Ordering::Greater => Fault::NewerRules(difference),
    });
    Ok((report, fault.or_else(|| recording.end.clone().err().map(Fault::Flawed))))
}

/// Fields that only one side has are ignored, so that a state may gain or lose one.
fn differing_field(recorded: &RawValue, simulated: &RawValue) -> Option<String> {
    if recorded.get() == simulated.get() {
        return None;
    }
    let [recorded, simulated] =
        [recorded, simulated].map(|raw| serde_json::from_str(raw.get()).unwrap_or(Value::Null));
    difference(&recorded, &simulated).map(|found| found.trim_start_matches('.').to_owned())
}

fn difference(recorded: &Value, simulated: &Value) -> Option<String> {
    match (recorded, simulated) {
        (Value::Object(recorded), Value::Object(simulated))
            if recorded.keys().any(|key| simulated.contains_key(key)) =>
        {
            recorded.iter().find_map(|(key, value)| {
                Some(format!(".{key}{}", difference(value, simulated.get(key)?)?))
            })
        }
        (Value::Array(recorded), Value::Array(simulated)) if recorded.len() == simulated.len() => {
            let mut pairs = recorded.iter().zip(simulated).enumerate();
            pairs.find_map(|(index, (recorded, simulated))| {
                Some(format!("[{index}]{}", difference(recorded, simulated)?))
            })
        }
        (Value::Array(recorded), Value::Array(simulated)) => {
            Some(format!(" has {} items, but {} were recorded", simulated.len(), recorded.len()))
        }
        _ => (recorded != simulated).then(|| {
            format!(
                " is {:.60}, but {:.60} was recorded",
                simulated.to_string(),
                recorded.to_string()
            )
        }),
    }
}
