//! The numbers that hold for every arena. `tuning.toml` gives their units; this gives their limits.

vectorcade_kit::tuning! {
    jester: Jester {
        speed: 1.0..=8.0,
        speed_step: 0.0..=4.0,
        top_speed: 1.0..=8.0,
        radius: 0.2..=0.45,
        hit_radius: 0.0..=0.45,
        bombs: 1.0..=9.0,
        most_bombs: 1.0..=9.0,
        range: 1.0..=20.0,
        most_range: 1.0..=20.0,
    }
    bomb: Bomb {
        fuse: 0.5..=20.0,
        remote_fuse: 0.5..=60.0,
        flame: 0.1..=2.0,
        flame_width: 0.1..=1.0,
        step_off: 0.5..=1.0,
        kick_speed: 1.0..=20.0,
        throw: 1.0..=6.0,
        throw_speed: 1.0..=20.0,
    }
    drops: Drops {
        chance: 0.0..=1.0,
        falloff: 0.0..=1.0,
        bomb: 0.0..=100.0,
        range: 0.0..=100.0,
        speed: 0.0..=100.0,
        kick: 0.0..=100.0,
        throw: 0.0..=100.0,
        remote: 0.0..=100.0,
    }
    hazards: Hazards {
        ice_grip: 0.5..=60.0,
        belt_speed: 0.1..=6.0,
        vent_period: 2.0..=60.0,
        vent_range: 0.0..=20.0,
        keg_fuse: 0.05..=5.0,
        keg_range: 1.0..=20.0,
    }
    round: Round {
        wins: 1.0..=9.0,
        ready: 0.5..=10.0,
        grace: 0.1..=1.0,
        clock: 5.0..=599.0,
        duel_clock: 5.0..=599.0,
        fall_interval: 0.1..=10.0,
    }
    score: Score {
        crates: 0.0..=1e5,
        pick_up: 0.0..=1e5,
        knockout: 0.0..=1e5,
        round: 0.0..=1e5,
        victory: 0.0..=1e5,
    }
}
