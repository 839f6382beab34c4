//! What tower defences are made of: the way to the goal, waves of attackers, and taking aim.

mod aim;
mod field;
mod waves;

pub use aim::{lead, swivel, targets};
pub use field::Field;
pub use waves::{Arrival, Group, Spawner, Waves};
