use vectorcade_kit::{Event, Outcome};

use super::*;

fn on_credit(lives: u32) -> Play {
    let mut play = Play::new(&yard(""));
    let seats = vec![Seat::numbered(0, None)];
    let setup = Setup { lives: Some(lives), ..Setup::new(&NeonFire::INFO.modes[0], 1, seats) };
    play.game = NeonFire::start(&play.content, &setup);
    play
}

#[test]
fn the_last_death_loses_and_a_credit_goes_on_from_the_entrance() {
    let mut play = on_credit(2);
    let credit = Input { event: Some(Event::Continue), ..Input::default() };
    for _ in 0..2 {
        (play.ship().score, play.ship().banked) = (700, 700);
        play.step(&credit);
        for outcome in [Outcome::Unfinished, Outcome::Lost] {
            play.hold(thrust(Vec2::X), 30);
            play.shoot_ship(100.0);
            play.wait(200);
            assert_eq!(
                (play.game.status(&play.content).outcome, play.ship().score),
                (outcome, 700)
            );
        }
        play.step(&credit);
        assert_eq!(
            (play.ship().at, play.ship().score, play.game.is_over()),
            (Vec2::ZERO, 0, false)
        );
    }
}

#[test]
fn a_retry_costs_a_life() {
    let mut play = on_credit(2);
    for over in [false, true] {
        play.hold(Pad::default().holding(Button::Third), 2);
        play.wait(2);
        assert_eq!(play.game.is_over(), over);
    }
    assert_eq!(play.ship().deaths, 2);
}
