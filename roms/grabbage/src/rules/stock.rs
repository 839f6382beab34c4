//! Which bags are on the belts, and which is wanted next.

use serde::{Deserialize, Serialize};

use super::{Grabbage, Mode};
use crate::{bag::Bag, content::Content};

/// Ticks between new bags, so that they drop in one after another.
const STAGGER: u32 = 3;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Load {
    pub bag: Bag,
    /// The tick when it began to drop on to the belt.
    pub since: u32,
}

impl Grabbage {
    pub(crate) fn bags(&self) -> impl Iterator<Item = Bag> {
        self.loads.iter().flatten().map(|load| load.bag)
    }

    pub(crate) fn place_of(&self, bag: Bag) -> Option<usize> {
        self.loads.iter().position(|load| load.is_some_and(|it| it.bag == bag))
    }

    pub(crate) fn lookalikes(&self, bag: Bag) -> usize {
        self.bags().filter(|it| it.is_lookalike(bag)).count()
    }

    fn is_wanted(&self, bag: Bag) -> bool {
        self.desks.iter().any(|desk| desk.wanted == bag)
    }

    pub(super) fn next_round(&mut self, content: &Content) {
        (self.round, self.round_began, self.dealt_with) =
            (self.round.saturating_add(1), self.ticks, 0);
        // The odd ones out are carried off, which makes room for twins.
        for _ in 0..content.tuning.round.unclaimed as u32 {
            let place = self.rng.below(self.loads.len() as u32) as usize;
            let is_odd = |load: Load| !self.is_wanted(load.bag) && self.lookalikes(load.bag) < 3;
            self.loads[place] = self.loads[place].filter(|&load| !is_odd(load));
        }
        self.fill_gaps(content);
    }

    pub(super) fn fill_gaps(&mut self, content: &Content) {
        let (twins, mut since) = (content.tuning.pace(self.round).twins, self.ticks);
        for place in 0..self.loads.len() {
            while self.loads[place].is_none() {
                let is_twin = self.rng.chance(twins * 0.9);
                let model = self.sample(if is_twin { 4 } else { 0 }, |_, _| true);
                let bag = match model {
                    Some(model) => model.twin(&mut self.rng),
                    None => Bag::random(&mut self.rng),
                };
                if self.bags().all(|other| !other.is_confusable(bag)) {
                    self.loads[place] = Some(Load { bag, since });
                    since = since.saturating_add(if self.ticks == 0 { 1 } else { STAGGER });
                }
            }
        }
    }

    /// A bag on the belts that nobody else wants, for a traveller who has `before` ahead of them.
    pub(super) fn choose_wanted(&mut self, content: &Content, before: u32) -> Bag {
        let is_tutorial = self.mode == Mode::Tutorial;
        let tries = match before {
            3.. if is_tutorial => 40,
            _ => 1 + (content.tuning.pace(self.round).twins * 4.0) as u32,
        };
        // The very first is easy to come by, and the tutorial's next few need a switch.
        let is_suitable = |game: &Self, place: usize| {
            let (is_near, is_free) = (
                content.hall.places[place].belt == 0,
                game.loads[place].is_some_and(|it| !game.is_wanted(it.bag)),
            );
            is_free && if before == 0 { is_near } else { !is_tutorial || !is_near }
        };
        let is_free =
            |game: &Self, place: usize| game.loads[place].is_some_and(|it| !game.is_wanted(it.bag));
        let chosen = self.sample(tries, is_suitable).or_else(|| self.sample(tries, is_free));
        chosen.unwrap_or_else(|| Bag::random(&mut self.rng))
    }

    /// Of so many bags drawn from the places that suit, the one with the most lookalikes.
    fn sample(&mut self, tries: u32, suits: impl Fn(&Self, usize) -> bool) -> Option<Bag> {
        let places = (0..self.loads.len()).filter(|&place| suits(self, place));
        let bags = Vec::from_iter(places.filter_map(|place| Some(self.loads[place]?.bag)));
        let drawn =
            Vec::from_iter((0..tries).filter(|_| !bags.is_empty()).map(|_| *self.rng.pick(&bags)));
        drawn.into_iter().max_by_key(|&bag| self.lookalikes(bag))
    }
}
