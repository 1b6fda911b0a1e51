//! The live clauses in two tiers, and an assignment that outlasts changes to them.
//!
//! The trail starts with the literals that units fix. Levels of assumptions follow, each with all
//! that the core implies. A level is undone when a clause that comes or goes would spoil that.

use super::arena::{Arena, At, DEAD, NOWHERE};
use super::assignment::Assignment;
use super::code::Code;
use super::watches::{Cursor, Watches};
use crate::clausal::Slot;

/// Core clauses are those that some lemma is known, or likely, to use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tier {
    Core,
    Spare,
}

/// The clauses alive at one moment of the proof, and an assignment.
#[derive(Default)]
pub struct Propagator {
    pub arena: Arena,
    pub assignment: Assignment,
    /// By clause number.
    places: Vec<At>,
    tiers: Vec<Tier>,
    /// By tier.
    watches: [Watches; 2],
    /// By literal, the clauses before `indexed` that contain it. Only a RAT brings it up to date.
    occurrences: Vec<Vec<At>>,
    indexed: At,
    /// Where each level starts on the trail.
    levels: Vec<usize>,
    /// The steps that are left. Below zero, propagation finds nothing more.
    pub steps: i64,
}

impl Propagator {
    /// Makes room for the variables below this one.
    pub fn grow(&mut self, variables: usize) {
        self.assignment.grow(variables);
        self.watches.iter_mut().for_each(|watches| watches.grow(variables));
    }

    /// Adds a clause without repeated literals.
    pub fn insert(&mut self, number: Slot, clause: &[Code], tier: Tier) {
        if self.places.len() <= number as usize {
            self.places.resize(number as usize + 1, NOWHERE);
            self.tiers.resize(number as usize + 1, tier);
        }
        let at = self.arena.push(number, clause);
        self.watch(number, at, tier);
    }

    /// Watches the two literals that are false last, which stays right as the trail is undone.
    fn watch(&mut self, number: Slot, at: At, tier: Tier) {
        (self.places[number as usize], self.tiers[number as usize]) = (at, tier);
        let assignment = &self.assignment;
        if self.arena.watched(at).iter().any(|&code| assignment.is_false(code)) {
            self.arena.watch_greatest(at, |code| assignment.position(code).unwrap_or(usize::MAX));
            // A core clause must not have been unit at any level that stays.
            let [first, second] = self.arena.watched(at);
            if tier == Tier::Core
                && let Some(position) = assignment.position(second)
                && assignment.position(first ^ 1).is_none_or(|satisfied| satisfied > position)
            {
                self.retreat(position);
            }
        }
        self.watches[tier as usize].add(at, self.arena.watched(at));
    }

    /// Removes a live clause, and the levels that rest on it.
    pub fn remove(&mut self, number: Slot) {
        let at = std::mem::replace(&mut self.places[number as usize], NOWHERE);
        if !self.levels.is_empty() {
            for code in self.arena.watched(at) {
                if let Some(position) = self.assignment.position(code ^ 1)
                    && self.assignment.trail[position].1 == at
                {
                    self.retreat(position);
                }
            }
        }
        self.arena.kill(at);
        if self.arena.is_sparse() {
            self.retreat(0);
            self.compact();
        }
    }

    /// Moves a clause to the core if it is alive and spare.
    pub fn promote(&mut self, number: Slot) {
        let at = self.places.get(number as usize).map_or(NOWHERE, |&at| at);
        if at != NOWHERE && self.tiers[number as usize] == Tier::Spare {
            let copy = self.arena.renew(at);
            self.watch(number, copy, Tier::Core);
        }
    }

    /// The length of the trail without any level.
    pub fn fixed(&self) -> usize {
        self.levels.first().copied().unwrap_or(self.assignment.trail.len())
    }

    /// Starts a level in which the literals are false, and gives its position.
    pub fn assume(&mut self, codes: &[Code]) -> usize {
        let start = self.assignment.trail.len();
        self.levels.push(start);
        codes.iter().for_each(|&code| self.assignment.deny(code));
        start
    }

    /// Undoes the level that has this position of the trail, and all later ones.
    pub fn retreat(&mut self, position: usize) {
        let mut length = self.assignment.trail.len();
        while let Some(start) =
            self.levels.pop_if(|&mut start| length > position || start >= position)
        {
            length = start;
        }
        self.assignment.undo(length);
    }

    /// Undoes the levels from the first that assumes a literal which is not wanted.
    pub fn keep_levels(&mut self, is_wanted: impl Fn(Code) -> bool) {
        let trail = &self.assignment.trail;
        let ends = self.levels.iter().skip(1).copied().chain([trail.len()]);
        let spoilt = self.levels.iter().copied().zip(ends).find(|&(start, end)| {
            let mut assumed =
                trail[start..end].iter().take_while(|&&(_, reason)| reason == NOWHERE);
            assumed.any(|&(code, _)| !is_wanted(code))
        });
        if let Some((start, _)) = spoilt {
            self.retreat(start);
        }
    }

    /// Closes the gaps in the arena, in time that does not depend on the number of variables.
    fn compact(&mut self) {
        for at in self.arena.onwards(0) {
            for code in self.arena.watched(at) {
                self.watches.iter_mut().for_each(|watches| watches.clear(code));
            }
            if at < self.indexed {
                let codes = self.arena.literals(at);
                codes.for_each(|code| release(&mut self.occurrences[code as usize]));
            }
        }
        self.indexed = 0;
        self.arena.compact();
        for at in self.arena.onwards(0) {
            let number = self.arena.number(at) as usize;
            self.places[number] = at;
            self.watches[self.tiers[number] as usize].add(at, self.arena.watched(at));
        }
    }

    /// The live clauses that contain the literal, by rising number.
    pub fn containing(&mut self, code: Code) -> Vec<At> {
        self.occurrences.resize(self.assignment.is_false.len(), Vec::new());
        for at in self.arena.onwards(self.indexed) {
            self.arena.literals(at).for_each(|code| self.occurrences[code as usize].push(at));
        }
        self.indexed = self.arena.end();
        let list = &mut self.occurrences[code as usize];
        self.steps -= list.len() as i64;
        list.retain(|&at| self.arena.number(at) != DEAD);
        list.sort_unstable_by_key(|&at| self.arena.number(at));
        list.clone()
    }

    /// Propagates the core from this position on, and returns a clause that becomes false.
    pub fn propagate_core(&mut self, from: usize) -> Option<At> {
        let Self { arena, assignment, watches: [core, _], steps, .. } = self;
        core.propagate::<false>(&mut Cursor::at(from), arena, assignment, steps)
    }

    /// The same for all clauses, once the core gives nothing more.
    /// Spare clauses give one literal at a time, and only when the core gives none.
    pub fn propagate_spare(&mut self, from: usize) -> Option<At> {
        let mut cursor = Cursor::at(from);
        loop {
            let Self { arena, assignment, watches: [_, spare], steps, .. } = self;
            let length = assignment.trail.len();
            let conflict = spare.propagate::<true>(&mut cursor, arena, assignment, steps);
            if conflict.is_some() || assignment.trail.len() == length {
                return conflict;
            } else if let Some(conflict) = self.propagate_core(length) {
                return Some(conflict);
            }
        }
    }
}

/// Empties a list, and gives back its memory if it was mostly unused.
fn release(list: &mut Vec<At>) {
    if !list.is_empty() && list.capacity() > 4 * list.len() + 64 {
        *list = Vec::new();
    }
    list.clear();
}
