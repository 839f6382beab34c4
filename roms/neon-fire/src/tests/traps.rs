use super::*;

/// The damage of the first blow to a ship that starts at the origin.
fn first_blow(trap: &str, velocity: Vec2, ticks: u32) -> f32 {
    let mut play = Play::new(&yard(trap));
    play.ship().velocity = velocity;
    for _ in 0..ticks {
        if play.ship().meter == 100.0 {
            play.wait(1);
        }
    }
    100.0 - play.ship().meter
}

#[test]
fn spikes_and_saws_hurt_at_any_speed() {
    for speed in [8.0, 70.0] {
        let (spike, saw) = ("[[spikes]]\nat = [4, 0]\nradius = 0.3", "[[saws]]\nat = [4, 0]");
        assert_eq!([spike, saw].map(|trap| first_blow(trap, Vec2::X * speed, 60)), [50.0, 60.0]);
    }
    assert_eq!(first_blow("[[spikes]]\nat = [4, 1.7]", Vec2::X * 8.0, 60), 0.0);
}

#[test]
fn rotors_and_moving_saws_come_to_a_ship_that_waits() {
    let rotor = "[[rotors]]\nat = [0, 3]\nradius = 3\nturn = 90";
    let saw = "[[saws]]\nat = [-4, 0]\nsway = [4, 0]\nperiod = 4";
    for trap in [rotor, saw] {
        assert_eq!([15, 60].map(|ticks| first_blow(trap, Vec2::ZERO, ticks)), [0.0, 60.0]);
    }
}

#[test]
fn a_trap_throws_the_ship_clear() {
    let mut play = Play::new(&yard("[[spikes]]\nat = [3, 0]"));
    play.ship().velocity.x = 10.0;
    play.wait(60);
    assert!(play.ship().at.x < 0.0);
}

/// Of a ship flown at a smasher from each lane and at each moment of its cycle, how many pass.
fn passes(smasher: usize, speed: f32) -> usize {
    let mut play = Play::new(FIRST_LIGHT);
    let smasher = &play.content.level.smashers[smasher];
    let (track, half, start) = (smasher.track(), smasher.width / 2.0, play.game.clone());
    let way = track.direction.perp();
    let mut passed = 0;
    for (lane, moment) in
        [0.66, 2.8, 4.94].into_iter().flat_map(|lane| (0..157).map(move |it| (lane, it)))
    {
        play.game = start.clone();
        play.game.clock = moment * 4;
        (play.ship().at, play.ship().velocity) =
            (track.along(lane) - way * (half + 0.7), way * speed);
        for _ in 0..300 {
            play.game.step(&play.content, &Input::only(0, thrust(way)), &mut Cues::muted());
            if play.ship().deaths > 0 {
                break;
            } else if (play.ship().at - track.from).dot(way) > half {
                passed += 1;
                break;
            }
        }
    }
    passed
}

#[test]
fn smashers_can_be_passed_only_with_recoil() {
    let ship = Play::new(FIRST_LIGHT).content.tuning.ship;
    for smasher in 0..2 {
        assert_eq!(passes(smasher, ship.thrust / ship.drag), 0);
        assert!(
            passes(smasher, 18.0) > 3 * 30,
            "a second's charge leaves half a second to choose from"
        );
    }
}

#[test]
fn a_shut_smashers_side_is_only_a_wall() {
    let mut play = Play::new(&yard("[[smashers]]\nfrom = [5, -3]\nto = [5, 3]\nwidth = 6"));
    play.wait(65);
    play.ship().velocity.x = 30.0;
    play.wait(30);
    assert!(play.ship().at.x < 1.4 && play.ship().meter == 100.0);
}
