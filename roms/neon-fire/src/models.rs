//! The solids. Each has its nose along x; those with a collider are made for a radius of 1.

use std::{f32::consts::TAU, sync::LazyLock};

use glam::{Affine3A, Vec2, vec2};
pub use vectorcade_kit::shapes::pose;
use vectorcade_kit::{
    Model, Source, math,
    shapes::{loft, mirrored, star},
};

use crate::{content::level::EnemyKind, rules::SHIELD_ARC, space::Capsule};

type Lazy = LazyLock<Model>;

macro_rules! from_file {
    ($name:literal) => {
        Lazy::new(|| {
            let source = Source::new($name, include_str!(concat!("../models/", $name)));
            Model::parse(&source).expect("a built-in model is valid")
        })
    };
}

pub static DRONE: Lazy = from_file!("drone.toml");
pub static MISSILE: Lazy = from_file!("missile.toml");
pub static BARREL: Lazy = from_file!("barrel.toml");

/// A teardrop, in world units.
pub static SHIP: Lazy = Lazy::new(|| {
    let outline = (0..16).map(|step| {
        let angle = step as f32 * TAU / 16.0;
        let taper = math::pow(math::sin(angle / 2.0).abs(), 0.9);
        vec2(0.2 + 0.9 * math::cos(angle), 0.76 * math::sin(angle) * taper)
    });
    loft(outline.collect(), &[(0.0, -0.3), (1.0, 0.0), (0.0, 0.38)])
});

/// One of the ship's two outriggers.
pub static POD: Lazy = Lazy::new(|| {
    let outline = star(8, &[(0.0, 1.0)]).into_iter().map(|at| at * vec2(0.42, 0.13));
    loft(outline.collect(), &[(0.0, -0.13), (1.0, 0.0), (0.0, 0.13)])
});

pub static TURRET: Lazy = Lazy::new(|| {
    loft(star(5, &[(0.0, 1.25), (0.5, 0.72)]), &[(0.7, -1.4), (1.0, 0.0), (0.5, 0.5)])
});

pub static SPIKE: Lazy = Lazy::new(|| {
    let outline = star(4, &[(0.0, 1.1), (0.25, 0.42), (0.5, 0.8), (0.75, 0.42)]);
    loft(outline, &[(0.0, -1.0), (1.0, 0.0), (0.0, 0.9)])
});

pub static SAW: Lazy =
    Lazy::new(|| loft(star(10, &[(0.0, 1.04), (0.12, 0.74)]), &[(1.0, 0.0), (0.55, 0.16)]));

/// Both arms of a rotor, to be stretched along x.
pub static BLADE: Lazy = Lazy::new(|| {
    let arm = [(1.0, 0.0), (0.72, 0.55), (0.66, 0.22), (0.42, 0.5), (0.36, 0.22), (0.0, 0.4)];
    let arm = arm.into_iter().chain([(-0.7, 0.25)]).map(Vec2::from);
    loft(arm.clone().chain(arm.map(|at| -at)).collect(), &[(1.0, 0.0), (0.0, 0.45)])
});

/// A pointed cap for a trap's axle.
pub static HUB: Lazy = Lazy::new(|| loft(star(3, &[(0.0, 1.0)]), &[(1.0, 0.0), (0.0, 1.2)]));

/// What a door hangs from.
pub static LAMP: Lazy =
    Lazy::new(|| loft(star(6, &[(0.0, 1.0)]), &[(0.0, -1.6), (1.0, 0.2), (0.0, 1.0)]));

pub static ORB: Lazy = Lazy::new(|| {
    let tiers = [(0.0, -1.0), (0.75, -0.66), (1.0, 0.0), (0.75, 0.66), (0.0, 1.0)];
    loft(star(10, &[(0.0, 1.0)]), &tiers)
});

/// A hammerhead with horns.
static RAMMER: Lazy = Lazy::new(|| {
    let side = [
        (1.35, 0.0),
        (0.85, 0.4),
        (1.55, 1.2),
        (0.2, 0.95),
        (-0.15, 0.45),
        (-1.35, 0.62),
        (-0.9, 0.0),
    ];
    loft(mirrored(&side), &[(0.0, -0.4), (1.0, 0.0), (0.45, 0.5)])
});

static WARDEN: Lazy = Lazy::new(|| {
    let side = [(0.95, 0.0), (0.35, 0.8), (-1.05, 0.85), (-0.6, 0.25), (-1.3, 0.0)];
    loft(mirrored(&side), &[(0.0, -0.4), (1.0, 0.0), (0.0, 0.8)])
});

/// A toothed crescent, to stand ahead of a collider of radius 1.
pub static SHIELD: Lazy = Lazy::new(|| {
    let (mut points, mut faces) = (Vec::new(), Vec::new());
    for step in 0..=8_u8 {
        let share = f32::from(step) / 4.0 - 1.0;
        let (out, tooth) = (Vec2::from_angle(share * SHIELD_ARC), f32::from(1 - step % 2) * 0.2);
        let [inner, outer] = [1.38, 1.42 + (0.3 + tooth) * (1.0 - share * share * 0.8)];
        points.extend([(out * inner).extend(0.45), (out * outer).extend(0.0)]);
        let last = usize::from(step) * 2;
        faces.extend((step > 0).then(|| vec![last - 2, last - 1, last + 1, last]));
    }
    Model::new(points, faces, &[])
});

/// A needle.
static SNIPER: Lazy = Lazy::new(|| {
    let side = [(3.2, 0.0), (0.0, 0.45), (-1.1, 1.0), (-1.0, 0.25), (-1.7, 0.0)];
    loft(mirrored(&side), &[(0.0, -0.35), (1.0, 0.0), (0.0, 0.5)])
});

/// Three diamonds, ready to come apart.
static SPLITTER: Lazy = Lazy::new(|| {
    let lobe = [(0.0, 1.7), (0.27, 1.1), (0.5, 0.22), (0.73, 1.1)];
    loft(star(3, &lobe), &[(0.0, -0.5), (1.0, 0.0), (0.0, 0.7)])
});

/// A crab, with its pincers ahead to hold a mine.
static SOWER: Lazy = Lazy::new(|| {
    let side = [
        (0.3, 0.0),
        (0.55, 0.62),
        (1.7, 0.6),
        (0.55, 1.35),
        (-0.45, 0.95),
        (-0.7, 0.4),
        (-1.35, 0.0),
    ];
    loft(mirrored(&side), &[(0.0, -0.4), (1.0, 0.0), (0.0, 0.6)])
});

static MINE: Lazy =
    Lazy::new(|| loft(star(6, &[(0.0, 1.55), (0.5, 0.7)]), &[(0.0, -1.0), (1.0, 0.0), (0.0, 1.0)]));

/// As few edges as will do, since there are hundreds.
pub static MITE: Lazy = Lazy::new(|| {
    loft(mirrored(&[(1.7, 0.0), (-1.1, 1.1), (-0.4, 0.0)]), &[(0.0, -0.6), (1.0, 0.0), (0.0, 0.8)])
});

static ANVIL: Lazy = Lazy::new(|| {
    let side = [
        (1.2, 0.0),
        (0.92, 0.2),
        (1.12, 0.42),
        (0.85, 0.58),
        (1.15, 1.15),
        (0.25, 0.95),
        (0.15, 0.5),
        (-0.4, 0.5),
        (-1.05, 0.9),
        (-0.9, 0.3),
        (-1.25, 0.0),
    ];
    loft(mirrored(&side), &[(0.6, -0.6), (1.0, 0.0), (0.62, 0.35), (0.3, 0.45)])
});

static MAELSTROM: Lazy = Lazy::new(|| {
    loft(star(9, &[(0.0, 0.8), (0.25, 0.5)]), &[(0.5, -0.8), (1.0, -0.1), (0.55, -0.05)])
});

/// One hooked sixth of Maelstrom's shell.
pub static PETAL: Lazy = Lazy::new(|| {
    let outline = [(0.45, -0.3), (0.75, 0.55), (0.15, 0.38), (-0.62, 0.0), (0.1, -0.4)];
    loft(outline.map(Vec2::from).into(), &[(1.0, 0.0), (0.0, 0.3)])
});

static CRUCIBLE: Lazy = Lazy::new(|| {
    let outline = star(8, &[(0.0, 1.3), (0.22, 0.9), (0.78, 0.9)]);
    loft(outline, &[(0.8, -0.9), (1.0, 0.0), (0.68, 0.2), (0.55, 0.5)])
});

/// The players' teardrop, grown wings.
static ECLIPSE: Lazy = Lazy::new(|| {
    let side = [
        (1.25, 0.0),
        (0.45, 0.42),
        (0.5, 1.0),
        (-0.3, 1.3),
        (-1.7, 1.35),
        (-0.6, 0.8),
        (-0.55, 0.42),
        (-1.3, 0.3),
        (-0.8, 0.0),
    ];
    loft(mirrored(&side), &[(0.0, -0.4), (1.0, 0.0), (0.4, 0.35)])
});

pub static BLOCK: Lazy = Lazy::new(|| {
    let outline = mirrored(&[(1.0, 0.0), (0.75, 0.55), (0.0, 0.85), (-0.75, 0.55), (-1.0, 0.0)]);
    loft(outline, &[(1.0, -2.4), (1.0, 0.6), (0.5, 1.1)])
});

pub static LAUNCHER: Lazy = Lazy::new(|| {
    loft(star(4, &[(0.1, 1.25), (0.5, 0.85), (0.9, 1.25)]), &[(1.0, -2.0), (1.0, 0.1), (0.6, 0.5)])
});

/// A beam's three-pronged source.
pub static EMITTER: Lazy = Lazy::new(|| {
    let side = [(0.5, 0.0), (1.5, 0.5), (0.0, 0.95), (-1.0, 0.55), (-0.7, 0.0)];
    loft(mirrored(&side), &[(0.5, -3.0), (1.0, 0.0), (0.0, 0.9)])
});

pub fn enemy(kind: EnemyKind) -> &'static Model {
    match kind {
        EnemyKind::Drone => &DRONE,
        EnemyKind::Turret => &TURRET,
        EnemyKind::Rammer => &RAMMER,
        EnemyKind::Warden => &WARDEN,
        EnemyKind::Sniper => &SNIPER,
        EnemyKind::Splitter => &SPLITTER,
        EnemyKind::Sower => &SOWER,
        EnemyKind::Mine => &MINE,
        EnemyKind::Anvil => &ANVIL,
        EnemyKind::Maelstrom => &MAELSTROM,
        EnemyKind::Crucible => &CRUCIBLE,
        EnemyKind::Eclipse => &ECLIPSE,
    }
}

/// The blocks that a barricade is built from.
pub fn barricade_poses(door: &Capsule) -> impl Iterator<Item = Affine3A> {
    let blocks = (door.length / 1.4).round().max(1.0);
    let size = door.length / blocks;
    (0..blocks as u32)
        .map(move |it| pose(door.along((it as f32 + 0.5) * size), door.direction, size / 2.0))
}
