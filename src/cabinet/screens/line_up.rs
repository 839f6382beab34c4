use vectorcade_kit::{MAX_SEATS, Mode, Seat};

use super::prelude::*;
use crate::{
    cabinet::speller::{NAMES, Speller},
    lineup,
    machine::Rom,
};

const PLACE: Place = Place::centred(0.56, 1.05, 11);

/// Each seat's name, colour and team.
pub struct LineUp {
    rom: &'static Rom,
    mode: &'static Mode,
    seats: Vec<Seat>,
    /// The seat whose name is being entered.
    naming: Option<(usize, Speller)>,
    menu: Menu,
}

#[derive(Clone, Copy)]
enum Item {
    Name(usize),
    Colour(usize),
    Team(usize),
    Back,
}

impl LineUp {
    pub fn new(rom: &'static Rom, mode: &'static Mode, seats: Vec<Seat>) -> Self {
        Self { rom, mode, seats, naming: None, menu: Menu::default() }
    }

    fn rows(&self, context: &Context) -> Vec<Row<Item>> {
        let mut rows = Vec::new();
        for (index, seat) in self.seats.iter().enumerate() {
            let who =
                format!("{} {}", if seat.bot.is_some() { "Bot" } else { "Player" }, index + 1);
            if let Some(cast) = self.rom.info.cast.filter(|_| seat.bot.is_none()) {
                let name = match context.party.names[index].as_str() {
                    "" => format!("P{}", index + 1),
                    name => name.into(),
                };
                let colour = words(cast[usize::from(seat.colour)].colour);
                rows.push(Row::new(Item::Name(index), format!("{who}'s name")).note(name));
                rows.push(Row::new(Item::Colour(index), format!("{who}'s colour")).choice(colour));
            }
            if self.mode.teams {
                let team = (seat.team + 1).to_string();
                rows.push(Row::new(Item::Team(index), format!("{who}'s team")).choice(team));
            }
        }
        rows.push(Row::new(Item::Back, "Back"));
        rows
    }
}

impl Screen for LineUp {
    fn name(&self) -> &'static str {
        "Line-up"
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        if let Some((index, speller)) = &mut self.naming {
            if speller.edit(context) {
                context.party.names[*index] = speller.text();
                context.beep("choose");
                self.naming = None;
            }
            return Go::Stay;
        }
        match self.menu.tick(context, &PLACE, &self.rows(context)) {
            Some((Item::Name(index), _)) => {
                self.naming = Some((index, Speller::new(Seat::LONGEST_NAME, "", NAMES)));
            }
            Some((Item::Colour(index), step)) => {
                let colour = cycled(self.seats[index].colour.into(), step, MAX_SEATS);
                lineup::wear(&mut self.seats, index, colour as u8);
                context.party.colours = self.seats.iter().map(|seat| seat.colour).collect();
            }
            Some((Item::Team(index), step)) => {
                // A move that would leave nobody to play against is passed over.
                let seats = &mut self.seats;
                loop {
                    seats[index].team = cycled(seats[index].team.into(), step, MAX_SEATS) as u8;
                    if seats.iter().any(|seat| seat.team != seats[index].team) {
                        break;
                    }
                }
                context.party.teams = seats.iter().map(|seat| seat.team).collect();
            }
            Some((Item::Back, _)) => return Go::Back,
            None => {}
        }
        Go::Stay
    }

    fn draw(&self, context: &Context, ui: &mut Ui) {
        let Some((index, speller)) = &self.naming else {
            return self.menu.draw(ui, &PLACE, "Who is who", &self.rows(context));
        };
        ui.panel(vec2(-0.95, -0.62), vec2(0.95, 0.66), VIOLET * 1.3);
        ui.heading(&format!("Player {}", index + 1), vec2(0.0, 0.51));
        speller.draw(context, ui);
    }
}
