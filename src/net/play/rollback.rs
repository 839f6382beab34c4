//! Playing ahead on guessed pads, and going back when a guess was wrong.
//!
//! A tick is *confirmed* once every pad for it has arrived here, and *settled* once they must have
//! arrived everywhere. When a player leaves, the rest go back to the last tick that they have all
//! confirmed, so only what is settled is recorded.

use std::{cell::RefCell, collections::VecDeque, rc::Rc, time::Duration};

use anyhow::{Result, ensure};
use ggrs::{Frame, GgrsRequest, P2PSession, PlayerType, SessionBuilder, SessionState};
use vectorcade_kit::{Input, Pad, Skill};

use super::{
    link::{Link, Socket},
    pads::PackedPad,
    veneer::Veneer,
};
use crate::{
    net::protocol::Id,
    timeline::{Snapshot, Timeline},
};

/// It waits rather than guess more ticks than this.
const MOST_GUESSED: Frame = 16;
const LONGEST_DELAY: usize = 4;
/// Nobody can confirm more than this beyond anyone else, whose pads would be needed for it.
const UNSETTLED: u32 = MOST_GUESSED as u32 + LONGEST_DELAY as u32 + 2;
/// The weight of one tick's reading in a running average.
const SMOOTHING: f32 = 0.04;

struct Rules;

impl ggrs::Config for Rules {
    type Input = PackedPad;
    type InputPredictor = ggrs::PredictRepeatLast;
    /// The snapshots are kept here, since they are needed for longer than ggrs would keep them.
    type State = ();
    type Address = Id;
}

/// How a player's match has been going.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pace {
    /// Ticks between a press and its effect, which adapts to the round trip.
    pub delay: usize,
    /// Ticks spent standing still for the others.
    pub stalls: u32,
    /// How many of them were the last ticks in a row.
    pub waited: u32,
    /// Ticks played again.
    pub replayed: u32,
}

pub struct Rollback {
    pub pace: Pace,
    me: Id,
    /// The seat of each person still playing, and their client.
    people: Vec<(usize, Id)>,
    session: P2PSession<Rules>,
    link: Rc<RefCell<Link>>,
    /// The tick of the session's frame 0.
    origin: u32,
    is_regrouping: bool,
    confirmed: u32,
    /// Each tick's input and what it led to, from the last that was settled.
    history: VecDeque<(Input, Snapshot)>,
    /// Averages, in ticks.
    advantage: f32,
    round_trip: f32,
}

impl Rollback {
    /// `owners` has the client of each of the first seats.
    pub fn new(timeline: &Timeline, owners: &[Id], me: Id, epoch: u8) -> Result<Self> {
        let (session, link) = open(epoch, me, owners)?;
        let (pace, origin, is_regrouping, confirmed, advantage, round_trip) = Default::default();
        let (people, history) = (
            owners.iter().copied().enumerate().collect(),
            [(Input::default(), timeline.snapshot())].into(),
        );
        Ok(Self {
            pace,
            me,
            people,
            session,
            link,
            origin,
            is_regrouping,
            confirmed,
            history,
            advantage,
            round_trip,
        })
    }

    pub fn take_packet(&mut self, from: Id, packet: &[u8]) {
        self.link.borrow_mut().take(from, packet, self.session.current_frame());
    }

    pub fn packet(&self) -> Vec<u8> {
        self.link.borrow().packet(self.session.current_frame())
    }

    /// Plays a tick, after replaying any that were guessed wrong, unless it must wait.
    pub fn tick(
        &mut self,
        pads: &[Pad],
        timeline: &mut Timeline,
        veneer: &mut Veneer,
    ) -> Result<()> {
        self.session.poll_remote_clients();
        self.session.events().for_each(drop);
        if self.must_wait() {
            (self.pace.stalls, self.pace.waited) = (self.pace.stalls + 1, self.pace.waited + 1);
            return Ok(());
        }
        self.pace.waited = 0;
        let own = self.people.iter().enumerate().filter(|(_, person)| person.1 == self.me);
        for (index, (handle, _)) in own.enumerate() {
            self.session
                .add_local_input(handle, pads.get(index).copied().unwrap_or_default().into())?;
        }
        for request in self.session.advance_frame()? {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => cell.save(frame, None, None),
                GgrsRequest::LoadGameState { frame, .. } => {
                    self.pace.replayed += timeline.tick() - (self.origin + frame as u32);
                    self.go_back(self.origin + frame as u32, timeline, veneer);
                }
                GgrsRequest::AdvanceFrame { inputs } => {
                    let mut input = Input::default();
                    self.people
                        .iter()
                        .zip(inputs)
                        .for_each(|(person, (pad, _))| input.pads[person.0] = pad.into());
                    // Bots are part of the game: every peer runs them, and they are never guessed.
                    timeline.machine.ask_bots(&mut input);
                    veneer.step(timeline, &input);
                    self.history.push_back((input, timeline.snapshot()));
                }
            }
        }
        self.confirmed =
            timeline.tick().min(self.origin + (self.session.confirmed_frame() + 1) as u32);
        self.adapt_delay()
    }

    /// The next tick that is now settled, given that a peer has settled up to `elsewhere`.
    pub fn settle(&mut self, elsewhere: u32) -> Option<&(Input, Snapshot)> {
        let due = self.confirmed.saturating_sub(UNSETTLED).max(elsewhere.min(self.confirmed));
        (self.history[0].1.tick() < due).then(|| {
            self.history.pop_front();
            &self.history[0]
        })
    }

    /// Stands still until [`Self::resume`], and says which tick is confirmed.
    pub fn regroup(&mut self) -> u32 {
        self.is_regrouping = true;
        self.confirmed
    }

    /// Goes on from `tick`, with a bot in each seat that none of `players` has.
    pub fn resume(
        &mut self,
        epoch: u8,
        tick: u32,
        players: &[Id],
        timeline: &mut Timeline,
        veneer: &mut Veneer,
    ) -> Result<()> {
        let is_possible = (self.history[0].1.tick()..=self.confirmed).contains(&tick)
            && players.contains(&self.me);
        ensure!(is_possible, "the players could not agree where to go on from");
        self.go_back(tick, timeline, veneer);
        for (seat, _) in self.people.extract_if(.., |person| !players.contains(&person.1)) {
            timeline.machine.seat_bot(seat, Skill::Casual, tick.into());
        }
        self.history.back_mut().expect("the settled tick is always kept").1 = timeline.snapshot();
        (self.session, self.link) =
            open(epoch, self.me, &Vec::from_iter(self.people.iter().map(|it| it.1)))?;
        (self.origin, self.confirmed, self.is_regrouping, self.pace.delay) = (tick, tick, false, 0);
        Ok(())
    }

    fn go_back(&mut self, tick: u32, timeline: &mut Timeline, veneer: &mut Veneer) {
        let index = (tick - self.history[0].1.tick()) as usize;
        self.history.truncate(index + 1);
        veneer.go_back(timeline, &self.history[index].1);
    }

    /// One who is ahead makes everyone else's pads late, so it lets a tick go by now and then.
    fn must_wait(&mut self) -> bool {
        let frame = self.session.current_frame();
        if self.is_regrouping || frame - self.session.confirmed_frame() > MOST_GUESSED {
            return true;
        }
        self.advantage += (self.link.borrow().advantage(frame) - self.advantage) * SMOOTHING;
        let is_ahead = self.advantage > 2.5;
        self.advantage -= 1.5 * f32::from(is_ahead);
        is_ahead
    }

    /// About half of the way to a peer is hidden by delay, and the rest by rollback. ggrs can only
    /// move it safely a step at a time, from a start at none.
    fn adapt_delay(&mut self) -> Result<()> {
        let (frame, delay) = (self.session.current_frame(), self.pace.delay);
        let in_flight = self.link.borrow().round_trip(frame + delay as Frame);
        self.round_trip += (in_flight as f32 - self.round_trip) * SMOOTHING;
        let error = (self.round_trip / 4.0).min(LONGEST_DELAY as f32) - delay as f32;
        if frame % 20 == 0 && error.abs() > 0.75 {
            self.pace.delay = delay.saturating_add_signed(error.signum() as isize);
            for handle in self.session.local_player_handles() {
                self.session.set_input_delay(handle, self.pace.delay)?;
            }
        }
        Ok(())
    }
}

fn open(epoch: u8, me: Id, owners: &[Id]) -> Result<(P2PSession<Rules>, Rc<RefCell<Link>>)> {
    // ggrs can decode pads that start up to twice its window back, and packets are shared, so the
    // window is wider than is ever used. Who has left is for the server to say, not a timer.
    let mut builder = SessionBuilder::<Rules>::new()
        .with_num_players(owners.len())?
        .with_max_prediction_window(UNSETTLED as usize + 4)
        .with_disconnect_timeout(Duration::from_secs(24 * 3600));
    for (handle, &owner) in owners.iter().enumerate() {
        builder = builder.add_player(
            if owner == me { PlayerType::Local } else { PlayerType::Remote(owner) },
            handle,
        )?;
    }
    let link = Rc::new(RefCell::new(Link::new(epoch, me, owners)));
    let mut session = builder.start_p2p_session(Socket(Rc::clone(&link)))?;
    (0..8).for_each(|_| session.poll_remote_clients());
    ensure!(session.current_state() == SessionState::Running, "the list of players makes no sense");
    Ok((session, link))
}
