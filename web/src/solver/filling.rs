//! Filling in a table's cells with every worker.
//!
//! Each cell first gets a short try, in a batch. Those that need more then take turns, for longer in
//! each round, so that a hopeless cell holds up no other.

use std::cell::RefCell;
use std::collections::{BTreeSet, VecDeque};
use std::ops::Range;
use std::rc::{Rc, Weak};

use gloo::timers::callback::Timeout;
use hackenbid_query::Search;
use hackenbid_query::tables::{Cell, CellRequest, CellsRequest, Query, Shape};
use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::{JobHandle, Listeners, Solver, Status, use_solver};

const LARGEST_BATCH: usize = 500;
/// A hard cell's time in each round. The last is below the time at which the solver pauses a search.
const ROUNDS_MS: [u32; 3] = [300, 2_000, 8_000];

/// The cells that have been found so far. Two are equal only if they are the same moment of one table.
#[derive(Clone)]
pub struct Filling {
    pub cells: Rc<[Option<Rc<Cell>>]>,
    /// How many of them need no more work.
    pub finished: usize,
    pub status: Status<()>,
    /// Stops the work if given `false`, and takes it up again if given `true`.
    pub on_run: Callback<bool>,
}

impl PartialEq for Filling {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.cells, &other.cells)
    }
}

/// A cell that needs more than a short try. Small parameters come first, as they are likely the easiest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Hard {
    round: usize,
    size: u64,
    cell: usize,
}

#[derive(Clone, PartialEq)]
enum Task {
    Batch(Range<usize>),
    One(Hard),
}

struct Running {
    task: Task,
    _job: JobHandle,
    _deadline: Option<Timeout>,
}

struct Work {
    this: Weak<RefCell<Self>>,
    solver: Solver,
    query: Query,
    shape: Shape,
    cells: Vec<Option<Rc<Cell>>>,
    untried: VecDeque<Range<usize>>,
    hard: BTreeSet<Hard>,
    workers: Vec<(Search, Option<Running>)>,
    fault: Option<String>,
    /// What the page has been given, until it is time to give it more.
    shown: Option<Filling>,
    redraw: UseForceUpdateHandle,
    next_redraw: Option<Timeout>,
}

/// The table's cells, as they come. There are none without a query.
#[hook]
pub fn use_filling(table: Option<(Query, Shape)>) -> Option<Filling> {
    let (solver, redraw) = (use_solver(), use_force_update());
    let work = use_memo(table, |table| {
        table.clone().map(|(query, shape)| Work::start(solver, query, shape, redraw))
    });
    (*work).as_ref().map(|work| work.borrow_mut().filling())
}

impl Work {
    fn start(
        solver: Solver,
        query: Query,
        shape: Shape,
        redraw: UseForceUpdateHandle,
    ) -> Rc<RefCell<Self>> {
        let (count, searches) = (shape.cells(), solver.0.borrow().pool.one_for_each_worker());
        let batch = count.div_ceil(4).clamp(1, LARGEST_BATCH);
        let work = Rc::new_cyclic(|this| {
            RefCell::new(Self {
                this: this.clone(),
                cells: vec![None; count],
                untried: (0..count)
                    .step_by(batch)
                    .map(|start| start..count.min(start + batch))
                    .collect(),
                hard: BTreeSet::new(),
                workers: searches.iter().map(|&search| (search, None)).collect(),
                fault: None,
                shown: None,
                next_redraw: None,
                solver,
                query,
                shape,
                redraw,
            })
        });
        work.borrow_mut().assign();
        work
    }

    /// A callback that does nothing once the table has gone.
    fn callback<T>(&self, act: impl Fn(&mut Self, T) + 'static) -> Callback<T> {
        let this = self.this.clone();
        Callback::from(move |input| {
            this.upgrade()
                .into_iter()
                .zip([input])
                .for_each(|(work, input)| act(&mut work.borrow_mut(), input))
        })
    }

    fn after(&self, milliseconds: u32, act: impl Fn(&mut Self) + 'static) -> Timeout {
        let act = self.callback(move |work, ()| act(work));
        Timeout::new(milliseconds, move || act.emit(()))
    }

    fn is_running(&self) -> bool {
        self.workers.iter().any(|(_, running)| running.is_some())
    }

    fn filling(&mut self) -> Filling {
        let shown = self.shown.take().unwrap_or_else(|| Filling {
            cells: self.cells.iter().cloned().collect(),
            finished: self.cells.iter().flatten().filter(|cell| !cell.is_unfinished).count(),
            status: match &self.fault {
                Some(cause) => Status::Failed(cause.clone()),
                None if self.is_running() => Status::Working,
                None if self.untried.is_empty() && self.hard.is_empty() => Status::Ready(()),
                None => Status::Paused,
            },
            on_run: self.callback(|work, is_on| {
                if is_on {
                    return work.resume();
                }
                work.stop();
                // The user means all the work on the page, such as the test of a conjecture.
                work.solver.stop();
            }),
        });
        self.shown.insert(shown).clone()
    }

    fn show(&mut self) {
        (self.shown, self.next_redraw) = (None, None);
        self.redraw.force_update();
    }

    /// Gives each idle worker a task.
    fn assign(&mut self) {
        for worker in 0..self.workers.len() {
            if self.workers[worker].1.is_none() {
                let is_due = self.hard.first().is_some_and(|hard| hard.round < ROUNDS_MS.len());
                let task = self.untried.pop_front().map(Task::Batch);
                let task = task.or_else(|| is_due.then(|| self.hard.pop_first())?.map(Task::One));
                self.workers[worker].1 = task.map(|task| self.run(worker, task));
            }
        }
    }

    fn run(&self, worker: usize, task: Task) -> Running {
        let (query, search, asked) = (self.query.clone(), self.workers[worker].0, task.clone());
        let (request, deadline) = match task.clone() {
            Task::Batch(cells) => (CellsRequest { query, cells, search }.into(), None),
            Task::One(hard) => {
                let give_way = move |work: &mut Self| {
                    work.hard.insert(Hard { round: hard.round + 1, ..hard });
                    work.go_on(worker);
                };
                (
                    CellRequest { query, cell: hard.cell, search }.into(),
                    Some(self.after(ROUNDS_MS[hard.round], give_way)),
                )
            }
        };
        let on_status = self.callback(move |work, status| {
            if work.workers[worker].1.as_ref().is_some_and(|running| running.task == asked) {
                work.receive(worker, &asked, status);
            }
        });
        let job = self.solver.ask(request, Listeners { on_status, on_proved: Callback::noop() });
        Running { task, _job: job, _deadline: deadline }
    }

    fn receive(&mut self, worker: usize, task: &Task, status: Status<JsValue>) {
        let status = match task {
            Task::Batch(_) => status.decoded::<Vec<Cell>>().settled(Rc::unwrap_or_clone),
            Task::One(_) => {
                status.decoded::<Cell>().settled(|cell| vec![Rc::unwrap_or_clone(cell)])
            }
        };
        match (task, status) {
            (_, Status::Working | Status::Replacing(_)) => return,
            (_, Status::Paused) => return self.stop(),
            (Task::Batch(_), Status::Failed(cause)) => {
                self.fault = Some(cause);
                return self.stop();
            }
            (Task::One(hard), Status::Failed(cause)) => {
                self.keep(hard.cell, Cell { fault: Some(cause), ..Cell::default() })
            }
            (Task::One(hard), Status::Ready(cells)) => {
                cells.into_iter().for_each(|cell| self.keep(hard.cell, cell))
            }
            (Task::Batch(batch), Status::Ready(cells)) => {
                let rest = batch.start + cells.len()..batch.end;
                batch.clone().zip(cells).for_each(|(index, cell)| self.keep(index, cell));
                if !rest.is_empty() {
                    self.untried.push_front(rest);
                }
            }
        }
        self.go_on(worker);
    }

    fn keep(&mut self, index: usize, new: Cell) {
        if new.is_unfinished {
            let size = self
                .shape
                .at(index)
                .iter()
                .fold(1u64, |size, value| size.saturating_mul(value.unsigned_abs() + 1));
            self.hard.insert(Hard { round: 0, size, cell: index });
        }
        let old = self.cells[index].take().map(Rc::unwrap_or_clone).unwrap_or_default();
        let (listed, value, thresholds) =
            (new.listed.or(old.listed), new.value.or(old.value), new.thresholds.or(old.thresholds));
        self.cells[index] = Some(Cell { listed, value, thresholds, ..new }.into());
    }

    fn go_on(&mut self, worker: usize) {
        self.workers[worker].1 = None;
        self.assign();
        if !self.is_running() {
            self.show();
        } else if self.next_redraw.is_none() {
            // A larger table takes longer to sort and to search for patterns, so it is drawn less often.
            self.next_redraw = Some(self.after(80 + self.cells.len() as u32 / 100, Self::show));
        }
    }

    fn stop(&mut self) {
        for (_, running) in &mut self.workers {
            match running.take().map(|running| running.task) {
                Some(Task::Batch(cells)) => self.untried.push_front(cells),
                Some(Task::One(hard)) => _ = self.hard.insert(hard),
                None => {}
            }
        }
        self.show();
    }

    fn resume(&mut self) {
        self.hard = self
            .hard
            .iter()
            .map(|&hard| Hard { round: hard.round.min(ROUNDS_MS.len() - 1), ..hard })
            .collect();
        self.assign();
        self.show();
    }
}
