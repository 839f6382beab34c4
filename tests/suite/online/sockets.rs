//! A real server on loopback.

use std::{
    io::copy,
    net::{TcpListener, TcpStream, UdpSocket},
    time::Duration,
};

use tokio_tungstenite::tungstenite::{self, Message, WebSocket};
use vectorcade::net::{
    Connection, Server, Wire,
    protocol::{Datagram, LARGEST_MESSAGE, Notice, PATH, Request, decode, encode},
};

use super::rooms::{entry, offer};
use crate::support::eventually;

pub fn server() -> Server {
    Server::start(([127, 0, 0, 1], 0).into()).unwrap()
}

/// A client that does each step by hand.
pub struct Caller {
    pub socket: WebSocket<TcpStream>,
    pub udp: UdpSocket,
    pub token: [u8; 16],
}

impl Caller {
    pub fn new(server: std::net::SocketAddr) -> Self {
        let (tcp, udp) =
            (TcpStream::connect(server).unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
        tcp.set_read_timeout(Some(Duration::from_secs(20))).unwrap();
        tcp.set_nodelay(true).unwrap();
        udp.set_read_timeout(Some(Duration::from_secs(20))).unwrap();
        udp.connect(server).unwrap();
        let socket = tungstenite::client(format!("ws://{server}{PATH}"), tcp).unwrap().0;
        let mut caller = Self { socket, udp, token: [0; 16] };
        caller.token =
            caller
                .first(|it| {
                    if let Notice::Ticket(token, _) = it { Some(token.to_le_bytes()) } else { None }
                })
                .unwrap();
        caller
    }

    pub fn say(&mut self, request: &Request) {
        _ = self.socket.send(Message::binary(encode(request)));
    }

    /// `None` if the server hangs up first.
    fn first<T>(&mut self, pick: impl Fn(Notice) -> Option<T>) -> Option<T> {
        std::iter::from_fn(|| self.socket.read().ok()).find_map(|it| pick(decode(&it.into_data())?))
    }

    fn relayed(&mut self) -> Option<Vec<u8>> {
        self.first(|it| if let Notice::Relay(_, packet) = it { Some(packet) } else { None })
    }
}

#[test]
fn datagrams_count_only_with_the_token_and_from_a_proved_address() {
    let server = server();
    let [mut ann, mut ben] = [Some(offer(2)), None].map(|offer| {
        let mut caller = Caller::new(server.address);
        caller.say(&Request::Enter(entry("den", ""), offer));
        caller.say(&Request::Ready(true));
        caller.first(|it| matches!(it, Notice::Welcome(..)).then_some(()));
        caller
    });
    ann.first(|it| matches!(it, Notice::Start(..)).then_some(()));
    let mut buffer = [0; 64];
    for datagram in [&[&ann.token[..], b"unproved"].concat(), &[0; 16][..], &ann.token] {
        ann.udp.send(datagram).unwrap();
    }
    let length = ann.udp.recv(&mut buffer).unwrap();
    let Some(Datagram::Challenge(challenge)) = decode(&buffer[..length]) else { panic!() };
    assert!(length < ann.token.len(), "an answer must not amplify");
    ann.say(&Request::Prove(challenge));
    ann.say(&Request::Relay(b"by websocket".into()));
    assert_eq!(ben.relayed().unwrap(), b"by websocket");

    ben.udp.send(&[&ann.token[..], b"from elsewhere"].concat()).unwrap();
    ann.udp.send(&[&ann.token[..], b"proved"].concat()).unwrap();
    assert_eq!(ben.relayed().unwrap(), b"proved");
    ben.say(&Request::Relay(b"back".into()));
    let length = ann.udp.recv(&mut buffer).unwrap();
    assert!(matches!(decode(&buffer[..length]), Some(Datagram::Relay(_, b"back"))));
}

#[test]
fn too_much_too_large_and_nonsense_each_end_the_connection() {
    let server = server();
    for (message, times, reason) in [
        (vec![3, 1], 1000, Some("too much")),
        (vec![99], 1, Some("understand")),
        (vec![0; LARGEST_MESSAGE + 1], 1, None),
    ] {
        let mut caller = Caller::new(server.address);
        (0..times).for_each(|_| _ = caller.socket.write(Message::binary(message.clone())));
        _ = caller.socket.flush();
        // The server may hang up before its reason has been read.
        let said = caller.first(|it| if let Notice::Closed(why) = it { Some(why) } else { None });
        assert!(said.is_none_or(|said| said.contains(reason.unwrap())));
        assert!(
            matches!(caller.socket.read(), Err(error) if !format!("{error:?}").contains("WouldBlock"))
        );
    }
}

#[test]
fn pads_fall_back_on_the_websocket_where_udp_does_not_get_through() {
    let server = server();
    // The proxy is at another address, where nothing listens for datagrams.
    let Ok(proxy) = TcpListener::bind("127.0.0.2:0") else { return };
    let (through, target) = (proxy.local_addr().unwrap().to_string(), server.address);
    std::thread::spawn(move || {
        let (near, far) = (proxy.accept().unwrap().0, TcpStream::connect(target).unwrap());
        std::thread::scope(|scope| {
            scope.spawn(|| copy(&mut &near, &mut &far));
            _ = copy(&mut &far, &mut &near);
        });
    });
    let mut wires =
        [(through, Some(offer(2))), (target.to_string(), None)].map(|(address, offer)| {
            let mut wire = Connection::open(&address);
            wire.send(Request::Enter(entry("den", ""), offer));
            wire.send(Request::Ready(true));
            assert!(eventually(|| matches!(wire.receive(), Some(Notice::Welcome(..)))));
            wire
        });
    for (from, to) in [(0, 1), (1, 0)] {
        assert!(eventually(|| {
            wires[from].send(Request::Relay(vec![7]));
            std::iter::from_fn(|| wires[to].receive())
                .any(|it| matches!(it, Notice::Relay(_, packet) if packet == [7]))
        }));
    }
}
