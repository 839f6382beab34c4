use super::{input_test::InputTest, prelude::*};
use crate::{
    input::{Action, Control, ControlMap, Device, Source},
    store::Settings,
};

const PLACE: Place = Place::centred(0.58, 1.1, 12);
/// Waiting this long cancels, since any button would be taken as the answer.
const LISTENING_TICKS: u32 = 5 * TICKS_PER_SECOND;
/// These do the same everywhere.
const RESERVED: [&str; 10] =
    ["escape", "p", "tab", "f3", "f5", "f6", "f11", "f12", "wheelup", "wheeldown"];

/// Changes which control does what, for a part of the keyboard or a seat's pad.
pub struct Rebind {
    source: usize,
    /// The action being asked for, and the ticks left to answer.
    listening: Option<(Action, u32)>,
    menu: Menu,
}

#[derive(Clone, Copy)]
enum Item {
    Source,
    Bind(Action),
    Reset,
    Test,
    Back,
}

impl Rebind {
    /// Opens at whatever the player is holding.
    pub fn new(context: &Context) -> Self {
        let source = context
            .controls
            .profile
            .sources()
            .position(|source| context.controls.last_used == source.into());
        Self { source: source.unwrap_or(0), listening: None, menu: Menu::default() }
    }

    fn source(&self, context: &Context) -> Source {
        context.controls.profile.sources().nth(self.source).unwrap_or(Source::Keys(0))
    }

    fn rows(&self, context: &Context) -> Vec<Row<Item>> {
        let (controls, source) = (&context.controls, self.source(context));
        let binding = |action: Action| {
            let note = match self.listening {
                Some((wanted, left)) if wanted == action => {
                    format!("Press it now ({})", left.div_ceil(TICKS_PER_SECOND))
                }
                _ => Vec::from_iter(
                    controls
                        .bound(source, action)
                        .iter()
                        .take(2)
                        .map(|control| controls.label(control)),
                )
                .join(", "),
            };
            Row::new(Item::Bind(action), action.label()).note(note)
        };
        [Row::new(Item::Source, "For").choice(words(controls.profile.map_name(source)))]
            .into_iter()
            .chain(Action::all().map(binding))
            .chain([
                Row::new(Item::Reset, "Reset these"),
                Row::new(Item::Test, "Input test"),
                Row::new(Item::Back, "Back"),
            ])
            .collect()
    }

    fn listen(&mut self, action: Action, ticks_left: u32, context: &mut Context) {
        let (source, controls) = (self.source(context), &context.controls);
        let answer = controls.fresh().find(|(device, control)| {
            *device == Device::from(source) && !RESERVED.contains(&control.name())
        });
        self.listening = (ticks_left > 1 && answer.is_none() && !controls.key_pressed("escape"))
            .then_some((action, ticks_left - 1));
        if let Some(control) = answer.map(|(_, control)| control.clone()) {
            let name = controls.profile.map_name(source);
            let mut map = controls.bindings.get(name).cloned().unwrap_or_default();
            if bind(&mut map, action, control) {
                context.change_settings(|settings| _ = settings.controls.insert(name.into(), map));
                context.beep("choose");
            } else {
                context.notify("That is another action's only control".into());
                context.beep("refuse");
            }
        }
    }
}

/// Makes `control` the action's. A key leaves its mouse button alone, and the other way round.
/// An action left with nothing gets what this one had, so that no menu becomes unusable; false if
/// that is nothing too.
fn bind(map: &mut ControlMap, action: Action, control: Control) -> bool {
    let own = map.remove(&action).unwrap_or_default().into_iter().filter(|old| *old != control);
    let (displaced, kept): (Vec<_>, Vec<_>) =
        own.partition(|old| old.is_mouse() == control.is_mouse());
    for others in map.values_mut().filter(|others| others.contains(&control)) {
        others.retain(|other| *other != control);
        if others.is_empty() {
            if displaced.is_empty() {
                return false;
            }
            others.clone_from(&displaced);
        }
    }
    map.insert(action, [control].into_iter().chain(kept).collect());
    true
}

impl Screen for Rebind {
    fn name(&self) -> &'static str {
        "Controls"
    }

    fn pace(&self) -> Pace {
        if self.listening.is_some() { Pace::Capturing } else { Pace::Menu }
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        if let Some((action, ticks_left)) = self.listening {
            self.listen(action, ticks_left, context);
            return Go::Stay;
        }
        let profile = context.controls.profile;
        match self.menu.tick(context, &PLACE, &self.rows(context)) {
            Some((Item::Source, step)) => {
                self.source = cycled(self.source, step, profile.sources().count());
            }
            Some((Item::Bind(action), _)) => self.listening = Some((action, LISTENING_TICKS)),
            Some((Item::Reset, _)) => {
                let name = profile.map_name(self.source(context));
                let mut map = Settings::default().controls.remove(name).unwrap_or_default();
                // An action with no default is emptied, not left out, so that the file is changed too.
                Action::all().for_each(|action| _ = map.entry(action).or_default());
                context.change_settings(|settings| _ = settings.controls.insert(name.into(), map));
            }
            Some((Item::Test, _)) => return Go::push(InputTest::default()),
            Some((Item::Back, _)) => return Go::Back,
            None => {}
        }
        Go::Stay
    }

    fn draw(&self, context: &Context, ui: &mut Ui) {
        self.menu.draw(ui, &PLACE, "Controls", &self.rows(context));
    }
}
