//! Shares out a lemma's literals among levels of assumptions.
//!
//! Neighbouring lemmas have many literals in common. Those that stay longest are assumed first, so
//! that their levels, and all that these imply, can be kept for the next lemmas.

use std::cmp::Reverse;

use super::assignment::Assignment;
use super::code::Code;
use super::timeline::Timeline;
use crate::clausal::Slot;

/// How many of the next lemmas are looked at.
const LOOKAHEAD: u8 = 4;

pub struct Levels {
    codes: Vec<Code>,
    /// By literal in `codes`, how many lemmas in a row have it. By any other, 0.
    streaks: Vec<u8>,
}

impl Levels {
    pub fn new(variables: usize) -> Self {
        Self { codes: Vec::new(), streaks: vec![0; 2 * variables] }
    }

    /// Groups the lemma's literals that are not false yet, in the order in which to assume them.
    pub fn plan<'a>(
        &'a mut self,
        timeline: &Timeline,
        number: Slot,
        lemma: &[Code],
        assignment: &Assignment,
    ) -> impl Iterator<Item = &'a [Code]> + use<'a> {
        let (codes, streaks) = (&mut self.codes, &mut self.streaks[..]);
        codes.drain(..).for_each(|code| streaks[code as usize] = 0);
        codes.extend(lemma.iter().filter(|&&code| !assignment.is_false(code)));
        codes.iter().for_each(|&code| streaks[code as usize] = 1);
        for (streak, next) in (1..=LOOKAHEAD).zip((timeline.originals..number).rev()) {
            let mut goes_on = false;
            for code in timeline.clause(next) {
                let is_longer = streaks[code as usize] == streak;
                streaks[code as usize] += u8::from(is_longer);
                goes_on |= is_longer;
            }
            if !goes_on {
                break;
            }
        }
        codes.sort_by_key(|&code| Reverse(streaks[code as usize]));
        codes.chunk_by(|&one, &other| streaks[one as usize] == streaks[other as usize])
    }
}
