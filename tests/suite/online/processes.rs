//! The commands, as separate processes on loopback.

use std::{
    io::{BufRead, BufReader, Read},
    process::{Child, Stdio},
};

use serde_json::Value;

use crate::support::{Scratch, eventually};

/// Killed when it is dropped.
pub struct Process(Child);

impl Process {
    fn start(scratch: &Scratch, arguments: &str) -> Self {
        Self(
            scratch
                .command(arguments)
                .stdout(Stdio::piped())
                .stderr(Stdio::piped())
                .spawn()
                .unwrap(),
        )
    }

    /// Its exit code, result line and messages.
    fn finish(mut self) -> (i32, Value, String) {
        let (mut out, mut errors) = (String::new(), String::new());
        self.0.stdout.take().unwrap().read_to_string(&mut out).unwrap();
        self.0.stderr.take().unwrap().read_to_string(&mut errors).unwrap();
        (self.0.wait().unwrap().code().unwrap(), serde_json::from_str(&out).expect(&errors), errors)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

/// A command that listens, and where.
pub fn serve(scratch: &Scratch, arguments: &str) -> (Process, String) {
    let (mut process, mut line) = (Process::start(scratch, arguments), String::new());
    BufReader::new(process.0.stderr.as_mut().unwrap()).read_line(&mut line).unwrap();
    (process, line.trim().strip_prefix("vectorcade: listening on ").expect(&line).into())
}

fn guest(scratch: &Scratch, address: &str, number: usize) -> Process {
    Process::start(scratch, &format!("join {address} --bot --headless --record {number}.replay"))
}

/// Waits until a guest has recorded some play.
fn wait_for_play(scratch: &Scratch) {
    let size = || scratch.path("1.replay").metadata().map_or(0, |it| it.len());
    assert!(eventually(|| size() > 0));
    let header = size();
    assert!(eventually(|| size() > header));
}

#[test]
fn four_processes_end_with_one_digest_though_one_is_killed() {
    let scratch = Scratch::new();
    let (host, address) = serve(
        &scratch,
        "host boom-boom-go --players 4 --listen 127.0.0.1:0 --bot --headless --ticks 300",
    );
    let mut guests = Vec::from_iter((1..4).map(|number| guest(&scratch, &address, number)));
    wait_for_play(&scratch);
    guests.pop();
    let (code, result, _) = host.finish();
    assert_eq!((code, &result["ticks"]), (0, &300.into()));
    for (number, guest) in (1..).zip(guests) {
        assert_eq!(guest.finish(), (0, result.clone(), String::new()));
        assert_eq!(scratch.run(&format!("verify {number}.replay")).json(), result);
    }
}

#[test]
fn killing_the_server_tells_everyone_and_leaves_their_replays() {
    let scratch = Scratch::new();
    let (server, address) = serve(&scratch, "serve --listen 127.0.0.1:0");
    let host = Process::start(
        &scratch,
        &format!("host lumen-force --server {address} --bot --headless --record 0.replay"),
    );
    let guest = guest(&scratch, &address, 1);
    wait_for_play(&scratch);
    drop(server);
    for (number, (code, result, errors)) in [host.finish(), guest.finish()].into_iter().enumerate()
    {
        assert!(code == 1 && errors.contains("connection to the server was lost"), "{errors}");
        assert_eq!(scratch.run(&format!("verify {number}.replay")).json(), result);
    }
}

#[test]
fn mistakes_are_named_before_anything_is_opened() {
    let scratch = Scratch::new();
    scratch
        .run("host hose-woes --players 1 --headless --listen 127.0.0.1:0")
        .fails(2, "is for one player");
    scratch.run("join http://127.0.0.1 --headless").fails(2, "ws:// or wss://");
    scratch.run("join 127.0.0.1:1 --headless --name Bartholomew").fails(2, "up to 8 letters");
}
