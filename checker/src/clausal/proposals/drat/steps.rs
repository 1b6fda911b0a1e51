//! Reads the steps of a DRAT proof, or those that a FRAT proof amounts to.

use crate::clausal::proposals::messages;
use crate::clausal::proposals::tokens::{Place, Tokens};
use crate::clausal::{Encoding, Literal, Scanner};
use crate::rejection::Rejection;

/// A lemma or a deletion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step<'a> {
    pub is_deletion: bool,
    pub clause: &'a [Literal],
    pub(super) place: Place,
}

/// A DRAT proof that is being read.
pub struct Steps<'a> {
    tokens: Tokens<'a>,
    clause: Vec<Literal>,
    is_frat: bool,
    ignores_deletions: bool,
}

impl<'a> Steps<'a> {
    /// Reads a stream that holds nothing but DRAT.
    pub fn new(scanner: Scanner<'a>, encoding: Encoding) -> Self {
        Self::of(Tokens::new(scanner, encoding), false, false)
    }

    /// Of FRAT, only the lemmas and the deletions count.
    pub(in crate::clausal) fn of(
        tokens: Tokens<'a>,
        is_frat: bool,
        ignores_deletions: bool,
    ) -> Self {
        Self { tokens, clause: Vec::new(), is_frat, ignores_deletions }
    }

    pub(super) fn encoding(&self) -> Encoding {
        self.tokens.place.encoding
    }

    /// The next step, unless the proof ends.
    pub fn read(&mut self) -> Result<Option<Step<'_>>, Rejection> {
        let tokens = &mut self.tokens;
        while tokens.begin_step()? {
            self.clause.clear();
            let is_deletion = if self.is_frat {
                let Some(is_deletion) = frat_step(tokens, &mut self.clause)? else { continue };
                is_deletion
            } else {
                let is_deletion = tokens.is_deletion()?;
                tokens.clause(&mut self.clause)?;
                is_deletion
            };
            if is_deletion && self.ignores_deletions {
                continue;
            }
            return Ok(Some(Step { is_deletion, clause: &self.clause, place: tokens.place }));
        }
        Ok(None)
    }
}

/// Says whether the step is a deletion or a lemma, unless it is neither.
pub fn frat_step(
    tokens: &mut Tokens,
    clause: &mut Vec<Literal>,
) -> Result<Option<bool>, Rejection> {
    match tokens.letter(b"adoflrtc")? {
        Some(letter @ (b'a' | b'd')) => {
            tokens.skip_number()?;
            tokens.clause(clause)?;
            Ok(Some(letter == b'd'))
        }
        // Only binary gets here with a comment, which is any text up to a 0.
        Some(b'c') => {
            messages::pass_until(&mut tokens.scanner, b"\0")?;
            tokens.skip_number().map(|_| None)
        }
        Some(letter) => {
            while !tokens.skip_number()? {}
            // Hints belong to the step before them.
            tokens.place.step -= u64::from(letter == b'l');
            Ok(None)
        }
        None => Err(tokens.unreadable("a FRAT step must start with one of a, d, o, f, r and t")),
    }
}
