//! Assigns the kernel's slots to an LRAT proof's clause numbers, which may be large and sparse.

use std::collections::HashMap;

use super::recent::Recent;
use crate::clausal::Slot;
use crate::clausal::proposals::folding::Folding;

/// Each live clause is in one of the two tables. Most lemmas die before they reach the second.
pub struct Slots {
    recent: Recent,
    displaced: HashMap<u64, Slot, Folding>,
    /// The formula's clauses have the slots below this one, which are never given to lemmas.
    originals: Slot,
    /// The slots from this one on have not been used.
    end: Slot,
    free: Vec<Slot>,
    /// No clause has had a greater number.
    greatest: u64,
}

impl Slots {
    pub fn new(originals: Slot) -> Self {
        let (recent, displaced) = (Recent::new(originals as usize), HashMap::default());
        let (free, greatest) = (Vec::new(), originals.into());
        let mut slots = Self { recent, displaced, originals, end: originals, free, greatest };
        (0..originals).for_each(|slot| slots.keep(u64::from(slot) + 1, slot));
        slots
    }

    #[inline(always)]
    pub fn find(&mut self, id: u64) -> Option<Slot> {
        self.recent.get(id).or_else(|| self.fetch(id))
    }

    pub fn is_free(&mut self, id: u64) -> bool {
        id > self.greatest || self.find(id).is_none()
    }

    #[cold]
    fn fetch(&mut self, id: u64) -> Option<Slot> {
        self.displaced.remove(&id).inspect(|&slot| self.keep(id, slot))
    }

    fn keep(&mut self, id: u64, slot: Slot) {
        if let Some((id, slot)) = self.recent.insert(id, slot) {
            self.displaced.insert(id, slot);
        }
    }

    /// Gives a slot to a number that has none.
    pub fn assign(&mut self, id: u64) -> Slot {
        let slot = self.free.pop().unwrap_or(self.end);
        self.end = self.end.max(slot + 1);
        if self.recent.slots() < self.end as usize {
            let smaller = std::mem::replace(&mut self.recent, Recent::new(self.end as usize));
            smaller.clauses().for_each(|(id, slot)| self.keep(id, slot));
        }
        self.keep(id, slot);
        self.greatest = self.greatest.max(id);
        slot
    }

    pub fn release(&mut self, id: u64) -> Option<Slot> {
        let slot = self.recent.remove(id).or_else(|| self.displaced.remove(&id))?;
        if slot >= self.originals {
            self.free.push(slot);
        }
        Some(slot)
    }
}
