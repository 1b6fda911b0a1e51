//! A certificate, and the way from its bytes to its claim.

use serde::{Deserialize, Serialize};

use crate::untrusted::limits;
use crate::{Rejection, Verified, chessboard, domination, hats};

/// A statement about one of the games, and its proof.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Certificate {
    Hats(hats::Statement, hats::Proof),
    Chessboard(chessboard::Statement, chessboard::Proof),
    Domination(domination::Statement, domination::Proof),
}

/// Verifies the bytes of a `.cert` file and returns what they prove.
///
/// ```
/// use gamecert_check::{Rejection, verify};
/// assert!(matches!(verify(b"not a certificate"), Err(Rejection::Unreadable(_))));
/// ```
pub fn verify(bytes: &[u8]) -> Result<Verified, Rejection> {
    Certificate::decode(bytes)?.verify()
}

impl Certificate {
    /// Checks the proof. The claim is put into words only once the statement is known to be sound.
    pub fn verify(&self) -> Result<Verified, Rejection> {
        limits::claim(self)?;
        let (claim, answer) = match self {
            Self::Hats(statement, proof) => {
                hats::verify(statement, proof)?;
                (statement.to_string(), statement.answer())
            }
            Self::Chessboard(statement, proof) => {
                chessboard::verify(statement, proof)?;
                (statement.to_string(), statement.answer())
            }
            Self::Domination(statement, proof) => {
                domination::verify(statement, proof)?;
                (statement.to_string(), statement.answer())
            }
        };
        Ok(Verified { claim, answer, rules: self.rules() })
    }
}
