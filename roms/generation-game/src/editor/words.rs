//! Each word of a sentence that can be changed: what it is now, and all that it could be.
//!
//! A word offers only choices that make sense where it stands, so no rule can be written wrongly.

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::{
    design::{Aim, Deed, Design, Effect, FIELD, Hue, Property, Shape, Start, When},
    screen::one_of,
};

const ONE_TO_NINE: [f32; 9] = [1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0];
const COUNTS: [usize; 15] = [1, 2, 3, 4, 5, 6, 8, 12, 20, 30, 50, 100, 200, 350, 500];
const HOLDS: [f32; 6] = [0.0, 1.0, 2.0, 3.0, 5.0, 10.0];
const LIMITS: [f32; 9] = [10.0, 15.0, 20.0, 30.0, 45.0, 60.0, 90.0, 120.0, 300.0];
/// Half a zone's side, for each point of its size.
const ZONE_UNIT: f32 = 0.5;

/// With the indices of its kind, its rule and its result, as far as it has them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Word {
    Who,
    Aim,
    /// The goal's colour, gap or size.
    Measure,
    Hold,
    Seconds,
    Count(usize),
    Hue(usize),
    Shape(usize),
    Size(usize),
    Falls(usize),
    Start(usize),
    When(usize, usize),
    Other(usize, usize),
    Target([usize; 3]),
    Deed([usize; 3]),
    Value([usize; 3]),
}

pub struct Choice {
    pub text: String,
    pub tip: String,
    pub hue: Option<Hue>,
    pub apply: Box<dyn Fn(&mut Design)>,
}

/// A word's value now, and those that it offers.
struct Menu(Choice, Vec<Choice>);

fn choice(text: impl ToString, tip: &str, apply: impl Fn(&mut Design) + 'static) -> Choice {
    Choice { text: text.to_string(), tip: tip.into(), hue: None, apply: Box::new(apply) }
}

fn menu<T>(present: T, offered: impl IntoIterator<Item = T>, choice: impl Fn(T) -> Choice) -> Menu {
    Menu(choice(present), offered.into_iter().map(choice).collect())
}

fn hues(present: Hue, tip: &str, apply: impl Fn(&mut Design, Hue) + Copy + 'static) -> Menu {
    menu(present, Hue::VARIANTS.iter().copied(), |hue| Choice {
        hue: Some(hue),
        ..choice(hue, tip, move |it| apply(it, hue))
    })
}

fn numbers(present: f32, tip: &str, apply: impl Fn(&mut Design, f32) + Copy + 'static) -> Menu {
    let shown = |number: f32| (number * 100.0).round() / 100.0;
    menu(present, ONE_TO_NINE, |number| choice(shown(number), tip, move |it| apply(it, number)))
}

fn effect_mut(design: &mut Design, [kind, rule, effect]: [usize; 3]) -> &mut Effect {
    &mut design.kinds[kind].rules[rule].then[effect]
}

impl Word {
    pub fn present(self, design: &Design) -> Choice {
        self.menu(design).0
    }

    pub fn choices(self, design: &Design) -> Vec<Choice> {
        self.menu(design).1
    }

    /// Its kind, its rule and its result.
    fn indices(self) -> [Option<usize>; 3] {
        match self {
            Self::Who | Self::Aim | Self::Measure | Self::Hold | Self::Seconds => [None; 3],
            Self::Count(kind)
            | Self::Hue(kind)
            | Self::Shape(kind)
            | Self::Size(kind)
            | Self::Falls(kind)
            | Self::Start(kind) => [Some(kind), None, None],
            Self::When(kind, rule) | Self::Other(kind, rule) => [Some(kind), Some(rule), None],
            Self::Target(at) | Self::Deed(at) | Self::Value(at) => at.map(Some),
        }
    }

    pub fn kind(self) -> Option<usize> {
        self.indices()[0]
    }

    /// Whether the design has such a word.
    pub fn fits(self, design: &Design) -> bool {
        let [kind, rule, effect] = self.indices();
        let find = || {
            let rules = &design.kinds.get(kind.unwrap_or(0))?.rules;
            rule.map_or(Some(()), |rule| rules.get(rule)?.then.get(effect.unwrap_or(0)).map(|_| ()))
        };
        find().is_some()
    }

    fn menu(self, design: &Design) -> Menu {
        let (goal, kinds) = (design.goal, &design.kinds);
        let any_kind = [None].into_iter().chain((0..kinds.len()).map(Some));
        match self {
            Self::Who => menu(goal.who, any_kind, |who| {
                let (text, tip) = match who {
                    Some(who) => {
                        (format!("every {}", kinds[who].name), "The goal is about this type alone.")
                    }
                    None if kinds.iter().all(|it| it.start == Start::Loose) => {
                        ("everything".into(), "The goal is about every type that starts loose.")
                    }
                    None => (
                        "all that's loose".into(),
                        "The goal is about every type that starts loose.",
                    ),
                };
                Choice {
                    hue: who.map(|it| kinds[it].hue),
                    ..choice(text, tip, move |it| it.goal.who = who)
                }
            }),
            Self::Aim => aims(goal.aim),
            Self::Measure => measures(goal.aim),
            Self::Hold => menu(goal.hold, HOLDS, |hold| {
                choice(
                    format!("{hold}s"),
                    "For how many seconds together the goal must be met.",
                    move |it| it.goal.hold = hold,
                )
            }),
            Self::Seconds => menu(design.seconds, LIMITS, |limit| {
                choice(format!("{limit}s"), "The time limit, in seconds.", move |it| {
                    it.seconds = limit;
                })
            }),
            Self::Count(kind) => menu(kinds[kind].places.len(), COUNTS, |count| {
                choice(
                    count,
                    "How many there are. You can also click in the field to add one.",
                    move |it| it.set_count(kind, count),
                )
            }),
            Self::Hue(kind) => {
                hues(kinds[kind].hue, "The colour that they start in.", move |it, hue| {
                    it.kinds[kind].hue = hue;
                })
            }
            Self::Shape(kind) => {
                menu(kinds[kind].shape, Shape::VARIANTS.iter().copied(), |shape| {
                    let tip = match shape {
                        Shape::Ball | Shape::Star | Shape::Gem => {
                            "Balls, stars and gems slide off one another."
                        }
                        Shape::Box => "Boxes stack.",
                        Shape::Bar | Shape::Post => {
                            "Frozen, bars and posts make shelves and walls."
                        }
                    };
                    choice(shape, tip, move |it| it.kinds[kind].shape = shape)
                })
            }
            Self::Size(kind) => numbers(
                kinds[kind].size,
                "Larger bodies are harder to knock aside.",
                move |it, size| it.kinds[kind].size = size,
            ),
            Self::Falls(kind) => menu(kinds[kind].falls, [true, false], |falls| {
                let (text, tip) = if falls {
                    ("falling", "Gravity pulls them down, with a strength of 3.")
                } else {
                    ("floating", "They start without gravity.")
                };
                choice(text, tip, move |it| it.kinds[kind].falls = falls)
            }),
            Self::Start(kind) => {
                menu(kinds[kind].start, Start::VARIANTS.iter().copied(), |start| {
                    let tip = match start {
                        Start::Loose => "They start free to move.",
                        Start::Frozen => "Nothing can move them until a rule thaws them.",
                        Start::Following => "They start tied to the pointer by elastic.",
                    };
                    choice(start, tip, move |it| it.kinds[kind].start = start)
                })
            }
            Self::When(kind, rule) => inputs(kinds[kind].rules[rule].when, kind, rule),
            Self::Other(kind, rule) => {
                let present = if let When::Collision(other) = kinds[kind].rules[rule].when {
                    other
                } else {
                    None
                };
                menu(present, any_kind, |other| {
                    let text = other.map_or("anything".into(), |it| one_of(&kinds[it]));
                    let apply = move |it: &mut Design| {
                        it.kinds[kind].rules[rule].when = When::Collision(other);
                    };
                    Choice {
                        hue: other.map(|it| kinds[it].hue),
                        ..choice(text, "What it must hit. The walls do not count.", apply)
                    }
                })
            }
            Self::Target(at @ [kind, rule, effect]) => {
                menu(kinds[kind].rules[rule].then[effect].to_other, [false, true], |to_other| {
                    let (text, tip) = if to_other {
                        ("the other", "It happens to the body that was hit.")
                    } else {
                        ("it", "It happens to this type's own body.")
                    };
                    choice(text, tip, move |it| effect_mut(it, at).to_other = to_other)
                })
            }
            Self::Deed(at @ [kind, rule, effect]) => {
                deeds(&kinds[kind].rules[rule].then, effect, at)
            }
            Self::Value(at @ [kind, rule, effect]) => {
                values(kinds[kind].rules[rule].then[effect].deed, at)
            }
        }
    }
}

fn aims(present: Aim) -> Menu {
    let zone = Aim::Zone { centre: vec2(4.0, 3.0), half: Vec2::splat(2.0) };
    let offered = [Aim::Above(3.0), zone, Aim::Colour(Hue::Yellow), Aim::Apart(3.0)];
    let kept = |aim: Aim| {
        if std::mem::discriminant(&aim) == std::mem::discriminant(&present) { present } else { aim }
    };
    menu(present, offered.map(kept), |aim| {
        let (text, tip) = match aim {
            Aim::Above(_) => (
                "above the line",
                "Each middle must be above the line. In the editor, drag the line.",
            ),
            Aim::Zone { .. } => {
                ("into the zone", "Each middle must be in the zone. In the editor, drag its edge.")
            }
            Aim::Colour(_) => ("to turn", "They must all be one colour at once."),
            Aim::Apart(_) => ("apart", "No two of their rings may overlap."),
        };
        choice(text, tip, move |it| it.goal.aim = aim)
    })
}

fn measures(present: Aim) -> Menu {
    match present {
        Aim::Colour(hue) => {
            hues(hue, "The colour that they must all be.", |it, hue| it.goal.aim = Aim::Colour(hue))
        }
        Aim::Apart(gap) => {
            numbers(gap, "The least distance between them. The field is 12 wide.", |it, gap| {
                it.goal.aim = Aim::Apart(gap);
            })
        }
        Aim::Above(height) => numbers(height + FIELD.y, "The line's height.", |it, height| {
            it.goal.aim = Aim::Above(height - FIELD.y);
        }),
        Aim::Zone { centre, half } => numbers(
            half.max_element() / ZONE_UNIT,
            "The zone's width. The field is 12 wide.",
            move |it, size| {
                let half = Vec2::splat(size * ZONE_UNIT);
                it.goal.aim = Aim::Zone { centre: centre.clamp(half - FIELD, FIELD - half), half };
            },
        ),
    }
}

fn inputs(present: When, kind: usize, rule: usize) -> Menu {
    let collision = if let When::Collision(_) = present { present } else { When::Collision(None) };
    menu(present, [When::Near, When::Far, When::Hover, When::Click, collision], |when| {
        let (text, tip) = match when {
            When::Near => ("near", "While any of it is inside the pointer's ring."),
            When::Far => ("far from", "While all of it is outside the pointer's ring."),
            When::Hover => ("over", "While the pointer touches it."),
            When::Click => ("clicks", "Once, each time that it is clicked."),
            When::Collision(_) => ("hits", "Once, each time that it meets another body."),
        };
        choice(text, tip, move |it| it.kinds[kind].rules[rule].set_when(when))
    })
}

fn deeds(effects: &[Effect], index: usize, at: [usize; 3]) -> Menu {
    let mut present = effects[index].deed;
    let strength = present.strength_mut().map_or(5.0, |it| it.abs().max(1.0));
    let [paint, toggle] = match present {
        Deed::Colour(_) => [present, Deed::Toggle(Property::Gravity)],
        Deed::Toggle(_) => [Deed::Colour(Hue::Yellow), present],
        _ => [Deed::Colour(Hue::Yellow), Deed::Toggle(Property::Gravity)],
    };
    let moves = [Deed::MoveY, Deed::MoveX, Deed::Repel]
        .into_iter()
        .flat_map(|deed| [deed(strength), deed(-strength)]);
    let mut menu = menu(present, moves.chain([paint, toggle]), |deed| {
        let (text, tip) = match deed {
            Deed::MoveX(0.0..) => ("moves right", "A push to the right."),
            Deed::MoveX(_) => ("moves left", "A push to the left."),
            Deed::MoveY(0.0..) => {
                ("moves up", "A push upwards. It takes more than 3 to beat gravity.")
            }
            Deed::MoveY(_) => ("moves down", "A push downwards."),
            Deed::Repel(0.0..) => ("moves away", "A push straight away from the pointer."),
            Deed::Repel(_) => ("moves closer", "A pull straight towards the pointer."),
            Deed::Colour(_) => ("turns", "It changes colour, as the input begins."),
            Deed::Toggle(_) => {
                ("toggles", "Something turns on if it was off, and off if it was on.")
            }
        };
        choice(text, tip, move |it| effect_mut(it, at).deed = deed)
    });
    let remove = choice("does nothing", "Take this result out of the rule.", move |it| {
        _ = it.kinds[at[0]].rules[at[1]].then.remove(index);
    });
    menu.1.extend((effects.len() > 1).then_some(remove));
    menu
}

fn values(present: Deed, at: [usize; 3]) -> Menu {
    match present {
        Deed::Colour(hue) => hues(hue, "The colour that it turns.", move |it, hue| {
            effect_mut(it, at).deed = Deed::Colour(hue);
        }),
        Deed::Toggle(property) => menu(property, Property::VARIANTS.iter().copied(), |property| {
            let (text, tip) = match property {
                Property::Gravity => ("gravity", "It starts to fall, or stops."),
                Property::Freeze => ("freezing", "It freezes where it is, or thaws."),
                Property::Follow => {
                    ("following", "It is tied to the pointer by elastic, or let go.")
                }
            };
            choice(text, tip, move |it| effect_mut(it, at).deed = Deed::Toggle(property))
        }),
        Deed::MoveX(strength) | Deed::MoveY(strength) | Deed::Repel(strength) => {
            numbers(strength.abs(), "How hard, from 1 to 9. Gravity is 3.", move |it, number| {
                effect_mut(it, at)
                    .deed
                    .strength_mut()
                    .into_iter()
                    .for_each(|it| *it = number.copysign(*it));
            })
        }
    }
}
