//! One match, as a player or a watcher sees it.

mod ledger;
mod link;
mod pads;
mod rollback;
mod veneer;

use std::{collections::VecDeque, fmt, fs::File};

use anyhow::Result;
use ledger::{Ledger, STREAM_TICKS, Streamed};
pub use rollback::Pace;
use rollback::Rollback;
use vectorcade_kit::{Input, Pad, TICKS_PER_SECOND};
use veneer::Veneer;

use super::{
    Wire,
    protocol::{Id, Member, Notice, Request, decode},
};
use crate::{
    audio::{Bank, Heard},
    machine::Rom,
    replay::{Header, Recorder},
    timeline::Timeline,
};

/// Pads are sent every other tick, which halves the traffic for 8 ms on average.
const PACKET_TICKS: u32 = 2;
/// A watcher with more than this in hand plays faster, and takes no more than the second.
const WATCHERS_SLACK: (usize, usize) = (3 * STREAM_TICKS as usize, 60 * TICKS_PER_SECOND as usize);

/// Why a match is over.
#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    /// It was played to its outcome, or to its last tick.
    Played,
    /// Two peers' digests differ after this tick.
    Desync(u32),
    /// It could not go on.
    Cut(String),
}

impl fmt::Display for Ending {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Played => write!(out, "the match is over"),
            Self::Desync(tick) => write!(
                out,
                "the players' games had drifted apart by tick {tick}, so the match was stopped"
            ),
            Self::Cut(reason) => write!(out, "{reason}"),
        }
    }
}

enum Role {
    Player(Box<Rollback>),
    /// With the ticks not yet shown and, once no more will come, why.
    Watcher(VecDeque<Input>, Option<Ending>),
}

/// A game that several machines are playing.
pub struct Match {
    /// How it began.
    pub header: Header,
    /// The game as it should be shown, guesses and all.
    pub timeline: Timeline,
    /// How far through its last step to draw it, if it is standing still or easing a correction.
    pub held_at: Option<f32>,
    /// The client of each of the first seats; bots have the rest.
    pub owners: Vec<Id>,
    /// Once there is one, the recordings are complete.
    pub ending: Option<Ending>,
    role: Role,
    ledger: Ledger,
    veneer: Veneer,
    ticks: u32,
}

impl Match {
    pub(super) fn new(
        rom: &Rom,
        header: Header,
        members: &[Member],
        me: Id,
        epoch: u8,
        last_tick: u32,
    ) -> Result<Self> {
        let timeline = header.start_with_bots(rom)?;
        let owners = Vec::from_iter(members.iter().flat_map(|it| it.people.iter().map(|_| it.id)));
        let role = match owners.contains(&me) {
            true => Role::Player(Box::new(Rollback::new(&timeline, &owners, me, epoch)?)),
            false => Role::Watcher(VecDeque::new(), None),
        };
        let is_watched = owners.contains(&me) && members.iter().any(|it| it.people.is_empty());
        let (ledger, veneer) =
            (Ledger::new(&timeline, last_tick, is_watched), Veneer::new(Bank::of(&rom.info)));
        Ok(Self {
            header,
            timeline,
            held_at: Some(1.0),
            owners,
            ending: None,
            role,
            ledger,
            veneer,
            ticks: 0,
        })
    }

    /// Records into a file. Call it before the first tick.
    pub fn record_into(&mut self, file: File) -> Result<()> {
        self.ledger.recorders.push(Recorder::new(file, self.header.clone())?);
        Ok(())
    }

    /// The game as far as everyone agrees on it.
    pub fn settled(&self) -> &Timeline {
        &self.ledger.settled
    }

    /// A player's figures.
    pub fn pace(&self) -> Pace {
        if let Role::Player(rollback) = &self.role { rollback.pace } else { Pace::default() }
    }

    /// The music and the new sounds of the last tick.
    pub fn heard(&self) -> &[Heard] {
        &self.veneer.heard
    }

    /// Why recordings have stopped, since it was last asked.
    pub fn complaints(&mut self) -> Vec<anyhow::Error> {
        std::mem::take(&mut self.ledger.complaints)
    }

    pub(super) fn take(&mut self, notice: Notice, wire: &mut dyn Wire) {
        self.veneer.uncover(&mut self.timeline);
        match (notice, &mut self.role) {
            (Notice::Settled(tick, digest), _) => {
                self.ledger.compare(tick, digest);
                self.settle(tick, wire);
            }
            _ if self.ending.is_some() => {}
            (Notice::Relay(from, packet), Role::Player(rollback)) => {
                rollback.take_packet(from, &packet);
            }
            (Notice::Regroup(epoch), Role::Player(rollback)) => {
                wire.send(Request::Reached(epoch, rollback.regroup()));
            }
            (Notice::Resume(epoch, tick, players), Role::Player(rollback)) => {
                if let Err(error) =
                    rollback.resume(epoch, tick, &players, &mut self.timeline, &mut self.veneer)
                {
                    self.end(Ending::Cut(error.to_string()), wire);
                }
            }
            (Notice::Stream(bytes), Role::Watcher(inputs, _))
                if inputs.len() < WATCHERS_SLACK.1 =>
            {
                let ticks: Streamed = decode(&bytes).unwrap_or_default();
                inputs.extend(
                    ticks.into_iter().map(|pads| Input { pads: pads.map(Into::into), event: None }),
                );
            }
            (Notice::Over, _) => self.interrupt(Ending::Cut("the players have left".into()), wire),
            _ => {}
        }
    }

    /// Nothing more will arrive. A watcher still sees what has.
    pub(super) fn interrupt(&mut self, ending: Ending, wire: &mut dyn Wire) {
        match &mut self.role {
            Role::Watcher(_, end) => _ = end.get_or_insert(ending),
            Role::Player(_) => self.end(ending, wire),
        }
    }

    pub(super) fn tick(&mut self, pads: &[Pad], wire: &mut dyn Wire) {
        let Self { timeline, veneer, ledger, .. } = self;
        veneer.uncover(timeline);
        veneer.heard.clear();
        let (before, mut ending) = (timeline.tick(), None);
        match &mut self.role {
            // The game goes on unrecorded, to play its ending.
            _ if self.ending.is_some() && timeline.is_over() => {
                veneer.step(timeline, &Input::default());
            }
            _ if self.ending.is_some() => {}
            Role::Player(rollback) => {
                ending = rollback
                    .tick(pads, timeline, veneer)
                    .err()
                    .map(|it| Ending::Cut(it.to_string()));
                if self.ticks.is_multiple_of(PACKET_TICKS) {
                    wire.send(Request::Relay(rollback.packet()));
                }
            }
            Role::Watcher(inputs, end) => {
                let due = inputs.len().min(1 + inputs.len() / WATCHERS_SLACK.0);
                for input in inputs.drain(..due) {
                    if !ledger.is_complete() {
                        veneer.step(timeline, &input);
                        ledger.enter(&input, (&timeline.snapshot()).into(), wire);
                    }
                }
                ending = end.take_if(|_| inputs.is_empty());
            }
        }
        self.ticks = self.ticks.wrapping_add(1);
        self.settle(0, wire);
        if let Some(ending) = ending {
            self.end(ending, wire);
        }
        let is_still = self.timeline.tick() == before;
        self.held_at = self.veneer.cover(&mut self.timeline).or(is_still.then_some(1.0));
    }

    fn settle(&mut self, elsewhere: u32, wire: &mut dyn Wire) {
        while let Role::Player(rollback) = &mut self.role
            && self.ending.is_none()
            && !self.ledger.is_complete()
            && let Some((input, after)) = rollback.settle(elsewhere)
        {
            self.ledger.enter(input, after.into(), wire);
        }
        if let Some(tick) = self.ledger.desync {
            self.end(Ending::Desync(tick), wire);
            // The last digest may come after the end.
            self.ending = Some(Ending::Desync(tick));
        } else if self.ledger.is_complete() {
            self.end(Ending::Played, wire);
        }
    }

    fn end(&mut self, ending: Ending, wire: &mut dyn Wire) {
        if self.ending.is_none() {
            self.ending = Some(ending);
            self.ledger.close();
            wire.send(Request::Finished);
        }
    }
}
