//! The numbers that hold for every arena. `tuning.toml` gives their units; this gives their limits.

use vectorcade_kit::{ContentError, Source};

use crate::{
    matter::Material,
    rules::{Species, Weapon},
};

vectorcade_kit::tuning! {
    fighter: Fighter {
        health: 1.0..=1000.0,
        speed: 1.0..=12.0,
        grip: 1.0..=60.0,
        radius: 0.3..=0.55,
        turn: 60.0..=3600.0,
        assist: 0.0..=45.0,
        cooling: 0.05..=10.0,
        respawn: 0.5..=30.0,
        shield: 0.0..=10.0,
    }
    light: Light {
        speed: 5.0..=60.0,
        threshold: 0.1..=100.0,
        faintest: 0.05..=10.0,
        diffuse_shots: 1.0..=12.0,
        depth: 0.01..=100.0,
    }
    white | ruby | emerald: Gun {
        energy: 0.5..=200.0,
        interval: 0.03..=5.0,
        heat: 0.0..=1.0,
        wavelength: 0.0..=700.0,
        bite: 0.0..=100.0,
    }
    mirror | glass | crystal | stone: Substance {
        index: 1.01..=4.0,
        extinction: 0.0..=20.0,
        dispersion: 0.0..=0.1,
        scatter: 0.0..=1.0,
        toughness: 0.1..=1e4,
        capacity: 0.1..=1e4,
    }
    wall: Wall {
        index: 1.01..=4.0,
        extinction: 0.0..=20.0,
    }
    breaking: Breaking {
        threshold: 0.05..=0.99,
        dust: 0.1..=4.0,
        push: 0.0..=10.0,
        friction: 0.5..=50.0,
        bounce: 0.0..=1.0,
        harmless: 0.5..=50.0,
        crush: 0.0..=100.0,
        regrowth: 2.0..=3600.0,
burst: 0.0..=1000.0,
    }
    grenade: Grenade {
        recharge: 1.0..=600.0,
        speed: 1.0..=18.0,
        drag: 0.0..=10.0,
        bounce: 0.0..=1.0,
        fuse: 0.1..=10.0,
        reach: 0.5..=12.0,
        blast: 0.0..=16.0,
        damage: 0.0..=1000.0,
        cracks: 0.0..=6.0,
        pull: 0.0..=100.0,
        pull_time: 0.1..=5.0,
    }
    pickup: Pickup {
        interval: 1.0..=600.0,
        health: 0.0..=1000.0,
    }
    duel: Duel {
        wins: 1.0..=5.0,
        rounds: 1.0..=99.0,
        ready: 0.1..=10.0,
        dusk: 1.0..=599.0,
        closing: 1.0..=599.0,
        burn: 1.0..=1000.0,
    }
    flags: Flags {
        captures: 1.0..=5.0,
        clock: 10.0..=3599.0,
        overtime: 0.0..=599.0,
        burden: 0.2..=1.0,
        returns: 1.0..=599.0,
    }
    siege: Siege {
        waves: 1.0..=99.0,
        beacon: 1.0..=1e5,
        repair: 0.0..=1e5,
        rest: 0.5..=60.0,
        swarm: 1.0..=50.0,
        growth: 0.0..=20.0,
        interval: 0.1..=10.0,
        sting: 0.5..=200.0,
        sting_interval: 0.2..=60.0,
    }
    moth | wasp | scarab: Breed {
        health: 1.0..=1000.0,
        speed: 0.2..=10.0,
        bite: 0.0..=1000.0,
    }
    score: Score {
        hit: 0.0..=1e3,
        knockout: 0.0..=1e5,
        cut: 0.0..=1e5,
        pest: 0.0..=1e5,
        round: 0.0..=1e5,
        capture: 0.0..=1e5,
        wave: 0.0..=1e5,
        victory: 0.0..=1e5,
    }
}

impl Tuning {
    pub fn load(source: &Source) -> Result<Self, ContentError> {
        let tuning = Self::parse(source)?;
        for weapon in Weapon::ALL {
            let wavelength = tuning.gun(weapon).wavelength;
            let field = format!("{}.wavelength", weapon.name().to_lowercase());
            let is_visible = wavelength == 0.0 || wavelength >= 400.0;
            source.require(is_visible, &field, "must be from 400 to 700, or 0 for white")?;
        }
        Ok(tuning)
    }

    pub fn gun(&self, weapon: Weapon) -> &Gun {
        match weapon {
            Weapon::White => &self.white,
            Weapon::Ruby => &self.ruby,
            Weapon::Emerald => &self.emerald,
        }
    }

    pub fn substance(&self, material: Material) -> &Substance {
        match material {
            Material::Mirror => &self.mirror,
            Material::Glass => &self.glass,
            Material::Crystal => &self.crystal,
            Material::Stone => &self.stone,
        }
    }

    pub fn breed(&self, species: Species) -> &Breed {
        match species {
            Species::Moth => &self.moth,
            Species::Wasp => &self.wasp,
            Species::Scarab => &self.scarab,
        }
    }
}
