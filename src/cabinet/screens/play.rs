use vectorcade_kit::{Event, Outcome, Pad, math};

use super::{
    initials::Initials, last_chance::LastChance, pause::Pause, prelude::*, results::Results,
};
use crate::{
    cabinet::{score_card::ScoreCard, session::Session},
    input::Action,
};

/// Presses this soon after the outcome are the tail of the fight, not a wish to skip the ending.
const UNSKIPPABLE_TICKS: u32 = TICKS_PER_SECOND;

/// The game itself, and its ending.
pub struct Play {
    /// Standing still until a control is touched.
    waiting: bool,
    /// Held by the debug key.
    held: bool,
    event: Option<Event>,
    /// What was earned, and the ticks since.
    ending: Option<(ScoreCard, u32)>,
}

impl Play {
    pub fn new(session: &Session) -> Self {
        Self { waiting: session.waits, held: false, event: None, ending: None }
    }

    /// A lost game that has been paid for again.
    pub fn continued() -> Self {
        Self { waiting: false, held: false, event: Some(Event::Continue), ending: None }
    }

    fn play(&mut self, session: &mut Session, context: &mut Context) -> Go {
        if let Some((card, ticks)) = &mut self.ending {
            session.step(context, None);
            *ticks += 1;
            let skipped = *ticks > UNSKIPPABLE_TICKS
                && (context.nav.confirm || context.nav.click || context.nav.back);
            return if skipped || *ticks >= math::ticks(card.summary.ending) {
                after_ending(card.clone(), session, context)
            } else {
                Go::Stay
            };
        }

        let controls = &context.controls;
        let asked = controls.key_pressed("p")
            || controls.key_pressed("escape")
            || controls.pressed(Action::Start) && !context.is_arcade();
        if asked && !controls.keys_are_text || context.interruption.is_some() && !self.waiting {
            return Go::push(Pause::new(context.interruption));
        }
        let is_touched =
            |sources: &Vec<_>| Pad { pointer: None, ..controls.pad(sources) } != Pad::default();
        self.waiting &= !session.plan.roster.iter().any(is_touched);
        let steps = controls.key_pressed("f6");
        self.held = self.held != controls.key_pressed("f5") || steps;
        session.was_held |= self.held;
        if self.waiting || self.held && !steps {
            return Go::Stay;
        }

        session.step(context, self.event.take());
        if session.is_over() {
            if !can_continue(session) {
                context.store.note(session.finish_recording());
            }
            self.ending = Some((ScoreCard::earn(session, context), 0));
        }
        Go::Stay
    }
}

impl Screen for Play {
    fn name(&self) -> &'static str {
        "Playing"
    }

    fn pace(&self) -> Pace {
        Pace::Playing
    }

    fn shade(&self) -> f32 {
        0.0
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        with_session(context, |session, context| self.play(session, context))
    }

    fn draw(&self, _: &Context, ui: &mut Ui) {
        if self.waiting || self.held {
            ui.centred(
                if self.held { "Held: F5 goes on, F6 steps" } else { "Move to begin" },
                0.55,
                GOLD * 2.2 * ui.throb(),
            );
        }
    }
}

/// Lends the game being played together with the rest of the context.
pub fn with_session(
    context: &mut Context,
    act: impl FnOnce(&mut Session, &mut Context) -> Go,
) -> Go {
    let Some(mut session) = context.session.take() else { return Go::Home };
    let go = act(&mut session, context);
    context.session = Some(session);
    go
}

/// The same game from its start, or a notice of why not.
pub fn restart(session: &mut Session, context: &mut Context) -> Go {
    let again = session.again(context);
    context.or_warn(again).map_or(Go::Stay, |again| Go::Play(Box::new(again)))
}

fn can_continue(session: &Session) -> bool {
    session.header.setup.lives.is_some()
        && session.timeline.machine.status().outcome == Outcome::Lost
}

fn after_ending(card: ScoreCard, session: &Session, context: &mut Context) -> Go {
    if card.placing.is_some() {
        Go::swap(Initials::new(card, context))
    } else {
        after_initials(card, session)
    }
}

pub fn after_initials(card: ScoreCard, session: &Session) -> Go {
    if can_continue(session) {
        Go::swap(LastChance::new(card))
    } else {
        Go::swap(Results::new(card))
    }
}
