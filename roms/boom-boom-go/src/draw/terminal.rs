//! The game as characters, for a terminal: each cell is a block of them, as large as will fit.

use glam::{IVec2, Vec2, ivec2};
use vectorcade_kit::{Align, Camera, Colour, Ink, TICK};

use super::Canvas;
use crate::{
    content::Tile,
    palette,
    rules::{Block, Phase, Power, Round, STAGE},
};

/// Columns kept at each side for the players.
const MARGIN: i32 = 12;
/// One for each colour.
const HATS: [&str; 4] = ["o/\\o", "o\\/o", "oWWo", "o||o"];

/// Where the arena lies among the characters, which are counted from the top left.
struct Layout {
    screen: IVec2,
    origin: IVec2,
    cell: IVec2,
    rows: i32,
}

impl Layout {
    /// The top left character of a cell-sized block centred on `at`.
    fn block(&self, at: Vec2) -> IVec2 {
        self.origin
            + (Vec2::new(at.x, (self.rows - 1) as f32 - at.y) * self.cell.as_vec2())
                .round()
                .as_ivec2()
    }
}

impl Canvas<'_> {
    pub(super) fn diagram(&mut self) {
        // The arena's sparks would only hide what matters, so the camera looks at nothing.
        self.picture.camera = Camera { target: -STAGE.extend(0.0), ..Camera::default() };
        let screen = (self.view.corner * 2.0 / self.view.character()).round().as_ivec2();
        let size = self.round.blocks.size();
        let room = (screen - ivec2(2 * MARGIN + 2, 2)) / size;
        let rows = room.y.min((room.x + 1) / 2).max(1);
        let cell = ivec2(room.x.clamp(2, (rows * 2).max(4)), rows);
        let layout = Layout { screen, origin: (screen - size * cell) / 2, cell, rows: size.y };
        if self.game.phase.is_on_stage() {
            return self.table(&layout);
        }
        self.border(&layout, size * cell);
        self.cells(&layout);
        self.actors(&layout);
        self.margins(&layout);
    }

    fn write(&mut self, layout: &Layout, at: IVec2, text: impl Into<String>, hue: Colour) {
        let at = (at.as_vec2() + Vec2::new(0.0, 0.5) - layout.screen.as_vec2() / 2.0)
            * self.view.character();
        let nudge = self.view.character().x * 0.1;
        self.picture.hud.text(
            text,
            Vec2::new(at.x + nudge, -at.y),
            0.05,
            Align::Left,
            Ink::new(hue, 2.0),
        );
    }

    fn centred(&mut self, layout: &Layout, row: i32, text: &str, hue: Colour) {
        let column = (layout.screen.x - text.chars().count() as i32) / 2 - 1;
        self.write(layout, ivec2(column, row), format!(" {text} "), hue * 2.0);
    }

    /// Fills a cell's block with rows, each a left end, a filler and a right end.
    fn pattern(&mut self, layout: &Layout, at: Vec2, ends: &str, hue: Colour) {
        let [left, middle, right] = [0, 1, 2].map(|it| &ends[it..=it]);
        let row = format!("{left}{}{right}", middle.repeat(layout.cell.x as usize - 2));
        for down in 0..layout.cell.y {
            self.write(layout, layout.block(at) + IVec2::Y * down, row.clone(), hue);
        }
    }

    /// Lines of text in the middle of a cell's block; the last is the one that matters.
    fn sprite(&mut self, layout: &Layout, at: Vec2, lines: &[&str], hue: Colour) {
        let bottom = layout.block(at) + IVec2::Y * (layout.cell.y / 2);
        for (up, line) in (0..layout.cell.y).zip(lines.iter().rev()) {
            let indent = (layout.cell.x - line.chars().count() as i32).div_euclid(2);
            self.write(layout, bottom + ivec2(indent, -up), *line, hue * 2.0);
        }
    }

    fn border(&mut self, layout: &Layout, size: IVec2) {
        let (corner, hue) = (layout.origin - 1, self.palette.wall * 2.0);
        for row in [0, size.y + 1] {
            self.write(
                layout,
                corner + IVec2::Y * row,
                format!("+{}+", "-".repeat(size.x as usize)),
                hue,
            );
        }
        for (row, column) in (1..=size.y).flat_map(|row| [(row, 0), (row, size.x + 1)]) {
            self.write(layout, corner + ivec2(column, row), "|", hue);
        }
    }

    fn cells(&mut self, layout: &Layout) {
        let is_venting = (self.round.until_vents(self.content) as f32) * TICK < 1.5;
        for (cell, &tile) in self.content.arena.tiles.iter() {
            let fall = self.round.fall_of(self.content, cell);
            let is_falling = fall.is_some_and(|tick| tick < self.round.tick + Round::FALL);
            let (ends, hue) = match (self.round.blocks[cell], tile) {
                (Block::Pillar, _) => ("###", self.palette.pillars * 2.0),
                (Block::Fallen, _) => ("###", palette::DOOM * 2.0),
                _ if is_falling => ("!!!", palette::DOOM * 2.0),
                (Block::Crate, _) => ("[:]", self.palette.crates * 0.9),
                (Block::Keg, _) => ("(K)", palette::BOMB * 2.0),
                (_, Tile::Ice | Tile::CrateOnIce) => ("~ ~", palette::ICE * 0.9),
                (_, Tile::Belt(IVec2::X)) => (" > ", palette::BELT * 0.9),
                (_, Tile::Belt(IVec2::NEG_X)) => (" < ", palette::BELT * 0.9),
                (_, Tile::Belt(IVec2::Y)) => (" ^ ", palette::BELT * 0.9),
                (_, Tile::Belt(_)) => (" v ", palette::BELT * 0.9),
                (_, Tile::Vent) => (if is_venting { "{!}" } else { "{=}" }, palette::FIRE * 2.0),
                (_, Tile::Warp(number)) => {
                    let index = usize::from(number - 1);
                    (["{a}", "{b}", "{c}", "{d}"][index], palette::WARPS[index] * 2.0)
                }
                _ => continue,
            };
            self.pattern(layout, cell.as_vec2(), ends, hue);
        }
    }

    fn actors(&mut self, layout: &Layout) {
        let round = self.round;
        for prize in &round.prizes {
            let word = match prize.power {
                Power::Bomb => "+bmb",
                Power::Range => "+fir",
                Power::Speed => "+spd",
                Power::Kick => "+kik",
                Power::Throw => "+thr",
                Power::Remote => "+rmt",
            };
            let word = &word[..word.len().min(layout.cell.x as usize)];
            self.sprite(layout, prize.cell.as_vec2(), &[word], palette::power(prize.power));
        }
        for bomb in &round.bombs {
            let seconds = (bomb.fuse as f32 * TICK).ceil();
            let fuse = if bomb.is_remote { "Y".into() } else { format!(",*{seconds}") };
            let hue = if seconds <= 1.0 { palette::GOLD } else { palette::BOMB };
            self.sprite(
                layout,
                bomb.at,
                &[&fuse, if layout.cell.x > 3 { "(@@)" } else { "@@" }],
                hue,
            );
        }
        let alight = round.blasts.iter().filter(|it| it.is_alight(self.content, round.tick));
        for cell in alight.flat_map(|blast| blast.cells()) {
            self.pattern(layout, cell.as_vec2(), "***", palette::FIRE * 2.0);
        }
        for (seat, jester) in round.jesters.iter().enumerate() {
            let (hat, hue) = (HATS[usize::from(jester.colour)], palette::jester(jester.colour));
            match jester.death {
                None => self.sprite(layout, jester.at, &[hat, &self.face(seat)], hue),
                Some(death) if self.since(death.tick) < 1.0 => {
                    self.sprite(layout, jester.at, &[hat, "(xx)"], hue);
                }
                Some(_) => {}
            }
        }
    }

    /// The start of a player's name, between cheeks.
    fn face(&self, seat: usize) -> String {
        format!("({:2.2})", self.game.players[seat].name)
    }

    fn stars(&self, seat: usize) -> String {
        let wins = if self.game.phase.is_on_stage() {
            self.wins_so_far(seat) as u32
        } else {
            self.game.players[seat].wins
        };
        (0..self.content.tuning.round.wins as u32)
            .map(|round| if round < wins { '*' } else { '.' })
            .collect()
    }

    fn margins(&mut self, layout: &Layout) {
        let (top, bottom) = (
            (layout.origin.y - 1).max(0),
            (layout.screen.y - layout.origin.y).min(layout.screen.y - 1),
        );
        for (seat, jester) in self.round.jesters.iter().enumerate() {
            let tricks =
                [(jester.kicks, "kik "), (jester.throws, "thr "), (jester.has_remote, "rmt")];
            let lines = [
                self.label(seat),
                format!("{} {}", HATS[usize::from(jester.colour)], self.stars(seat)),
                if jester.is_alive() { format!("bombs {}", jester.bombs) } else { "OUT".into() },
                format!("blast {}", jester.range),
                format!("speed {}", jester.boots.saturating_add(1)),
                tricks.iter().filter(|it| it.0).map(|it| it.1).collect(),
            ];
            let (is_left, is_top) = (seat % 3 == 0, seat % 2 == 0);
            let column = if is_left {
                layout.origin.x - 1 - MARGIN
            } else {
                layout.screen.x - layout.origin.x + 2
            };
            let corner = ivec2(column.max(0), if is_top { top + 1 } else { bottom - 6 });
            for (row, line) in (0..if jester.is_alive() { 6 } else { 3 }).zip(lines) {
                self.write(
                    layout,
                    corner + IVec2::Y * row,
                    line,
                    palette::jester(jester.colour) * 2.0,
                );
            }
        }
        let (clock, hue) = self.clock();
        self.centred(layout, top, &clock, hue);
        if self.game.phase == Phase::Replay {
            self.centred(layout, top, "FINAL BLOW", palette::GOLD);
            self.centred(layout, bottom, &self.final_blow(), palette::WHITE);
        } else if let Some(banner) = self.banner() {
            let text = if banner.hint.is_empty() {
                banner.text
            } else {
                format!("{}: {}", banner.text, banner.hint)
            };
            self.centred(layout, bottom, &text, banner.hue);
        }
    }

    fn table(&mut self, layout: &Layout) {
        let (top, (verdict, hue)) = (layout.screen.y / 2 - 8, self.verdict());
        self.centred(layout, top, &verdict, hue);
        for (row, (seat, jester)) in (0..).zip(self.round.jesters.iter().enumerate()) {
            let (row, hue) = (top + 3 + row * 3, palette::jester(jester.colour));
            let score = self.game.players[seat].score.saturating_add(jester.score);
            let stars = String::from_iter(self.stars(seat).chars().flat_map(|star| [star, ' ']));
            let line = format!("{}  {:12} {stars} {score:6}", self.face(seat), self.label(seat));
            let width = line.chars().count();
            self.centred(layout, row, &format!("{:width$}", HATS[usize::from(jester.colour)]), hue);
            self.centred(layout, row + 1, &line, hue);
        }
    }
}
