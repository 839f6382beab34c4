//! Random games and random rules, leaning towards those that have a chance.

use glam::{Vec2, vec2};
use strum::VariantArray;
use vectorcade_kit::Rng;

use crate::{
    content::Tuning,
    design::{
        Aim, Deed, Design, Effect, FIELD, Goal, Hue, Kind, Property, Rule, Shape, Start, When,
    },
};

const MOODS: [&str; 16] = [
    "Restless", "Tiny", "Stubborn", "Nervous", "Lazy", "Sly", "Giddy", "Sleepy", "Wild", "Polite",
    "Odd", "Brave", "Fussy", "Lost", "Merry", "Grumpy",
];
const EVENTS: [&str; 12] = [
    "Parade", "Shuffle", "Muddle", "Errand", "Riot", "Waltz", "Picnic", "Puzzle", "Escape",
    "Outing", "Affair", "Caper",
];
/// No two start alike, since a body shows its initial.
const NAMES: [&str; 12] =
    ["Bim", "Dot", "Fizz", "Gog", "Kip", "Lum", "Mote", "Nib", "Pip", "Tam", "Vex", "Zed"];
const OBSTACLE: &str = "Wall";

fn draw<T: Copy>(rng: &mut Rng, from: &mut Vec<T>) -> T {
    from.swap_remove(rng.below(from.len() as u32) as usize)
}

fn whole(rng: &mut Rng, least: u32, most: u32) -> f32 {
    (least + rng.below(most - least + 1)) as f32
}

pub fn candidate(rng: &mut Rng, tuning: &Tuning) -> Design {
    let (mut names, mut hues) = (NAMES.to_vec(), Hue::VARIANTS[..7].to_vec());
    let side = *rng.pick(&[-1.0, 1.0]);
    let (aim, hold, home) = match rng.below(8) {
        0 | 1 => (Aim::Above(whole(rng, 2, 3)), 1.0, [-FIELD, FIELD.with_y(-1.0)]),
        2..=4 => {
            let centre = vec2(4.0 * side, *rng.pick(&[-3.0, 0.0, 3.0]));
            (
                Aim::Zone { centre, half: Vec2::splat(2.0) },
                1.0,
                [-FIELD, FIELD.with_x(0.0)].map(|it| it * vec2(side, 1.0)),
            )
        }
        5 | 6 => (Aim::Colour(draw(rng, &mut hues)), 1.0, [-FIELD, FIELD]),
        _ => (Aim::Apart(whole(rng, 4, 5)), 3.0, [Vec2::splat(-1.5), Vec2::splat(1.5)]),
    };
    let name = format!("{} {}", *rng.pick(&MOODS), *rng.pick(&EVENTS));
    let goal = Goal { aim, who: None, hold };
    let mut design = Design {
        name,
        hint: String::new(),
        seconds: tuning.generator.seconds,
        goal,
        kinds: Vec::new(),
    };

    let mut add =
        |design: &mut Design, rng: &mut Rng, start: Start, count: f32, [a, b]: [Vec2; 2]| {
            let plain = Kind::plain(draw(rng, &mut names), draw(rng, &mut hues));
            let shape = *rng.pick(&[Shape::Ball, Shape::Box, Shape::Star, Shape::Gem]);
            let falls = start == Start::Loose && rng.chance(0.5);
            design.kinds.push(Kind { shape, size: whole(rng, 3, 5), falls, start, ..plain });
            design.scatter(design.kinds.len() - 1, count as usize, [a.min(b), a.max(b)], rng);
        };
    let loose = 1 + rng.below(2);
    for _ in 0..loose {
        let count = if loose == 1 { whole(rng, 3, 5) } else { whole(rng, 2, 3) };
        add(&mut design, rng, Start::Loose, count, home);
    }
    match rng.below(4) {
        0 => add(&mut design, rng, Start::Following, 1.0, [-FIELD, FIELD]),
        1 => add(&mut design, rng, Start::Frozen, 2.0, [-FIELD * 0.7, FIELD * 0.7]),
        _ => {}
    }

    if let Aim::Colour(hue) = aim {
        let painter = When::Collision(Some(design.kinds.len() - 1));
        let spoiler = *rng.pick(&[
            When::Collision(Some(0)),
            When::Collision(Some(0)),
            When::Hover,
            When::Far,
        ]);
        for kind in &mut design.kinds[..loose as usize] {
            kind.rules.push(Rule::new(
                *rng.pick(&[When::Click, When::Click, painter]),
                Deed::Colour(hue),
            ));
            kind.rules.push(Rule::new(spoiler, Deed::Colour(kind.hue)));
        }
    }
    for kind in 0..design.kinds.len() {
        let is_loose = kind < loose as usize;
        for _ in 0..if is_loose { 4 - loose - rng.below(2) } else { 1 } {
            let rule = if is_loose { rule(rng, &design) } else { touch_rule(rng, &design) };
            let rules = &mut design.kinds[kind].rules;
            rules.extend(rules.iter().all(|it| it.when != rule.when).then_some(rule));
        }
    }
    if rng.chance(0.5) {
        let (shape, size) = (*rng.pick(&[Shape::Bar, Shape::Post]), whole(rng, 3, 5));
        design.kinds.push(Kind {
            shape,
            size,
            start: Start::Frozen,
            falls: false,
            ..Kind::plain(OBSTACLE, Hue::Blue)
        });
        design.scatter(
            design.kinds.len() - 1,
            1 + rng.below(2) as usize,
            [-FIELD * 0.5, FIELD * 0.5],
            rng,
        );
    }
    design
}

/// Changes one rule, or writes the first, and says which.
pub fn mutate(design: &mut Design, rng: &mut Rng) -> (usize, usize) {
    let places = design.rule_places();
    if places.is_empty() {
        let first = rule(rng, design);
        design.kinds[0].rules.push(first);
        return (0, 0);
    }
    let (kind, index) = *rng.pick(&places);
    let before = design.kinds[kind].rules[index].clone();
    let mut changed = before.clone();
    while changed == before {
        let effect = rng.below(changed.then.len() as u32) as usize;
        match (rng.below(3), changed.then[effect].deed.strength_mut()) {
            (0, _) => changed.set_when(when(rng, design)),
            (1, Some(strength)) => *strength = whole(rng, 1, 9).copysign(*strength),
            _ => changed.then[effect].deed = deed(rng, changed.when, design),
        }
    }
    design.kinds[kind].rules[index] = changed;
    (kind, index)
}

fn rule(rng: &mut Rng, design: &Design) -> Rule {
    let when = when(rng, design);
    Rule::new(when, deed(rng, when, design))
}

/// What a tool or a fixture does to whatever touches it.
fn touch_rule(rng: &mut Rng, design: &Design) -> Rule {
    let when = When::Collision(None);
    Rule { when, then: vec![Effect { deed: deed(rng, when, design), to_other: true }] }
}

fn when(rng: &mut Rng, design: &Design) -> When {
    let touch = When::Collision(Some(rng.below(design.kinds.len() as u32) as usize));
    *rng.pick(&[
        When::Near,
        When::Near,
        When::Near,
        When::Far,
        When::Far,
        When::Hover,
        When::Click,
        When::Click,
        touch,
    ])
}

fn deed(rng: &mut Rng, when: When, design: &Design) -> Deed {
    // What goes on all the time is kept gentle.
    let strength = if when == When::Far { whole(rng, 1, 2) } else { whole(rng, 3, 7) };
    let signed = strength * *rng.pick(&[-1.0, 1.0]);
    match (rng.below(10), design.goal.aim) {
        (0, Aim::Colour(hue)) => Deed::Colour(hue),
        (0..=1, _) => Deed::MoveX(signed),
        (2..=3, _) => Deed::MoveY(strength),
        (4, _) => Deed::MoveY(signed),
        (5..=6, _) => Deed::Repel(strength),
        (7, _) => Deed::Repel(-strength),
        _ => Deed::Toggle(*rng.pick(Property::VARIANTS)),
    }
}
