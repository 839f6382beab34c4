//! What `host` and `join` share: going into a room, in the cabinet or with no picture.

use std::{
    fs::File,
    time::{Duration, Instant},
};

use anyhow::{Result, ensure};
use vectorcade_kit::{Input, Seat, Skill, TICKS_PER_SECOND};

use super::{Exit, options::Global, print_json, screen::Screen};
use crate::{
    host::message::warn,
    machine::Machine,
    net::{Client, Connection, Ending, Invitation, Server, Visitor},
    store::Store,
};

pub const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);

/// Who goes in.
#[derive(clap::Args)]
pub struct Attendance {
    /// Your name, or one for each person at this machine
    #[arg(long, value_name = "NAME,...", value_delimiter = ',')]
    name: Vec<String>,
    /// The room's password
    #[arg(long, default_value = "", hide_default_value = true)]
    password: String,
    /// Let a bot play your seat
    #[arg(long, requires = "headless")]
    bot: bool,
    /// Play one match with no picture, and print the result
    #[arg(long)]
    headless: bool,
    /// Stop after this many ticks, at 60 a second
    #[arg(long, value_name = "N", requires = "headless", default_value_t = u32::MAX, hide_default_value = true)]
    pub ticks: u32,
}

/// Where they go.
pub struct Venue {
    pub address: String,
    pub room: String,
    pub invitation: Option<Invitation>,
    /// This machine's own, which lasts as long as the visit.
    pub server: Option<Server>,
    pub is_watching: bool,
}

impl Attendance {
    pub fn attend(
        &self,
        global: &Global,
        recording: impl FnOnce() -> Result<Option<File>>,
        venue: impl FnOnce() -> Result<Venue>,
    ) -> Result<Exit> {
        let mut names = Vec::from_iter(self.name.iter().map(|name| name.trim().to_owned()));
        for name in &names {
            ensure!(
                Seat::is_name(name),
                "`{name:.40}` is not a name of up to {} letters and digits",
                Seat::LONGEST_NAME
            );
        }
        let screen = (!self.headless).then(|| Screen::find(global)).transpose()?;
        let Venue { address, room, invitation, server, is_watching } = venue()?;
        if names.is_empty() && !is_watching {
            names.push(if invitation.is_some() { "Host" } else { "Guest" }.into());
        }
        let (people, file) = (names.len(), recording()?);
        let visitor = Visitor { room, password: self.password.clone(), names };
        let client = Client::enter(Box::new(Connection::open(&address)), visitor, invitation);
        let Some(screen) = screen else {
            let exit = self.play_unseen(client, file, global);
            // The last notices are still on their way to the guests.
            server.iter().for_each(|_| std::thread::sleep(20 * TICK));
            return exit;
        };
        let mut cabinet = screen.cabinet(global)?;
        cabinet.visit(client, server, people, file);
        screen.show(cabinet, global)
    }

    fn play_unseen(
        &self,
        mut client: Client,
        mut file: Option<File>,
        global: &Global,
    ) -> Result<Exit> {
        let (mut pilot, mut own_seats) = (None::<Box<dyn Machine>>, Vec::new());
        let (mut due, mut store) = (Instant::now(), Store::open(global.folders()?));
        client.set_ready(true);
        loop {
            let mut input = Input::default();
            if let Some((pilot, game)) = pilot.as_mut().zip(client.game.as_ref()) {
                pilot.follow(&*game.timeline.machine);
                pilot.ask_bots(&mut input);
            }
            let has_begun = client
                .tick(&Vec::from_iter(own_seats.iter().map(|&seat: &usize| input.pads[seat])));
            if let Some((game, room)) =
                client.game.as_mut().zip(client.room.as_ref()).filter(|_| has_begun)
            {
                if let Some(file) =
                    file.take().or_else(|| Some(store.start_recording(&game.header)?.1))
                {
                    game.record_into(file)?;
                }
                own_seats
                    .extend((0..game.owners.len()).filter(|&seat| game.owners[seat] == room.me));
                let mut machine = game.header.start(room.rom)?.machine;
                own_seats.iter().for_each(|&seat| {
                    machine.seat_bot(seat, Skill::Expert, game.header.setup.seed);
                });
                pilot = self.bot.then_some(machine);
            }
            match &client.game {
                None => ensure!(client.trouble.is_none(), "{}", client.trouble.unwrap_or_default()),
                Some(game)
                    if game.ending.is_some()
                        && (!client.is_match_on || client.trouble.is_some()) =>
                {
                    break;
                }
                Some(game) if game.ending.is_none() && game.settled().tick() >= self.ticks => break,
                Some(_) => {}
            }
            due = (due + TICK).max(Instant::now() - 6 * TICK);
            std::thread::sleep(due.saturating_duration_since(Instant::now()));
        }

        let mut game = client.game.take().expect("the loop ends in a match");
        game.complaints().into_iter().for_each(warn);
        store.complaints.iter().for_each(warn);
        print_json(&game.header.report(game.settled()))?;
        if global.stats {
            warn(format_args!("{:?}", game.pace()));
        }
        let fault = game.ending.iter().find(|&ending| *ending != Ending::Played);
        Ok(fault
            .inspect(|fault| warn(format_args!("{fault}; the replay is saved up to there")))
            .map_or(Exit::Success, |_| Exit::CheckFailed))
    }
}
