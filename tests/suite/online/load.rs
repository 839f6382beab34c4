//! A server under load. It prints how long relaying takes, and asserts only that it happens.

use std::time::{Duration, Instant};

use futures_util::{SinkExt, StreamExt};
use tokio::net::UdpSocket;
use tokio_tungstenite::tungstenite::Message;
use vectorcade::net::protocol::{Datagram, Notice, PATH, Request, decode, encode};

use super::{
    processes::serve,
    rooms::{entry, offer},
};
use crate::support::Scratch;

const SECONDS: u64 = 8;

/// How many packets of the last five seconds arrived and, in one room in ten, how long each took.
/// The other rooms read only as they send, which leaves the server more of the machine.
async fn player(address: String, number: u32, start: Instant) -> (usize, Vec<Duration>) {
    tokio::time::sleep(Duration::from_micros(
        u64::from(number % 4) * 400_000 + u64::from(number) * 977,
    ))
    .await;
    let mut socket =
        tokio_tungstenite::connect_async(format!("ws://{address}{PATH}")).await.unwrap().0;
    let udp = std::net::UdpSocket::bind("127.0.0.1:0").unwrap();
    udp.connect(&address).and_then(|()| udp.set_nonblocking(true)).unwrap();
    let timed = (number / 4)
        .is_multiple_of(10)
        .then(|| UdpSocket::from_std(udp.try_clone().unwrap()).unwrap());
    let offer = number.is_multiple_of(4).then(|| offer(4));
    for request in
        [Request::Enter(entry(&(number / 4).to_string(), ""), offer), Request::Ready(true)]
    {
        socket.send(Message::binary(encode(&request))).await.unwrap();
    }
    let (mut token, mut waits, mut buffer, mut beats) = ([0; 16], Vec::new(), [0; 200], 0);
    let mut beat = tokio::time::interval(Duration::from_secs(1) / 30);
    while start.elapsed().as_secs() < SECONDS {
        tokio::select! {
            _ = beat.tick() => {
                beats += 1;
                if beats % 15 == 2 {
                    _ = udp.send(&token);
                }
                _ = udp.send(&[&token[..], &encode(&(start.elapsed(), [0_u64; 32]))].concat());
            }
            Some(Ok(message)) = socket.next() => {
                if let Some(Notice::Ticket(ticket, _)) = decode(&message.into_data()) {
                    token = ticket.to_le_bytes();
                }
            }
            Some(_) = async { timed.as_ref()?.peek(&mut [0]).await.ok() } => {}
        }
        while let Ok(length) = udp.recv(&mut buffer) {
            match decode(&buffer[..length]).unwrap() {
                Datagram::Challenge(it) => {
                    _ = socket.send(Message::binary(encode(&Request::Prove(it)))).await;
                }
                Datagram::Relay(_, packet) => {
                    let sent = decode(packet).filter(|it: &Duration| it.as_secs() >= SECONDS - 5);
                    waits.extend(sent.map(|sent| start.elapsed() - sent));
                }
            }
        }
    }
    (waits.len(), timed.map_or(Vec::new(), |_| waits))
}

#[test]
#[ignore = "a load test"]
fn a_server_relays_many_rooms() {
    let rooms = std::env::var("ROOMS").map_or(20, |it| it.parse().unwrap());
    let (scratch, start) = (Scratch::new(), Instant::now());
    let (_server, address) = serve(&scratch, "serve --listen 127.0.0.1:0");
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let players = Vec::from_iter(
        (0..4 * rooms).map(|number| runtime.spawn(player(address.clone(), number, start))),
    );
    let (counts, waits): (Vec<_>, Vec<_>) =
        players.into_iter().map(|it| runtime.block_on(it).unwrap()).unzip();
    let mut waits = waits.concat();
    waits.sort_unstable();
    let share = counts.iter().sum::<usize>() as f32 / (rooms * 12 * 30 * 5) as f32;
    println!(
        "{rooms} rooms: {share} arrived; median {:?}, p99 {:?}",
        waits[waits.len() / 2],
        waits[waits.len() * 99 / 100]
    );
    assert!(share > 0.5);
}
