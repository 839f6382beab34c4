//! A client's sockets, on a thread of their own. Pads go by UDP for as long as that is proved to
//! work both ways, and otherwise by the WebSocket with everything else.

use std::{
    net::{Ipv4Addr, Ipv6Addr, SocketAddr},
    sync::mpsc::{Receiver, SyncSender, sync_channel},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use axum::http::{StatusCode, Uri};
use futures_util::{SinkExt, StreamExt};
use tokio::{
    net::{TcpStream, UdpSocket},
    sync::mpsc,
    time::{sleep, timeout},
};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, client_async_tls_with_config,
    tungstenite::{Error, Message, protocol::WebSocketConfig},
};

use super::protocol::{
    DEFAULT_PORT, Datagram, LARGEST_MESSAGE, LARGEST_PACKET, Notice, PATH, Request, decode, encode,
};

/// An address must be proved again this often, or pads go back to the WebSocket.
pub(super) const PROOF_LIFE: Duration = Duration::from_millis(1600);
const PROOF_INTERVAL: Duration = Duration::from_millis(500);
const PATIENCE: Duration = Duration::from_secs(8);
/// Notices that may wait for the game to read them.
const BACKLOG: usize = 2048;
const GONE: &str = "the connection to the server was lost";

/// The way to a server. It never blocks, and ends with [`Notice::Closed`].
pub trait Wire {
    /// Only [`Request::Relay`] may be lost, repeated or overtaken.
    fn send(&mut self, request: Request);
    /// The next notice that has arrived.
    fn receive(&mut self) -> Option<Notice>;
}

/// A wire over a real network. Dropping it leaves the server.
pub struct Connection {
    requests: mpsc::UnboundedSender<Request>,
    notices: Receiver<Notice>,
}

impl Connection {
    /// To `HOST`, `HOST:PORT`, or a `ws://` or `wss://` address.
    pub fn open(address: &str) -> Self {
        let ((requests, outgoing), (incoming, notices)) =
            (mpsc::unbounded_channel(), sync_channel(BACKLOG));
        let address = address.trim().to_owned();
        std::thread::spawn(move || {
            let run = || {
                tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(
                    async {
                        let dialled = timeout(PATIENCE, dial(&address))
                            .await
                            .unwrap_or_else(|_| Err(anyhow!("it does not answer")));
                        let (socket, peer) =
                            dialled.with_context(|| format!("cannot reach {address}"))?;
                        converse(socket, peer, outgoing, &incoming).await
                    },
                )
            };
            if let Err(error) = run() {
                _ = incoming.send(Notice::Closed(format!("{error:#}")));
            }
        });
        Self { requests, notices }
    }
}

impl Wire for Connection {
    fn send(&mut self, request: Request) {
        _ = self.requests.send(request);
    }

    fn receive(&mut self) -> Option<Notice> {
        self.notices.try_recv().ok()
    }
}

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// The WebSocket's URL, and the host and port under it.
fn locate(address: &str) -> Result<(String, String)> {
    let (scheme, rest) = address.split_once("://").unwrap_or(("", address));
    let (scheme, usual_port) = match scheme.to_lowercase().as_str() {
        "" => ("ws", DEFAULT_PORT),
        "ws" => ("ws", 80),
        "wss" => ("wss", 443),
        _ => bail!("an address is HOST, HOST:PORT, or begins with ws:// or wss://"),
    };
    let uri: Uri = format!("{scheme}://{rest}").parse()?;
    let host = uri.host().context("it names no host")?;
    let has_no_port = uri.authority().is_some_and(|it| it.as_str() == host);
    let port = uri
        .port_u16()
        .or(has_no_port.then_some(usual_port))
        .context("its port is not a number up to 65535")?;
    Ok((
        format!("{scheme}://{host}:{port}{}{PATH}", uri.path().trim_end_matches('/')),
        format!("{host}:{port}"),
    ))
}

async fn dial(address: &str) -> Result<(Socket, SocketAddr)> {
    let (url, place) = locate(address)?;
    let mut tries = 0;
    let tcp = loop {
        // A script may start the server and its guests together.
        match TcpStream::connect(&place).await {
            Err(error) if error.kind() == std::io::ErrorKind::ConnectionRefused && tries < 20 => {
                tries += 1;
            }
            connected => break connected?,
        }
        sleep(Duration::from_millis(100)).await;
    };
    tcp.set_nodelay(true)?;
    let (peer, largest) = (tcp.peer_addr()?, Some(LARGEST_MESSAGE + 1024));
    let limits = WebSocketConfig::default()
        .max_message_size(largest)
        .max_frame_size(largest)
        .read_buffer_size(4096);
    match client_async_tls_with_config(url, tcp, Some(limits), None).await {
        Ok((socket, _)) => Ok((socket, peer)),
        Err(Error::Http(answer)) if answer.status() == StatusCode::SERVICE_UNAVAILABLE => {
            bail!("it is full")
        }
        Err(Error::Http(answer)) => {
            bail!("it is not a server for this release ({})", answer.status())
        }
        Err(error) => bail!("{error}"),
    }
}

async fn converse(
    mut socket: Socket,
    server: SocketAddr,
    mut requests: mpsc::UnboundedReceiver<Request>,
    notices: &SyncSender<Notice>,
) -> Result<()> {
    let any: std::net::IpAddr =
        if server.is_ipv4() { Ipv4Addr::UNSPECIFIED.into() } else { Ipv6Addr::UNSPECIFIED.into() };
    let udp = UdpSocket::bind((any, 0)).await?;
    let (mut token, mut proved, mut heard) = (None::<[u8; 16]>, None::<Instant>, Instant::now());
    let (mut proofs, mut buffer) =
        (tokio::time::interval(PROOF_INTERVAL), [0; LARGEST_PACKET + 16]);
    loop {
        let request = tokio::select! {
            request = requests.recv() => match (request, token) {
                (None, _) => return Ok(timeout(PATIENCE, socket.close(None)).await??),
                (Some(Request::Relay(packet)), Some(token)) if proved.is_some_and(|it| it.elapsed() < PROOF_LIFE) => {
                    _ = udp.send(&[&token[..], &packet].concat()).await;
                    continue;
                }
                (Some(request), _) => request,
            },
            message = socket.next() => {
                heard = Instant::now();
                let Message::Binary(bytes) = message.and_then(Result::ok).context(GONE)? else { continue };
                match decode(&bytes).context("the server is talking nonsense")? {
                    Notice::Ticket(ticket, port) => {
                        // To the machine that was named, whatever the server says.
                        token = udp.connect((server.ip(), port)).await.ok().map(|()| ticket.to_le_bytes());
                        proofs.reset_immediately();
                    }
                    Notice::Closed(reason) => bail!("{reason:.200}"),
                    notice => notices.try_send(notice).ok().context("this machine fell too far behind the server")?,
                }
                continue;
            }
            Ok(length) = udp.recv(&mut buffer) => match decode(&buffer[..length]) {
                Some(Datagram::Challenge(challenge)) => {
                    proved = Some(Instant::now());
                    Request::Prove(challenge)
                }
                Some(Datagram::Relay(from, packet)) => {
                    _ = notices.try_send(Notice::Relay(from, packet.into()));
                    continue;
                }
                None => continue,
            },
            _ = proofs.tick() => {
                ensure!(heard.elapsed() < PATIENCE, GONE);
                if let Some(token) = token {
                    _ = udp.send(&token).await;
                }
                continue;
            }
        };
        let sent = timeout(PATIENCE, socket.send(Message::binary(encode(&request)))).await;
        sent.ok().and_then(Result::ok).context(GONE)?;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_are_read_as_people_write_them() {
        for (address, url) in [
            ("den", "ws://den:7457/rooms/1"),
            ("10.0.0.2:9000", "ws://10.0.0.2:9000/rooms/1"),
            ("[::1]", "ws://[::1]:7457/rooms/1"),
            ("WSS://example.org/arcade/", "wss://example.org:443/arcade/rooms/1"),
        ] {
            assert_eq!(locate(address).unwrap().0, url);
        }
        assert!(["http://den", "den:99999", "a den", ""].iter().all(|it| locate(it).is_err()));
    }
}
