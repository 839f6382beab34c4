use super::{
    picker::{Picker, banner},
    prelude::*,
    scores::{entry_text, table_title},
    setup::Setup,
};
use crate::{
    cabinet::{context::heard, demo::Demo, sunset},
    input::Action,
};

/// What an arcade cabinet shows to passers-by: the logo, then a demo and a score table, game by game.
#[derive(Default)]
pub struct Attract {
    act: Act,
    ticks: u32,
    /// How many times the three acts have been played.
    round: usize,
}

#[derive(Clone, Default, PartialEq)]
enum Act {
    #[default]
    Logo,
    Demo,
    /// Of the table with this key.
    Scores(String),
}

impl Act {
    fn ticks(&self) -> u32 {
        TICKS_PER_SECOND * if *self == Self::Demo { 40 } else { 8 }
    }
}

impl Attract {
    pub const NAME: &str = "Attract";

    fn next_act(&mut self, context: &mut Context) {
        let roms = context.roms();
        let (rom, turn) = (roms[self.round % roms.len()], self.round / roms.len());
        let tables = Vec::from_iter(
            context
                .store
                .scores()
                .tables
                .keys()
                .filter(|key| key.split('/').next() == Some(rom.info.id)),
        );
        self.act = match self.act {
            Act::Logo => Act::Demo,
            Act::Demo if !tables.is_empty() => Act::Scores(tables[turn % tables.len()].clone()),
            _ => Act::Logo,
        };
        context.demo = (self.act == Act::Demo).then(|| Demo::new(rom, turn));
        (self.ticks, self.round) = (0, self.round + usize::from(self.act == Act::Logo));
    }
}

impl Screen for Attract {
    fn name(&self) -> &'static str {
        Self::NAME
    }

    fn shade(&self) -> f32 {
        match self.act {
            // Each act sinks into the dark, and the next rises out of it.
            _ if self.ticks + 15 > self.act.ticks() => 1.0,
            Act::Scores(_) => 0.55,
            _ => 0.01,
        }
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        self.ticks += 1;
        if self.ticks > self.act.ticks() || context.nav.step.x != 0 {
            self.next_act(context);
        }
        if let Some(heard) = context
            .demo
            .as_ref()
            .filter(|_| self.act == Act::Demo)
            .map(|demo| heard(demo.rom, &demo.timeline))
        {
            context.hear(heard);
        }

        if !context.nav.confirm {
            return Go::Stay;
        }
        if !context.can_afford(1) {
            context.beep("refuse");
            return Go::Stay;
        }
        context.beep("choose");
        context.party = Default::default();
        // The second start button asks for two players, as on any cabinet.
        let people =
            context.controls.pressers(Action::Start).next().map_or(1, |source| source.seat() + 1);
        match context.roms()[..] {
            [rom] => Go::push(Setup::new(rom, people, context)),
            _ => Go::push(Picker::new(people, context)),
        }
    }

    fn draw(&self, context: &Context, ui: &mut Ui) {
        let metrics = ui.metrics;
        match (&self.act, &context.demo) {
            (Act::Demo, Some(demo)) => banner(demo.rom, ui),
            (Act::Scores(key), _) => {
                ui.panel(vec2(-0.9, -0.55), vec2(0.9, 0.92), VIOLET * 1.3);
                ui.heading("High scores", vec2(0.0, 0.79));
                ui.centred(&table_title(key), 0.63, PALE * 1.3);
                for (place, entry) in context.store.scores().table(key).iter().enumerate() {
                    let ([who, what], y) =
                        (entry_text(place, entry), metrics.line(0.48, 0.103, place as f32));
                    ui.text(ui.fitted(&who, 0.6), vec2(-0.72, y), BODY, Align::Left, CYAN * 2.0);
                    ui.text(what, vec2(0.72, y), BODY, Align::Right, GOLD * 2.0);
                }
            }
            _ => sunset::logo(ui, 0.66),
        }
        let prompt = if context.can_afford(1) { "PRESS START" } else { "INSERT COIN" };
        ui.panel(vec2(-0.55, -0.82), vec2(0.55, -0.62), VIOLET * 1.3);
        ui.text(prompt, vec2(0.0, -0.72), 0.09, Align::Centre, GOLD * 2.8 * ui.throb());
    }
}
