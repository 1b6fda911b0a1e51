//! Writes the file of a piece: binary LRAT, compressed by zstd.

use std::convert::Infallible;

use gamecert_check::clausal::kernel::Hint;
use gamecert_check::clausal::{Event, Slot, Trace, push_binary};
use rustc_hash::FxHashMap;

/// Higher levels take several times as long, and save a few percent.
const LEVEL: i32 = 3;

/// Steps in LRAT. The lemmas are numbered without gaps, since small numbers take fewer bytes.
pub struct Packing {
    originals: Slot,
    /// By the number that a lemma came with.
    ids: FxHashMap<Slot, i64>,
    last: i64,
    bytes: Vec<u8>,
}

impl Packing {
    /// For a formula with so many clauses.
    pub fn new(originals: usize) -> Self {
        let (ids, bytes) = Default::default();
        Self { originals: originals as Slot, ids, last: originals as i64, bytes }
    }

    fn id(&self, number: Slot) -> i64 {
        if number < self.originals { i64::from(number) + 1 } else { self.ids[&number] }
    }

    pub fn add(&mut self, event: Event) {
        match event {
            Event::Add { number, clause, hints } => {
                self.last += 1;
                self.ids.insert(number, self.last);
                self.bytes.push(b'a');
                push_binary(&mut self.bytes, self.last);
                clause.iter().for_each(|&literal| push_binary(&mut self.bytes, literal.into()));
                self.bytes.push(0);
                for &hint in hints {
                    let id = match hint {
                        Hint::Unit(used) => self.id(used),
                        Hint::Case(used) => -self.id(used),
                    };
                    push_binary(&mut self.bytes, id);
                }
            }
            Event::Delete(numbers) => {
                self.bytes.push(b'd');
                for &number in numbers {
                    let id = self.id(number);
                    push_binary(&mut self.bytes, id);
                    self.ids.remove(&number);
                }
            }
        }
        self.bytes.push(0);
    }

    /// One zstd frame, with a checksum.
    pub fn finish(self) -> Vec<u8> {
        let compress = || {
            let mut compressor = zstd::bulk::Compressor::new(LEVEL)?;
            compressor.include_checksum(true)?;
            compressor.compress(&self.bytes)
        };
        compress().expect("zstd compresses any bytes")
    }
}

/// The file for a whole refutation.
pub fn pack(trace: &Trace) -> Vec<u8> {
    let mut packing = Packing::new(trace.originals());
    let Ok(()) = trace.walk::<Infallible>(|event| {
        packing.add(event);
        Ok(())
    });
    packing.finish()
}
