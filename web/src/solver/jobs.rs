//! The requests in hand: it sends them, drops overtaken ones, and tries them again after a crash.

use hackenbid_query::messages::{Desk, FromWorker, JobId, ToWorker};
use hackenbid_worker::Sealed;
use rustc_hash::FxHashMap;
use wasm_bindgen::JsValue;
use yew::Callback;

use super::worker::{Report, Worker};
use super::{Activity, Status};

/// How long a search runs before the user is asked whether to keep going.
const PATIENCE_MS: f64 = 10_000.0;
/// A busy worker reports many times a second, so this many silent seconds mean that it is gone.
const SILENT_SECONDS: u32 = 5;
const LOADING_SECONDS: u32 = 60;
const UNLOADED: &str = "The engine could not be loaded. Check your connection, or reload the page.";

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Running {
        steps: Option<u64>,
    },
    Paused,
    /// The worker died on it twice, or could not load the code for it.
    Lost,
}

struct Job {
    desk: Desk,
    question: Sealed,
    on_status: Callback<Status<JsValue>>,
    phase: Phase,
    deadline: f64,
    has_met_a_crash: bool,
}

impl Job {
    /// Whether it is keeping the worker from hearing the page.
    fn is_deaf(&self) -> bool {
        self.desk == Desk::Lab && matches!(self.phase, Phase::Running { steps: Some(_) })
    }
}

#[derive(Default)]
pub struct Jobs {
    pub worker: Option<Worker>,
    is_loaded: bool,
    /// The desks that this worker has been heard from, and so has the code for.
    open_desks: Vec<Desk>,
    silent_seconds: u32,
    /// Whether a lab's job has been withdrawn since the worker was last heard.
    may_be_stuck: bool,
    pub was_restarted: bool,
    jobs: FxHashMap<JobId, Job>,
    next_id: JobId,
    pub on_activity: Callback<Activity>,
    /// Listeners may call back into the solver, so they hear only once it is no longer borrowed.
    pub news: Vec<(Callback<Status<JsValue>>, Status<JsValue>)>,
}

impl Jobs {
    pub fn add(
        &mut self,
        desk: Desk,
        question: Sealed,
        on_status: Callback<Status<JsValue>>,
    ) -> JobId {
        self.next_id += 1;
        let job = Job {
            desk,
            question,
            on_status,
            phase: Phase::Paused,
            deadline: 0.0,
            has_met_a_crash: false,
        };
        self.jobs.insert(self.next_id, job);
        self.run(self.next_id, js_sys::Date::now() + PATIENCE_MS);
        self.next_id
    }

    pub fn remove(&mut self, id: JobId) {
        self.withdraw(id);
        self.jobs.remove(&id);
    }

    pub fn pause_all(&mut self) {
        self.running().into_iter().for_each(|id| self.pause(id));
    }

    pub fn resume_all(&mut self) {
        for id in self.jobs_where(|phase| matches!(phase, Phase::Paused | Phase::Lost)) {
            self.run(id, f64::INFINITY);
            self.tell(id, Status::Working);
        }
    }

    fn jobs_where(&self, wanted: impl Fn(Phase) -> bool) -> Vec<JobId> {
        self.jobs.iter().filter(|(_, job)| wanted(job.phase)).map(|(&id, _)| id).collect()
    }

    pub fn running(&self) -> Vec<JobId> {
        self.jobs_where(|phase| matches!(phase, Phase::Running { .. }))
    }

    pub fn activity(&self) -> Activity {
        let phases = || self.jobs.values().map(|job| job.phase);
        let steps = phases()
            .filter_map(|phase| if let Phase::Running { steps } = phase { steps } else { None });
        Activity {
            steps: steps.reduce(|a, b| a + b),
            has_paused: phases().any(|phase| phase == Phase::Paused),
            has_failed: phases().any(|phase| phase == Phase::Lost),
            was_restarted: self.was_restarted,
        }
    }

    /// A worker hears nothing until it has loaded; then it is sent all that is running.
    fn send(&self, message: &ToWorker<Sealed>) {
        if let Some(worker) = self.worker.as_ref().filter(|_| self.is_loaded) {
            worker.send(message);
        }
    }

    fn submit(&self, id: JobId) {
        let job = &self.jobs[&id];
        self.send(&ToWorker::Ask(id, job.desk, job.question.clone()));
    }

    fn tell(&mut self, id: JobId, status: Status<JsValue>) {
        self.news.extend(self.jobs.get(&id).map(|job| (job.on_status.clone(), status)));
    }

    fn set_phase(&mut self, id: JobId, phase: Phase) {
        self.jobs.entry(id).and_modify(|job| job.phase = phase);
    }

    fn run(&mut self, id: JobId, deadline: f64) {
        self.jobs.entry(id).and_modify(|job| {
            (job.phase, job.deadline) = (Phase::Running { steps: None }, deadline)
        });
        self.submit(id);
    }

    fn withdraw(&mut self, id: JobId) {
        match self.jobs.get(&id) {
            Some(job) if job.is_deaf() => self.end_worker(),
            Some(job) => {
                self.may_be_stuck |= job.desk == Desk::Lab;
                self.send(&ToWorker::Drop(id));
            }
            None => {}
        }
    }

    /// `Solver::update` starts another, if there is work for it.
    fn end_worker(&mut self) {
        (self.worker, self.is_loaded, self.silent_seconds) = (None, false, 0);
    }

    fn pause(&mut self, id: JobId) {
        self.withdraw(id);
        self.set_phase(id, Phase::Paused);
        self.tell(id, Status::Paused);
    }

    fn lose(&mut self, id: JobId, cause: &str) {
        self.set_phase(id, Phase::Lost);
        self.tell(id, Status::Failed(cause.to_owned()));
    }

    fn finish(&mut self, id: JobId, status: Status<JsValue>) {
        self.tell(id, status);
        self.jobs.remove(&id);
    }

    pub fn hear(&mut self, report: Report) {
        (self.silent_seconds, self.may_be_stuck) = (0, false);
        if let Report::Message(FromWorker::Progress(id, _) | FromWorker::Answered(id, _)) = &report
        {
            let desk = self.jobs.get(id).map(|job| job.desk);
            self.open_desks.extend(desk.filter(|desk| !self.open_desks.contains(desk)));
        }
        match report {
            Report::Died => self.restart(),
            Report::Message(FromWorker::Ready) => {
                self.is_loaded = true;
                self.open_desks = vec![Desk::Glance];
                self.running().into_iter().for_each(|id| self.submit(id));
            }
            Report::Message(FromWorker::Progress(id, steps)) => self.progress(id, steps),
            Report::Message(FromWorker::Answered(id, answer)) => {
                self.finish(id, Status::Ready(answer.0))
            }
            Report::Message(FromWorker::Unloaded(id)) => self.lose(id, UNLOADED),
            Report::Message(FromWorker::Refused(id, refusal)) => {
                self.finish(id, Status::Failed(refusal.message))
            }
        }
    }

    fn progress(&mut self, id: JobId, steps: u64) {
        let Some(&Job { phase: Phase::Running { steps: before }, deadline, .. }) =
            self.jobs.get(&id)
        else {
            return;
        };
        if js_sys::Date::now() > deadline {
            return self.pause(id);
        }
        self.set_phase(id, Phase::Running { steps: Some(steps) });
        if before.is_none() {
            self.tell(id, Status::Working);
        }
    }

    pub fn tick(&mut self) {
        self.silent_seconds = if self.running().is_empty() { 0 } else { self.silent_seconds + 1 };
        if self.silent_seconds > 0 && self.is_loaded && std::mem::take(&mut self.may_be_stuck) {
            return self.end_worker();
        }
        // A lab's work reports no progress, so its silence is what shows that it is taking long.
        for job in
            self.jobs.values_mut().filter(|job| job.desk == Desk::Lab && self.silent_seconds > 1)
        {
            if let Phase::Running { steps } = &mut job.phase {
                *steps = Some(0);
            }
        }
        let is_excused = |id: &JobId| {
            let job = &self.jobs[id];
            !self.is_loaded || job.is_deaf() || !self.open_desks.contains(&job.desk)
        };
        let limit =
            if self.running().iter().all(is_excused) { LOADING_SECONDS } else { SILENT_SECONDS };
        if self.silent_seconds > limit {
            self.restart();
        }
    }

    /// Each request gets one more try, on a new worker.
    fn restart(&mut self) {
        let cause = if self.is_loaded {
            "The engine crashed on this position, probably for lack of memory."
        } else {
            UNLOADED
        };
        self.was_restarted |= self.is_loaded;
        self.end_worker();
        for id in self.running() {
            if self
                .jobs
                .get_mut(&id)
                .is_some_and(|job| std::mem::replace(&mut job.has_met_a_crash, true))
            {
                self.lose(id, cause);
            }
        }
    }
}
