//! A player that works the mouse: it decides on a few clicks, glides to each, and decides again.

mod traffic;

use glam::{IVec2, Vec2};
use traffic::{Traffic, answer_to};
use vectorcade_kit::{Bot, Button, Pad, Pointer, Skill, TICK};

use crate::{
    content::{Content, TowerKind},
    rules::{MOST_TOWERS, OutlanderRush, Phase, Tower},
    screen::Control,
};

/// The computer player.
#[derive(Clone, Debug)]
pub struct Commander {
    /// Whether it ever moves a tower.
    pub(crate) moves: bool,
    /// The towers that it builds, in order.
    pub(crate) arsenal: [TowerKind; MOST_TOWERS],
    /// View units a second, and ticks of thought after each errand.
    speed: f32,
    pause: u32,
    pointer: Vec2,
    /// The next is last.
    clicks: Vec<(Vec2, Button)>,
    wait: u32,
}

impl Bot<OutlanderRush> for Commander {
    fn new(content: &Content, _seat: usize, skill: Skill, _seed: u64) -> Self {
        let (moves, speed, pause) = match skill {
            Skill::Novice => (false, 1.2, 70),
            Skill::Casual => (true, 2.5, 24),
            Skill::Expert => (true, 5.0, 10),
        };
        let (arsenal, pointer, clicks) = (arsenal(content), Vec2::ZERO, Vec::new());
        Self { moves, arsenal, speed, pause, pointer, clicks, wait: pause }
    }

    fn pad(&mut self, content: &Content, game: &OutlanderRush) -> Pad {
        let mut pad = Pad::default();
        if self.wait > 0 {
            self.wait -= 1;
        } else if let Some(&(at, button)) = self.clicks.last() {
            self.pointer = self.pointer.move_towards(at, self.speed * TICK);
            if self.pointer == at {
                self.clicks.pop();
                (pad, self.wait) = (pad.holding(button), self.pause / 2);
            }
        } else if !game.is_over() {
            self.clicks = self.decide(content, game);
            self.clicks.reverse();
            self.wait = self.pause;
        }
        Pad { pointer: Some(Pointer::new(self.pointer)), ..pad }
    }
}

impl Commander {
    fn decide(&self, content: &Content, game: &OutlanderRush) -> Vec<(Vec2, Button)> {
        let seen =
            |cell| content.camera.projection().project(content.map.top(cell)).unwrap_or_default();
        let press = |control: Control| (control.place().0, Button::Fire);
        if game.hand.held.is_some() {
            return vec![(Control::Wave.place().0, Button::Alt)];
        }
        let traffic = Traffic::forecast(content, game);
        if let Some(&kind) = self.arsenal.get(game.towers.len()) {
            let tower = Tower::new(content, kind, IVec2::ZERO, game.clock);
            if let Some((cell, _)) =
                best_spot(content, game, |cell| traffic.worth(content, &Tower { cell, ..tower }, 0))
            {
                let choice = (game.hand.kind != kind).then(|| press(Control::Tower(kind)));
                return choice.into_iter().chain([(seen(cell), Button::Fire)]).collect();
            }
        }
        if let Some([from, to]) = self.best_move(content, game, &traffic) {
            return vec![(seen(from), Button::Fire), (seen(to), Button::Fire)];
        }
        let weakest = game.towers.iter().min_by_key(|tower| tower.rank);
        if let Some(tower) =
            weakest.filter(|it| it.upgrade_price(content).is_some_and(|it| it <= game.scrap))
        {
            return vec![(seen(tower.cell), Button::Alt)];
        }
        let is_set = game.towers.iter().all(|tower| tower.ready(content) <= game.clock + 30);
        Vec::from_iter((game.phase == Phase::Rest && is_set).then(|| press(Control::Wave)))
    }

    /// The move that gains the most shooting, if that clearly pays for the flight and the restart.
    fn best_move(
        &self,
        content: &Content,
        game: &OutlanderRush,
        traffic: &Traffic,
    ) -> Option<[IVec2; 2]> {
        if !self.moves {
            return None;
        }
        let start = game.clock + game.rest_left(content);
        let worth = |tower: &Tower| {
            traffic.worth(content, tower, tower.ready(content).saturating_sub(start))
        };
        let gains = game.towers.iter().filter_map(|tower| {
            let (cell, moved) = best_spot(content, game, |cell| {
                worth(&Tower { cell, lands: game.clock + tower.flight(content, cell), ..*tower })
            })?;
            Some((moved - worth(tower) * 1.35 - 0.3, [tower.cell, cell]))
        });
        gains.filter(|it| it.0 > 0.0).max_by(|one, other| one.0.total_cmp(&other.0)).map(|it| it.1)
    }
}

fn best_spot(
    content: &Content,
    game: &OutlanderRush,
    worth: impl Fn(IVec2) -> f32,
) -> Option<(IVec2, f32)> {
    let free = content.map.spots().filter(|&cell| game.tower_at(cell).is_none());
    free.map(|cell| (cell, worth(cell))).max_by(|one, other| one.1.total_cmp(&other.1))
}

/// Shares the towers out by how much of the map's robots' health each kind is the answer to.
fn arsenal(content: &Content) -> [TowerKind; MOST_TOWERS] {
    let (waves, mut needs, mut built) = (&content.map.waves, [0.0; 3], [0.0_f32; 3]);
    for group in (0..waves.written()).flat_map(|wave| waves.groups(wave)) {
        needs[answer_to(group.kind) as usize] +=
            content.health(group.kind, 0) * f32::from(group.count);
    }
    std::array::from_fn(|_| {
        let claim = |kind: &TowerKind| needs[*kind as usize] / (built[*kind as usize] + 0.2);
        let kind =
            TowerKind::ALL.into_iter().max_by(|one, other| claim(one).total_cmp(&claim(other)));
        let kind = kind.unwrap_or(TowerKind::Gun);
        built[kind as usize] += 1.0;
        kind
    })
}
