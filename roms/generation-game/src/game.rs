//! A session: reading, playing, editing and generating in turn.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use vectorcade_kit::{Button, Cue, Cues, Errand, Event, Input, Rng, Setup, math::ticks};

use crate::{
    content::Content,
    cursor::Cursor,
    design::{Design, MOST_KINDS, MOST_RULES},
    editor::{Action, Editor, Papers},
    effects,
    generator::Search,
    screen::{Screen, is_in_field, to_field},
    world::{Hand, World},
};

/// How long a win or a loss is shown before anything else can happen.
const VERDICT_TICKS: u32 = 100;
const NOTICE_TICKS: u32 = 300;
/// For how long a rule stays lit after it fires.
pub const GLOW_TICKS: u8 = 30;
/// A steered pointer that stops this near a word goes to it.
const MAGNET: f32 = 0.04;

/// The Generation Game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GenerationGame {
    pub(crate) rng: Rng,
    pub(crate) mode: Mode,
    pub(crate) phase: Phase,
    pub(crate) phase_ticks: u32,
    pub(crate) ticks: u32,
    pub(crate) design: Arc<Design>,
    pub(crate) world: World,
    pub(crate) cursor: Cursor,
    pub(crate) editor: Editor,
    pub(crate) papers: Papers,
    pub(crate) search: Option<Box<Search>>,
    /// Ticks of light left to each rule, by its bit.
    pub(crate) glows: Vec<u8>,
    /// A message, and the tick on which it goes.
    pub(crate) notice: Option<(String, u32)>,
    pub(crate) score: u32,
    pub(crate) wins: u32,
    pub(crate) losses: u32,
    /// How many losses end the session, and how many had been paid for before the last credit.
    pub(crate) lives: u32,
    pub(crate) forgiven: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    Puzzle,
    Generated,
    Workshop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// The rules are there to be read, and nothing moves.
    Ready,
    Playing,
    /// One game has ended, and the session goes on.
    Verdict {
        won: bool,
    },
    Over {
        won: bool,
    },
    Editing,
    Generating,
}

impl GenerationGame {
    pub(crate) fn new(content: &Content, setup: &Setup, mode: Mode) -> Self {
        let usual_lives =
            if mode == Mode::Generated { content.tuning.generator.lives as u32 } else { 1 };
        let mut game = Self {
            rng: Rng::new(setup.seed, 0),
            mode,
            phase: if mode == Mode::Workshop { Phase::Editing } else { Phase::Ready },
            phase_ticks: 0,
            ticks: 0,
            design: Arc::clone(&content.design),
            world: World::new(&content.design),
            cursor: Cursor::new(),
            editor: Editor::default(),
            papers: Papers::default(),
            search: None,
            glows: vec![0; MOST_KINDS * MOST_RULES],
            notice: None,
            score: 0,
            wins: 0,
            losses: 0,
            lives: setup.lives.unwrap_or(usual_lives),
            forgiven: 0,
        };
        game.papers.begin(&content.design);
        if mode == Mode::Generated {
            game.generate(content);
        }
        game
    }

    pub(crate) fn advance(&mut self, content: &Content, input: &Input, cues: &mut Cues) {
        if self.ticks == 0 && self.phase == Phase::Editing {
            cues.ask(Errand::List);
        }
        (self.ticks, self.phase_ticks) =
            (self.ticks.saturating_add(1), self.phase_ticks.saturating_add(1));
        self.glows.iter_mut().for_each(|glow| *glow = glow.saturating_sub(1));
        self.notice.take_if(|notice| notice.1 <= self.ticks);
        match &input.event {
            Some(Event::Continue) if self.phase == (Phase::Over { won: false }) => {
                (self.forgiven, self.score) = (self.losses, 0);
                self.enter(Phase::Ready);
            }
            Some(Event::Typed(text)) => text.chars().for_each(|key| self.type_key(key, cues)),
            Some(event) => self.hear_back(event, cues),
            None => {}
        }

        let clicks = self.use_controls(content, input, cues);
        match self.phase {
            Phase::Ready
                if clicks
                    || self.phase_ticks > ticks(content.tuning.play.reading)
                        && self.counts(content) =>
            {
                self.phase = Phase::Playing;
                cues.announce("start");
            }
            Phase::Playing => {
                self.play(Hand { at: to_field(self.cursor.at), clicks }, content, cues);
            }
            Phase::Verdict { won: true }
                if self.mode == Mode::Generated && self.phase_ticks > VERDICT_TICKS =>
            {
                self.generate(content);
            }
            Phase::Verdict { .. }
                if self.phase_ticks > VERDICT_TICKS && (clicks || self.counts(content)) =>
            {
                self.enter(Phase::Ready);
            }
            Phase::Editing => {
                if clicks && is_in_field(self.cursor.at) {
                    self.grab(cues);
                }
                self.drag(input.pads[0].holds(Button::Fire), cues);
            }
            Phase::Generating => self.search(content, cues),
            _ => {}
        }
    }

    /// Whether a win or a loss goes on the record: not for a game that has been edited.
    pub(crate) fn counts(&self, content: &Content) -> bool {
        self.mode == Mode::Generated || self.mode == Mode::Puzzle && self.design == content.design
    }

    pub(crate) fn lives_left(&self) -> u32 {
        self.lives.saturating_sub(self.losses.saturating_sub(self.forgiven))
    }

    pub(crate) fn is_consistent(&self) -> bool {
        self.design.check().is_ok()
            && self.world.fits(&self.design)
            && self.editor.fits(&self.design)
            && self.glows.len() == MOST_KINDS * MOST_RULES
            && self.search.as_ref().is_none_or(|search| search.fits())
    }

    pub(crate) fn enter(&mut self, phase: Phase) {
        if matches!(phase, Phase::Ready | Phase::Editing) {
            (self.world, self.search, self.editor.scroll) = (World::new(&self.design), None, 0);
        }
        (self.phase, self.phase_ticks) = (phase, 0);
    }

    pub(crate) fn open_editor(&mut self, cues: &mut Cues) {
        self.enter(Phase::Editing);
        cues.ask(Errand::List);
    }

    pub(crate) fn restart(&mut self, content: &Content, cues: &mut Cues) {
        if self.mode == Mode::Generated {
            self.judge(false, content, cues);
        } else {
            self.enter(Phase::Ready);
        }
    }

    pub(crate) fn generate(&mut self, content: &Content) {
        self.search = Some(Search::new(self.rng.bits().into(), &content.tuning).into());
        self.enter(Phase::Generating);
    }

    /// Lights rules, for so many times the usual while.
    pub(crate) fn light(&mut self, bits: u64, whiles: u8) {
        let lit = self.glows.iter_mut().enumerate().filter(|(bit, _)| bits >> bit & 1 == 1);
        lit.for_each(|(_, glow)| *glow = GLOW_TICKS * whiles);
    }

    pub(crate) fn tell(&mut self, message: String) {
        self.notice = Some((message, self.ticks.saturating_add(NOTICE_TICKS)));
    }

    /// Moves the pointer and works the buttons and words; true if a click is left for the field.
    fn use_controls(&mut self, content: &Content, input: &Input, cues: &mut Cues) -> bool {
        let moves = self.cursor.follow(input.pads[0], &content.tuning.stick);
        if matches!(self.phase, Phase::Over { .. }) || self.editor.drag.is_some() {
            return false;
        }
        let (clicks, is_editing) = (moves.pressed(Button::Fire), self.phase == Phase::Editing);
        let has_popup = self.editor.popup.is_some();
        let mut action = None;
        if (clicks || moves.let_go_of_stick) && (has_popup || !is_in_field(self.cursor.at)) {
            let screen = Screen::of(self);
            let label = screen.label_near(self.cursor.at, MAGNET).filter(|it| it.action.is_some());
            if let Some(label) = label.filter(|_| moves.let_go_of_stick) {
                self.cursor.at = label.area().0;
            }
            let dismissal =
                (has_popup && !screen.is_in_popup(self.cursor.at)).then_some(Action::Dismiss);
            action = label.map_or(dismissal, |it| it.action.clone()).filter(|_| clicks);
        }
        let short_cuts = [
            (Button::Alt, Action::Dismiss, has_popup),
            (Button::Alt, Action::Switch, self.mode != Mode::Generated),
            (Button::Third, Action::Undo, is_editing),
            (Button::Fourth, Action::Redo, is_editing),
        ];
        let short_cut = short_cuts.into_iter().find(|it| it.2 && moves.pressed(it.0));
        let Some(action) = action.or(short_cut.map(|it| it.1)) else { return clicks && !has_popup };
        self.notice = None;
        self.perform(action, content, cues);
        false
    }

    fn play(&mut self, hand: Hand, content: &Content, cues: &mut Cues) {
        let before = effects::Before::of(&self.world);
        let mut happenings = Vec::new();
        self.world.step(&self.design, &content.tuning, hand, &mut |it| happenings.push(it));
        effects::announce(&before, &self.world, &self.design, hand, &happenings, cues);
        self.light(self.world.fired, 1);
        if self.world.is_over(&self.design) {
            self.judge(self.world.is_won(&self.design), content, cues);
        }
    }

    fn judge(&mut self, won: bool, content: &Content, cues: &mut Cues) {
        effects::verdict(won, &self.world, &self.design, cues);
        if !self.counts(content) {
            return self.enter(Phase::Verdict { won });
        }
        let tuning = &content.tuning;
        if won {
            let points =
                tuning.play.win + tuning.play.second_left * self.world.seconds_left(&self.design);
            (self.score, self.wins) =
                (self.score.saturating_add(points as u32), self.wins.saturating_add(1));
        } else {
            self.losses = self.losses.saturating_add(1);
        }
        let is_last = self.mode == Mode::Puzzle || self.wins >= tuning.generator.games as u32;
        let is_over = if won { is_last } else { self.lives_left() == 0 };
        self.enter(if is_over { Phase::Over { won } } else { Phase::Verdict { won } });
    }

    fn search(&mut self, content: &Content, cues: &mut Cues) {
        if self.phase_ticks % 6 == 1 {
            let pitch = 1.0 + (self.phase_ticks / 6 * 5 % 8) as f32 / 8.0;
            cues.push(Cue::Sound { name: "think", at: None, pitch, volume: 1.0 });
        }
        if let Some(search) = self.search.take_if(|search| search.advance(&content.tuning)) {
            self.replace(search.candidate);
            // A run of generated games has no editor, so nothing to undo.
            self.editor.undo.retain(|_| self.mode != Mode::Generated);
            self.enter(Phase::Ready);
            cues.announce("found");
        }
    }
}
