//! The literals that the kernel takes as false, by assumption or by propagation.
//!
//! Each lemma and each case of a RAT takes one round, and a literal is false up to some round.
//! So nothing has to be undone.

/// The literal v is 2v, and -v is 2v + 1. No code is 0, and `code ^ 1` is the negation.
pub type Code = u32;

#[derive(Default)]
pub struct Assignment {
    false_until: Vec<u64>,
    round: u64,
    /// Up to which round the literals that become false now stay so.
    expiry: u64,
    /// The latest of all expiries so far.
    horizon: u64,
}

impl Assignment {
    /// It has room for the codes below this one.
    pub fn room(&self) -> usize {
        self.false_until.len()
    }

    /// Makes so much room, between two lemmas.
    pub fn enlarge(&mut self, room: usize) {
        // The old table goes first, and fresh zeros take no memory until they are used.
        *self = Self::default();
        self.false_until = vec![0; room];
    }

    /// Makes no literal false. Those that become so before the first case last for so many cases.
    pub fn begin_lemma(&mut self, cases: usize) {
        self.round = self.horizon.strict_add(1);
        self.set_expiry(self.round.strict_add(cases as u64));
    }

    /// Lets the literals of the last case expire, if there was one.
    pub fn begin_case(&mut self) {
        self.round = self.round.strict_add(1);
        self.set_expiry(self.round);
    }

    fn set_expiry(&mut self, expiry: u64) {
        (self.expiry, self.horizon) = (expiry, self.horizon.max(expiry));
    }

    #[inline]
    pub fn is_false(&self, code: Code) -> bool {
        self.false_until[code as usize] >= self.round
    }

    #[inline]
    pub fn falsify(&mut self, code: Code) {
        if !self.is_false(code) {
            self.false_until[code as usize] = self.expiry;
        }
    }

    /// Makes the literals false. Says whether that is a conflict, because one of them is true.
    #[inline]
    pub fn deny(&mut self, clause: impl Iterator<Item = Code>) -> bool {
        for code in clause {
            if self.is_false(code ^ 1) {
                return true;
            }
            self.falsify(code);
        }
        false
    }
}
