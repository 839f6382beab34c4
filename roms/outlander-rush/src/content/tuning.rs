//! The numbers in `tuning.toml`, which gives their units, and the kinds that they describe.

use serde::{Deserialize, Serialize};

vectorcade_kit::tuning! {
    base: Base { health: 1.0..=20.0, points: 0.0..=1e4, }
    waves: Pacing {
        first_rest: 1.0..=99.0, rest: 1.0..=99.0, toughening: 0.0..=1.0, endless: 0.01..=0.3,
        early_points: 0.0..=1e3, fast: 2.0..=8.0,
    }
    towers: Towers {
        flight: 1.0..=50.0, restart: 0.1..=10.0, raised_range: 0.0..=3.0,
        first_upgrade: 1.0..=999.0, second_upgrade: 1.0..=999.0, rank_damage: 0.0..=3.0,
        rank_range: 0.0..=1.0, refit: 0.0..=999.0,
    }
    gun | mortar | lance: Weapon {
        range: 1.0..=8.0, damage: 0.1..=1e3, reload: 0.1..=10.0, turn: 0.1..=10.0, pierce: 0.0..=1.0,
    }
    shots: Shots {
        bolt_speed: 6.0..=40.0, shell_speed: 1.0..=20.0, blast: 0.1..=3.0, slow: 0.1..=1.0,
        slow_time: 0.0..=5.0, least: 0.01..=1.0,
    }
    trooper | runner | swarmer | armoured | boss: Breed {
        health: 1.0..=1e5, speed: 0.1..=5.0, armour: 0.0..=1e3, harm: 1.0..=20.0,
        scrap: 0.0..=999.0, points: 0.0..=1e5,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TowerKind {
    Gun,
    Mortar,
    Lance,
}

impl TowerKind {
    pub const ALL: [Self; 3] = [Self::Gun, Self::Mortar, Self::Lance];

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RobotKind {
    Trooper,
    Runner,
    Swarmer,
    Armoured,
    Boss,
}

impl Tuning {
    pub fn weapon(&self, kind: TowerKind) -> &Weapon {
        match kind {
            TowerKind::Gun => &self.gun,
            TowerKind::Mortar => &self.mortar,
            TowerKind::Lance => &self.lance,
        }
    }

    pub fn breed(&self, kind: RobotKind) -> &Breed {
        match kind {
            RobotKind::Trooper => &self.trooper,
            RobotKind::Runner => &self.runner,
            RobotKind::Swarmer => &self.swarmer,
            RobotKind::Armoured => &self.armoured,
            RobotKind::Boss => &self.boss,
        }
    }
}
