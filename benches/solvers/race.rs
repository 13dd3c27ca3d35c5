//! Runs whole programs side by side, and takes their CPU time.

use std::process::{Command, Stdio};
use std::time::Duration;

use wait4::Wait4;

pub struct Timed {
    pub cpu: Duration,
    pub peak_bytes: u64,
    pub out: String,
}

/// `command` is a program and its arguments, split at spaces.
pub fn run(command: &str, last_argument: &str) -> Timed {
    let mut words = command.split_whitespace();
    let out = tempfile::NamedTempFile::new().expect("a temporary file");
    let mut program = Command::new(words.next().expect("a program"));
    program.args(words).arg(last_argument).stdout(Stdio::from(out.reopen().expect("a file")));
    let usage =
        program.spawn().and_then(|child| child.wait4()).expect("a program that runs").rusage;
    Timed {
        cpu: usage.utime + usage.stime,
        peak_bytes: usage.maxrss,
        out: std::fs::read_to_string(out).unwrap_or_default(),
    }
}

pub fn ours(arguments: &str) -> String {
    format!("{} {arguments}", env!("CARGO_BIN_EXE_ariane-cli"))
}

/// Takes turns, keeps each program's best time, and prints how many times faster ours is.
pub fn race(name: &str, ours: &str, peers: &[String], argument: &str, rounds: usize) -> Timed {
    let mut best = run(ours, argument);
    let mut theirs = vec![Duration::MAX; peers.len()];
    for round in 0..rounds {
        for (peer, best) in peers.iter().zip(&mut theirs) {
            *best = run(peer, argument).cpu.min(*best);
        }
        if round > 0 {
            best.cpu = best.cpu.min(run(ours, argument).cpu);
        }
    }
    println!("{name}: {:.1?}", best.cpu);
    for (peer, time) in peers.iter().zip(theirs) {
        println!("    {:.2}× {peer} ({time:.1?})", time.div_duration_f64(best.cpu));
    }
    best
}
