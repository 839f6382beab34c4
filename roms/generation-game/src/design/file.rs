//! A design as TOML that a person can write.

use std::{fmt::Display, str::FromStr};

use glam::Vec2;
use serde::Deserialize;
use strum::VariantArray;
use vectorcade_kit::{ContentError, Rng, Source};

use super::{
    Aim, Deed, Design, Effect, FIELD, Goal, Hue, Kind, Rule, When,
    limits::{Fault, MOST_BODIES, MOST_KINDS},
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    name: String,
    #[serde(default)]
    hint: String,
    seconds: Option<f32>,
    goal: GoalTable,
    types: Vec<TypeTable>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct GoalTable {
    above: Option<f32>,
    #[serde(alias = "color")]
    colour: Option<String>,
    zone: Option<[Vec2; 2]>,
    apart: Option<f32>,
    who: Option<String>,
    hold: Option<f32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TypeTable {
    name: String,
    shape: Option<String>,
    #[serde(alias = "color")]
    colour: Option<String>,
    size: Option<f32>,
    gravity: Option<bool>,
    start: Option<String>,
    #[serde(default)]
    at: Vec<Vec2>,
    count: Option<usize>,
    within: Option<[Vec2; 2]>,
    #[serde(default)]
    rules: Vec<RuleTable>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RuleTable {
    when: String,
    then: Results,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "must be a result in quotes, or a list of them")]
enum Results {
    One(String),
    Many(Vec<String>),
}

impl Design {
    pub fn read(source: &Source) -> Result<Self, ContentError> {
        let file: File = source.parse()?;
        source.at_most("types", file.types.len(), MOST_KINDS, "types")?;
        let fault = |Fault { field, message }| source.error(&field, message);
        let mut design = Self {
            name: file.name.trim().into(),
            hint: file.hint.trim().into(),
            seconds: file.seconds.unwrap_or(60.0),
            goal: Goal {
                aim: file.goal.aim(source)?,
                who: None,
                hold: file.goal.hold.unwrap_or(1.0),
            },
            kinds: Vec::new(),
        };
        for (index, table) in file.types.iter().enumerate() {
            design.kinds.push(table.kind(source, index)?);
        }
        // Only now is every type's name known.
        let who = file.goal.who.as_ref().map(|name| design.named(name));
        design.goal.who = who.transpose().map_err(|message| source.error("goal.who", message))?;
        for (kind, table) in file.types.iter().enumerate() {
            for (index, rule) in table.rules.iter().enumerate() {
                let rule = rule.read(&design, source, &format!("types[{kind}].rules[{index}]"))?;
                design.kinds[kind].rules.push(rule);
            }
        }
        design.check().map_err(fault)?;

        for (kind, table) in file.types.iter().enumerate() {
            let count = table.count.unwrap_or(table.at.is_empty().into());
            let [a, b] = table.within.unwrap_or([-FIELD, FIELD]);
            design.scatter(kind, count, [a.min(b), a.max(b)], &mut Rng::new(0, kind as u64));
            design.check().map_err(fault)?;
        }
        Ok(design)
    }

    /// Text that [`Self::read`] reads back as this.
    pub fn to_toml(&self) -> String {
        let point = |at: &Vec2| format!("[{}, {}]", at.x, at.y);
        let mut lines = vec![format!("name = {}", quoted(&self.name))];
        lines.extend((!self.hint.is_empty()).then(|| format!("hint = {}", quoted(&self.hint))));
        lines.push(format!("seconds = {}\n\n[goal]", self.seconds));
        lines.push(match self.goal.aim {
            Aim::Above(height) => format!("above = {height}"),
            Aim::Colour(hue) => format!("colour = {}", quoted(hue)),
            Aim::Zone { centre, half } => {
                let [low, high] = [centre - half, centre + half].map(|it| (it * 1e4).round() / 1e4);
                format!("zone = [{}, {}]", point(&low), point(&high))
            }
            Aim::Apart(gap) => format!("apart = {gap}"),
        });
        lines.extend(self.goal.who.map(|who| format!("who = {}", quoted(&self.kinds[who].name))));
        lines.push(format!("hold = {}", self.goal.hold));
        for kind in &self.kinds {
            lines.extend([
                format!("\n[[types]]\nname = {}", quoted(&kind.name)),
                format!("shape = {}\ncolour = {}", quoted(kind.shape), quoted(kind.hue)),
                format!(
                    "size = {}\ngravity = {}\nstart = {}",
                    kind.size,
                    kind.falls,
                    quoted(kind.start)
                ),
                match Vec::from_iter(kind.places.iter().map(point)).join(", ") {
                    places if places.is_empty() => "count = 0".into(),
                    places => format!("at = [{places}]"),
                },
                "rules = [".into(),
            ]);
            for rule in &kind.rules {
                let then =
                    Vec::from_iter(rule.then.iter().map(|&it| quoted(effect_text(it)))).join(", ");
                lines.push(format!(
                    "    {{ when = {}, then = [{then}] }},",
                    quoted(self.when_text(rule.when))
                ));
            }
            lines.push("]".into());
        }
        lines.join("\n") + "\n"
    }

    fn named(&self, name: &str) -> Result<usize, String> {
        let names = Vec::from_iter(self.kinds.iter().map(|kind| kind.name.as_str()));
        self.kind_named(name)
            .ok_or(format!("there is no type `{name:.40}`; there are {}", names.join(", ")))
    }

    fn read_when(&self, text: &str) -> Result<When, String> {
        let (input, other) = first_word(text);
        match (input.as_str(), other) {
            ("near", "") => Ok(When::Near),
            ("far", "") => Ok(When::Far),
            ("hover", "") => Ok(When::Hover),
            ("click", "") => Ok(When::Click),
            ("collision", "") => Ok(When::Collision(None)),
            ("collision", other) => Ok(When::Collision(Some(self.named(other)?))),
            _ => Err(format!(
                "`{text:.40}` is not an input; there are near, far, hover, click, collision and collision TYPE"
            )),
        }
    }

    fn when_text(&self, when: When) -> String {
        match when {
            When::Near => "near".into(),
            When::Far => "far".into(),
            When::Hover => "hover".into(),
            When::Click => "click".into(),
            When::Collision(None) => "collision".into(),
            When::Collision(Some(other)) => format!("collision {}", self.kinds[other].name),
        }
    }
}

impl GoalTable {
    fn aim(&self, source: &Source) -> Result<Aim, ContentError> {
        let colour = field(source, "goal.colour", &self.colour)?;
        let zone =
            self.zone.map(|[a, b]| Aim::Zone { centre: a.midpoint(b), half: (b - a).abs() / 2.0 });
        let aims =
            [self.above.map(Aim::Above), colour.map(Aim::Colour), zone, self.apart.map(Aim::Apart)];
        match Vec::from_iter(aims.into_iter().flatten())[..] {
            [aim] => Ok(aim),
            _ => Err(source.error("goal", "needs exactly one of above, colour, zone and apart")),
        }
    }
}

impl TypeTable {
    /// Without its rules or its scattered bodies.
    fn kind(&self, source: &Source, index: usize) -> Result<Kind, ContentError> {
        let path = |name: &str| format!("types[{index}].{name}");
        source.at_most(&path("count"), self.count.unwrap_or(0), MOST_BODIES, "bodies")?;
        source.require(
            self.at.is_empty() || self.count.is_none() && self.within.is_none(),
            &path("at"),
            "give either `at`, or `count` and `within`",
        )?;
        let plain = Kind::plain(self.name.trim(), Hue::VARIANTS[index]);
        Ok(Kind {
            shape: field(source, &path("shape"), &self.shape)?.unwrap_or(plain.shape),
            hue: field(source, &path("colour"), &self.colour)?.unwrap_or(plain.hue),
            size: self.size.unwrap_or(plain.size),
            falls: self.gravity.unwrap_or(plain.falls),
            start: field(source, &path("start"), &self.start)?.unwrap_or(plain.start),
            places: self.at.clone(),
            ..plain
        })
    }
}

impl RuleTable {
    fn read(&self, design: &Design, source: &Source, path: &str) -> Result<Rule, ContentError> {
        let when = design
            .read_when(&self.when)
            .map_err(|message| source.error(&format!("{path}.when"), message))?;
        let results = match &self.then {
            Results::One(result) => std::slice::from_ref(result),
            Results::Many(results) => results,
        };
        let read = |(index, text): (usize, &String)| {
            read_effect(text)
                .map_err(|message| source.error(&format!("{path}.then[{index}]"), message))
        };
        Ok(Rule { when, then: results.iter().enumerate().map(read).collect::<Result<_, _>>()? })
    }
}

fn read_effect(text: &str) -> Result<Effect, String> {
    let (first, rest) = first_word(text);
    let to_other = first == "other";
    let (deed, value) = if to_other { first_word(rest) } else { (first, rest) };
    let strength =
        || value.parse().map_err(|_| format!("`{text:.40}` needs a number, as in `{deed} -2.5`"));
    let deed = match deed.as_str() {
        "move-x" | "movementx" => Deed::MoveX(strength()?),
        "move-y" | "movementy" => Deed::MoveY(strength()?),
        "colour" | "color" => Deed::Colour(word(value)?),
        "toggle" => Deed::Toggle(word(value)?),
        "repel" => Deed::Repel(strength()?),
        _ => {
            return Err(format!(
                "`{deed:.40}` is not a result; there are move-x, move-y, colour, toggle and repel"
            ));
        }
    };
    Ok(Effect { deed, to_other })
}

fn effect_text(Effect { deed, to_other }: Effect) -> String {
    let deed = match deed {
        Deed::MoveX(strength) => format!("move-x {strength}"),
        Deed::MoveY(strength) => format!("move-y {strength}"),
        Deed::Colour(hue) => format!("colour {hue}"),
        Deed::Toggle(property) => format!("toggle {property}"),
        Deed::Repel(strength) => format!("repel {strength}"),
    };
    if to_other { format!("other {deed}") } else { deed }
}

/// The first word in lower case, and the rest.
fn first_word(text: &str) -> (String, &str) {
    let (first, rest) = text.trim().split_once(char::is_whitespace).unwrap_or((text.trim(), ""));
    (first.to_lowercase(), rest.trim())
}

fn word<T: FromStr + VariantArray + Display>(text: &str) -> Result<T, String> {
    let known = Vec::from_iter(T::VARIANTS.iter().map(T::to_string));
    text.trim().parse().map_err(|_| format!("`{text:.40}` is not one of {}", known.join(", ")))
}

fn field<T: FromStr + VariantArray + Display>(
    source: &Source,
    path: &str,
    text: &Option<String>,
) -> Result<Option<T>, ContentError> {
    text.as_deref().map(word).transpose().map_err(|message| source.error(path, message))
}

fn quoted(text: impl ToString) -> String {
    toml::Value::from(text.to_string()).to_string()
}
