//! The slots of clause numbers that were used lately, in a table small enough for the processor's cache.

use crate::clausal::Slot;

/// Its low bits are too high to be a slot.
const VACANT: u32 = u32::MAX;

/// A number's low bits are its position. The entry there has its high bits, and its slot in the low ones.
pub struct Recent {
    entries: Vec<u32>,
}

impl Recent {
    /// An empty table for the slots below this one.
    pub fn new(slots: usize) -> Self {
        Self { entries: vec![VACANT; (2 * slots.max(1)).next_power_of_two()] }
    }

    /// It serves the slots below this one.
    pub fn slots(&self) -> usize {
        self.entries.len() / 2
    }

    #[inline(always)]
    pub fn get(&self, id: u64) -> Option<Slot> {
        let (high, low) = self.split(id);
        let slot = u64::from(self.entries[low]) ^ high;
        (slot < self.entries.len() as u64 - 1).then_some(slot as Slot)
    }

    /// Gives the clause that has to make way: one with the same low bits, or this one if it has over 32.
    pub fn insert(&mut self, id: u64, slot: Slot) -> Option<(u64, Slot)> {
        let (high, low) = self.split(id);
        let Ok(entry) = u32::try_from(high | u64::from(slot)) else { return Some((id, slot)) };
        let displaced = self.at(low);
        self.entries[low] = entry;
        displaced
    }

    pub fn remove(&mut self, id: u64) -> Option<Slot> {
        let (_, low) = self.split(id);
        self.get(id).inspect(|_| self.entries[low] = VACANT)
    }

    pub fn clauses(&self) -> impl Iterator<Item = (u64, Slot)> {
        (0..self.entries.len()).filter_map(|low| self.at(low))
    }

    fn at(&self, low: usize) -> Option<(u64, Slot)> {
        let (high, slot) = self.split(self.entries[low].into());
        (self.entries[low] != VACANT).then_some((high | low as u64, slot as Slot))
    }

    #[inline(always)]
    fn split(&self, id: u64) -> (u64, usize) {
        let mask = self.entries.len() as u64 - 1;
        (id & !mask, (id & mask) as usize)
    }
}
