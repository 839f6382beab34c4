//! What the people at the cabinet have said about themselves, kept from game to game.

use vectorcade_kit::{Info, MAX_SEATS, Mode};

use crate::lineup::Lineup;

/// In order of seat.
#[derive(Clone, Debug, Default)]
pub struct Party {
    /// Empty until one is entered.
    pub names: [String; MAX_SEATS],
    /// These two are empty until they are changed.
    pub colours: Vec<u8>,
    pub teams: Vec<u8>,
}

impl Party {
    /// As much of it as a game with these seats can use.
    pub fn lineup(&self, info: &Info, mode: &Mode, people: usize, bots: usize) -> Lineup {
        let mut lineup = Lineup::default();
        if let Some(cast) = info.cast {
            let colours = self.colours.iter().take(people + bots);
            lineup.colours = colours.map(|&it| cast[usize::from(it)].colour.into()).collect();
            lineup.names = self.names[..people].to_vec();
        }
        if mode.teams && self.teams.len() == people + bots {
            lineup.teams = self.teams.iter().map(|team| (team + 1).to_string()).collect();
        }
        lineup
    }
}
