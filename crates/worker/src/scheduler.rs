//! Sharing time between requests, so that a hopeless one never holds up an easy one.

use hackenbid_core::{Effort, Engine};
use hackenbid_query::answers::Refusal;
use hackenbid_query::messages::{FromWorker, JobId};

const TURN_MS: f64 = 40.0;
const LEAST_FUEL: u64 = 4_000;
const MEGABYTES_EACH: usize = 512;

/// `None` while there is more to do.
pub type Progress<A> = Option<Result<A, Refusal>>;

/// A question, as something to try again and again until it gives an answer.
pub struct Task<A> {
    is_about_bidding: bool,
    attempt: Box<Attempt<A>>,
}

type Attempt<A> = dyn Fn(&mut Engine) -> Progress<A>;

impl<A> Task<A> {
    pub fn new(
        is_about_bidding: bool,
        attempt: impl Fn(&mut Engine) -> Progress<A> + 'static,
    ) -> Self {
        Self { is_about_bidding, attempt: Box::new(attempt) }
    }
}

struct Job<A> {
    id: JobId,
    task: Task<A>,
    effort: Effort,
    /// Tuned as the job runs, since a step takes far longer on some boards than on others.
    fuel: u64,
    spent_ms: f64,
}

/// Taking turns and bidding have an engine each, so neither can exhaust the other's memory.
pub struct Scheduler<A> {
    turns: Engine,
    auction: Engine,
    jobs: Vec<Job<A>>,
}

impl<A> Default for Scheduler<A> {
    fn default() -> Self {
        Self {
            turns: Engine::with_memory(MEGABYTES_EACH),
            auction: Engine::with_memory(MEGABYTES_EACH),
            jobs: Vec::new(),
        }
    }
}

impl<A> Scheduler<A> {
    pub fn is_idle(&self) -> bool {
        self.jobs.is_empty()
    }

    pub fn add(&mut self, id: JobId, task: Task<A>) {
        self.jobs.push(Job {
            id,
            task,
            effort: Effort::default(),
            fuel: LEAST_FUEL,
            spent_ms: 0.0,
        });
    }

    pub fn remove(&mut self, id: JobId) {
        self.jobs.retain(|job| job.id != id);
    }

    /// Works for about one turn, always on the job that has had the least time so far.
    pub fn take_turn(&mut self, now: impl Fn() -> f64, mut post: impl FnMut(FromWorker<A>)) {
        let deadline = now() + TURN_MS;
        while let Some(index) = self.most_deserving().filter(|_| now() < deadline) {
            let (job, start) = (&mut self.jobs[index], now());
            let engine =
                if job.task.is_about_bidding { &mut self.auction } else { &mut self.turns };
            match engine.within(&mut job.effort, job.fuel, &job.task.attempt) {
                Some(Err(refusal)) => {
                    post(FromWorker::Refused(self.jobs.remove(index).id, refusal))
                }
                Some(Ok(answer)) => post(FromWorker::Answered(self.jobs.remove(index).id, answer)),
                None => job.account(now() - start),
            }
        }
        for job in &self.jobs {
            post(FromWorker::Progress(job.id, job.effort.steps()));
        }
    }

    fn most_deserving(&self) -> Option<usize> {
        (0..self.jobs.len())
            .min_by(|&a, &b| self.jobs[a].spent_ms.total_cmp(&self.jobs[b].spent_ms))
    }
}

impl<A> Job<A> {
    fn account(&mut self, elapsed_ms: f64) {
        // Browsers round their clocks, so a slice may seem to have taken no time.
        self.spent_ms += elapsed_ms.max(0.5);
        if elapsed_ms < TURN_MS / 4.0 {
            self.fuel = self.fuel.saturating_mul(2);
        } else if elapsed_ms > TURN_MS {
            self.fuel = (self.fuel / 2).max(LEAST_FUEL);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use hackenbid_query::answers::Answer;
    use hackenbid_query::{Count, Glance};

    use super::*;

    #[test]
    fn an_easy_request_overtakes_a_hopeless_one_which_can_then_be_dropped() {
        let mut scheduler = Scheduler::default();
        let hopeless =
            Glance::Thresholds { position: "domineering(8x8)".into(), total: Count::new(3) };
        for (id, glance) in
            [(1, hopeless), (2, Glance::Name { position: "domineering(2x2)".into() })]
        {
            scheduler.add(
                id,
                Task::new(glance.is_about_bidding(), move |engine| glance.answer(engine).map(Ok)),
            );
        }

        let (clock, mut posted) = (Cell::new(0.0), Vec::new());
        scheduler.take_turn(|| clock.replace(clock.get() + 3.0), |message| posted.push(message));
        let [FromWorker::Answered(2, Answer::Value(answer)), FromWorker::Progress(1, 1..)] =
            &posted[..]
        else {
            panic!("{posted:?}");
        };
        assert_eq!(answer.value.as_deref(), Some("+-1"));

        scheduler.remove(1);
        assert!(scheduler.is_idle());
    }
}
