//! A place in a room: who is there, and each match as it comes.

use anyhow::{Context, Result, ensure};
use vectorcade_kit::{Pad, Seat, Setup, Skill};

use super::{
    Ending, Match, Wire,
    protocol::{Entry, Id, LARGEST_MESSAGE, Member, Notice, Offer, Request, encode},
};
use crate::{
    machine::Rom,
    replay::Header,
    roms::{self, ROMS},
};

/// Who is coming in, and where.
#[derive(Clone, Debug, Default)]
pub struct Visitor {
    /// The room's name.
    pub room: String,
    /// Empty for none.
    pub password: String,
    /// The people at this machine; none, to watch.
    pub names: Vec<String>,
}

/// A game for a room to play.
pub struct Invitation(Offer);

impl Invitation {
    /// For the game that `header` begins, once there are `fewest` people. More may come while the
    /// mode has seats, and take them from its bots. No match lasts more than `ticks`.
    pub fn new(rom: &Rom, header: &Header, fewest: usize, ticks: u32) -> Result<Self> {
        let mode = rom.mode(Some(&header.setup.mode))?;
        let most = *mode.players.end();
        ensure!(most > 1, "{} is for one player in mode {}", rom.info.title, mode.name);
        ensure!((1..=most).contains(&fewest), "{} takes 1 to {most} players", mode.name);
        header.start(rom)?;
        let header = serde_json::to_string(header)?;
        ensure!(
            header.len() + 1024 <= LARGEST_MESSAGE,
            "online, a level and its tuning can be at most {} kB",
            LARGEST_MESSAGE / 1024 - 1
        );
        let game = format!("{}: {}", rom.info.title, mode.name);
        Ok(Self(Offer { game, fewest: fewest as u8, most: most as u8, ticks, header }))
    }
}

/// What is known of a room once inside.
pub struct Room {
    /// As its host spelt it.
    pub name: String,
    /// The game.
    pub rom: &'static Rom,
    /// Its level and mode, before anyone is seated.
    pub header: Header,
    /// How many people it waits for.
    pub fewest: usize,
    /// Everyone here, in order of seat.
    pub members: Vec<Member>,
    /// Which of them is this client.
    pub me: Id,
    ticks: u32,
}

/// One machine's part in a room.
pub struct Client {
    /// Once the server has let it in, and the level has loaded.
    pub room: Option<Room>,
    /// The match being played, or the last one.
    pub game: Option<Match>,
    /// Why it is no longer in the room.
    pub trouble: Option<String>,
    /// Whether anyone is still playing the match.
    pub is_match_on: bool,
    wire: Box<dyn Wire>,
}

impl Client {
    /// Joins a room, or opens it with an invitation.
    pub fn enter(
        mut wire: Box<dyn Wire>,
        visitor: Visitor,
        invitation: Option<Invitation>,
    ) -> Self {
        let Visitor { room, password, names } = visitor;
        wire.send(Request::Enter(
            Entry { edition: edition(), room, password, names },
            invitation.map(|it| it.0),
        ));
        Self { room: None, game: None, trouble: None, is_match_on: false, wire }
    }

    /// A match starts when everyone is.
    pub fn set_ready(&mut self, is_ready: bool) {
        self.wire.send(Request::Ready(is_ready));
    }

    /// Asks for a colour for one of the people here.
    pub fn wear(&mut self, person: usize, colour: u8) {
        self.wire.send(Request::Wear(person as u8, colour));
    }

    /// Takes what has arrived, and plays a tick with a pad for each person here. It returns true
    /// when a match has just been made, which is the time to give it somewhere to record.
    pub fn tick(&mut self, pads: &[Pad]) -> bool {
        while let Some(notice) = self.wire.receive().filter(|_| self.trouble.is_none()) {
            let is_start = matches!(notice, Notice::Start(..));
            match self.take(notice) {
                Ok(()) if is_start => return true,
                Ok(()) => {}
                Err(error) => self.trouble = Some(format!("{error:#}")),
            }
        }
        if let Some(game) = &mut self.game {
            if let Some(trouble) = &self.trouble {
                game.interrupt(Ending::Cut(trouble.clone()), &mut *self.wire);
            }
            game.tick(pads, &mut *self.wire);
        }
        false
    }

    fn take(&mut self, notice: Notice) -> Result<()> {
        match (notice, &mut self.room) {
            (Notice::Closed(reason), _) => anyhow::bail!(reason),
            (Notice::Welcome(me, name, offer), None) => {
                let header: Header = serde_json::from_str(&offer.header)
                    .context("the host's game cannot be read")?;
                let rom = roms::find(&header.rom)?;
                let ours = Header::new(
                    rom,
                    &header.level,
                    header.content.level.clone(),
                    header.setup.clone(),
                );
                ensure!(header == ours, "the host's {} is not the same as yours", rom.info.title);
                header.start(rom).context("the host's level does not load")?;
                let (fewest, ticks) = (offer.fewest.into(), offer.ticks);
                self.room =
                    Some(Room { name, rom, header, fewest, members: Vec::new(), me, ticks });
            }
            (Notice::Roster(members), Some(room)) => room.members = members,
            (Notice::Start(number, epoch, members), Some(room)) => {
                let header = room.seat(number, &members)?;
                // The old one goes first, so that its recording is whole whatever happens.
                self.game = None;
                self.game =
                    Some(Match::new(room.rom, header, &members, room.me, epoch, room.ticks)?);
                self.is_match_on = true;
            }
            (notice, _) => {
                self.is_match_on &= notice != Notice::Over;
                if let Some(game) = &mut self.game {
                    game.take(notice, &mut *self.wire);
                }
            }
        }
        Ok(())
    }
}

impl Room {
    /// This client's own entry.
    pub fn own(&self) -> Option<&Member> {
        self.members.iter().find(|member| member.id == self.me)
    }

    /// People take the first seats, and bots those that the host's game had beyond them.
    fn seat(&self, number: u32, members: &[Member]) -> Result<Header> {
        let (offered, mode) = (&self.header.setup, self.rom.mode(Some(&self.header.setup.mode))?);
        let people = members.iter().flat_map(|member| &member.people);
        let mut seats = Vec::from_iter(people.enumerate().map(|(index, (name, colour))| Seat {
            name: name.clone(),
            colour: *colour,
            ..Seat::numbered(index, None)
        }));
        for index in seats.len()..offered.seats.len() {
            let mut bot =
                Seat::numbered(index, Some(offered.seats[index].bot.unwrap_or(Skill::Casual)));
            bot.colour =
                (0..).find(|&colour| seats.iter().all(|it| it.colour != colour)).unwrap_or(0);
            if let Some(character) =
                self.rom.info.cast.as_ref().and_then(|cast| cast.get(usize::from(bot.colour)))
            {
                bot.name = character.name.into();
            }
            seats.push(bot);
        }
        let mut setup = Setup::new(mode, offered.seed.wrapping_add(number.into()), seats);
        if mode.teams && setup.seats.len() == offered.seats.len() {
            setup.seats.iter_mut().zip(&offered.seats).for_each(|(seat, it)| seat.team = it.team);
        }
        setup.switches.clone_from(&offered.switches);
        Ok(Header { setup, ..self.header.clone() })
    }
}

/// The release, and a hash of every game's rules and tuning.
fn edition() -> String {
    let content =
        Vec::from_iter(ROMS.iter().map(|rom| (rom.info.id, rom.info.rules, rom.info.tuning)));
    format!(
        "{} (content {:08x})",
        env!("CARGO_PKG_VERSION"),
        xxhash_rust::xxh3::xxh3_64(&encode(&content)) as u32
    )
}
