use super::{
    play::{after_initials, with_session},
    prelude::*,
};
use crate::cabinet::score_card::ScoreCard;

const LETTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-";
const SPACING: f32 = 0.34;
/// In an arcade, what is showing is signed after this long.
const SIGNING_TICKS: u32 = 30 * TICKS_PER_SECOND;

/// Three letters for a score that is already saved: by stick, or typed.
pub struct Initials {
    card: ScoreCard,
    /// Indices into [`LETTERS`].
    letters: [usize; 3],
    cursor: usize,
    ticks: u32,
}

impl Initials {
    pub fn new(card: ScoreCard, context: &mut Context) -> Self {
        context.beep("record");
        // At home it is usually the same player again.
        let last = if context.is_arcade() { "" } else { &context.store.progress().initials };
        let letters =
            [0, 1, 2].map(|place| last.chars().nth(place).and_then(index_of).unwrap_or(0));
        Self { card, letters, cursor: 0, ticks: 0 }
    }

    /// Whether the name is finished.
    fn edit(&mut self, context: &mut Context) -> bool {
        let (nav, controls, before) = (context.nav, &context.controls, (self.letters, self.cursor));
        let typed = Vec::from_iter(
            controls.typed.chars().filter_map(index_of).filter(|_| !context.is_arcade()),
        );
        let pointed = controls.pointer.filter(|_| nav.click);
        let finished = !context.is_arcade()
            && (controls.key_pressed("enter") || controls.key_pressed("escape"));
        if !typed.is_empty() {
            // The same keys are also a stick and buttons, which must not act as well.
            for letter in typed {
                self.letters[self.cursor] = letter;
                self.cursor = (self.cursor + 1).min(2);
            }
        } else if let Some(at) = pointed {
            if at.y < -0.36 {
                return true;
            }
            self.cursor = (at.x / SPACING + 1.0).round().clamp(0.0, 2.0) as usize;
            self.letters[self.cursor] =
                cycled(self.letters[self.cursor], if at.y > -0.05 { 1 } else { -1 }, LETTERS.len());
        } else if finished || nav.confirm && self.cursor == 2 {
            return true;
        } else {
            self.letters[self.cursor] =
                cycled(self.letters[self.cursor], -nav.step.y, LETTERS.len());
            let step = nav.step.x + i32::from(nav.confirm)
                - i32::from(nav.back || controls.key_pressed("backspace"));
            self.cursor = self.cursor.saturating_add_signed(step as isize).min(2);
        }
        if before != (self.letters, self.cursor) {
            context.beep("move");
        }
        false
    }
}

fn index_of(character: char) -> Option<usize> {
    LETTERS.iter().position(|&letter| char::from(letter) == character.to_ascii_uppercase())
}

impl Screen for Initials {
    fn name(&self) -> &'static str {
        "Initials"
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        self.ticks += 1;
        let finished = self.edit(context) || context.is_arcade() && self.ticks > SIGNING_TICKS;
        if let Some((id, _)) = self.card.placing.filter(|_| finished) {
            let (table, name) = (
                self.card.table.clone(),
                String::from_iter(self.letters.map(|letter| char::from(LETTERS[letter]))),
            );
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
            &if place == 1 { "A new record".into() } else { format!("Number {place}") },
            vec2(0.0, 0.51),
        );
        ui.centred(
            &format!("{} points in {}", self.card.score, time(self.card.ticks)),
            0.34,
            PALE * 1.4,
        );
        for (index, &letter) in self.letters.iter().enumerate() {
            let (at, is_current) =
                (vec2((index as f32 - 1.0) * SPACING, -0.05), index == self.cursor);
            ui.text(
                char::from(LETTERS[letter]),
                at,
                0.24,
                Align::Centre,
                if is_current { GOLD * 3.0 } else { CYAN * 1.6 },
            );
            for way in [Vec2::Y, Vec2::NEG_Y].into_iter().filter(|_| is_current) {
                ui.chevron(at + way * 0.22, way, GOLD * 2.4 * ui.throb());
            }
        }
        let hint = if context.is_arcade() {
            "Up and down to choose, fire to sign"
        } else {
            "Type or choose, then Enter"
        };
        ui.centred(hint, -0.48, PALE * 1.1);
    }
}
