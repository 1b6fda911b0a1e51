//! Assigns the kernel's slots to an LRAT proof's clause numbers, which may be large and sparse.

use std::collections::HashMap;

use crate::clausal::Slot;
use crate::clausal::proposals::folding::Folding;

/// The cache has at least so many entries for each slot.
const ROOM: usize = 2;

pub struct Slots {
    /// Whether each of the formula's clauses is alive. Their slots are never given to lemmas.
    originals: Vec<bool>,
    lemmas: HashMap<u64, Slot, Folding>,
    free: Vec<Slot>,
    /// By their lowest bits, live numbers that were used lately, or else 0. It spares most
    /// hints the branches of the two tables above, which the processor cannot guess.
    cache: Vec<(u32, Slot)>,
}

impl Slots {
    pub fn new(originals: Slot) -> Self {
        Self {
            originals: vec![true; originals as usize],
            lemmas: HashMap::default(),
            free: Vec::new(),
            cache: vec![(0, 0)],
        }
    }

    /// The slot of a number above 0.
    #[inline(always)]
    pub fn find(&mut self, id: u64) -> Option<Slot> {
        match *self.entry(id) {
            (cached, slot) if u64::from(cached) == id => Some(slot),
            _ => self.look_up(id),
        }
    }

    #[cold]
    fn look_up(&mut self, id: u64) -> Option<Slot> {
        let slot = self.original(id).or_else(|| self.lemmas.get(&id).copied())?;
        self.remember(id, slot);
        Some(slot)
    }

    fn original(&self, id: u64) -> Option<Slot> {
        let index = Slot::try_from(id - 1).ok()?;
        self.originals.get(index as usize)?.then_some(index)
    }

    #[inline(always)]
    fn entry(&mut self, id: u64) -> &mut (u32, Slot) {
        let index = id as usize & (self.cache.len() - 1);
        &mut self.cache[index]
    }

    fn remember(&mut self, id: u64, slot: Slot) {
        *self.entry(id) = (id.try_into().unwrap_or(0), slot);
    }

    /// Gives a slot to a number that has none.
    pub fn assign(&mut self, id: u64) -> Slot {
        let slot = self.free.pop().unwrap_or((self.originals.len() + self.lemmas.len()) as Slot);
        if self.cache.len() < ROOM * slot as usize {
            self.cache = vec![(0, 0); (ROOM * slot as usize).next_power_of_two()];
        }
        self.lemmas.insert(id, slot);
        self.remember(id, slot);
        slot
    }

    pub fn release(&mut self, id: u64) -> Option<Slot> {
        let entry = self.entry(id);
        if u64::from(entry.0) == id {
            entry.0 = 0;
        }
        let lemma = self.lemmas.remove(&id).inspect(|&slot| self.free.push(slot));
        lemma.or_else(|| self.original(id).inspect(|&slot| self.originals[slot as usize] = false))
    }
}
