//! `--time-limit`: a deadline for each request. The engine and the labs have no clock of their own.

use std::str::FromStr;
use std::sync::mpsc;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use hackenbid_core::Engine;
use hackenbid_query::answers::{Refusal, RefusalKind};
use hackenbid_query::labs::{self, Answer, Question};

/// The default is no limit.
#[derive(Clone, Copy, Default)]
pub struct TimeLimit(Option<Duration>);

impl FromStr for TimeLimit {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let seconds = text.trim().trim_end_matches('s').parse::<f64>().ok();
        let seconds = seconds.filter(|&seconds| seconds > 0.0);
        let seconds = seconds.ok_or("expected a number of seconds above 0, such as 10 or 0.5")?;
        Ok(Self(Duration::try_from_secs_f64(seconds).ok()))
    }
}

impl TimeLimit {
    /// Starts the clock for what the engine is asked next.
    pub fn start(self, engine: &mut Engine) -> Clock {
        let clock = Clock { limit: self, started: Instant::now() };
        if let Some(limit) = self.0 {
            engine.refuse_when(move || clock.has_run_out().then(|| refusal(limit)));
        }
        clock
    }
}

fn refusal(limit: Duration) -> String {
    format!("This takes longer than the time limit of {} s.", limit.as_secs_f64())
}

#[derive(Clone, Copy)]
pub struct Clock {
    limit: TimeLimit,
    started: Instant,
}

impl Clock {
    pub fn has_run_out(self) -> bool {
        self.limit.0.is_some_and(|limit| self.started.elapsed() >= limit)
    }
}

/// A lab cannot be interrupted, so under a limit it works on a thread that can be left behind.
pub struct TimedLabs {
    limit: TimeLimit,
    left_behind: Option<JoinHandle<()>>,
}

impl TimedLabs {
    pub fn new(limit: TimeLimit) -> Self {
        Self { limit, left_behind: None }
    }

    pub fn answer(&mut self, question: &Question) -> Answer {
        let Some(limit) = self.limit.0 else { return labs::answer(question) };
        // Its own work limit soon ends it. Waiting for that keeps such threads from piling up.
        if let Some(thread) = self.left_behind.take() {
            _ = thread.join();
        }
        let ((sender, receiver), question) = (mpsc::channel(), question.clone());
        self.left_behind = Some(thread::spawn(move || _ = sender.send(labs::answer(&question))));
        receiver.recv_timeout(limit).unwrap_or_else(|_| Answer::Refusal {
            error: Refusal::new(RefusalKind::Limit, refusal(limit)),
        })
    }
}
