use super::{
    play::{Play, with_session},
    prelude::*,
    results::Results,
};
use crate::{cabinet::score_card::ScoreCard, input::Action};

const OFFER_TICKS: u32 = 10 * TICKS_PER_SECOND;

/// The countdown in which a lost game can be continued for a credit.
pub struct LastChance {
    card: ScoreCard,
    ticks_left: u32,
}

impl LastChance {
    pub fn new(card: ScoreCard) -> Self {
        Self { card, ticks_left: OFFER_TICKS }
    }
}

impl Screen for LastChance {
    fn name(&self) -> &'static str {
        "Continue?"
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        let controls = &context.controls;
        let accepted = controls.pressed(Action::Start) || context.nav.step.y < 0;
        let hurried = !accepted && (context.nav.confirm || context.nav.back);
        self.ticks_left = match controls.pressed(Action::Coin) {
            true => OFFER_TICKS,
            false => self.ticks_left.saturating_sub(if hurried { 2 * TICKS_PER_SECOND } else { 1 }),
        };
        if self.ticks_left.is_multiple_of(TICKS_PER_SECOND) {
            context.beep("move");
        }
        with_session(context, |session, context| {
            if accepted && context.spend(session.people()) {
                return Go::swap(Play::continued());
            }
            session.step(context, None);
            if self.ticks_left > 0 {
                return Go::Stay;
            }
            context.store.note(session.finish_recording());
            Go::swap(Results::new(self.card.clone()))
        })
    }

    fn draw(&self, context: &Context, ui: &mut Ui) {
        ui.panel(vec2(-0.95, -0.55), vec2(0.95, 0.6), VIOLET * 1.3);
        ui.heading("Continue?", vec2(0.0, 0.44));
        ui.text(
            (self.ticks_left.saturating_sub(1) / TICKS_PER_SECOND).to_string(),
            vec2(0.0, 0.08),
            0.34,
            Align::Centre,
            GOLD * 3.0,
        );
        let can_pay =
            context.session.as_ref().is_some_and(|session| context.can_afford(session.people()));
        ui.centred(
            if can_pay { "Press start, or push up" } else { "Insert coin" },
            -0.28,
            CYAN * 2.4 * ui.throb(),
        );
        ui.centred("Your score starts again", -0.41, PALE);
    }
}
