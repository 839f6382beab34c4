use super::{
    play::{after_initials, with_session},
    prelude::*,
};
use crate::cabinet::{
    score_card::ScoreCard,
    speller::{INITIALS, Speller},
};

/// In an arcade, what is showing is signed after this long.
const SIGNING_TICKS: u32 = 30 * TICKS_PER_SECOND;

/// Three letters for a score that is already saved: by stick, or typed.
pub struct Initials {
    card: ScoreCard,
    name: Speller,
    ticks: u32,
}

impl Initials {
    pub fn new(card: ScoreCard, context: &mut Context) -> Self {
        context.beep("record");
        // At home it is usually the same player again.
        let last = if context.is_arcade() { "" } else { &context.store.progress().initials };
        Self { card, name: Speller::new(3, last, INITIALS), ticks: 0 }
    }
}

impl Screen for Initials {
    fn name(&self) -> &'static str {
        "Initials"
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        self.ticks += 1;
        let finished = self.name.edit(context) || context.is_arcade() && self.ticks > SIGNING_TICKS;
        if let Some((id, _)) = self.card.placing.filter(|_| finished) {
            let (table, name) = (self.card.table.clone(), self.name.text());
            let initials = name.clone();
            context.store.change_scores(move |scores| scores.sign(&table, id, &name));
            context.store.change_progress(move |progress| progress.initials.clone_from(&initials));
            context.beep("choose");
        }
        with_session(context, |session, context| {
            session.step(context, None);
            if finished { after_initials(self.card.clone(), session) } else { Go::Stay }
        })
    }

    fn draw(&self, context: &Context, ui: &mut Ui) {
        ui.panel(vec2(-0.95, -0.62), vec2(0.95, 0.66), VIOLET * 1.3);
        let place = self.card.placing.map_or(0, |(_, place)| place) + 1;
        ui.heading(
            &if place == 1 && (self.card.won || self.card.score > 0) {
                "A new record".into()
            } else {
                format!("Number {place}")
            },
            vec2(0.0, 0.51),
        );
        ui.centred(
            &format!("{} points in {}", self.card.score, time(self.card.ticks)),
            0.34,
            PALE * 1.4,
        );
        self.name.draw(context, ui);
    }
}
