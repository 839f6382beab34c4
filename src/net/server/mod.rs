//! The server's sockets: a WebSocket for each client, and one UDP port for all their pads.

mod hub;
mod room;
mod switchboard;

use std::{
    net::{Ipv4Addr, SocketAddr, TcpListener, UdpSocket},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use axum::{
    Extension, Router,
    extract::{
        State, WebSocketUpgrade,
        ws::{Message, WebSocket},
    },
    http::StatusCode,
    response::{IntoResponse, Response},
    routing::get,
};
pub use hub::Hub;
use hyper::server::conn::http1;
use hyper_util::{rt::TokioIo, service::TowerToHyperService};
use switchboard::Switchboard;
use tokio::{
    runtime::Runtime,
    sync::{Semaphore, mpsc},
    time::timeout,
};

use super::{
    discovery::Discovery,
    protocol::{DEFAULT_PORT, Id, LARGEST_MESSAGE, LARGEST_PACKET, Notice, PATH, encode},
};

const SECOND: Duration = Duration::from_secs(1);
const MOST_HANDSHAKES: usize = 512;
/// Room in the kernel for a burst of datagrams from every player.
const UDP_BUFFER: usize = 4 << 20;

/// A running server. Dropping it stops it.
pub struct Server {
    /// Where it listens, for both TCP and UDP.
    pub address: SocketAddr,
    _runtime: Runtime,
    _advertisement: Option<Discovery>,
}

#[derive(Clone)]
struct Shared(Arc<Mutex<Switchboard>>);

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Switchboard> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Server {
    /// Every IPv4 address of this machine, on the usual port.
    pub const ANYWHERE: SocketAddr =
        SocketAddr::new(std::net::IpAddr::V4(Ipv4Addr::UNSPECIFIED), DEFAULT_PORT);

    /// Listens, and unless that is only to this machine, says so on the local network.
    pub fn start(address: SocketAddr) -> Result<Self> {
        let cannot = || format!("cannot listen on {address}");
        let tcp = TcpListener::bind(address).with_context(cannot)?;
        let address = tcp.local_addr()?;
        let udp = UdpSocket::bind(address).with_context(cannot)?;
        tcp.set_nonblocking(true)?;
        udp.set_nonblocking(true)?;
        _ = socket2::SockRef::from(&udp).set_recv_buffer_size(UDP_BUFFER);

        let runtime =
            tokio::runtime::Builder::new_multi_thread().worker_threads(2).enable_all().build()?;
        let shared = Shared(Arc::new(Mutex::new(Switchboard::new(udp.try_clone()?))));
        let inside = runtime.enter();
        runtime.spawn(relay(tokio::net::UdpSocket::from_std(udp)?, shared.clone()));
        runtime.spawn(accept(tokio::net::TcpListener::from_std(tcp)?, shared));
        drop(inside);

        // A network with no multicast is no reason to refuse those who know the address.
        let advertisement =
            (!address.ip().is_loopback()).then(|| Discovery::advertise(address).ok());
        Ok(Self { address, _runtime: runtime, _advertisement: advertisement.flatten() })
    }

    /// How this machine reaches it.
    pub fn own_address(&self) -> String {
        match self.address {
            any if any.ip().is_unspecified() => format!("localhost:{}", any.port()),
            address => address.to_string(),
        }
    }
}

/// In place of `axum::serve`, which waits for ever on any number of callers who say nothing.
async fn accept(listener: tokio::net::TcpListener, shared: Shared) {
    let routes = Router::new().route(PATH, get(answer)).with_state(shared);
    let handshakes = Arc::new(Semaphore::new(MOST_HANDSHAKES));
    while let Ok(turn) = Arc::clone(&handshakes).acquire_owned().await {
        let Ok((tcp, from)) = listener.accept().await else {
            // Out of files, most likely, until somebody leaves.
            tokio::time::sleep(SECOND / 10).await;
            continue;
        };
        _ = tcp.set_nodelay(true);
        let service = TowerToHyperService::new(routes.clone().layer(Extension(from)));
        let handshake = http1::Builder::new()
            .max_buf_size(16 << 10)
            .serve_connection(TokioIo::new(tcp), service)
            .with_upgrades();
        tokio::spawn(async move {
            _ = timeout(4 * SECOND, handshake).await;
            drop(turn);
        });
    }
}

async fn relay(udp: tokio::net::UdpSocket, shared: Shared) {
    // One that is too large is cut to a byte more than any that is accepted.
    let mut buffer = [0; size_of::<u128>() + LARGEST_PACKET + 1];
    loop {
        if let Ok((length, from)) = udp.recv_from(&mut buffer).await {
            shared.lock().take_datagram(from, &buffer[..length]);
        }
    }
}

async fn answer(
    upgrade: WebSocketUpgrade,
    Extension(from): Extension<SocketAddr>,
    State(shared): State<Shared>,
) -> Response {
    let Some((id, notices)) = shared.lock().connect(from.ip()) else {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    };
    let abandoned = shared.clone();
    let upgrade = upgrade
        .max_message_size(LARGEST_MESSAGE)
        .max_frame_size(LARGEST_MESSAGE)
        .read_buffer_size(4096);
    upgrade.on_failed_upgrade(move |_| abandoned.lock().close(id, "")).on_upgrade(
        async move |socket| {
            converse(socket, id, notices, &shared).await;
            shared.lock().close(id, "");
        },
    )
}

async fn converse(
    mut socket: WebSocket,
    id: Id,
    mut notices: mpsc::Receiver<Notice>,
    shared: &Shared,
) -> Option<()> {
    let (mut seconds, mut pinged) = (tokio::time::interval(SECOND), None::<Instant>);
    seconds.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
    loop {
        let message = tokio::select! {
            notice = notices.recv() => Message::Binary(encode(&notice?).into()),
            _ = seconds.tick() => {
                shared.lock().check_on(id);
                pinged.get_or_insert_with(Instant::now);
                Message::Ping(Vec::new().into())
            }
            message = socket.recv() => {
                match message?.ok()? {
                    Message::Binary(bytes) => shared.lock().take_message(id, &bytes),
                    Message::Pong(_) => shared.lock().take_control(id, pinged.take().map(|it| it.elapsed())),
                    Message::Ping(_) => shared.lock().take_control(id, None),
                    Message::Text(_) | Message::Close(_) => return None,
                }
                continue;
            }
        };
        timeout(8 * SECOND, socket.send(message)).await.ok()?.ok()?;
    }
}
