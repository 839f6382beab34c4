//! The title, the clock and the score, and what is announced over the field.

use glam::{Vec2, ivec2, vec2};
use vectorcade_kit::{
    Align, Colour, Ink, TICK, Text,
    math::{ease_out, ticks},
};

use super::{
    Canvas,
    board::chamfered,
    words::{PANEL, TEXT_SIZE},
};
use crate::{
    design::FIELD,
    game::{Mode, Phase},
    palette::{self, ALARM, FRAME, GOAL, PAPER},
    screen::{CELL, MIDDLE, goal_in_brief, place, to_view},
};

impl Canvas<'_> {
    pub(super) fn banners(&mut self) {
        let (game, design) = (self.game, self.design);
        self.header();
        match game.phase {
            Phase::Ready => {
                self.banner(&goal_in_brief(design), "Read the rules, then click here", GOAL);
            }
            Phase::Verdict { won: true } | Phase::Over { won: true } => {
                self.banner(
                    "YOU WIN!",
                    &format!("in {:.1} seconds", game.world.ticks as f32 * TICK),
                    GOAL,
                );
            }
            Phase::Verdict { won: false } | Phase::Over { won: false } => {
                let (done, all) = self.tally();
                let how_near = match (game.counts(self.content), game.lives_left()) {
                    (false, _) => "Click to try again".into(),
                    (true, 0) => format!("{done} of {all} were there"),
                    (true, 1) => "1 life left".into(),
                    (true, lives) => format!("{lives} lives left"),
                };
                self.banner(
                    if game.world.is_over(design) { "TIME'S UP" } else { "GIVEN UP" },
                    &how_near,
                    ALARM + 0.15,
                );
            }
            Phase::Generating => self.generating(),
            Phase::Playing | Phase::Editing => {}
        }
    }

    fn write(
        &mut self,
        text: impl Into<String>,
        at: Vec2,
        size: f32,
        align: Align,
        colour: Colour,
    ) {
        self.picture.hud.text(text, at, size, align, Ink::new(colour, 1.0 + 24.0 * size));
    }

    fn header(&mut self) {
        let (game, design) = (self.game, self.design);
        let row = place(ivec2(0, 1)).y + if self.is_text() { 0.0 } else { 0.012 };
        let [left, right, far] =
            [to_view(-FIELD).x, to_view(FIELD).x, PANEL.0.x + PANEL.1.x - 0.03]
                .map(|x| vec2(x, row));
        if game.phase == Phase::Editing {
            let unsaved = if game.papers.is_clean(design) { "" } else { "*" };
            let name = String::from_iter(design.name.chars().take(13)) + unsaved;
            return self.write(name, far, TEXT_SIZE, Align::Right, GOAL * 1.8);
        }
        if game.mode == Mode::Generated {
            let games = self.content.tuning.generator.games;
            let game_number = game.wins
                + u32::from(!game.world.is_won(&game.design) || game.phase == Phase::Generating);
            self.write(
                format!("{game_number}/{games}  Lives {}", game.lives_left()),
                far,
                TEXT_SIZE,
                Align::Right,
                palette::NUMBER * 1.6,
            );
        }
        if game.phase == Phase::Generating {
            return;
        }
        self.write(&design.name, left, 0.068, Align::Left, (FRAME + 0.35) * 1.8);
        let (seconds, (done, all)) = (game.world.seconds_left(design), self.tally());
        let urgency = if seconds < 10.0 { ALARM + 0.2 } else { palette::NUMBER };
        self.write(format!("{seconds:.1}"), right, 0.075, Align::Right, urgency * 2.2);
        self.write(format!("{done}/{all}"), right - Vec2::X * 0.36, 0.06, Align::Right, GOAL * 2.0);

        // The top of the frame fills with gold while the goal is held.
        let held = (game.world.held as f32 / (ticks(design.goal.hold) + 1) as f32).min(1.0);
        if held > 0.0 {
            let reach = vec2(FIELD.x * held, FIELD.y + 0.18);
            self.picture.hud.line(
                to_view(reach * vec2(-1.0, 1.0)),
                to_view(reach),
                Ink::new(GOAL * 2.6, 12.0),
            );
        }
    }

    /// Kept to wherever it hides the fewest bodies.
    fn banner(&mut self, heading: &str, line: &str, colour: Colour) {
        let hidden = |height: &f32| {
            self.world
                .bodies
                .iter()
                .filter(|it| (it.at.y - height).abs() < 1.0 + it.hull.half().y)
                .count()
        };
        let height =
            [0.0, 1.1, -1.1, 2.2, -2.2, 3.3, -3.3].into_iter().min_by_key(hidden).unwrap_or(0.0);
        let (middle, is_text) = (to_view(Vec2::Y * height), self.is_text());
        let size = (1.6 / Text::width(heading, 1.0)).min(0.12);
        let width = Text::width(heading, size).max(Text::width(line, TEXT_SIZE)) / 2.0 + 0.08;
        let opened = ease_out((self.game.phase_ticks as f32 + self.view.fraction + 4.0) / 14.0);
        let half = vec2(width.min(0.88), if is_text { 0.16 } else { 0.145 });
        let corners =
            chamfered(middle, half * vec2(1.0, opened), if is_text { 0.0 } else { 0.035 });
        self.picture.hud.panel(&corners, PAPER * 0.02, Ink::new(colour * 1.3, 2.8));
        let [above, below] = if is_text { [CELL.y / 2.0, -CELL.y / 2.0] } else { [0.048, -0.078] };
        self.write(
            heading,
            middle + Vec2::Y * above * opened,
            size,
            Align::Centre,
            colour * 2.4 * opened,
        );
        self.write(
            line,
            middle + Vec2::Y * below * opened,
            TEXT_SIZE,
            Align::Centre,
            palette::NUMBER * 1.5 * opened * self.throb(),
        );
    }

    fn generating(&mut self) {
        let Some(search) = &self.game.search else { return };
        let tally = search.tally;
        let lines = [
            ("Won by doing nothing", tally.idle),
            ("Won by waving about", tally.lucky),
            ("Too slight", tally.slight),
            ("Too hard for the bot", tally.hard),
            ("Idle rules dropped", tally.rules),
        ];
        self.write("Thrown out so far", place(ivec2(49, 4)), TEXT_SIZE, Align::Left, GOAL * 1.8);
        for (row, (reason, count)) in (6..).step_by(2).zip(lines) {
            self.write(reason, place(ivec2(49, row)), TEXT_SIZE, Align::Left, palette::TEXT * 1.6);
            self.write(
                count.to_string(),
                place(ivec2(75, row)),
                TEXT_SIZE,
                Align::Right,
                palette::NUMBER * 2.0,
            );
        }
        for ring in 1..4_u8 {
            let (radius, turn) =
                (0.3 + 0.07 * f32::from(ring), self.spin(f32::from(ring) * 0.45 - 0.7));
            for start in [turn, turn + std::f32::consts::PI] {
                self.picture.hud.arc(
                    MIDDLE,
                    radius,
                    start,
                    1.9,
                    Ink::new(FRAME * (2.6 - 0.5 * f32::from(ring)), 4.0),
                );
            }
        }
        self.write("Inventing", MIDDLE, 0.07, Align::Centre, GOAL * 2.4);
    }
}
