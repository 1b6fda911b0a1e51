//! What `--expect`, and `expect` in a claims file, ask of a certificate.

use num_bigint::BigUint;

use crate::answer::Answer;
use crate::verified::Verified;

impl Verified {
    /// Whether `expected` is the whole claim, a name for the result, or `any`.
    #[doc(hidden)]
    pub fn meets(&self, expected: &str) -> bool {
        let result = expected.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
        let outcome = match &self.answer {
            Answer::Disproving(count) if *count == BigUint::ZERO => &Answer::Win,
            Answer::Disproving(_) => &Answer::Defeated,
            answer => answer,
        };
        expected.trim() == self.claim
            || result == "any"
            || result == self.answer.result()
            || result == outcome.result()
    }
}
