use vectorcade_kit::Seat;

use super::{picker::Picker, prelude::*, rooms::Rooms};
use crate::cabinet::speller::{NAMES, Speller, TEXT};

const PLACE: Place = Place::centred(0.56, 1.05, 10);
const MOST_HERE: usize = 3;

/// Who is at this machine and where they want to play. Nothing is contacted from here.
#[derive(Default)]
pub struct Online {
    /// Beyond the first.
    companions: usize,
    editing: Option<(Field, Speller)>,
    menu: Menu,
}

#[derive(Clone, Copy)]
enum Field {
    Name(usize),
    Server,
    Room,
    Password,
}

#[derive(Clone, Copy)]
enum Item {
    Find,
    Host,
    People,
    Edit(Field),
    Back,
}

impl Field {
    fn text(self, context: &mut Context) -> &mut String {
        let party = &mut context.party;
        match self {
            Self::Name(index) => &mut party.names[index],
            Self::Server => &mut party.server,
            Self::Room => &mut party.room,
            Self::Password => &mut party.password,
        }
    }

    fn label(self) -> String {
        match self {
            Self::Name(0) => "Your name".into(),
            Self::Name(index) => format!("Player {}'s name", index + 1),
            Self::Server => "Server".into(),
            Self::Room => "Room".into(),
            Self::Password => "Password".into(),
        }
    }
}

impl Online {
    fn rows(&self, context: &Context) -> Vec<Row<Item>> {
        let party = &context.party;
        let field = |field: Field, text: &str, blank: &str| {
            Row::new(Item::Edit(field), field.label()).note(if text.is_empty() {
                blank
            } else {
                text
            })
        };
        let names = party.visitor(self.companions + 1).names.into_iter().enumerate();
        let ways_in = [
            Row::new(Item::Find, "Find a room"),
            Row::new(Item::Host, "Host a room"),
            Row::new(Item::People, "Players here").choice((self.companions + 1).to_string()),
        ];
        let place = [
            field(Field::Server, &party.server, "This network"),
            field(Field::Room, &party.room, "Any"),
            field(Field::Password, &"*".repeat(party.password.len()), "None"),
            Row::new(Item::Back, "Back"),
        ];
        ways_in
            .into_iter()
            .chain(names.map(|(index, name)| field(Field::Name(index), &name, "")))
            .chain(place)
            .collect()
    }
}

impl Screen for Online {
    fn name(&self) -> &'static str {
        "Online"
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        context.demo = None;
        if let Some((field, speller)) = &mut self.editing {
            if speller.edit(context) {
                *field.text(context) = speller.text();
                context.beep("choose");
                self.editing = None;
            }
            return Go::Stay;
        }
        match self.menu.tick(context, &PLACE, &self.rows(context)) {
            Some((Item::Find, _)) => return Rooms::open(self.companions + 1, context),
            Some((Item::Host, _)) => {
                return Go::push(Picker::to_host(self.companions + 1, context));
            }
            Some((Item::People, step)) => {
                self.companions = cycled(self.companions, step, MOST_HERE);
            }
            Some((Item::Edit(field), _)) => {
                let (length, alphabet) = match field {
                    Field::Name(_) => (Seat::LONGEST_NAME, NAMES),
                    Field::Server => (40, TEXT),
                    Field::Room | Field::Password => (20, TEXT),
                };
                self.editing = Some((field, Speller::new(length, "", alphabet)));
            }
            Some((Item::Back, _)) => return Go::Back,
            None => {}
        }
        Go::Stay
    }

    fn draw(&self, context: &Context, ui: &mut Ui) {
        let Some((field, speller)) = &self.editing else {
            return self.menu.draw(ui, &PLACE, "Online", &self.rows(context));
        };
        ui.panel(vec2(-0.95, -0.62), vec2(0.95, 0.66), VIOLET * 1.3);
        ui.heading(&field.label(), vec2(0.0, 0.51));
        speller.draw(context, ui);
    }
}
