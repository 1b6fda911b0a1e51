//! Follows a conflict back through the reasons on the trail, to the hints that it needs.
//!
//! The trail is explained in parts: one for each case of a RAT, and then the lemma's own.

use super::arena::{At, NOWHERE};
use super::code::{Code, PADDING};
use super::propagator::Propagator;
use super::stack::Stack;
use crate::clausal::kernel::Hint;

/// The false literals that the current lemma's hints rest on.
pub struct Explanation {
    /// By literal: whether it is the lemma's own, or else is in `queue` or `earlier`.
    is_seen: Vec<bool>,
    /// The literals that the current part needs.
    queue: Stack<Code>,
    /// Those that it leaves to an earlier part, or to unit clauses.
    earlier: Vec<Code>,
    /// A bit for each position of the current part whose reason is a hint.
    cited: Vec<u64>,
}

impl Explanation {
    pub fn new(variables: usize) -> Self {
        let mut is_seen = vec![false; 2 * variables];
        is_seen[PADDING as usize] = true;
        let cited = vec![0; variables.div_ceil(64)];
        Self { is_seen, queue: Stack::new(variables), earlier: Vec::new(), cited }
    }

    /// Takes the lemma's literals as false, with no hint for them.
    pub fn assume(&mut self, lemma: &[Code]) {
        lemma.iter().for_each(|&code| self.is_seen[code as usize] = true);
    }

    /// Ends what [`Self::assume`] began.
    pub fn forget(&mut self, lemma: &[Code]) {
        lemma.iter().for_each(|&code| self.is_seen[code as usize] = false);
    }

    /// Whether the literal is assumed or needed.
    pub fn is_seen(&self, code: Code) -> bool {
        self.is_seen[code as usize]
    }

    /// Asks the current part to account for a false literal.
    #[inline]
    pub fn need(&mut self, code: Code) {
        let was_seen = std::mem::replace(&mut self.is_seen[code as usize], true);
        self.queue.push_if(!was_seen, code);
    }

    /// Hands the next part what the cases have left.
    pub fn reopen(&mut self) {
        self.earlier.drain(..).for_each(|code| self.queue.push_if(true, code));
    }

    /// Gives up the literals that no part has traced.
    pub fn take_earlier(&mut self) -> impl Iterator<Item = Code> {
        self.earlier.drain(..).inspect(|&code| self.is_seen[code as usize] = false)
    }

    /// Finds all that the conflict and the needed literals rest on, back to this position.
    pub fn trace(&mut self, propagator: &mut Propagator, from: usize, conflict: Option<At>) {
        let Propagator { arena, assignment, steps, .. } = propagator;
        if let Some(at) = conflict {
            arena
                .watched(at)
                .iter()
                .chain(arena.tail(at).as_flattened())
                .for_each(|&code| self.need(code));
        }
        let (is_seen, mut queue) = (&mut self.is_seen[..], std::mem::take(&mut self.queue));
        let (mut traced, mut blocks, left) = (0, 0, self.earlier.len());
        while let Some(&code) = queue.get(traced) {
            traced += 1;
            let position = assignment.positions[code as usize] as usize;
            let reason = assignment.trail[position].1;
            if position < from {
                self.earlier.push(code);
            } else if reason != NOWHERE {
                self.cited[(position - from) / 64] |= 1 << ((position - from) % 64);
                let mut need = |code: Code| {
                    let was_seen = std::mem::replace(&mut is_seen[code as usize], true);
                    queue.push_if(!was_seen, code);
                };
                let [first, second] = arena.watched(reason);
                need(first ^ second ^ code ^ 1);
                for block in arena.tail(reason) {
                    block.iter().copied().for_each(&mut need);
                    blocks += 1;
                }
            }
        }
        queue.iter().for_each(|&code| is_seen[code as usize] = false);
        self.earlier[left..].iter().for_each(|&code| is_seen[code as usize] = true);
        *steps -= (4 * blocks + (assignment.trail.len() - from) / 64) as i64;
        queue.clear();
        self.queue = queue;
    }

    /// Appends the hints of the part that has been traced.
    pub fn cite(
        &mut self,
        propagator: &Propagator,
        from: usize,
        conflict: Option<At>,
        hints: &mut Vec<Hint>,
    ) {
        let hint = |at| Hint::Unit(propagator.arena.number(at));
        for (part, bits) in propagator.assignment.trail[from..].chunks(64).zip(&mut self.cited) {
            let mut bits = std::mem::take(bits);
            while bits != 0 {
                hints.push(hint(part[bits.trailing_zeros() as usize].1));
                bits &= bits - 1;
            }
        }
        hints.extend(conflict.map(hint));
    }
}
