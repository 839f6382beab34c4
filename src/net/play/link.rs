//! What stands between ggrs and the network.
//!
//! ggrs believes whatever it is sent, and would send each peer its own copy of the same pads. So
//! none of its messages cross the network. Its compressed pads go out once, in a [`Packet`] for all
//! peers, and what it is given back is built here from parts that have been checked.

use std::{cell::RefCell, rc::Rc};

use ggrs::{Frame, NULL_FRAME, NonBlockingSocket};
use serde::{Deserialize, Serialize};

use super::pads::PackedPad;
use crate::net::protocol::{Id, decode, encode};

/// No honest peer's pads or receipts are this many frames from ours, and ggrs has room for 128.
const HORIZON: Frame = 56;

/// ggrs 0.13's `Message`, whose fields are private, laid out alike: a magic number and a body.
#[derive(Serialize, Deserialize)]
struct Mirror(u16, Body);

#[derive(Serialize, Deserialize)]
enum Body {
    SyncRequest(u32),
    SyncReply(u32),
    Input {
        connections: Vec<(bool, Frame)>,
        disconnect: bool,
        start: Frame,
        receipt: Frame,
        pads: Vec<u8>,
    },
    InputAck(Frame),
}

#[derive(Serialize, Deserialize)]
struct Packet {
    epoch: u8,
    /// For each peer: the last of its frames that has arrived, and how far we have run past it.
    receipts: Vec<(Id, Frame, i8)>,
    /// Every frame from the first that some peer has not receipted.
    start: Frame,
    pads: Vec<u8>,
}

struct Peer {
    id: Id,
    people: usize,
    received: Frame,
    unreceipted: (Frame, Vec<u8>),
    /// How far it has run past the last that it had from us.
    lead: i8,
}

pub struct Link {
    epoch: u8,
    me: Id,
    people: usize,
    peers: Vec<Peer>,
    inbox: Vec<(Id, ggrs::Message)>,
}

impl Link {
    /// `owners` has the client of each person playing.
    pub fn new(epoch: u8, me: Id, owners: &[Id]) -> Self {
        let peers = owners.chunk_by(Id::eq).filter(|seats| seats[0] != me).map(|seats| Peer {
            id: seats[0],
            people: seats.len(),
            received: NULL_FRAME,
            unreceipted: Default::default(),
            lead: 0,
        });
        Self { epoch, me, people: owners.len(), peers: peers.collect(), inbox: Vec::new() }
    }

    pub fn packet(&self, frame: Frame) -> Vec<u8> {
        let (start, pads) = self.oldest().cloned().unwrap_or_default();
        let receipts = self
            .peers
            .iter()
            .map(|peer| (peer.id, peer.received, (frame - peer.received).clamp(-99, 99) as i8));
        encode(&Packet { epoch: self.epoch, receipts: receipts.collect(), start, pads })
    }

    /// Hands a peer's packet to ggrs if it is sound.
    pub fn take(&mut self, from: Id, bytes: &[u8], frame: Frame) -> Option<()> {
        let Packet { receipts, start, pads, .. } =
            decode(bytes).filter(|it: &Packet| it.epoch == self.epoch)?;
        let peer = self.peers.iter_mut().find(|peer| peer.id == from)?;
        let &(_, receipt, lead) = receipts.iter().find(|it| it.0 == self.me)?;
        let frames = count_frames(&pads, peer.people * PackedPad::SIZE)?;
        let is_near = |other: Frame| (frame - HORIZON..=frame + HORIZON).contains(&other);
        ((0..=peer.received + 1).contains(&start) && is_near(start + frames) && is_near(receipt))
            .then_some(())?;
        peer.lead = lead;
        // Who has left is the server's to say.
        let connections = vec![(false, NULL_FRAME); self.people];
        self.deliver(from, Body::Input { connections, disconnect: false, start, receipt, pads });
        Some(())
    }

    /// How many frames we are ahead of the slowest peer. The time in flight is in both leads, and
    /// cancels.
    pub fn advantage(&self, frame: Frame) -> f32 {
        self.peers
            .iter()
            .map(|peer| frame - peer.received - Frame::from(peer.lead))
            .max()
            .unwrap_or(0) as f32
            / 2.0
    }

    /// How many of our frames are on their way to the furthest peer, or being receipted.
    pub fn round_trip(&self, newest: Frame) -> Frame {
        self.oldest().map_or(0, |oldest| newest - oldest.0)
    }

    fn oldest(&self) -> Option<&(Frame, Vec<u8>)> {
        self.peers.iter().map(|peer| &peer.unreceipted).min_by_key(|it| it.0)
    }

    fn deliver(&mut self, from: Id, body: Body) {
        self.inbox
            .push((from, decode(&encode(&Mirror(1, body))).expect("the mirror matches ggrs")));
    }
}

/// ggrs's end of a link.
pub struct Socket(pub Rc<RefCell<Link>>);

impl NonBlockingSocket<Id> for Socket {
    fn send_to(&mut self, message: &ggrs::Message, to: &Id) {
        let link = &mut *self.0.borrow_mut();
        let Some(peer) = link.peers.iter_mut().find(|peer| peer.id == *to) else { return };
        match decode(&encode(message)).map(|Mirror(_, body)| body) {
            // The server has already introduced everyone, so the handshake is answered here.
            Some(Body::SyncRequest(number)) => link.deliver(*to, Body::SyncReply(number)),
            Some(Body::Input { start, pads, .. }) => peer.unreceipted = (start, pads),
            Some(Body::InputAck(frame)) => peer.received = frame,
            _ => {}
        }
    }

    fn receive_all_messages(&mut self) -> Vec<(Id, ggrs::Message)> {
        std::mem::take(&mut self.0.borrow_mut().inbox)
    }
}

/// How many frames of `size` bytes are in ggrs's run-length code, if that is just what is in it.
/// Its own decoder reads past a cut varint, and allocates any length that it is told.
fn count_frames(mut code: &[u8], size: usize) -> Option<Frame> {
    let (stride, mut plain) = (size + 2, Vec::new());
    while !code.is_empty() {
        let (run, rest) = postcard::take_from_bytes::<u16>(code).ok()?;
        let length = usize::from(run >> (1 + (run & 1)));
        (plain.len() + length <= 2 * HORIZON as usize * stride).then_some(())?;
        let (literal, rest) = rest.split_at_checked(if run & 1 == 0 { length } else { 0 })?;
        plain.extend(literal);
        plain.resize(plain.len() + length - literal.len(), if run & 2 == 0 { 0 } else { 0xff });
        code = rest;
    }
    let is_whole = |frame: &[u8]| frame.len() == stride && frame[..2] == [size as u8, 0];
    plain.chunks(stride).all(is_whole).then_some((plain.len() / stride) as Frame)
}
