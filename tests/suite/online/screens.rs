//! Two cabinets, from their titles to a match and out again.

use vectorcade::{
    input::{Event, Profile},
    replay::verify,
};

use super::{matches::bombs, sockets::server};
use crate::support::{Rig, eventually};

fn fill_in(rig: &mut Rig, label: &str, text: &str) {
    rig.choose(label);
    text.chars().for_each(|it| _ = rig.send(Event::Typed(it)));
    rig.wait(1).press("enter");
}

fn until(rigs: &mut [Rig; 2], done: impl Fn(&mut Rig) -> bool) {
    let is_done = eventually(|| {
        rigs.iter_mut().filter_map(|rig| done(rig.wait(4)).then_some(())).count() == 2
    });
    assert!(is_done, "\n{}\n{}", rigs[0].text(), rigs[1].text());
}

#[test]
fn a_room_is_hosted_found_joined_played_and_left_from_the_menus() {
    let server = server();
    let mut rigs = ["Ann", "Ben"].map(|name| {
        let mut rig = Rig::new(Profile::Desktop);
        rig.choose("Online");
        for (label, text) in
            [("Your name", name), ("Server", &server.address.to_string()), ("Password", "Sesame!")]
        {
            fill_in(&mut rig, label, text);
        }
        rig
    });
    rigs[0].choose("Host a room").choose("Boom Boom Go").choose("Open the room");
    rigs[1].choose("Find a room");
    until(&mut rigs, |rig| rig.text().to_uppercase().contains("ANN'S ROOM"));
    rigs[1].shows("1/4 locked").choose("ANN's room");
    until(&mut rigs, |rig| rig.text().contains("BEN") && rig.text().contains(" ms"));
    rigs.iter_mut().for_each(|rig| _ = rig.choose("Ready"));
    until(&mut rigs, |rig| rig.cabinet.screen_name() == "Playing online");

    rigs[1].key("d", true);
    for _ in 0..100 {
        until(&mut rigs, |rig| rig.text().contains("BEN "));
    }
    rigs[1].press("escape").choose("Leave the match").expect("Online");
    until(&mut rigs, |rig| {
        rig.text().contains("BEN left") || rig.cabinet.screen_name() == "Online"
    });
    for recording in rigs.map(Rig::last_game) {
        assert_eq!(verify(&recording, bombs()).unwrap().1, None);
        assert!(
            (0..recording.ticks())
                .any(|tick| recording.input(tick).pads[1].movement.axes().x > 0.9)
        );
    }
}
