//! The backward pass: threads share out the lemmas that need hints.
//!
//! Every thread steps back through the whole proof with its own copy of the live clauses, and
//! takes each wanted lemma that no other has taken. A thread only ever asks for lemmas that
//! are still ahead of it, and only leaves one to a thread that has yet to reach it. So none is
//! missed, given that all threads see the positions and the requests in one order.

use std::num::NonZeroUsize;
use std::sync::atomic::Ordering::{Relaxed, SeqCst};
use std::sync::atomic::{AtomicBool, AtomicI64, AtomicU32, AtomicUsize};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use super::propagator::Tier;
use super::timeline::Timeline;
use super::withdrawal::{Reason, Withdrawal};
use super::worker::Worker;
use super::{Scope, Search};
use crate::clausal::Slot;
use crate::clausal::kernel::Hint;
use crate::clausal::limits;
use crate::clausal::proposals::{Lemma, tokens};
use crate::rejection::Rejection;

/// A thread pays for itself once it has this many lemmas.
const LEMMAS_PER_THREAD: usize = 2000;
/// How many lemmas a thread may lead by. Further ahead, too few are known to be needed.
const LEAD: Slot = 400;
/// Neighbouring lemmas share assumptions, so a run of so many is left to the last thread in it.
const RUN: Slot = 64;
/// A solver mostly uses a lemma soon after learning it: within so many more.
const RECENT: Slot = 50;
/// Hints may take this many bytes, and [`HINT_FACTOR`] times the size of the clauses.
const HINT_BYTES: usize = 1 << 28;
const HINT_FACTOR: usize = 128;

/// A thread offers so many reasons at a time.
const BATCH: usize = 64;

struct Shared<'a, 'w, 'clauses> {
    timeline: &'a Timeline,
    scope: Scope,
    /// If there is one, it gets the hints as they are found, and none are kept.
    withdrawal: Option<&'a Mutex<Withdrawal<'w, 'clauses>>>,
    /// By clause number: whether some hint names it, and whether a thread has taken it.
    is_used: Vec<AtomicBool>,
    is_taken: Vec<AtomicBool>,
    /// The used clauses in order of discovery, for every thread to move to its core.
    core: Mutex<Vec<Slot>>,
    /// The lemma that each thread is at, or 0.
    positions: Vec<AtomicU32>,
    /// One more than the number of the last lemma found not to follow, or 0.
    failure: AtomicU32,
    hint_bytes: AtomicUsize,
    /// The steps that are left to all threads together.
    steps: AtomicI64,
}

/// The lemmas in the scope and the empty clause, with hints, in no order, and the steps left.
/// With a withdrawal, the lemmas go to that instead.
pub fn justify(
    timeline: &Timeline,
    search: Search,
    withdrawal: Option<&Mutex<Withdrawal>>,
) -> Result<(Vec<Lemma>, i64), Rejection> {
    let worthwhile = (timeline.end() - timeline.originals) as usize / LEMMAS_PER_THREAD;
    let threads = match search.threads {
        Some(threads) => threads.get(),
        None if worthwhile < 2 => 1,
        None => thread::available_parallelism().map_or(1, NonZeroUsize::get).min(worthwhile),
    };
    let flags = || (0..timeline.end()).map(|_| AtomicBool::new(false)).collect();
    let shared = Shared {
        timeline,
        scope: search.scope,
        withdrawal,
        is_used: flags(),
        is_taken: flags(),
        core: Mutex::default(),
        positions: (0..threads).map(|_| AtomicU32::new(0)).collect(),
        failure: AtomicU32::new(0),
        hint_bytes: AtomicUsize::new(0),
        steps: AtomicI64::new(timeline.steps),
    };
    shared.publish(&timeline.conflict, &mut Vec::new(), &mut 0);
    let mut lemmas = thread::scope(|scope| {
        let shared = &shared;
        // If the system refuses a thread, the others do its share.
        let spawn = |index| thread::Builder::new().spawn_scoped(scope, move || shared.work(index));
        let others: Vec<_> = (1..threads).flat_map(spawn).collect();
        let mut lemmas = shared.work(0);
        for other in others {
            lemmas.extend(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        lemmas
    });
    let allowed = shared.allowed_bytes();
    limit!(shared.hint_bytes.into_inner() <= allowed, "the hints take more than {allowed} bytes");
    let steps = shared.steps.into_inner();
    if steps < 0 {
        return Err(limits::too_slow());
    }
    if let Some(number) = shared.failure.into_inner().checked_sub(1) {
        let clause: Vec<_> = timeline.clause(number).map(|code| timeline.literal(code)).collect();
        let (place, lemma) = (timeline.place(number), tokens::spelled(&clause));
        return Err(Rejection::Wrong(format!("{place}: {lemma} is neither RUP nor RAT")));
    }
    lemmas.push(Lemma::new(timeline.end(), &[], timeline.conflict.iter().copied()));
    Ok((lemmas, steps))
}

impl Shared<'_, '_, '_> {
    fn allowed_bytes(&self) -> usize {
        self.timeline.size().saturating_mul(HINT_FACTOR).saturating_add(HINT_BYTES)
    }

    fn work(&self, thread: usize) -> Vec<Lemma> {
        let timeline = self.timeline;
        // The hints of the lemma in hand are unpacked, and copied on their way.
        let max_hints = self.allowed_bytes() / (4 * size_of::<Hint>());
        let mut worker = Worker::new(timeline, max_hints);
        let (mut lemmas, mut codes, mut clause, mut hints) = (vec![], vec![], vec![], vec![]);
        let (mut news, mut known, mut reasons) = (Vec::new(), 0, Vec::new());
        let is_wanted =
            |number: Slot| self.scope == Scope::Every || self.is_used[number as usize].load(SeqCst);
        self.publish(&[], &mut news, &mut known);
        for number in (timeline.originals..timeline.end()).rev() {
            if number < self.failure.load(Relaxed) {
                break;
            }
            worker.step_back(number, |old| if is_wanted(old) { Tier::Core } else { Tier::Spare });
            if self.withdrawal.is_some() {
                // This is quicker, but makes a few more lemmas needed.
                worker.propagator.promote(number.saturating_sub(RECENT));
            }
            if self.positions.len() > 1 {
                self.keep_pace(thread, number);
            }
            if !is_wanted(number) || !self.take(number) {
                continue;
            }
            news.drain(..).for_each(|used| worker.propagator.promote(used));
            codes.clear();
            codes.extend(timeline.clause(number));
            let before = worker.propagator.steps;
            let follows = worker.justify(number, &mut codes, &mut hints);
            let taken = before - worker.propagator.steps;
            if self.steps.fetch_sub(taken, Relaxed) < taken {
                break;
            } else if !follows && hints.len() > max_hints {
                self.hint_bytes.fetch_add(self.allowed_bytes() + 1, Relaxed);
                break;
            } else if !follows {
                self.failure.fetch_max(number + 1, Relaxed);
                break;
            }
            self.publish(&hints, &mut news, &mut known);
            if let Some(withdrawal) = self.withdrawal {
                let pivot = timeline.clause(number).position(|code| code == codes[0]).unwrap_or(0);
                reasons.push(Reason { number, pivot, hints: hints.clone() });
                // While another thread has the kernel, this one goes on searching.
                if reasons.len() >= BATCH
                    && let Ok(mut withdrawal) = withdrawal.try_lock()
                {
                    withdrawal.offer(reasons.drain(..));
                }
                continue;
            }
            clause.clear();
            clause.extend(codes.iter().map(|&code| timeline.literal(code)));
            let lemma = Lemma::new(number, &clause, hints.iter().copied());
            if self.hint_bytes.fetch_add(lemma.bytes(), Relaxed) > self.allowed_bytes() {
                break;
            }
            lemmas.push(lemma);
        }
        self.positions[thread].store(0, Relaxed);
        if let Some(withdrawal) = self.withdrawal {
            withdrawal.lock().unwrap_or_else(PoisonError::into_inner).offer(reasons);
        }
        lemmas
    }

    /// Marks the hints' clauses as used, and fetches all such news beyond the first `known`.
    fn publish(&self, hints: &[Hint], news: &mut Vec<Slot>, known: &mut usize) {
        for &hint in hints {
            if let Hint::Unit(used) = hint
                && !self.is_used[used as usize].load(SeqCst)
            {
                self.is_used[used as usize].store(true, SeqCst);
                news.push(used);
            }
        }
        let mut core = self.core.lock().unwrap_or_else(PoisonError::into_inner);
        core.append(news);
        news.extend_from_slice(&core[*known..]);
        *known = core.len();
    }

    /// Says whether this thread is to check the lemma.
    fn take(&self, number: Slot) -> bool {
        let is_coming = |other: Slot| other > number && other / RUN == number / RUN;
        !self.positions.iter().any(|other| is_coming(other.load(SeqCst)))
            && !self.is_taken[number as usize].swap(true, Relaxed)
    }

    /// Tells the others where this thread is, and waits while one of them is far behind.
    fn keep_pace(&self, thread: usize, number: Slot) {
        self.positions[thread].store(number, SeqCst);
        while self.scope == Scope::Needed
            && number.is_multiple_of(16)
            && self.positions.iter().any(|other| other.load(Relaxed) > number + LEAD)
        {
            thread::sleep(Duration::from_micros(20));
        }
    }
}
