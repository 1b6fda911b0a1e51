//! Clauses side by side in memory, in blocks of four words.
//!
//! A clause is a head with its two watched literals, and one block or more of the others. Spare
//! words hold a false literal, so a whole block can be read without regard to the clause's length.

use super::code::{Code, PADDING};
use crate::clausal::Slot;

/// The position of a clause's head.
pub type At = u32;
pub type Block = [u32; 4];

pub const NOWHERE: At = At::MAX;

// The words of a head after the watched literals.
pub const NUMBER: usize = 2;
/// The number of blocks after the head.
pub const TAIL: usize = 3;
/// In place of the number of a clause that is removed.
pub const DEAD: Slot = Slot::MAX;

/// The live clauses and some dead ones.
#[derive(Default)]
pub struct Arena {
    pub blocks: Vec<Block>,
    dead_blocks: usize,
}

impl Arena {
    pub fn push(&mut self, number: Slot, clause: &[Code]) -> At {
        let at = self.end();
        let tail = clause.len().saturating_sub(2).div_ceil(4).max(1);
        let watched = |index| clause.get(index).copied().unwrap_or(PADDING);
        self.blocks.push([watched(0), watched(1), number, tail as u32]);
        let others = clause.get(2..).unwrap_or_default();
        self.blocks.resize(self.blocks.len() + tail, [PADDING; 4]);
        self.blocks[at as usize + 1..].as_flattened_mut()[..others.len()].copy_from_slice(others);
        at
    }

    /// Moves a clause to the end, and leaves a dead copy.
    pub fn renew(&mut self, at: At) -> At {
        let copy = self.end();
        self.blocks.extend_from_within(at as usize..self.after(at) as usize);
        self.kill(at);
        copy
    }

    /// Moves the two literals with the greatest keys to the head, the greatest first.
    pub fn watch_greatest(&mut self, at: At, key: impl Fn(Code) -> usize) {
        let end = self.after(at) as usize;
        let [head, tail @ ..] = &mut self.blocks[at as usize..end] else { unreachable!() };
        if head[1] != PADDING && key(head[1]) > key(head[0]) {
            head.swap(0, 1);
        }
        for code in tail.as_flattened_mut().iter_mut().take_while(|code| **code != PADDING) {
            if key(*code) > key(head[1]) {
                std::mem::swap(code, &mut head[1]);
                if key(head[1]) > key(head[0]) {
                    head.swap(0, 1);
                } else if key(head[1]) == usize::MAX {
                    break;
                }
            }
        }
    }

    pub fn kill(&mut self, at: At) {
        self.blocks[at as usize][NUMBER] = DEAD;
        self.dead_blocks += (self.after(at) - at) as usize;
    }

    /// Whether so much is dead that closing the gaps pays.
    pub fn is_sparse(&self) -> bool {
        self.dead_blocks > self.size() / 2 + 64
    }

    /// Closes the gaps, which moves the clauses.
    pub fn compact(&mut self) {
        let (mut from, mut to) = (0, 0);
        while from < self.end() {
            let after = self.after(from);
            if self.number(from) != DEAD {
                self.blocks.copy_within(from as usize..after as usize, to as usize);
                to += after - from;
            }
            from = after;
        }
        self.blocks.truncate(to as usize);
        self.dead_blocks = 0;
    }

    /// The blocks that the live clauses take.
    pub fn size(&self) -> usize {
        self.blocks.len() - self.dead_blocks
    }

    pub fn end(&self) -> At {
        self.blocks.len() as At
    }

    /// The clauses from this one on, dead or alive.
    pub fn onwards(&self, mut at: At) -> impl Iterator<Item = At> {
        std::iter::from_fn(move || {
            let after = (at < self.end()).then(|| self.after(at))?;
            Some(std::mem::replace(&mut at, after))
        })
    }

    #[inline]
    fn after(&self, at: At) -> At {
        at + 1 + self.blocks[at as usize][TAIL]
    }

    #[inline]
    pub fn number(&self, at: At) -> Slot {
        self.blocks[at as usize][NUMBER]
    }

    #[inline]
    pub fn watched(&self, at: At) -> [Code; 2] {
        let [first, second, ..] = self.blocks[at as usize];
        [first, second]
    }

    /// The other literals, with their padding.
    #[inline]
    pub fn tail(&self, at: At) -> &[Block] {
        &self.blocks[at as usize + 1..self.after(at) as usize]
    }

    pub fn literals(&self, at: At) -> impl Iterator<Item = Code> {
        let others = self.tail(at).as_flattened().iter().copied();
        self.watched(at).into_iter().chain(others).filter(|&code| code != PADDING)
    }
}
