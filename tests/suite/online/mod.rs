//! Online play: on a simulated network, in virtual time, and on loopback.

mod faults;
mod load;
mod matches;
mod network;
mod processes;
mod rooms;
mod screens;
mod sockets;
