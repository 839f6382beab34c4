use std::net::SocketAddr;

use anyhow::Result;

use super::Exit;
use crate::{host::message::warn, net::Server};

/// Keep rooms for online play, and relay their pads
#[derive(clap::Args)]
pub struct Serve {
    /// The address and port, for both TCP and UDP
    #[arg(long, value_name = "ADDR", default_value_t = Server::ANYWHERE)]
    listen: SocketAddr,
}

impl Serve {
    pub fn run(self) -> Result<Exit> {
        let server = Server::start(self.listen)?;
        warn(format_args!("listening on {}", server.address));
        loop {
            std::thread::park();
        }
    }
}
