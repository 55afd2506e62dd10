//! Times one case after another, and prints each figure as it comes.

use std::hint::black_box;
use std::io;
use std::time::Duration;

use cpu_time::ProcessTime;
use serde::Serialize;

use crate::output;

/// A case's figure is the best of this many tries, since noise only ever adds time.
const TRIES: usize = 3;

pub struct Bench {
    pub filters: Vec<String>,
    pub json: bool,
    /// The least CPU time that one try takes.
    pub try_time: Duration,
    pub has_run_a_case: bool,
}

#[derive(Serialize)]
struct Figure<'a> {
    name: &'a str,
    size: &'a str,
    unit: &'a str,
    nanoseconds: f64,
    per_second: f64,
}

impl Bench {
    /// Whether the case is to run. Ask before a costly preparation.
    pub fn wants(&self, name: &str) -> bool {
        self.filters.is_empty() || self.filters.iter().any(|filter| name.contains(filter))
    }

    /// Times `work`, which does one `unit` a call:
    /// `bench.time("maze/read", "28x31", "maze", || read(&text))`.
    pub fn time<T>(
        &mut self,
        name: &str,
        size: &str,
        unit: &str,
        mut work: impl FnMut() -> T,
    ) -> io::Result<()> {
        self.count(name, size, unit, || {
            black_box(work());
            1
        })
    }

    /// Times `work`, which says how many `unit`s it did in each call.
    pub fn count(
        &mut self,
        name: &str,
        size: &str,
        unit: &str,
        mut work: impl FnMut() -> u64,
    ) -> io::Result<()> {
        if !self.wants(name) {
            return Ok(());
        }
        self.has_run_a_case = true;
        let tries = (0..TRIES).map(|_| self.seconds_per_unit(&mut work));
        let seconds = tries.fold(f64::INFINITY, f64::min);
        let per_second = seconds.recip();
        if self.json {
            let figure = Figure { name, size, unit, nanoseconds: seconds * 1e9, per_second };
            output::json_line(&mut io::stdout(), &figure)
        } else {
            let time = readable(seconds);
            output::print(format_args!(
                "{name:<26} {size:<22} {time:>10} per {unit:<10} {per_second:>14.0} /s"
            ))
        }
    }

    /// Reads the clock after ever longer runs of calls, so that reading it costs nothing.
    fn seconds_per_unit(&self, work: &mut impl FnMut() -> u64) -> f64 {
        let start = ProcessTime::now();
        let (mut calls, mut units) = (1, 0);
        loop {
            units += (0..calls).map(|_| work()).sum::<u64>();
            let spent = start.elapsed();
            if spent >= self.try_time {
                return spent.as_secs_f64() / units.max(1) as f64;
            }
            calls += calls / 2 + 1;
        }
    }
}

fn readable(seconds: f64) -> String {
    match seconds {
        ..1e-6 => format!("{:.1} ns", seconds * 1e9),
        ..1e-3 => format!("{:.2} µs", seconds * 1e6),
        ..1.0 => format!("{:.2} ms", seconds * 1e3),
        _ => format!("{seconds:.2} s"),
    }
}
