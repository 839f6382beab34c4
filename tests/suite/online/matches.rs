use ggrs::GgrsRequest;
use glam::Vec2;
use rayon::prelude::*;
use vectorcade::{
    audio::Heard,
    machine::Rom,
    net::{Ending, protocol::Notice},
    roms::{self, ROMS},
    show::Frame,
    timeline::Snapshot,
};
use vectorcade_kit::{Input, Medium, Mode, Outcome, TICKS_PER_SECOND, View};

use super::network::{FAIR, FOUL, Network};
use crate::support::bots_only;

pub fn bombs() -> &'static Rom {
    roms::find("boom-boom-go").unwrap()
}

pub fn bomb_match(people: usize, seed: u64, ticks: u32) -> Network {
    Network::playing(bombs(), bombs().info.modes[0].name, people, FOUL, seed, ticks)
}

pub fn shared_modes() -> Vec<(&'static Rom, &'static Mode)> {
    let modes = ROMS.iter().flat_map(|rom| rom.info.modes.iter().map(move |mode| (rom, mode)));
    modes.filter(|it| *it.1.players.end() > 1).collect()
}

/// The share of ticks spent waiting, and bytes a second up and down.
fn figures(network: &Network, people: usize) -> (f32, [f32; 2]) {
    let ticks = network.game(0).settled().tick() as f32;
    let stalls: u32 = (0..people).map(|peer| network.game(peer).pace().stalls).sum();
    (
        stalls as f32 / people as f32 / ticks,
        network.peers[0].bytes.map(|it| it as f32 * 60.0 / ticks),
    )
}

#[test]
fn every_shared_mode_plays_and_draws_alike_on_a_bad_network() {
    shared_modes().into_par_iter().for_each(|(rom, mode)| {
        let mut network = Network::playing(rom, mode.name, *mode.players.end(), FOUL, 1, 420);
        let (mut frame, mut eased) = (Frame::default(), 0);
        while !network.is_finished() {
            let game = network.wait(1).game(0);
            eased += u32::from(game.held_at.is_some_and(|it| it < 1.0));
            let fraction = game.held_at.unwrap_or(0.5);
            frame.draw(&game.timeline, &View { fraction, ..View::new(Vec2::ONE, Medium::Pixels) });
        }
        let (report, replayed) = (network.agreed(), network.game(0).pace().replayed);
        assert!(
            report.ticks == 420 && (eased > 0) == (replayed > 0),
            "{} {}",
            rom.info.id,
            mode.name
        );
    });
}

#[test]
#[ignore = "a sweep"]
fn a_hundred_matches_on_a_bad_network_never_desync_and_seldom_stall() {
    let modes = shared_modes();
    let play = |seed: usize| {
        let (rom, mode) = modes[seed % modes.len()];
        let mut network =
            Network::playing(rom, mode.name, *mode.players.end(), FOUL, seed as u64, 1800);
        network.finish().agreed();
        figures(&network, *mode.players.end())
    };
    let all: Vec<_> = (0..100).into_par_iter().map(play).collect();
    let worst = |of: fn(&(f32, [f32; 2])) -> f32| all.iter().map(of).fold(0.0, f32::max);
    let mean = all.iter().map(|it| it.0).sum::<f32>() / 100.0;
    println!(
        "stalls: mean {mean}, worst {}; most bytes a second: up {}, down {}",
        worst(|it| it.0),
        worst(|it| it.1[0]),
        worst(|it| it.1[1])
    );
    assert!(worst(|it| it.0) < 0.01);
}

#[test]
fn input_delay_adapts_to_the_ping() {
    let delays = [FAIR, FOUL].map(|weather| {
        let mut network = Network::playing(bombs(), bombs().info.modes[0].name, 4, weather, 1, 900);
        println!("{:?}", figures(network.finish(), 4));
        network.game(0).pace().delay
    });
    assert!(delays[0] <= 1 && delays[1] >= 3, "{delays:?}");
}

#[test]
fn a_sound_is_not_played_again_by_a_rollback() {
    let (mut network, mut counts) = (bomb_match(4, 1, 1500), [0_usize; 2]);
    while !network.is_finished() {
        network.wait(1);
        // The watcher never rolls back.
        for (count, peer) in counts.iter_mut().zip([0, 4]) {
            *count += network
                .game(peer)
                .heard()
                .iter()
                .filter(|it| matches!(it, Heard::Sound { .. }))
                .count();
        }
    }
    assert!(network.game(0).pace().replayed > 100);
    assert!(counts[1] > 30 && counts[0].abs_diff(counts[1]) * 5 < counts[1], "{counts:?}");
}

#[test]
fn bots_take_the_seats_of_leavers_even_two_at_once_and_the_host() {
    for seed in 1..=4 {
        let mut network = bomb_match(4, seed, 1200);
        network.wait(200 + seed as u32).kill(0).wait(seed as u32 * 2).kill(2).wait(100);
        let left_at = network.game(1).settled().machine.status().seats[2].position;
        network.wait(200).kill(3);
        let report = network.finish().agreed();
        assert!(report.ticks == 1200 && report.status.seats[2].position != left_at);
    }
}

#[test]
fn a_match_is_played_to_its_outcome_and_then_again() {
    let mut network =
        Network::playing(roms::find("grabbage").unwrap(), "contest", 2, FOUL, 1, u32::MAX);
    let first = network.finish().agreed();
    let second = network.all_ready().finish().agreed();
    assert!(
        first.status.outcome != Outcome::Unfinished && second.status.outcome != Outcome::Unfinished
    );
    assert_ne!(first.seed, second.seed);
}

#[test]
fn standing_still_for_five_minutes_drops_nobody() {
    let ticks = 5 * 60 * TICKS_PER_SECOND;
    let mut network = Network::playing(&ROMS[0], "campaign", 2, FOUL, 1, ticks);
    network.peers.iter_mut().for_each(|peer| peer.plays = false);
    assert_eq!(network.finish().agreed().ticks, ticks);
}

#[test]
fn a_desync_stops_everyone_and_leaves_their_replays() {
    let mut network = bomb_match(3, 1, 3000);
    network.wait(100);
    // A bot that only one peer has, on a seat that another is playing.
    for _ in 0..60 {
        let game = network.peers[1].client.game.as_mut().unwrap();
        game.timeline.machine.seat_bot(0, vectorcade_kit::Skill::Expert, 9);
        network.wait(1);
    }
    network.finish();
    for peer in 0..4 {
        assert!(
            matches!(network.game(peer).ending, Some(Ending::Desync(..=420))),
            "{:?}",
            network.game(peer).ending
        );
        assert!(network.verified(peer).ticks >= 120);
    }
}

#[test]
fn losing_the_server_leaves_a_message_and_a_replay() {
    let mut network = bomb_match(2, 1, 3000);
    network
        .wait(200)
        .peers
        .iter()
        .for_each(|peer| peer.ends.borrow_mut().arrived.push_back(Notice::Closed("gone".into())));
    for peer in 0..3 {
        assert_eq!(network.finish().game(peer).ending, Some(Ending::Cut("gone".into())));
        assert!(network.verified(peer).ticks > 120);
    }
}

struct SyncTest;

impl ggrs::Config for SyncTest {
    type Input = u32;
    type InputPredictor = ggrs::PredictRepeatLast;
    type State = Snapshot;
    type Address = ();
}

#[test]
fn every_game_passes_the_sync_test() {
    for rom in ROMS {
        let header = bots_only().header(rom).unwrap();
        let (mut timeline, mut steps) = (header.start_with_bots(rom).unwrap(), 0);
        let builder = ggrs::SessionBuilder::<SyncTest>::new().with_num_players(1).unwrap();
        let mut session = builder.with_check_distance(4).start_synctest_session().unwrap();
        for _ in 0..400 {
            session.add_local_input(0, 0).unwrap();
            for request in
                session.advance_frame().unwrap_or_else(|it| panic!("{}: {it}", rom.info.id))
            {
                match request {
                    GgrsRequest::SaveGameState { cell, frame } => cell.save(
                        frame,
                        Some(timeline.snapshot()),
                        Some(timeline.machine.digest().into()),
                    ),
                    GgrsRequest::LoadGameState { cell, .. } => {
                        timeline.return_to(&cell.data().unwrap());
                    }
                    GgrsRequest::AdvanceFrame { .. } => {
                        let mut input = Input::default();
                        timeline.machine.ask_bots(&mut input);
                        timeline.step(&input);
                        steps += 1;
                    }
                }
            }
        }
        assert!(timeline.tick() == 400 && steps > 1600);
    }
}
