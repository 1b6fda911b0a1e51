//! Blocks of words for the checker in Lean, as `docs/format/clausal.md` describes them.

use crate::clausal::kernel::{Code, Hint};
use crate::clausal::{Formula, Literal, Slot};

/// The start of every block.
pub const MAGIC: &str = "GCHINTS\x01";

/// The block of these words, each as wide as the largest needs.
pub fn block(key: u32, words: &[u32]) -> Vec<u8> {
    let width = 4 - words.iter().fold(1, |bits, word| bits | word).leading_zeros() as usize / 8;
    let mut bytes = Vec::with_capacity(32 + width * words.len());
    bytes.extend(MAGIC.as_bytes());
    bytes.extend(key.to_le_bytes());
    bytes.push(width as u8);
    bytes.extend((words.len() as u64).to_le_bytes());
    for word in words {
        // A copy of a fixed length is much faster.
        bytes.extend(word.to_le_bytes());
        bytes.truncate(bytes.len() - (4 - width));
    }
    bytes
}

pub fn code(literal: Literal) -> Code {
    2 * literal.unsigned_abs() + u32::from(literal < 0)
}

/// Appends the number of items, and then the items.
pub fn push_list(words: &mut Vec<u32>, items: impl IntoIterator<Item = u32>) {
    let start = words.len();
    words.push(0);
    words.extend(items);
    words[start] = (words.len() - start - 1) as u32;
}

/// Writes steps in small numbers, by using slots again.
pub struct Steps {
    /// The first two are kept for `slots` and `variables`.
    words: Vec<u32>,
    /// How many slots have been used.
    slots: Slot,
    /// The largest so far.
    variables: u32,
    free: Vec<Slot>,
    /// The slots that the next step has to empty.
    deleted: Vec<Slot>,
}

impl Steps {
    pub fn new(formula: &Formula) -> Self {
        let (slots, variables) = (formula.clauses().len() as Slot, formula.variables());
        Self { words: vec![0; 2], slots, variables, free: Vec::new(), deleted: Vec::new() }
    }

    pub fn delete(&mut self, slot: Slot) {
        self.deleted.push(slot);
    }

    /// Where [`Self::add`] will put its lemma.
    pub fn next_slot(&self) -> Slot {
        *self.deleted.last().or(self.free.last()).unwrap_or(&self.slots)
    }

    pub fn add(&mut self, lemma: &[Literal], hints: &[Hint]) {
        let slot = self.next_slot();
        self.free.extend(&self.deleted);
        self.free.pop();
        self.add_in(slot, lemma, hints);
    }

    /// For a caller that chooses every slot itself.
    pub fn add_in(&mut self, slot: Slot, lemma: &[Literal], hints: &[Hint]) {
        let Self { words, slots, variables, deleted, .. } = self;
        push_list(words, deleted.drain(..));
        *slots = (slot + 1).max(*slots);
        words.push(slot);

        *variables = lemma.iter().map(|literal| literal.unsigned_abs()).fold(*variables, u32::max);
        push_list(words, lemma.iter().copied().map(code));

        let slot_in = |&(Hint::Unit(slot) | Hint::Case(slot)): &Hint| slot;
        let mut runs = hints.split(|hint| matches!(hint, Hint::Case(_)));
        push_list(words, runs.next().unwrap_or_default().iter().map(slot_in));
        let cases = hints.iter().filter(|hint| matches!(hint, Hint::Case(_))).map(slot_in);
        let mut cases = Vec::from_iter(cases.zip(runs));
        cases.sort_by_key(|&(slot, _)| slot);
        words.push(cases.len() as u32);
        for (slot, units) in cases {
            words.push(slot);
            push_list(words, units.iter().map(slot_in));
        }
    }

    pub fn block(mut self, key: u32) -> Vec<u8> {
        self.words[..2].copy_from_slice(&[self.slots, self.variables]);
        block(key, &self.words)
    }
}
