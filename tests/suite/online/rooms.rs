use vectorcade::{
    host::launch::Choice,
    net::{
        Hub, Invitation, Visitor,
        protocol::{Entry, Notice, Offer, Request},
    },
    roms::ROMS,
};

use super::{
    matches::bombs,
    network::{FAIR, Network, invitation, visitor},
};

fn den(people: usize, password: &str) -> Network {
    let (mut network, offer) =
        (Network::new(FAIR, 1), invitation(bombs(), bombs().info.modes[0].name, people, 1, 240));
    network.join(Visitor { password: password.into(), ..visitor(&["Ann"]) }, Some(offer));
    network
}

pub fn entry(room: &str, edition: &str) -> Entry {
    Entry {
        edition: edition.into(),
        room: room.into(),
        password: String::new(),
        names: vec!["Ann".into()],
    }
}

pub fn offer(people: u8) -> Offer {
    Offer { game: "Bombs".into(), fewest: people, most: 4, ticks: 0, header: String::new() }
}

#[test]
fn each_refusal_gives_its_reason() {
    let mut network = den(2, "Secret");
    let knowing = |names| Visitor { password: "Secret".into(), ..visitor(names) };
    for (visitor, reason) in [
        (visitor(&["Ben"]), "needs a password"),
        (Visitor { password: "secret".into(), ..visitor(&[]) }, "not the room's password"),
        (Visitor { room: "Attic".into(), ..knowing(&["Ben"]) }, "no room called Attic"),
        (Visitor { room: "\u{1b}[2J".into(), ..knowing(&["Ben"]) }, "plain characters"),
        (knowing(&["\u{1b}[2J"]), "a name is up to 8"),
        (knowing(&["A", "B", "C", "D"]), "3 of its 4 seats free"),
    ] {
        let trouble =
            network.join(visitor, None).peers.last().unwrap().client.trouble.clone().unwrap();
        assert!(trouble.contains(reason), "{trouble}");
    }
    let client = &network
        .join(Visitor { room: " dEN".into(), ..knowing(&["Ben"]) }, None)
        .peers
        .last()
        .unwrap()
        .client;
    assert_eq!(client.room.as_ref().unwrap().members.len(), 2);
}

#[test]
fn rooms_are_searched_and_limited_and_another_release_is_refused() {
    let mut hub = Hub::default();
    (0..257).for_each(|id| {
        hub.handle(id, Request::Enter(entry(&format!("Room {id}"), "1.0"), Some(offer(2))));
    });
    assert!(
        matches!(hub.outbox.pop(), Some((256, Notice::Closed(why))) if why.contains("256 rooms"))
    );
    hub.handle(300, Request::Enter(entry("room 7", "1.1"), None));
    assert_eq!(
        hub.outbox.pop(),
        Some((300, Notice::Closed("the host has Vectorcade 1.0, and you have 1.1".into())))
    );
    hub.leave(255);
    hub.handle(301, Request::List("ROOM 25".into()));
    assert!(matches!(hub.outbox.pop(), Some((301, Notice::Rooms(rooms))) if rooms.len() == 6));
}

#[test]
fn two_at_one_machine_choose_untaken_colours_and_a_bot_fills_the_last_seat() {
    let mut network = den(2, "");
    network.join(visitor(&["Ben", "Cy"]), None).peers[1].client.wear(1, 0);
    network.peers[1].client.wear(0, 3);
    network.peers[0].client.set_ready(true);
    assert!(network.wait(60).peers[0].client.game.is_none(), "not everyone is ready");

    network.all_ready().finish().agreed();
    let seats = network.game(0).header.setup.seats.iter().map(|it| (it.colour, it.bot.is_some()));
    assert_eq!(Vec::from_iter(seats), [(0, false), (3, false), (2, false), (1, true)]);
}

#[test]
fn the_hosts_own_level_is_sent_to_guests() {
    let (mut network, rom) = (Network::new(FAIR, 1), &ROMS[0]);
    network.scratch.write("mine.toml", format!("# Mine.\n{}", rom.info.modes[0].levels[1].text));
    let choice = Choice {
        level: Some(network.scratch.path("mine.toml")),
        players: Some(2),
        ..Choice::default()
    };
    let offer = Invitation::new(rom, &choice.header(rom).unwrap(), 2, 60).unwrap();
    network.join(visitor(&["Ann"]), Some(offer)).join(visitor(&["Ben"]), None).all_ready().finish();
    assert!(
        network.agreed().level == "mine"
            && network.game(1).header.content.level.text.starts_with("# Mine.")
    );
}
