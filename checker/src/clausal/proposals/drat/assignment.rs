//! The literals that are false, and why.

use super::arena::{At, NOWHERE};
use super::code::{Code, PADDING};

#[derive(Default)]
pub struct Assignment {
    /// By literal.
    pub is_false: Vec<bool>,
    /// By false literal, where it is on the trail.
    pub positions: Vec<u32>,
    /// The false literals in order, each with the clause that implied its negation.
    pub trail: Vec<(Code, At)>,
}

impl Assignment {
    /// Makes room for the variables below this one.
    pub fn grow(&mut self, variables: usize) {
        self.is_false.resize(2 * variables, false);
        self.positions.resize(2 * variables, 0);
        self.is_false[PADDING as usize] = true;
    }

    #[inline]
    pub fn is_false(&self, code: Code) -> bool {
        self.is_false[code as usize]
    }

    #[inline]
    pub fn is_true(&self, code: Code) -> bool {
        self.is_false(code ^ 1)
    }

    /// Where the literal is on the trail, if it is false.
    #[inline]
    pub fn position(&self, code: Code) -> Option<usize> {
        self.is_false(code).then(|| self.positions[code as usize] as usize)
    }

    /// Where the trail first makes a literal of the clause true.
    pub fn first_true(&self, clause: &[Code]) -> Option<usize> {
        clause.iter().filter_map(|&code| self.position(code ^ 1)).min()
    }

    /// Makes a literal false, for no reason, unless it has a value.
    #[inline]
    pub fn deny(&mut self, code: Code) {
        if !self.is_false(code) && !self.is_true(code) {
            self.is_false[code as usize] = true;
            self.positions[code as usize] = self.trail.len() as u32;
            self.trail.push((code, NOWHERE));
        }
    }

    /// Keeps only the first `length` literals.
    pub fn undo(&mut self, length: usize) {
        let is_false = &mut self.is_false[..];
        self.trail.drain(length..).for_each(|(code, _)| is_false[code as usize] = false);
    }
}
