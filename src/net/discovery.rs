//! Servers on the local network, by multicast DNS.

use std::net::SocketAddr;

use anyhow::Result;
use mdns_sd::{Receiver, ServiceDaemon, ServiceEvent, ServiceInfo};

const SERVICE: &str = "_vectorcade._tcp.local.";

/// Advertises or listens, until it is dropped.
pub struct Discovery {
    daemon: ServiceDaemon,
    events: Option<Receiver<ServiceEvent>>,
}

impl Discovery {
    pub fn advertise(address: SocketAddr) -> Result<Self> {
        // A random name, since the machine's own is nobody's business.
        let name = format!("vectorcade-{:08x}", getrandom::u32()?);
        let own = Vec::from_iter(Some(address.ip()).filter(|ip| !ip.is_unspecified()));
        let service = ServiceInfo::new(
            SERVICE,
            &name,
            &format!("{name}.local."),
            &own[..],
            address.port(),
            None,
        )?;
        let discovery = Self { daemon: ServiceDaemon::new()?, events: None };
        discovery.daemon.register(if own.is_empty() {
            service.enable_addr_auto()
        } else {
            service
        })?;
        Ok(discovery)
    }

    pub fn listen() -> Result<Self> {
        let daemon = ServiceDaemon::new()?;
        Ok(Self { events: Some(daemon.browse(SERVICE)?), daemon })
    }

    /// The names and addresses of servers heard of since it was last asked. Any machine on the
    /// network can answer, so only addresses that belong to a local network are believed.
    pub fn found(&self) -> impl Iterator<Item = (String, SocketAddr)> {
        self.events.iter().flat_map(Receiver::try_iter).filter_map(|event| {
            let ServiceEvent::ServiceResolved(service) = event else { return None };
            let ip = service.get_addresses_v4().into_iter().filter(|ip| ip.is_private()).max()?;
            Some((service.get_fullname().into(), (ip, service.get_port()).into()))
        })
    }
}

impl Drop for Discovery {
    fn drop(&mut self) {
        _ = self.daemon.shutdown();
    }
}
