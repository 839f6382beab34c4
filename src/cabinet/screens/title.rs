use super::{
    online::Online, options::Options, picker::Picker, prelude::*, replays::Replays, scores::Scores,
};
use crate::cabinet::sunset;

const PLACE: Place = Place::centred(-0.25, 0.42, 6);

/// The logo over the sunset, and the way to everything else.
#[derive(Default)]
pub struct Title {
    menu: Menu,
}

#[derive(Clone, Copy)]
enum Item {
    Play,
    Online,
    Scores,
    Replays,
    Options,
    Quit,
}

fn rows() -> [Row<Item>; 6] {
    [
        (Item::Play, "Play"),
        (Item::Online, "Online"),
        (Item::Scores, "Scores"),
        (Item::Replays, "Replays"),
        (Item::Options, "Options"),
        (Item::Quit, "Quit"),
    ]
    .map(|(item, label)| Row::new(item, label))
}

impl Screen for Title {
    fn name(&self) -> &'static str {
        "Title"
    }

    fn shade(&self) -> f32 {
        0.0
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        context.demo = None;
        // One press too many on the way out of the menus goes to Quit, but does not choose it.
        if context.nav.back && self.menu.selected != Item::Quit as usize {
            (self.menu.selected, context.nav.back) = (Item::Quit as usize, false);
        }
        match self.menu.tick(context, &PLACE, &rows()) {
            Some((Item::Play, _)) => Go::push(Picker::new(1, context)),
            Some((Item::Online, _)) => Go::push(Online::default()),
            Some((Item::Scores, _)) => Go::push(Scores::new(context, None)),
            Some((Item::Replays, _)) => Go::push(Replays::new(context)),
            Some((Item::Options, _)) => Go::push(Options::default()),
            Some((Item::Quit, _)) => Go::Quit,
            None => Go::Stay,
        }
    }

    fn draw(&self, _: &Context, ui: &mut Ui) {
        sunset::logo(ui, 0.66);
        self.menu.draw(ui, &PLACE, "", &rows());
    }
}
