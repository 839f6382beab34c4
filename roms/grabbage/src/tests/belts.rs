use glam::IVec2;
use vectorcade_kit::{Button, Pad, Source};

use super::{Shift, airports, click, press, shift};
use crate::{SHIFT, bot::way_to, hall::Hall, rules::step_from};

#[test]
fn bags_ride_evenly_spaced_and_never_jump() {
    for airport in airports() {
        let mut shift = Shift::of("shift", airport, 1, &[None]);
        let hall = &shift.content.hall;
        for (index, place) in hall.places.iter().enumerate() {
            assert!(
                (2.2..3.0).contains(&hall.point(index, 0.0).distance(hall.point(place.next, 0.0))),
                "{airport} {index}"
            );
        }
        shift.game.levers.iter_mut().for_each(|lever| lever.is_set = true);
        let bags = Vec::from_iter(shift.game.bags());
        let places = |shift: &Shift| {
            Vec::from_iter(bags.iter().map(|&bag| {
                shift.game.position(
                    &shift.content,
                    shift.game.place_of(bag).unwrap(),
                    shift.game.share,
                )
            }))
        };
        for _ in 0..600 {
            let before = places(&shift);
            assert!(
                places(shift.wait(1))
                    .iter()
                    .zip(before)
                    .all(|(now, before)| now.distance(before) < 0.3)
            );
        }
    }
}

#[test]
fn a_switch_passes_bags_both_ways_only_while_it_is_set() {
    for is_set in [false, true] {
        let mut shift = shift();
        let (at, from) = (shift.content.hall.switches[1].at, shift.content.hall.switches[1].from);
        if is_set {
            click(&mut shift, at.extend(0.0));
        }
        let beats = shift.game.beats;
        shift.until(99, |it| it.game.beats > beats);
        let bags = from.map(|place| shift.game.loads[place].unwrap().bag);
        shift.until(99, |it| it.game.beats > beats + 1);
        let belt = |place: usize| shift.content.hall.places[place].belt;
        let expected = if is_set { [from[1], from[0]] } else { from };
        assert_eq!(bags.map(|bag| belt(shift.game.place_of(bag).unwrap())), expected.map(belt));
    }
}

#[test]
fn a_stick_reaches_every_switch_and_the_first_button_works_it() {
    for airport in airports() {
        let hall = Shift::of("shift", airport, 1, &[None]).content.hall;
        for (from, to) in (0..hall.switches.len())
            .flat_map(|from| (0..hall.switches.len()).map(move |to| (from, to)))
        {
            let steps = std::iter::successors(Some(from), |&at| {
                Some(step_from(&hall, at, way_to(&hall, at, to)))
            });
            assert!(steps.take(3).any(|at| at == to), "{airport} {from} {to}");
        }
    }
    let mut shift = shift();
    press(
        &mut shift,
        Pad { movement: vectorcade_kit::Stick::new(IVec2::X.as_vec2()), ..Pad::default() },
    );
    let levers = &press(&mut shift, Pad::default().holding(Button::Fire)).game.levers;
    assert_eq!([levers[0].is_set, levers[1].is_set], [false, true]);
}

#[test]
fn a_mistake_in_an_airport_is_named_with_its_line() {
    for (right, wrong, message) in [
        (", [6.7, 0.9]]", "]", "line 14: belts[2]: no switches lead from this belt to the first"),
        ("[6.7, 0.9]", "[14, -4]", "line 3: switches[1]: must lie between two belts"),
        ("[6.7, 0.9]", "[-6.7, 1]", "line 3: switches[1]: is too near another switch"),
        ("[7, 6.2]", "[17, 6.2]", "line 15: belts[2].centre: the belt must lie between"),
        ("[21, 3.4]", "[21, 0]", "line 7: belts[0].size: must be at least 3"),
        ("[21, 3.4]", "[8, 3.4]", "line 6: belts[0].centre: travellers stand at the first belt"),
    ] {
        let error = Hall::read(&Source::new("my.toml", SHIFT.levels[0].text.replace(right, wrong)))
            .err()
            .unwrap()
            .to_string();
        assert!(error.contains(message), "{error}");
    }
}
