//! The numbers that hold for every level. `tuning.toml` gives their units; this gives their limits.

vectorcade_kit::tuning! {
    ship: Ship {
        radius: 0.2..=1.0,
        thrust: 0.1..=100.0,
        drag: 0.05..=10.0,
        speed_limit: 1.0..=120.0,
        grace: 0.0..=10.0,
        steer_rate: 0.1..=200.0,
        assist_angle: 0.0..=90.0,
        assist_range: 0.0..=40.0,
    }
    meter: Meter {
        full: 20.0..=200.0,
        floor: 0.1..=10.0,
        press_cost: 0.1..=9.0,
        press_charge: 0.1..=9.0,
        charge_rate: 1.0..=500.0,
        regen_delay: 0.0..=10.0,
        hit_delay: 0.0..=10.0,
        regen_rate: 0.0..=500.0,
        regen_gain: 0.0..=500.0,
    }
    shot: Shot {
        speed: 1.0..=100.0,
        speed_per_charge: 0.0..=1.0,
        range: 1.0..=50.0,
        range_per_charge: 0.0..=1.0,
        radius: 0.05..=2.0,
        radius_per_charge: 0.0..=0.05,
        recoil: 0.0..=20.0,
        recoil_exponent: 0.5..=2.0,
    }
    drone: Drone {
        radius: 0.2..=1.0,
        health: 1.0..=1000.0,
        speed: 0.1..=30.0,
        acceleration: 0.1..=100.0,
        ring_radius: 2.0..=20.0,
        ring_turn: -180.0..=180.0,
        fire_range: 0.0..=40.0,
        fire_interval: 0.2..=30.0,
        fire_chance: 0.0..=1.0,
        recoil: 0.0..=30.0,
        knockback: 0.0..=2.0,
        shot_damage: 0.1..=200.0,
        shot_speed: 2.0..=100.0,
        shot_range: 1.0..=50.0,
        points: 0.0..=1e5,
    }
    turret: Turret {
        radius: 0.5..=3.0,
        health: 1.0..=1000.0,
        reload: 0.1..=30.0,
        points: 0.0..=1e5,
    }
    missile: Missile {
        radius: 0.1..=1.0,
        speed: 0.5..=30.0,
        turn_rate: 0.0..=30.0,
        fuse: 0.5..=60.0,
        damage: 0.0..=1000.0,
        blast: 0.5..=10.0,
    }
    enemies: Enemies {
        arrival: 0.05..=5.0,
        commitment: 0.0..=2.0,
        shield_turn: 0.0..=20.0,
        shield_breaker: 0.0..=200.0,
        vaporiser: 0.0..=200.0,
        brood: 0.0..=20.0,
        roar: 0.1..=5.0,
    }
    rammer | warden | sniper | splitter | sower | mine | anvil | maelstrom | crucible | eclipse: Foe {
        radius: 0.2..=3.0,
        health: 1.0..=5000.0,
        speed: 0.0..=30.0,
        range: 1.0..=40.0,
        rest: 0.0..=30.0,
        wind_up: 0.1..=10.0,
        attack: 0.0..=10.0,
        stun: 0.0..=10.0,
        force: 1.0..=60.0,
        damage: 0.1..=200.0,
        points: 0.0..=1e5,
    }
    mite: Mite {
        radius: 0.1..=1.0,
        health: 0.1..=100.0,
        speed: 0.1..=30.0,
        acceleration: 0.1..=100.0,
        damage: 0.0..=200.0,
        crush_speed: 0.0..=200.0,
        refund: 0.0..=100.0,
        points: 0.0..=1e5,
    }
    waves: Waves {
        mites: 1.0..=200.0,
        growth: 0.0..=20.0,
        fury: 0.0..=10.0,
        haste: 0.0..=1.0,
        length: 2.0..=600.0,
        pause: 0.1..=30.0,
    }
    race: Race {
        countdown: 0.0..=10.0,
        slipstream_gap: 0.0..=100.0,
        slipstream: 0.0..=5.0,
        leash: 10.0..=30.0,
        shove: 0.0..=2.0,
    }
    traps: Traps {
        bounce: 0.0..=30.0,
        spike_damage: 0.0..=1000.0,
        rotor_damage: 0.0..=1000.0,
        saw_damage: 0.0..=1000.0,
        beam_damage: 0.0..=1000.0,
        well_damage: 0.0..=1000.0,
    }
    smasher: Smasher {
        wind_up: 0.05..=10.0,
        slam: 0.05..=10.0,
        hold: 0.05..=10.0,
        retract: 0.05..=10.0,
    }
    door: Door {
        opening: 0.05..=5.0,
        closing: 0.05..=5.0,
    }
    camera: Camera {
        reach: 4.0..=20.0,
        distance: 10.0..=100.0,
        follow_rate: 0.5..=30.0,
        lead: 0.0..=1.0,
    }
    feel: Feel {
        hit_freeze: 0.0..=0.25,
        kill_freeze: 0.0..=0.25,
        freeze_interval: 0.5..=10.0,
        death: 0.1..=5.0,
    }
    score: Score {
        room: 0.0..=1e5,
        second: 0.0..=1e4,
        combo_time: 0.1..=60.0,
        combo_limit: 1.0..=99.0,
    }
}

impl Shot {
    pub fn speed_at(&self, charge: f32) -> f32 {
        self.speed + self.speed_per_charge * charge
    }

    pub fn range_at(&self, charge: f32) -> f32 {
        self.range + self.range_per_charge * charge
    }

    pub fn radius_at(&self, charge: f32) -> f32 {
        self.radius + self.radius_per_charge * charge
    }

    pub fn recoil_at(&self, charge: f32) -> f32 {
        self.recoil * vectorcade_kit::math::pow(charge / 10.0, self.recoil_exponent)
    }
}
