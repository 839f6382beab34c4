use super::{prelude::*, replays::watch};
use crate::store::{Entry, TABLE_LENGTH};

const PLACE: Place = Place::centred(0.55, 1.15, TABLE_LENGTH + 2);

/// The score tables. Choosing a score plays its replay.
pub struct Scores {
    tables: Vec<String>,
    shown: usize,
    menu: Menu,
}

#[derive(Clone)]
enum Item {
    Table,
    Watch(Option<String>),
    Back,
}

impl Scores {
    /// Opens at `table`, even if it is empty.
    pub fn new(context: &Context, table: Option<String>) -> Self {
        let mut tables =
            Vec::from_iter(context.store.scores().tables.keys().cloned().chain(table.clone()));
        tables.sort();
        tables.dedup();
        let shown = tables.iter().position(|key| Some(key) == table.as_ref()).unwrap_or(0);
        Self { tables, shown, menu: Menu::default() }
    }

    fn rows(&self, context: &Context) -> Vec<Row<Item>> {
        let mut rows = Vec::new();
        if let Some(key) = self.tables.get(self.shown) {
            rows.push(Row::new(Item::Table, table_title(key)).choice(format!(
                "{} of {}",
                self.shown + 1,
                self.tables.len()
            )));
            rows.extend(context.store.scores().table(key).iter().enumerate().map(
                |(place, entry)| {
                    let [who, what] = entry_text(place, entry);
                    Row::new(Item::Watch(entry.replay.clone()), who).note(what)
                },
            ));
        }
        rows.push(Row::new(Item::Back, "Back").note(if rows.len() > 1 {
            ""
        } else {
            "No scores yet"
        }));
        rows
    }
}

/// Mode, level and the rest, from a table's key.
pub fn table_title(key: &str) -> String {
    let parts = key.split('/').skip(1).map(|part| words(part.split('#').next().unwrap_or(part)));
    parts.collect::<Vec<_>>().join(", ")
}

/// Place and name, and score and time.
pub fn entry_text(place: usize, entry: &Entry) -> [String; 2] {
    [
        format!("{:02}  {}", place + 1, entry.name),
        format!("{}   {}", entry.score, time(entry.ticks)),
    ]
}

impl Screen for Scores {
    fn name(&self) -> &'static str {
        "Scores"
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        match self.menu.tick(context, &PLACE, &self.rows(context)) {
            Some((Item::Table, step)) => self.shown = cycled(self.shown, step, self.tables.len()),
            Some((Item::Watch(replay), _)) => {
                return watch(replay.and_then(|name| context.store.replays.find(&name)), context);
            }
            Some((Item::Back, _)) => return Go::Back,
            None => {}
        }
        Go::Stay
    }

    fn draw(&self, context: &Context, ui: &mut Ui) {
        let rom = self
            .tables
            .get(self.shown)
            .and_then(|key| crate::roms::find(key.split('/').next()?).ok());
        self.menu.draw(ui, &PLACE, rom.map_or("Scores", |rom| rom.info.title), &self.rows(context));
    }
}
