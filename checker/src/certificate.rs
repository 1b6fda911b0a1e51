//! A certificate, and the way from its bytes to its claim.

use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::answer::Answer;
use crate::clausal::{Formula, Pieces, Split};
use crate::container::{self, Content};
use crate::graph::Graph;
use crate::hats::runs::InRuns;
use crate::rejection::{Rejection, Result};
use crate::sets::sorted_set;
use crate::topic::{self, Topic};
use crate::verified::Verified;
use crate::version::{self, Rules, Version};
use crate::whole_file::read_file;
use crate::words::Wording;
use crate::{chessboard, domination, encoding, hats, inventory, survey};

/// A statement about one of the games, and its proof. Its first cases are those of `Stored`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Certificate {
    Hats(hats::Statement, hats::Proof),
    Chessboard(chessboard::Statement, chessboard::Proof),
    Domination(domination::Statement, domination::Proof),
    /// A claim about one of the games, on every graph of a class.
    Survey(survey::Statement, survey::Proof),
}

/// What a file holds: a certificate, under the number of its case, or a shorter spelling of one.
#[derive(Serialize, Deserialize)]
enum Stored {
    Hats(hats::Statement, hats::Proof),
    Chessboard(chessboard::Statement, chessboard::Proof),
    Domination(domination::Statement, domination::Proof),
    HatsInRuns(InRuns),
    Survey(survey::Statement, survey::Proof),
}

/// The number of `Stored::Survey`.
const SURVEY: u8 = 4;

/// Verifies the bytes of a `.cert` file and returns what they prove.
/// A certificate in pieces needs [`verify_file`].
///
/// ```
/// use gamecert_check::{Rejection, verify};
/// assert!(matches!(verify(b"not a certificate"), Err(Rejection::Unreadable(_))));
/// ```
pub fn verify(bytes: &[u8]) -> std::result::Result<Verified, Rejection> {
    Certificate::decode(bytes)?.verify()
}

/// Verifies a `.cert` file. If it is in pieces, they are read from the folder beside it, on all cores.
pub fn verify_file(path: &Path) -> std::result::Result<Verified, Rejection> {
    let unreadable = |error| Rejection::Unreadable(format!("{path:?}: {error}"));
    Certificate::decode(&read_file(path).map_err(unreadable)?)?.verify_at(path)
}

impl Certificate {
    /// The bytes of the file.
    pub fn encode(&self) -> Vec<u8> {
        if let Self::Hats(statement, proof) = self
            && let Some(runs) = InRuns::of(statement, proof)
        {
            return container::encode_as(self.version(), &Stored::HatsInRuns(runs));
        }
        if let Self::Survey(statement, proof) = self {
            return container::encode_as(self.version(), &(SURVEY, statement, proof));
        }
        container::encode(self)
    }

    /// Reads a file's bytes. Nothing in the result can be relied on before [`Self::verify`].
    pub fn decode(bytes: &[u8]) -> Result<Self> {
        container::decode_as(bytes, |stored| {
            Ok(match stored {
                Stored::Hats(statement, proof) => Self::Hats(statement, proof),
                Stored::Chessboard(statement, proof) => Self::Chessboard(statement, proof),
                Stored::Domination(statement, proof) => Self::Domination(statement, proof),
                Stored::Survey(statement, proof) => Self::Survey(statement, proof),
                Stored::HatsInRuns(runs) => {
                    let (statement, proof) = runs.expanded()?;
                    Self::Hats(statement, proof)
                }
            })
        })
    }

    /// Checks a proof that has no pieces.
    pub fn verify(&self) -> Result<Verified> {
        self.verify_with(&Pieces::default())
    }

    /// Checks the certificate that was read from this path, with its pieces if it has any.
    pub fn verify_at(&self, path: &Path) -> Result<Verified> {
        let shelves = inventory::take(path, &self.splits())?;
        self.verify_with(&Pieces { shelves, receipts: None })
    }

    /// Checks the proof. The claim is put into words only once the statement is known to be sound.
    pub fn verify_with(&self, pieces: &Pieces) -> Result<Verified> {
        let mut extremal = None;
        let Wording { claim, headline, answer } = match self {
            Self::Hats(statement, proof) => {
                hats::verify(statement, proof, pieces)?;
                statement.wording(hats::is_vacuous(statement, proof)?)
            }
            Self::Chessboard(statement, proof) => {
                chessboard::verify(statement, proof)?;
                let (claim, headline) = (statement.to_string(), statement.headline());
                Wording { claim, headline, answer: statement.answer() }
            }
            Self::Domination(statement, proof) => {
                domination::verify(statement, proof)?;
                let (claim, headline) = (statement.to_string(), statement.headline());
                Wording { claim, headline, answer: statement.answer() }
            }
            Self::Survey(statement, proof) => {
                survey::verify(statement, proof)?;
                extremal = Some(statement.extremal());
                let (claim, headline) = (statement.to_string(), statement.headline());
                Wording { claim, headline, answer: Answer::Holds }
            }
        };
        let rules = sorted_set(self.rules().iter().map(|rule| rule.name));
        Ok(Verified {
            claim,
            headline,
            statement_sha256: self.statement_sha256(),
            answer,
            rules,
            extremal,
            topics: self.topics(),
        })
    }

    /// The claim and the result that release 0.1.0 gave a verified certificate. A few of them
    /// mislead. They are never reported, but a manifest may quote them.
    pub(crate) fn first_wording(&self) -> (String, Answer) {
        match self {
            Self::Hats(statement, _) => (statement.to_string(), statement.answer()),
            Self::Chessboard(statement, _) => match statement.answer() {
                Answer::Defeated => (statement.to_string(), Answer::Lose),
                answer => (statement.to_string(), answer),
            },
            Self::Domination(statement, _) => (statement.to_string(), statement.answer()),
            Self::Survey(statement, _) => (statement.to_string(), Answer::Holds),
        }
    }

    /// The digest of a fixed prefix, the game's number, and the statement in its shortest encoding.
    pub fn statement_sha256(&self) -> String {
        let mut bytes = b"GAMECERT STATEMENT\n".to_vec();
        match self {
            Self::Hats(statement, _) => {
                encoding::append(&mut bytes, &(0u8, statement.without_table_names()));
            }
            Self::Chessboard(statement, _) => encoding::append(&mut bytes, &(1u8, statement)),
            Self::Domination(statement, _) => encoding::append(&mut bytes, &(2u8, statement)),
            Self::Survey(statement, _) => encoding::append(&mut bytes, &(SURVEY, statement)),
        }
        encoding::sha256_hex(&bytes)
    }

    /// The whole statement of a verified certificate.
    pub fn statement_json(&self) -> Value {
        match self {
            Self::Hats(statement, _) => statement.json(),
            Self::Chessboard(statement, _) => statement.json(),
            Self::Domination(statement, _) => statement.json(),
            Self::Survey(statement, _) => statement.json(),
        }
    }

    /// The one graph or digraph that the statement of a verified certificate is about, if any.
    pub fn graph(&self) -> Option<Graph> {
        match self {
            Self::Hats(statement, _) => statement.graph(),
            Self::Domination(statement, _) => statement.graph(),
            Self::Chessboard(..) | Self::Survey(..) => None,
        }
    }

    /// The parts of the proof that are in pieces.
    pub fn splits(&self) -> Vec<&Split> {
        match self {
            Self::Hats(_, proof) => proof.splits(),
            _ => Vec::new(),
        }
    }

    /// The same, each with the formula that it has to refute.
    pub fn splits_with_formulas(&self) -> Result<Vec<(Formula, &Split)>> {
        let Self::Hats(statement, proof) = self else { return Ok(Vec::new()) };
        let mut splits = Vec::new();
        for (formula, ending) in hats::clausal_endings(statement, proof)? {
            if let hats::Ending::Split(split) = ending {
                splits.push((formula, split));
            }
        }
        Ok(splits)
    }

    fn topics(&self) -> Vec<Topic> {
        match self {
            Self::Hats(statement, _) => topic::of_hats(statement),
            Self::Chessboard(statement, _) => topic::of_chessboard(statement),
            Self::Domination(statement, _) => topic::of_domination(statement),
            Self::Survey(statement, _) => topic::of_survey(statement),
        }
    }

    /// The rules that the proof calls on.
    fn rules(&self) -> Rules {
        match self {
            Self::Hats(statement, proof) => proof.rules(statement),
            Self::Chessboard(statement, proof) => proof.rules(statement),
            Self::Domination(_, proof) => proof.rules(),
            Self::Survey(_, proof) => proof.rules(),
        }
    }
}

impl Content for Certificate {
    const LATEST: Version = version::LATEST;

    fn version(&self) -> Version {
        let of_statement = match self {
            Self::Hats(statement, _) => statement.since(),
            Self::Chessboard(statement, _) => statement.since(),
            Self::Domination(statement, _) => statement.since(),
            Self::Survey(..) => 2,
        };
        self.rules().iter().map(|rule| rule.since).fold(of_statement, Version::max)
    }
}
