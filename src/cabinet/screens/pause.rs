use super::{
    how_to::HowTo,
    options::Options,
    play::{restart, with_session},
    prelude::*,
};

const PLACE: Place = Place::centred(0.2, 0.55, 6);

/// The game held still.
pub struct Pause {
    reason: Option<&'static str>,
    menu: Menu,
}

#[derive(Clone, Copy)]
enum Item {
    Resume,
    Restart,
    HowTo,
    Options,
    Leave,
    Quit,
}

impl Pause {
    pub fn new(reason: Option<&'static str>) -> Self {
        Self { reason, menu: Menu::default() }
    }
}

fn rows(context: &Context) -> Vec<Row<Item>> {
    let locks = context.is_arcade().then_some(&context.store.settings().cabinet);
    let rows = [
        (true, Item::Resume, "Resume"),
        // A restart would be a new game for nothing.
        (context.credits().is_none(), Item::Restart, "Restart"),
        (true, Item::HowTo, "How to play"),
        (locks.is_none_or(|locks| !locks.lock_options), Item::Options, "Options"),
        (true, Item::Leave, "Leave the game"),
        (locks.is_none_or(|locks| !locks.lock_quit), Item::Quit, "Quit"),
    ];
    rows.into_iter().filter(|row| row.0).map(|(_, item, label)| Row::new(item, label)).collect()
}

impl Screen for Pause {
    fn name(&self) -> &'static str {
        "Paused"
    }

    fn pace(&self) -> Pace {
        Pace::Still
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        if context.nav.back || context.controls.key_pressed("p") {
            return Go::Back;
        }
        match self.menu.tick(context, &PLACE, &rows(context)) {
            Some((Item::Resume, _)) => Go::Back,
            Some((Item::Restart, _)) => with_session(context, restart),
            Some((Item::HowTo, _)) => {
                with_session(context, |session, _| Go::push(HowTo::of(session.plan.rom)))
            }
            Some((Item::Options, _)) => Go::push(Options::default()),
            Some((Item::Leave, _)) => Go::Leave,
            Some((Item::Quit, _)) => Go::Quit,
            None => Go::Stay,
        }
    }

    fn draw(&self, context: &Context, ui: &mut Ui) {
        self.menu.draw(ui, &PLACE, "Paused", &rows(context));
        ui.centred(self.reason.unwrap_or_default(), 0.62, GOLD * 1.8);
    }
}
