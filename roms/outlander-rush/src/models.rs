//! The solids, in blocks. Each faces along x. Robots are centred on the origin, and the rest stand
//! on it.

use std::{f32::consts::FRAC_PI_2, sync::LazyLock};

use glam::{Affine3A, Vec2, Vec3, vec3};
use vectorcade_kit::{
    Model,
    shapes::{cuboid, lathe, loft, mirrored, prism, star},
};

use crate::content::{RobotKind, TowerKind};

type Lazy<T = Model> = LazyLock<T>;
type Part = (Model, Affine3A);

/// How high a robot's middle is above the road.
pub const HOVER: f32 = 0.6;
/// How high a turret is above its tower's foot.
pub const NECK: f32 = 0.3;

pub struct Hull {
    pub body: Model,
    pub radius: f32,
    /// The height of its highest point.
    pub crown: f32,
    /// The left end of its visor, which wraps round to the right.
    pub eye: Vec3,
    pub thrusters: &'static [Vec3],
}

fn placed(model: Model, x: f32, y: f32, z: f32) -> Part {
    (model, Affine3A::from_translation(vec3(x, y, z)))
}

/// Turned from pointing up to pointing forwards, and then `rise` radians back up.
fn aimed(model: Model, rise: f32, at: Vec3) -> Part {
    (model, Affine3A::from_translation(at) * Affine3A::from_rotation_y(FRAC_PI_2 - rise))
}

/// The parts along the middle, and those on the left with their reflections.
fn assembled(
    middle: impl IntoIterator<Item = Part>,
    left: impl IntoIterator<Item = Part>,
) -> Model {
    let mirror = Affine3A::from_scale(vec3(1.0, -1.0, 1.0));
    let pairs = left.into_iter().flat_map(|(it, pose)| [(it.clone(), mirror * pose), (it, pose)]);
    Model::joined(middle.into_iter().chain(pairs))
}

static TROOPER: Lazy<Hull> = Lazy::new(|| Hull {
    body: assembled(
        [
            placed(lathe(4, &[(0.07, -0.2), (0.24, 0.08)]), 0.0, 0.0, 0.0),
            placed(cuboid(vec3(0.26, 0.3, 0.24)), 0.0, 0.0, 0.14),
            placed(lathe(3, &[(0.025, 0.0), (0.0, 0.17)]), -0.03, 0.0, 0.38),
        ],
        [aimed(lathe(3, &[(0.09, 0.0), (0.0, 0.36)]), -0.75, vec3(-0.02, 0.27, 0.06))],
    ),
    radius: 0.33,
    crown: 0.52,
    eye: vec3(0.04, 0.16, 0.26),
    thrusters: const { &[vec3(0.0, 0.0, -0.2)] },
});

static RUNNER: Lazy<Hull> = Lazy::new(|| {
    let wings = mirrored(&[(0.45, 0.0), (0.0, 0.13), (-0.36, 0.33), (-0.18, 0.0)]);
    let fin = loft(mirrored(&[(0.2, 0.0), (0.0, 0.02), (-0.06, 0.0)]), &[(1.0, 0.0), (0.0, 0.26)]);
    Hull {
        body: assembled(
            [
                placed(loft(wings, &[(0.0, -0.1), (1.0, 0.0), (0.0, 0.13)]), 0.0, 0.0, 0.0),
                placed(fin, -0.18, 0.0, 0.05),
            ],
            [],
        ),
        radius: 0.3,
        crown: 0.3,
        eye: vec3(0.12, 0.07, 0.1),
        thrusters: const { &[vec3(-0.2, 0.15, -0.04), vec3(-0.2, -0.15, -0.04)] },
    }
});

static SWARMER: Lazy<Hull> = Lazy::new(|| Hull {
    body: loft(star(3, &[(0.0, 0.2), (0.5, 0.07)]), &[(0.0, -0.1), (1.0, 0.0), (0.0, 0.08)]),
    radius: 0.16,
    crown: 0.1,
    eye: vec3(0.03, 0.02, 0.08),
    thrusters: const { &[vec3(0.0, 0.0, -0.1)] },
});

static ARMOURED: Lazy<Hull> = Lazy::new(|| Hull {
    body: assembled(
        [
            placed(lathe(4, &[(0.22, -0.2), (0.34, 0.14)]), 0.0, 0.0, 0.0),
            placed(lathe(4, &[(0.21, 0.0), (0.17, 0.2)]), 0.0, 0.0, 0.15),
        ],
        [placed(
            lathe(4, &[(0.0, -0.26), (0.17, 0.06), (0.15, 0.18), (0.0, 0.36)]),
            0.0,
            0.35,
            0.0,
        )],
    ),
    radius: 0.42,
    crown: 0.38,
    eye: vec3(0.05, 0.15, 0.25),
    thrusters: const { &[vec3(0.0, 0.12, -0.2), vec3(0.0, -0.12, -0.2)] },
});

static BOSS: Lazy<Hull> = Lazy::new(|| {
    let skirt =
        loft(star(8, &[(0.0, 0.62), (0.5, 0.36)]), &[(0.3, -0.2), (1.0, -0.06), (0.4, 0.1)]);
    let claw = lathe(4, &[(0.0, -0.08), (0.17, 0.1), (0.0, 0.7)]);
    Hull {
        body: assembled(
            [
                placed(skirt, 0.0, 0.0, 0.0),
                placed(lathe(6, &[(0.2, 0.1), (0.38, 0.5)]), 0.0, 0.0, 0.0),
                placed(cuboid(vec3(0.34, 0.36, 0.26)), 0.03, 0.0, 0.56),
            ],
            [
                aimed(claw, -0.35, vec3(-0.08, 0.5, 0.48)),
                placed(lathe(3, &[(0.07, 0.0), (0.0, 0.3)]), 0.0, 0.15, 0.82),
            ],
        ),
        radius: 0.7,
        crown: 1.1,
        eye: vec3(0.08, 0.19, 0.7),
        thrusters: const {
            &[vec3(0.2, 0.0, -0.14), vec3(-0.15, 0.25, -0.14), vec3(-0.15, -0.25, -0.14)]
        },
    }
});

pub fn robot(kind: RobotKind) -> &'static Hull {
    match kind {
        RobotKind::Trooper => &TROOPER,
        RobotKind::Runner => &RUNNER,
        RobotKind::Swarmer => &SWARMER,
        RobotKind::Armoured => &ARMOURED,
        RobotKind::Boss => &BOSS,
    }
}

pub struct Turret {
    pub body: Model,
    pub muzzle: Vec3,
}

pub static PLINTH: Lazy =
    Lazy::new(|| lathe(8, &[(0.37, 0.0), (0.33, 0.09), (0.13, 0.16), (0.11, NECK)]));

static GUN: Lazy<Turret> = Lazy::new(|| {
    let housing = mirrored(&[(0.2, 0.0), (0.14, 0.18), (-0.2, 0.18), (-0.25, 0.0)]);
    Turret {
        body: assembled(
            [placed(prism(&housing, 0.0, 0.22), 0.0, 0.0, 0.0)],
            [aimed(cuboid(vec3(0.06, 0.06, 0.4)), 0.0, vec3(0.16, 0.09, 0.12))],
        ),
        muzzle: vec3(0.56, 0.0, 0.12),
    }
});

static MORTAR: Lazy<Turret> = Lazy::new(|| {
    let tube = prism(&star(6, &[(0.5, 0.15)]), -0.18, 0.5);
    Turret {
        body: assembled(
            [aimed(tube, 0.8, vec3(0.0, 0.0, 0.1))],
            [placed(lathe(4, &[(0.14, 0.0), (0.06, 0.26)]), 0.0, 0.22, -0.08)],
        ),
        muzzle: vec3(0.35, 0.0, 0.46),
    }
});

static LANCE: Lazy<Turret> = Lazy::new(|| Turret {
    body: assembled(
        [aimed(lathe(4, &[(0.0, -0.32), (0.15, -0.08), (0.0, 0.66)]), 0.0, vec3(0.0, 0.0, 0.2))],
        [aimed(lathe(3, &[(0.0, -0.14), (0.07, 0.0), (0.0, 0.42)]), 0.0, vec3(-0.1, 0.22, 0.14))],
    ),
    muzzle: vec3(0.66, 0.0, 0.2),
});

pub fn turret(kind: TowerKind) -> &'static Turret {
    match kind {
        TowerKind::Gun => &GUN,
        TowerKind::Mortar => &MORTAR,
        TowerKind::Lance => &LANCE,
    }
}

/// A dome on a walled platform.
pub static BASE: Lazy = Lazy::new(|| {
    let wall = prism(&star(8, &[(0.5, 0.68)]), 0.0, 0.3);
    let dome = lathe(8, &[(0.5, 0.3), (0.46, 0.52), (0.3, 0.74), (0.0, 0.84)]);
    assembled([placed(wall, 0.0, 0.0, 0.0), placed(dome, 0.0, 0.0, 0.0)], [])
});

pub static CRYSTALS: Lazy = Lazy::new(|| {
    let shard = |height: f32, lean: Vec2| {
        let turn = Affine3A::from_rotation_z(lean.to_angle())
            * Affine3A::from_rotation_y(lean.length() * 2.0);
        let body = lathe(3, &[(0.06, 0.0), (0.12, height * 0.55), (0.0, height)]);
        (body, Affine3A::from_translation(lean.extend(0.0) * 0.6) * turn)
    };
    let leans = [(0.5, [0.02, 0.06]), (0.36, [0.26, -0.1]), (0.3, [-0.26, -0.12])];
    Model::joined(leans.map(|(height, lean)| shard(height, lean.into())))
});
