//! A hub and its clients, joined by a network that is as bad as it is told to be.

use std::{cell::RefCell, collections::VecDeque, fs::File, rc::Rc};

use vectorcade::{
    host::{files, launch::Choice},
    machine::{Machine, Rom},
    net::{
        Client, Hub, Invitation, Match, Visitor, Wire,
        protocol::{Id, Notice, Request, encode},
    },
    replay::{Report, verify},
};
use vectorcade_kit::{Input, Rng, Skill, TICK};

use crate::support::Scratch;

/// From one player to another, by way of the server.
#[derive(Clone, Copy)]
pub struct Weather {
    /// Seconds there and back, and the most that one way varies by.
    pub round_trip: f32,
    pub jitter: f32,
    /// The share lost, and the share that arrives twice.
    pub loss: f32,
}

pub const FAIR: Weather = Weather { round_trip: 0.01, jitter: 0.0, loss: 0.0 };
pub const FOUL: Weather = Weather { round_trip: 0.15, jitter: 0.03, loss: 0.05 };

#[derive(Default)]
pub struct Ends {
    pub sent: Vec<Request>,
    pub arrived: VecDeque<Notice>,
}

struct Cable(Rc<RefCell<Ends>>);

impl Wire for Cable {
    fn send(&mut self, request: Request) {
        self.0.borrow_mut().sent.push(request);
    }

    fn receive(&mut self) -> Option<Notice> {
        self.0.borrow_mut().arrived.pop_front()
    }
}

pub struct Peer {
    pub client: Client,
    pub ends: Rc<RefCell<Ends>>,
    /// Whether bots hold its pads, or they lie idle.
    pub plays: bool,
    pub is_dead: bool,
    /// Up and down, with the UDP and IPv4 headers.
    pub bytes: [usize; 2],
    pilot: Option<Box<dyn Machine>>,
}

pub struct Network {
    pub peers: Vec<Peer>,
    pub scratch: Scratch,
    pub ticks: u32,
    hub: Hub,
    weather: Weather,
    rng: Rng,
    /// With the time that each arrives.
    in_flight: Vec<(f32, Id, Notice)>,
}

pub fn visitor(names: &[&str]) -> Visitor {
    Visitor {
        room: "Den".into(),
        password: String::new(),
        names: names.iter().map(|&it| it.into()).collect(),
    }
}

pub fn invitation(rom: &Rom, mode: &str, people: usize, seed: u64, ticks: u32) -> Invitation {
    let choice = Choice {
        mode: Some(mode.into()),
        players: Some(people),
        seed: Some(seed),
        ..Choice::default()
    };
    Invitation::new(rom, &choice.header(rom).unwrap(), people, ticks).unwrap()
}

impl Network {
    pub fn new(weather: Weather, seed: u64) -> Self {
        Self {
            peers: Vec::new(),
            scratch: Scratch::new(),
            ticks: 0,
            hub: Hub::default(),
            weather,
            rng: Rng::new(seed, 1),
            in_flight: Vec::new(),
        }
    }

    /// With a match about to start among `people` machines, and a watcher after them.
    pub fn playing(
        rom: &Rom,
        mode: &str,
        people: usize,
        weather: Weather,
        seed: u64,
        ticks: u32,
    ) -> Self {
        let (mut network, mut offer) =
            (Self::new(weather, seed), Some(invitation(rom, mode, people, seed, ticks)));
        for name in ["Ann", "Ben", "Cy", "Di"].iter().take(people) {
            network.join(visitor(&[name]), offer.take());
        }
        network.join(visitor(&[]), None).all_ready();
        network
    }

    pub fn join(&mut self, visitor: Visitor, invitation: Option<Invitation>) -> &mut Self {
        let ends = Rc::default();
        let client = Client::enter(Box::new(Cable(Rc::clone(&ends))), visitor, invitation);
        self.peers.push(Peer {
            client,
            ends,
            plays: true,
            is_dead: false,
            bytes: [0; 2],
            pilot: None,
        });
        self.wait(12)
    }

    pub fn all_ready(&mut self) -> &mut Self {
        self.peers.iter_mut().for_each(|peer| peer.client.set_ready(true));
        self.wait(12)
    }

    /// With no goodbye.
    pub fn kill(&mut self, index: usize) -> &mut Self {
        self.peers[index].is_dead = true;
        self.hub.leave(index as Id);
        self
    }

    pub fn game(&self, index: usize) -> &Match {
        self.peers[index].client.game.as_ref().unwrap()
    }

    pub fn wait(&mut self, ticks: u32) -> &mut Self {
        (0..ticks).for_each(|_| self.tick());
        self
    }

    pub fn is_finished(&self) -> bool {
        let mut games =
            self.peers.iter().filter(|it| !it.is_dead).filter_map(|it| it.client.game.as_ref());
        games.all(|game| game.ending.is_some())
    }

    pub fn finish(&mut self) -> &mut Self {
        while !self.is_finished() {
            assert!(self.wait(1).ticks < 100_000, "it never ends");
        }
        self.wait(20)
    }

    /// What a peer's replay verifies as.
    pub fn verified(&self, index: usize) -> Report {
        let recording = files::read_recording(&self.scratch.path(index.to_string())).unwrap();
        let (report, fault) =
            verify(&recording, vectorcade::roms::find(&recording.header.rom).unwrap()).unwrap();
        assert_eq!(fault, None);
        report
    }

    /// The result, which every living peer must have, both in memory and in its replay.
    pub fn agreed(&self) -> Report {
        let living = Vec::from_iter((0..self.peers.len()).filter(|&it| !self.peers[it].is_dead));
        let report = self.verified(living[0]);
        for index in living {
            let game = self.game(index);
            assert_eq!(game.ending, Some(vectorcade::net::Ending::Played), "peer {index}");
            assert_eq!(
                (&game.header.report(game.settled()), &self.verified(index)),
                (&report, &report)
            );
        }
        report
    }

    fn tick(&mut self) {
        self.ticks += 1;
        let now = self.ticks as f32 * TICK;
        self.in_flight.sort_by(|a, b| a.0.total_cmp(&b.0));
        for (_, to, notice) in self.in_flight.extract_if(.., |it| it.0 <= now) {
            self.peers[to as usize].ends.borrow_mut().arrived.push_back(notice);
        }
        for (id, peer) in self.peers.iter_mut().enumerate().filter(|it| !it.1.is_dead) {
            if peer.tick(id as Id) {
                let file = File::create(self.scratch.path(id.to_string())).unwrap();
                peer.client.game.as_mut().unwrap().record_into(file).unwrap();
            }
            for request in std::mem::take(&mut peer.ends.borrow_mut().sent) {
                if let Request::Relay(packet) = &request {
                    peer.bytes[0] += packet.len() + 16 + 28;
                }
                self.hub.handle(id as Id, request);
            }
        }
        for (to, notice) in std::mem::take(&mut self.hub.outbox) {
            let (Weather { round_trip, jitter, loss }, rng) = (self.weather, &mut self.rng);
            if !matches!(notice, Notice::Relay(..)) {
                self.in_flight.push((now + round_trip / 2.0, to, notice));
                continue;
            }
            self.peers[to as usize].bytes[1] += encode(&notice).len() + 28;
            for is_sent in [rng.range(0.0..1.0) >= loss, rng.range(0.0..1.0) < loss] {
                let arrival = now + round_trip / 2.0 + jitter * rng.range(-1.0..1.0);
                self.in_flight.extend(is_sent.then(|| (arrival, to, notice.clone())));
            }
        }
    }
}

impl Peer {
    fn tick(&mut self, id: Id) -> bool {
        let mut pads = Vec::new();
        if let Some((pilot, game)) =
            self.pilot.as_mut().zip(self.client.game.as_ref()).filter(|_| self.plays)
        {
            let mut input = Input::default();
            pilot.follow(&*game.timeline.machine);
            pilot.ask_bots(&mut input);
            pads.extend(game.owners.iter().zip(input.pads).filter(|it| *it.0 == id).map(|it| it.1));
        }
        let has_begun = self.client.tick(&pads);
        if let Some((game, room)) =
            self.client.game.as_ref().zip(self.client.room.as_ref()).filter(|_| has_begun)
        {
            let pilot = self.pilot.insert(game.header.start(room.rom).unwrap().machine);
            for (seat, _) in game.owners.iter().enumerate().filter(|it| *it.1 == id) {
                pilot.seat_bot(seat, Skill::Casual, game.header.setup.seed);
            }
        }
        has_begun
    }
}
