//! Malformed messages, at a hub and at a client in the middle of a match.

use proptest::{collection::vec, prelude::*};
use vectorcade::net::{
    Hub,
    protocol::{Notice, Request, decode},
};

use super::{
    matches::bomb_match,
    rooms::{entry, offer},
};
use crate::support::seeded;

/// Mostly small numbers, which are the ones that decode.
fn bytes() -> impl Strategy<Value = Vec<u8>> {
    vec(prop_oneof![3 => 0_u8..12, 1 => any::<u8>()], 1..24)
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn a_hub_keeps_nonsense_within_its_room(messages in vec((0_u32..4, bytes()), 400)) {
        let mut hub = Hub::default();
        for (id, room) in [(0, "a"), (1, "a"), (8, "b"), (9, "b")] {
            hub.handle(id, Request::Enter(entry(room, ""), (id % 2 == 0).then(|| offer(2))));
            hub.handle(id, Request::Ready(true));
        }
        for (id, bytes) in messages {
            hub.outbox.clear();
            if let Some(request) = decode(&bytes) {
                hub.handle(id, request);
            }
            let is_proper = |(to, notice): &(u32, Notice)| *to < 8 && !matches!(notice, Notice::Relay(from, _) if *from != id);
            prop_assert!(hub.outbox.len() <= 12 && hub.outbox.iter().all(is_proper));
        }
    }

    #[test]
    fn a_client_survives_bent_packets(bends in vec((any::<prop::sample::Index>(), any::<u8>(), any::<bool>()), 150)) {
        let mut network = bomb_match(3, 1, 3000);
        let mut packet = vec![0];
        for (place, value, is_cut) in bends {
            network.peers[1].client.tick(&[]);
            if let Some(Request::Relay(fresh)) = network.peers[1].ends.borrow().sent.last() {
                packet.clone_from(fresh);
            }
            let (mut bent, place) = (packet.clone(), place.index(packet.len()));
            bent[place] = value;
            bent.truncate(if is_cut { place + 1 } else { usize::MAX });
            network.peers[0].ends.borrow_mut().arrived.push_back(Notice::Relay(1, bent));
            network.wait(1);
        }
        prop_assert!(network.game(0).timeline.tick() <= 162);
    }

    #[test]
    fn a_client_survives_a_server_that_talks_nonsense(messages in vec(bytes(), 200), peer in 1_usize..3) {
        let mut network = bomb_match(2, 1, 3000);
        let notices = messages.iter().filter_map(|bytes| decode::<Notice>(bytes));
        for notice in notices.filter(|it| !matches!(it, Notice::Closed(_))) {
            network.peers[peer].ends.borrow_mut().arrived.push_back(notice);
            network.wait(1);
        }
        prop_assert!(network.game(0).timeline.tick() <= 212);
    }
}
