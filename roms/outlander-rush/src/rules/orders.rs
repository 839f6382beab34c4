//! What each button would do where the cursor is, and doing it.

use serde::{Deserialize, Serialize};
use vectorcade_kit::{Button, Cues, TICK};

use super::{Focus, MOST_TOWERS, OutlanderRush, Phase, Tower, effects};
use crate::{
    content::{Content, TowerKind},
    screen::Control,
};

/// An index is a tower's, and the place is the cursor's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Build,
    Choose(TowerKind),
    PickUp(usize),
    PutBack,
    /// If another tower is there, they change places.
    Send(usize),
    Upgrade {
        tower: usize,
        price: u32,
    },
    Refit {
        tower: usize,
        kind: TowerKind,
        price: u32,
    },
    Call,
    Hurry,
    Refuse(Refusal),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Refusal {
    Road,
    NoFooting,
    AllOut,
    TopRank,
    Price(u32),
    UnderWay,
}

impl OutlanderRush {
    /// What a press would do. The picture asks too, so that its hints are never wrong.
    pub(crate) fn order(&self, content: &Content, button: Button) -> Option<Order> {
        let hand = &self.hand;
        let tower = self.tower_at(hand.cell).filter(|_| hand.focus == Focus::Board);
        let afford = |price, order| {
            if self.scrap >= price { order } else { Order::Refuse(Refusal::Price(price)) }
        };
        Some(match (button, hand.focus) {
            (Button::Third, _) | (Button::Fire, Focus::Dock(Control::Speed)) => Order::Hurry,
            (Button::Fourth, _) | (Button::Fire, Focus::Dock(Control::Wave)) => match self.phase {
                Phase::Rest => Order::Call,
                _ => Order::Refuse(Refusal::UnderWay),
            },
            (Button::Alt, _) => match tower {
                _ if hand.held.is_some() && hand.held != tower => Order::PutBack,
                Some(tower) => match self.towers[tower].upgrade_price(content) {
                    Some(price) => afford(price, Order::Upgrade { tower, price }),
                    None => Order::Refuse(Refusal::TopRank),
                },
                None => Order::Choose(hand.kind.next()),
            },
            (Button::Fire, Focus::Dock(Control::Tower(kind))) => match hand.held {
                Some(tower) if self.towers[tower].kind == kind => Order::PutBack,
                Some(tower) => {
                    let price = content.tuning.towers.refit as u32 * u32::from(self.has_begun());
                    afford(price, Order::Refit { tower, kind, price })
                }
                None => Order::Choose(kind),
            },
            (Button::Fire, Focus::Away) => return hand.held.map(|_| Order::PutBack),
            (Button::Fire, Focus::Board) => match (content.map.tile(hand.cell), hand.held, tower) {
                (tile, ..) if tile.is_road() => Order::Refuse(Refusal::Road),
                (tile, ..) if !tile.holds_a_tower() => Order::Refuse(Refusal::NoFooting),
                (_, Some(held), Some(tower)) if held == tower => Order::PutBack,
                (_, Some(held), _) => Order::Send(held),
                (_, None, Some(tower)) => Order::PickUp(tower),
                _ if self.towers.len() >= MOST_TOWERS => Order::Refuse(Refusal::AllOut),
                _ => Order::Build,
            },
        })
    }

    pub(crate) fn obey(&mut self, content: &Content, order: Order, cues: &mut Cues) {
        let (cell, clock) = (self.hand.cell, self.clock);
        self.hand.refused = None;
        let sound = match order {
            Order::Build => {
                self.towers.push(Tower::new(content, self.hand.kind, cell, clock));
                "build"
            }
            Order::Choose(kind) => {
                self.hand.kind = kind;
                "choose"
            }
            Order::PickUp(tower) => {
                self.hand.held = Some(tower);
                "pick-up"
            }
            Order::PutBack => {
                self.hand.held = None;
                "choose"
            }
            Order::Send(tower) => {
                if let Some(other) = self.tower_at(cell) {
                    let vacated = self.towers[tower].cell;
                    self.towers[other].fly(content, vacated, clock);
                }
                self.towers[tower].fly(content, cell, clock);
                (self.hand.held, self.moves) = (None, self.moves + 1);
                "lift-off"
            }
            Order::Upgrade { tower, price } => {
                (self.hand.held, self.scrap) = (None, self.scrap - price);
                self.towers[tower].rank += 1;
                effects::tower_improves(cues, content, &self.towers[tower]);
                "upgrade"
            }
            Order::Refit { tower, kind, price } => {
                (self.hand.held, self.scrap) = (None, self.scrap - price);
                let tower = &mut self.towers[tower];
                tower.kind = kind;
                tower.fly(content, tower.cell, clock);
                "build"
            }
            Order::Call => {
                let seconds = (self.rest_left(content) as f32 * TICK).floor();
                self.earn(seconds * content.tuning.waves.early_points);
                self.begin_wave(content, cues);
                "choose"
            }
            Order::Hurry => {
                self.is_fast = !self.is_fast;
                "choose"
            }
            Order::Refuse(refusal) => {
                self.hand.refused = Some((refusal, self.ticks));
                "refuse"
            }
        };
        cues.announce(sound);
    }
}
