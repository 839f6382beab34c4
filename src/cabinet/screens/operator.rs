use super::{input_test::InputTest, options::Options, prelude::*};
use crate::{machine::Rom, roms::ROMS};

const PLACE: Place = Place::centred(0.58, 1.1, 12);
const DEAREST: usize = 9;

/// The owner's menu, behind the Tab key.
#[derive(Default)]
pub struct Operator {
    menu: Menu,
}

#[derive(Clone, Copy)]
enum Item {
    FreePlay,
    Price,
    Credits,
    Takings,
    Game(&'static Rom),
    LockQuit,
    LockOptions,
    Rotate,
    Options,
    Test,
    Quit,
    Back,
}

impl Operator {
    pub const NAME: &str = "Operator";
}

fn rows(context: &Context) -> Vec<Row<Item>> {
    let (cabinet, progress) = (&context.store.settings().cabinet, context.store.progress());
    let game = |rom: &'static Rom| {
        let plays = progress.plays.get(rom.info.id).copied().unwrap_or(0);
        let is_hidden = cabinet.hidden_games.iter().any(|id| id.eq_ignore_ascii_case(rom.info.id));
        Row::new(Item::Game(rom), format!("{}, {plays} plays", rom.info.title))
            .choice(if is_hidden { "Hidden" } else { "Shown" })
    };
    let mut rows = vec![
        Row::new(Item::FreePlay, "Free play").switch(cabinet.free_play),
        Row::new(Item::Price, "Coins for a credit").choice(cabinet.coins_per_credit.to_string()),
        Row::new(Item::Credits, "Credits")
            .choice((progress.coins / cabinet.coins_per_credit).to_string()),
        Row::new(Item::Takings, "Coins taken").note(progress.coins_taken.to_string()),
    ];
    rows.extend(ROMS.iter().map(game));
    rows.extend([
        Row::new(Item::LockQuit, "Lock quit").switch(cabinet.lock_quit),
        Row::new(Item::LockOptions, "Lock options").switch(cabinet.lock_options),
        Row::new(Item::Rotate, "Rotation").choice(u16::from(context.rotation).to_string()),
        Row::new(Item::Options, "Picture, sound and controls"),
        Row::new(Item::Test, "Input test"),
        Row::new(Item::Quit, "Quit"),
        Row::new(Item::Back, "Back"),
    ]);
    rows
}

impl Screen for Operator {
    fn name(&self) -> &'static str {
        Self::NAME
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        let Some((item, step)) = self.menu.tick(context, &PLACE, &rows(context)) else {
            return Go::Stay;
        };
        let price = context.store.settings().cabinet.coins_per_credit;
        match item {
            Item::FreePlay => {
                context.change_settings(|settings| settings.cabinet.free_play ^= true);
            }
            Item::Price => {
                context.change_settings(|settings| {
                    settings.cabinet.coins_per_credit =
                        1 + cycled(price as usize - 1, step, DEAREST) as u32;
                });
            }
            Item::Credits => context.store.change_progress(move |progress| {
                progress.coins = progress.coins.saturating_add_signed(step * price as i32);
            }),
            Item::Takings => {}
            Item::Game(rom) => context.change_settings(|settings| {
                let hidden = &mut settings.cabinet.hidden_games;
                match hidden.iter().position(|id| id.eq_ignore_ascii_case(rom.info.id)) {
                    Some(index) => _ = hidden.remove(index),
                    None => hidden.push(rom.info.id.into()),
                }
            }),
            Item::LockQuit => {
                context.change_settings(|settings| settings.cabinet.lock_quit ^= true);
            }
            Item::LockOptions => {
                context.change_settings(|settings| settings.cabinet.lock_options ^= true);
            }
            Item::Rotate => {
                let rotation = context.rotation.turned(step);
                context.rotation = rotation;
                context.change_settings(|settings| settings.window.rotate = rotation);
            }
            Item::Options => return Go::push(Options::default()),
            Item::Test => return Go::push(InputTest::default()),
            Item::Quit => return Go::Quit,
            Item::Back => return Go::Back,
        }
        Go::Stay
    }

    fn draw(&self, context: &Context, ui: &mut Ui) {
        self.menu.draw(ui, &PLACE, "Operator", &rows(context));
    }
}
