use super::{
    play::{restart, with_session},
    prelude::*,
    replays::watch,
    scores::Scores,
};
use crate::{
    cabinet::{score_card::ScoreCard, session::Session},
    input::Action,
};

const PLACE: Place = Place::centred(-0.27, 0.55, 5);
/// In an arcade, the first row is chosen after this long.
const WAITING_TICKS: u32 = 8 * TICKS_PER_SECOND;

/// How the game went, and what to do next.
pub struct Results {
    card: ScoreCard,
    menu: Menu,
    ticks: u32,
}

#[derive(Clone, Copy)]
enum Item {
    Next,
    Retry,
    Watch,
    Scores,
    Leave,
}

impl Results {
    pub fn new(card: ScoreCard) -> Self {
        Self { card, menu: Menu::default(), ticks: 0 }
    }

    fn rows(&self, session: &Session, context: &Context) -> Vec<Row<Item>> {
        let at_home = !context.is_arcade();
        let rows = [
            (
                self.card.won
                    && (at_home || session.mode.in_order)
                    && session.next_level().is_some(),
                Item::Next,
                "Next level",
            ),
            (at_home, Item::Retry, "Retry"),
            (at_home && session.replay.is_some(), Item::Watch, "Watch or keep replay"),
            (at_home, Item::Scores, "Scores"),
            (true, Item::Leave, if at_home { "Leave" } else { "Finish" }),
        ];
        rows.into_iter().filter(|row| row.0).map(|(_, item, label)| Row::new(item, label)).collect()
    }

    fn choose(&mut self, session: &mut Session, context: &mut Context) -> Go {
        session.step(context, None);
        self.ticks += 1;
        let rows = self.rows(session, context);
        let by_itself = (context.is_arcade() && self.ticks > WAITING_TICKS).then_some(rows[0].item);
        let short_cut = (!context.is_arcade() && context.controls.pressed(Action::Third))
            .then_some(Item::Retry);
        match self
            .menu
            .tick(context, &PLACE, &rows)
            .map(|(item, _)| item)
            .or(short_cut)
            .or(by_itself)
        {
            Some(Item::Next) => session.next_level().map_or(Go::Stay, |plan| context.launch(plan)),
            Some(Item::Retry) => restart(session, context),
            Some(Item::Watch) => watch(
                session.replay.as_deref().and_then(|name| context.store.replays.find(name)),
                context,
            ),
            Some(Item::Scores) => Go::push(Scores::new(context, Some(self.card.table.clone()))),
            Some(Item::Leave) => Go::Leave,
            None => Go::Stay,
        }
    }
}

impl Screen for Results {
    fn name(&self) -> &'static str {
        "Results"
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        with_session(context, |session, context| self.choose(session, context))
    }

    fn draw(&self, context: &Context, ui: &mut Ui) {
        let Some(session) = &context.session else { return };
        let (card, metrics) = (&self.card, ui.metrics);
        ui.panel(vec2(-0.9, -0.1), vec2(0.9, 0.92), VIOLET * 1.3);
        let heading = if card.won { words(&session.header.level) } else { "Game over".into() };
        ui.heading(&ui.fitted(&heading, 0.85), vec2(0.0, 0.78));

        let standing = match card.placing {
            _ if !session.earns_score() => " (not ranked)".into(),
            Some((_, place)) => format!(" (number {})", place + 1),
            None => String::new(),
        };
        let own = [
            (format!("Score{standing}"), card.score.to_string()),
            ("Time".into(), time(card.ticks)),
        ];
        let right = if card.summary.medal.is_some() { 0.42 } else { 0.75 };
        for (index, (label, value)) in
            own.iter().chain(card.summary.lines.iter().take(4)).enumerate()
        {
            let y = metrics.line(0.57, LINE, index as f32);
            ui.text(label, vec2(-0.75, y), BODY, Align::Left, PALE * 1.3);
            ui.text(value, vec2(right, y), BODY, Align::Right, GOLD * 2.2);
        }
        if let Some(medal) = card.summary.medal {
            ui.medal(medal, vec2(0.66, 0.42), 0.13);
            ui.text(format!("{medal:?}"), vec2(0.66, 0.2), BODY, Align::Centre, PALE * 1.3);
        }
        self.menu.draw(ui, &PLACE, "", &self.rows(session, context));
    }
}
