//! A game being played: its controls, its recordings and its ghost.

use std::{
    fs::File,
    time::{Duration, SystemTime},
};

use anyhow::{Context as _, Result};
use vectorcade_kit::{Cue, Event, Input, Mode, Skill};

use super::{
    context::{Context, Request, heard},
    mail::Mail,
    score_card::level_key,
    screen::Stage,
};
use crate::{
    host::{files, launch::Choice},
    input::Source,
    machine::{Machine, Rom},
    replay::{Header, Playback, Recorder},
    store::{Shelf, Unfinished},
    timeline::{Snapshot, Timeline},
};

/// Random seeds are kept short enough to read out.
pub const SEEDS: u32 = 1_000_000;
/// A shake of this many world units is a full rumble.
const FULL_SHAKE: f32 = 0.7;

/// What to play, and who holds which controls.
#[derive(Clone)]
pub struct Plan {
    pub rom: &'static Rom,
    pub choice: Choice,
    /// For each person's seat.
    pub roster: Vec<Vec<Source>>,
}

pub struct Session {
    pub plan: Plan,
    pub header: Header,
    pub mode: &'static Mode,
    pub timeline: Timeline,
    /// The name of its recording in the data folder.
    pub replay: Option<String>,
    /// Whether it stepped in the cabinet's last tick.
    pub is_moving: bool,
    /// Whether it should stand still until a control is touched.
    pub waits: bool,
    /// Whether it has been held or stepped by the debug keys.
    pub was_held: bool,
    recorders: Vec<Recorder<File>>,
    mail: Mail,
    /// Whether it began as a recording, and so has no plan but its header.
    is_continuation: bool,
    /// The recording that it would be resumed from.
    bookmark: Option<String>,
    has_begun: bool,
    /// The moment of the outcome. The game goes on after it, unrecorded, to play its ending.
    end: Option<Snapshot>,
    ghost: Option<(Playback, Box<dyn Machine>)>,
    level_saved: Option<SystemTime>,
}

impl Session {
    pub fn start(plan: Plan, context: &mut Context) -> Result<Self> {
        let header = plan.header(context)?;
        let timeline = header.start_with_bots(plan.rom)?;
        let mut session = Self::new(plan, header, timeline, context)?;
        session.ghost = session.mode.ghost.then(|| session.best_run(context)).flatten();
        Ok(session)
    }

    /// A game that follows a replay to where it stands, and is the player's from there.
    pub fn take_over(
        rom: &'static Rom,
        playback: &mut Playback,
        context: &mut Context,
    ) -> Result<Self> {
        let mut header = Header { taken_over: true, ..playback.recording().header.clone() };
        header.setup.seats[0].bot = None;
        Self::go_on_from(rom, header, playback, context)
    }

    /// A game that was left, from where it was left.
    pub fn resume(rom: &'static Rom, replay: &str, context: &mut Context) -> Result<Self> {
        let path = context.store.replays.find(replay).context("that game's recording has gone")?;
        let mut playback = Playback::new(files::read_recording(&path)?, rom)?;
        playback.seek(u32::MAX);
        let session =
            Self::go_on_from(rom, playback.recording().header.clone(), &mut playback, context)?;
        Ok(Self { bookmark: Some(replay.into()), ..session })
    }

    fn go_on_from(
        rom: &'static Rom,
        header: Header,
        playback: &mut Playback,
        context: &mut Context,
    ) -> Result<Self> {
        let people = header.setup.seats.iter().take_while(|seat| seat.bot.is_none()).count();
        let plan = Plan { rom, choice: Choice::default(), roster: context.roster(people) };

        let tick = playback.timeline().tick();
        playback.seek(0);
        let mut session = Self::new(
            plan,
            header,
            Timeline::new(playback.timeline().machine.duplicate()),
            context,
        )?;
        session.begin(context);
        for before in 0..tick {
            playback.step();
            record(
                &mut session.recorders,
                &playback.recording().input(before),
                playback.timeline(),
                context,
            );
        }
        session.timeline.return_to(&playback.timeline().snapshot());
        session.header.seat_bots(&mut session.timeline);
        (session.waits, session.is_continuation) = (true, true);
        Ok(session)
    }

    /// The same game from its start.
    pub fn again(&self, context: &mut Context) -> Result<Self> {
        if !self.is_continuation {
            return Self::start(self.plan.clone(), context);
        }
        let header = Header { rules: self.plan.rom.info.rules, ..self.header.clone() };
        let timeline = header.start_with_bots(self.plan.rom)?;
        Ok(Self {
            is_continuation: true,
            ..Self::new(self.plan.clone(), header, timeline, context)?
        })
    }

    fn new(plan: Plan, header: Header, timeline: Timeline, context: &Context) -> Result<Self> {
        let shelf = Shelf::new(context.store.folders.clone(), plan.rom.info.id);
        let mail = Mail::new((!header.taken_over).then_some(shelf));
        let (mode, level_saved) = (plan.rom.mode(Some(&header.setup.mode))?, plan.level_saved());
        let (replay, is_moving, waits, was_held, recorders, has_begun, end, ghost) =
            Default::default();
        Ok(Self {
            plan,
            header,
            mode,
            timeline,
            replay,
            is_moving,
            waits,
            was_held,
            recorders,
            mail,
            is_continuation: false,
            bookmark: None,
            has_begun,
            end,
            ghost,
            level_saved,
        })
    }

    /// Records into this file as well as the data folder.
    pub fn record_into(&mut self, file: File) -> Result<()> {
        self.recorders.push(Recorder::new(file, self.header.clone())?);
        Ok(())
    }

    pub fn people(&self) -> usize {
        self.plan.roster.len()
    }

    pub fn earns_score(&self) -> bool {
        !self.header.taken_over && !self.was_held && self.people() > 0
    }

    pub fn is_over(&self) -> bool {
        self.end.is_some()
    }

    /// Advances a tick with what the players hold or, once it is over, with nothing.
    pub fn step(&mut self, context: &mut Context, event: Option<Event>) {
        if let Some(end) = self.end.take_if(|_| event.is_some()) {
            self.timeline.return_to(&end);
        }
        let mut input = Input { event, ..Input::default() };
        if self.is_over() {
            self.timeline.step(&input);
        } else {
            self.begin(context);

            for (pad, sources) in input.pads.iter_mut().zip(&self.plan.roster) {
                *pad = context.controls.pad(sources);
            }
            if context.controls.keys_are_text {
                self.mail.take_typing(&context.controls);
            }
            input.event = input.event.or_else(|| self.mail.next());
            self.timeline.machine.ask_bots(&mut input);
            self.timeline.step(&input);
            record(&mut self.recorders, &input, &self.timeline, context);
            self.end = self.timeline.is_over().then(|| self.timeline.snapshot());
            self.rumble(context);
            self.keep_place(context);
            if self.mail.run_errands(&self.timeline) {
                // A level that the game itself has saved is no reason to start again.
                self.level_saved = self.plan.level_saved();
            }
        }
        if let Some((ghost, _)) = &mut self.ghost {
            ghost.step();
        }
        self.is_moving = true;
        context.hear(heard(self.plan.rom, &self.timeline));
    }

    /// Completes the recordings, at the outcome if there has been one.
    pub fn finish_recording(&mut self) -> Result<()> {
        let at_end = self.end.as_ref().map(Timeline::from);
        for recorder in self.recorders.drain(..) {
            recorder.finish(at_end.as_ref().unwrap_or(&self.timeline))?.sync_all()?;
        }
        Ok(())
    }

    pub fn close(mut self) -> Result<()> {
        self.finish_recording()
    }

    /// The plan for the mode's next level, if this is one of its own and not the last.
    pub fn next_level(&self) -> Option<Plan> {
        let mut levels = self
            .mode
            .levels
            .iter()
            .skip_while(|level| level.text != self.header.content.level.text);
        let level = Some(levels.nth(1).filter(|_| !self.header.taken_over)?.name.into());
        Some(Plan { choice: Choice { level, ..self.plan.choice.clone() }, ..self.plan.clone() })
    }

    /// The plan again, once for each time that the level's file is saved.
    pub fn plan_if_edited(&mut self) -> Option<Plan> {
        // An editor may remove the file for a moment as it saves.
        let saved = self.plan.level_saved()?;
        (self.level_saved.replace(saved) != Some(saved)).then(|| self.plan.clone())
    }

    pub fn stage(&self) -> Stage<'_> {
        let ghost = self.ghost.as_ref().map(|(now, finish)| [&*now.timeline().machine, &**finish]);
        Stage { ghost, ..Stage::new(&self.timeline, self.plan.rom.info.aspect, self.is_moving) }
    }

    /// Left until the first tick, so that a game that is never played leaves nothing behind.
    fn begin(&mut self, context: &mut Context) {
        if std::mem::replace(&mut self.has_begun, true) {
            return;
        }
        if let Some((name, file)) = context.store.start_recording(&self.header) {
            self.replay = context.store.note(self.record_into(file)).map(|()| name);
        }
    }

    /// Noted while playing, not on leaving, so that a power cut loses a second at most. A cabinet's
    /// next player is a stranger, so there it is not noted at all.
    fn keep_place(&mut self, context: &mut Context) {
        let is_wanted = self.timeline.machine.is_worth_resuming() && !context.is_arcade();
        let replay = self.replay.as_ref().or(self.bookmark.as_ref()).filter(|_| is_wanted).cloned();
        if replay != self.bookmark {
            let (from, header) =
                (std::mem::replace(&mut self.bookmark, replay.clone()), &self.header);
            let to = replay.map(|replay| Unfinished {
                rom: header.rom.clone(),
                level: header.level.clone(),
                replay,
            });
            context.store.change_progress(move |progress| {
                progress.move_bookmark(from.as_deref(), to.clone());
            });
        }
    }

    fn best_run(&self, context: &Context) -> Option<(Playback, Box<dyn Machine>)> {
        let best = context.store.progress().won.get(&level_key(&self.header, self.mode))?;
        let recording =
            files::read_recording(&context.store.replays.find(best.replay.as_ref()?)?).ok()?;
        // A run of the level as it used to be laid out would fly through walls.
        let same_level = recording.header.content.level.text == self.header.content.level.text;
        let mut playback = Playback::new(recording, self.plan.rom).ok().filter(|_| same_level)?;
        playback.seek(u32::MAX);
        let finish = playback.timeline().machine.duplicate();
        playback.seek(0);
        Some((playback, finish))
    }

    fn rumble(&self, context: &mut Context) {
        let jolts = self.timeline.fresh_cues().filter_map(|cue| match *cue {
            Cue::Shake { distance, life } => Some((distance / FULL_SHAKE, life)),
            Cue::Pulse { strength, life, .. } => Some((strength, life)),
            _ => None,
        });
        let Some((strength, seconds)) = jolts
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .filter(|_| context.store.settings().pads.rumble)
        else {
            return;
        };
        for &source in self.plan.roster.iter().flatten() {
            if let Some(id) = matches!(source, Source::Pad(_))
                .then(|| context.controls.pad_in(source.seat()))
                .flatten()
            {
                let length = Duration::try_from_secs_f32(seconds.min(0.4)).unwrap_or_default();
                context.requests.push(Request::Rumble(id, strength.min(1.0), length));
            }
        }
    }
}

impl Plan {
    /// With a new seed, unless one was chosen.
    pub fn header(&self, context: &mut Context) -> Result<Header> {
        let mut header =
            Choice { skill: self.choice.skill.or(Some(Skill::Casual)), ..self.choice.clone() }
                .header(self.rom)?;
        let mode = self.rom.mode(Some(&header.setup.mode))?;
        // A run against a ghost or the day's table is always the same game.
        if self.choice.seed.is_none() && !mode.daily && !mode.ghost {
            header.setup.seed = context.rng.below(SEEDS).into();
        }
        Ok(header)
    }

    fn level_saved(&self) -> Option<SystemTime> {
        self.choice.level.as_ref()?.metadata().ok().filter(|facts| facts.is_file())?.modified().ok()
    }
}

/// A recording that fails is dropped, with what it has so far, and play goes on.
fn record(
    recorders: &mut Vec<Recorder<File>>,
    input: &Input,
    timeline: &Timeline,
    context: &mut Context,
) {
    recorders.retain_mut(|recorder| {
        let recorded = recorder
            .record(input, timeline)
            .map_err(|error| anyhow::anyhow!("the recording stops here: {error}"));
        context.store.note(recorded).is_some()
    });
}
