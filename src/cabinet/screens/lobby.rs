use std::fs::File;

use anyhow::Result;
use vectorcade_kit::{MAX_SEATS, Outcome, Pad, math};

use super::prelude::*;
use crate::{
    cabinet::{screen::Stage, session::Plan},
    input::Action,
    net::{Client, Connection, Ending, Invitation, Match, Room, Server, Visitor},
};

const PLACE: Place = Place::centred(-0.3, 0.7, 5);
const ASIDE: Place = Place::centred(0.1, 0.6, 2);

/// A room: its members between matches, and the match while there is one.
pub struct Lobby {
    client: Client,
    server: Option<Server>,
    /// At this machine.
    people: usize,
    /// For the first match, as well as the data folder.
    file: Option<File>,
    /// Ticks of the match's ending still to show; `None` once it has been shown.
    showing: Option<u32>,
    /// The match cannot be paused, but it can be left.
    is_asking: bool,
    menu: Menu,
}

#[derive(Clone, Copy)]
enum Item {
    Ready(bool),
    Colour(usize),
    Stay,
    Leave,
}

impl Lobby {
    pub fn new(client: Client, server: Option<Server>, people: usize, file: Option<File>) -> Self {
        Self {
            client,
            server,
            people,
            file,
            showing: None,
            is_asking: false,
            menu: Menu::default(),
        }
    }

    /// Opens a room for a game, on the server that the players have named or else on their own.
    pub fn host(plan: &Plan, people: usize, context: &mut Context) -> Result<Self> {
        let header = plan.header(context)?;
        let invitation =
            Invitation::new(plan.rom, &header, plan.choice.players.unwrap_or(2), u32::MAX)?;
        let (party, visitor) = (&context.party, context.party.visitor(people));
        let server =
            party.server().is_none().then(|| Server::start(Server::ANYWHERE)).transpose()?;
        let address = server.as_ref().map_or(party.server.clone(), Server::own_address);
        let room = if party.room.is_empty() {
            format!("{}'s room", visitor.names[0])
        } else {
            party.room.clone()
        };
        let client = Client::enter(
            Box::new(Connection::open(&address)),
            Visitor { room, ..visitor },
            Some(invitation),
        );
        Ok(Self::new(client, server, people, None))
    }

    fn game(&self) -> Option<&Match> {
        self.client.game.as_ref().filter(|_| self.showing.is_some())
    }

    fn rows(&self) -> Vec<Row<Item>> {
        if self.game().is_some() {
            let leave =
                if self.server.is_some() { "Leave, and end it for all" } else { "Leave the match" };
            return vec![Row::new(Item::Stay, "Back to the match"), Row::new(Item::Leave, leave)];
        }
        let mut rows = Vec::new();
        if let Some((room, own)) = self
            .client
            .room
            .as_ref()
            .and_then(|room| Some((room, room.own()?)))
            .filter(|_| self.people > 0)
        {
            let label = if self.client.game.is_some() { "Rematch" } else { "Ready" };
            rows.push(Row::new(Item::Ready(!own.is_ready), label).choice(if own.is_ready {
                "Yes"
            } else {
                "No"
            }));
            let colours = own.people.iter().enumerate().filter(|_| room.rom.info.cast.is_some());
            rows.extend(colours.map(|(index, (name, colour))| {
                Row::new(Item::Colour(index), name).choice(colour_name(room, *colour))
            }));
        }
        rows.push(Row::new(Item::Leave, "Leave the room"));
        rows
    }

    fn run_match(&mut self, context: &mut Context) {
        let is_held = self.game().is_some() && !self.is_asking;
        let roster = context.roster(self.people);
        let pads = roster
            .iter()
            .map(|sources| if is_held { context.controls.pad(sources) } else { Pad::default() });
        let has_begun = self.client.tick(&Vec::from_iter(pads));
        let Some(game) = &mut self.client.game else { return };
        if has_begun {
            for file in self
                .file
                .take()
                .into_iter()
                .chain(context.store.start_recording(&game.header).map(|it| it.1))
            {
                context.store.note(game.record_into(file));
            }
            (self.showing, self.is_asking) = (Some(0), false);
            context.controls.holds =
                self.client.room.as_ref().map_or([true; 2], |it| it.rom.info.holds);
            context.controls.spend_presses();
        }
        game.complaints()
            .into_iter()
            .for_each(|it| context.store.note::<()>(Err(it)).unwrap_or_default());
        let Some(shown) = &mut self.showing else { return };
        context.hear(game.heard().to_vec());
        if game.heard().is_empty() {
            context.music = crate::audio::Heard::Hush;
        }
        *shown += u32::from(game.ending.is_some());
        match &game.ending {
            None => return,
            Some(Ending::Played)
                if *shown < math::ticks(game.settled().machine.summary().ending) =>
            {
                return;
            }
            Some(Ending::Played) => {}
            Some(ending) => context.warn(format!("{ending}; the replay is saved")),
        }
        (self.showing, self.menu) = (None, Menu::default());
        context.controls.spend_presses();
    }

    fn draw_members(&self, room: &Room, ui: &mut Ui) {
        let metrics = ui.metrics;
        ui.panel(vec2(-1.15, -0.14), vec2(1.15, 0.94), VIOLET * 1.3);
        ui.heading(&ui.fitted(&room.name, 1.1), vec2(0.0, 0.8));
        let line = |index: usize| metrics.line(0.63, LINE, index as f32);
        let game = format!(
            "{}: {}, {}",
            room.rom.info.title,
            words(&room.header.setup.mode),
            words(&room.header.level)
        );
        ui.centred(&game, line(0), PALE * 1.3);
        let people = room
            .members
            .iter()
            .flat_map(|member| member.people.iter().map(move |person| (member, person)));
        let status = self.client.game.as_ref().map(|game| (game, game.settled().machine.status()));
        for (index, (member, (name, colour))) in people.clone().take(MAX_SEATS).enumerate() {
            let score = status.as_ref().and_then(|(game, status)| {
                let seat = game
                    .header
                    .setup
                    .seats
                    .iter()
                    .zip(&game.owners)
                    .position(|(seat, id)| *id == member.id && seat.name == *name)?;
                let has_won = status.outcome == Outcome::Won && status.winner == Some(seat);
                Some(format!(
                    "{}{}",
                    if has_won { "Won " } else { "" },
                    status.seats.get(seat)?.score
                ))
            });
            let readiness = if member.is_ready { "Ready" } else { "" }.into();
            let ink = if member.id == room.me { CYAN * 2.4 } else { PALE * 1.3 };
            let cells = [
                (-1.05, ui.fitted(name, 0.45)),
                (-0.55, colour_name(room, *colour)),
                (-0.15, score.unwrap_or_default()),
                (0.4, readiness),
                (0.75, format!("{} ms", member.ping)),
            ];
            cells.into_iter().for_each(|(x, text)| {
                ui.text(text, vec2(x, line(index + 1)), BODY, Align::Left, ink);
            });
        }
        let (wanted, watchers) = (
            room.fewest.saturating_sub(people.count()),
            room.members.iter().filter(|it| it.people.is_empty()).count(),
        );
        let waiting = if wanted > 0 {
            format!("Waiting for {wanted} more")
        } else {
            "It starts when all are ready".into()
        };
        let watching = if watchers > 0 { format!(". {watchers} watching") } else { String::new() };
        ui.centred(&(waiting + &watching), line(MAX_SEATS + 1), GOLD * 1.8);
    }

    /// Down the right-hand edge, where no game has much to say.
    fn draw_pings(&self, room: &Room, game: &Match, ui: &mut Ui) {
        let metrics = ui.metrics;
        for (index, (seat, owner)) in game.header.setup.seats.iter().zip(&game.owners).enumerate() {
            let ping = room
                .members
                .iter()
                .find(|it| it.id == *owner)
                .map_or("left".into(), |it| format!("{} ms", it.ping));
            let at = vec2(metrics.corner.x - 0.09, metrics.line(-0.45, 0.07, index as f32));
            ui.text(format!("{} {ping}", seat.name), at, 0.036, Align::Right, PALE * 0.9);
        }
        if game.pace().waited > TICKS_PER_SECOND / 2 && game.ending.is_none() {
            ui.centred("Waiting for the others", 0.55, GOLD * 2.2 * ui.throb());
        }
    }
}

impl Screen for Lobby {
    fn name(&self) -> &'static str {
        if self.game().is_some() { "Playing online" } else { "Room" }
    }

    fn pace(&self) -> Pace {
        if self.game().is_some() && !self.is_asking { Pace::Playing } else { Pace::Menu }
    }

    fn shade(&self) -> f32 {
        if self.pace() == Pace::Playing { 0.0 } else { 0.55 }
    }

    fn stage(&self) -> Option<Stage<'_>> {
        let (game, room) = self.client.game.as_ref().zip(self.client.room.as_ref())?;
        let stage = Stage::new(&game.timeline, room.rom.info.aspect, true);
        Some(if let Some(fraction) = game.held_at {
            Stage { fraction, speed: 0.0, ..stage }
        } else {
            stage
        })
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        let was_playing = self.game().is_some();
        self.run_match(context);
        if let Some(trouble) = self.client.trouble.clone().filter(|_| self.game().is_none()) {
            if !was_playing {
                context.warn(trouble);
            }
            return Go::Back;
        }
        let controls = &context.controls;
        let asked = controls.key_pressed("escape")
            || controls.key_pressed("p")
            || controls.pressed(Action::Start);
        if was_playing != self.game().is_some() {
            return Go::Stay;
        } else if was_playing && (!self.is_asking || asked || context.nav.back) {
            (self.is_asking, self.menu) = (!self.is_asking && asked, Menu::default());
            return Go::Stay;
        }
        match self.menu.tick(context, if was_playing { &ASIDE } else { &PLACE }, &self.rows()) {
            Some((Item::Ready(is_ready), _)) => self.client.set_ready(is_ready),
            Some((Item::Colour(person), step)) => {
                if let Some(colour) =
                    self.client.room.as_ref().and_then(|room| next_colour(room, person, step))
                {
                    self.client.wear(person, colour);
                }
            }
            Some((Item::Stay, _)) => self.is_asking = false,
            Some((Item::Leave, _)) => return Go::Back,
            None => {}
        }
        Go::Stay
    }

    fn draw(&self, _: &Context, ui: &mut Ui) {
        match (&self.client.room, self.game()) {
            (Some(_), Some(_)) if self.is_asking => {
                return self.menu.draw(ui, &ASIDE, "", &self.rows());
            }
            (Some(room), Some(game)) => return self.draw_pings(room, game, ui),
            (Some(room), None) => self.draw_members(room, ui),
            (None, _) => ui.centred("Connecting", 0.2, GOLD * 2.0 * ui.throb()),
        }
        self.menu.draw(ui, &PLACE, "", &self.rows());
    }
}

fn colour_name(room: &Room, colour: u8) -> String {
    room.rom
        .info
        .cast
        .and_then(|cast| Some(words(cast.get(usize::from(colour))?.colour)))
        .unwrap_or_default()
}

/// The nearest that nobody has.
fn next_colour(room: &Room, person: usize, step: i32) -> Option<u8> {
    let own = usize::from(room.own()?.people.get(person)?.1);
    let mut onward = (1..MAX_SEATS as i32).map(|steps| cycled(own, step * steps, MAX_SEATS) as u8);
    onward.find(|&colour| room.members.iter().flat_map(|it| &it.people).all(|it| it.1 != colour))
}
