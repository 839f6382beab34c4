use super::{lobby::Lobby, prelude::*};
use crate::net::{Client, Connection, Finder, Visitor};

const PLACE: Place = Place::centred(0.56, 1.2, 9);

/// The rooms on a server, or on the local network.
pub struct Rooms {
    finder: Finder,
    people: usize,
    is_watching: bool,
    menu: Menu,
}

#[derive(Clone)]
enum Item {
    /// The server's address, and the room's name.
    Join(String, String),
    Role,
    Back,
}

impl Rooms {
    pub fn open(people: usize, context: &mut Context) -> Go {
        let finder = Finder::new(context.party.server(), &context.party.room);
        context.or_warn(finder).map_or(Go::Stay, |finder| {
            Go::push(Self { finder, people, is_watching: false, menu: Menu::default() })
        })
    }

    fn rows(&self) -> Vec<Row<Item>> {
        let rooms = self.finder.rooms().map(|(address, room)| {
            let state = [(room.is_locked, " locked"), (room.is_playing, " playing")]
                .map(|(is, word)| if is { word } else { "" });
            let note = format!("{}/{}{} {}", room.people, room.seats, state.concat(), room.game);
            Row::new(Item::Join(address.into(), room.name.clone()), &room.name).note(note)
        });
        let role =
            Row::new(Item::Role, "Join to").choice(if self.is_watching { "Watch" } else { "Play" });
        rooms.chain([role, Row::new(Item::Back, "Back")]).collect()
    }
}

impl Screen for Rooms {
    fn name(&self) -> &'static str {
        "Rooms"
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        self.finder.tick();
        if let Some(trouble) = self.finder.trouble.take() {
            context.warn(trouble);
            return Go::Back;
        }
        match self.menu.tick(context, &PLACE, &self.rows()) {
            Some((Item::Join(address, room), _)) => {
                let people = if self.is_watching { 0 } else { self.people };
                let visitor = Visitor { room, ..context.party.visitor(people) };
                let client = Client::enter(Box::new(Connection::open(&address)), visitor, None);
                return Go::swap(Lobby::new(client, None, people, None));
            }
            Some((Item::Role, _)) => self.is_watching ^= true,
            Some((Item::Back, _)) => return Go::Back,
            None => {}
        }
        Go::Stay
    }

    fn draw(&self, context: &Context, ui: &mut Ui) {
        self.menu.draw(ui, &PLACE, "Rooms", &self.rows());
        if self.finder.rooms().next().is_none() {
            let place = context.party.server().unwrap_or("this network");
            ui.centred(&format!("Looking on {place}"), 0.1, GOLD * 2.0 * ui.throb());
        }
    }
}
