//! Why a certificate was not accepted.

/// A reason to withhold "verified". None of them says that the claim is false.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Rejection {
    /// The bytes are not a certificate, a formula or a proof.
    #[error("unreadable: {0}")]
    Unreadable(String),
    /// The file has this format version, which a later release introduced.
    #[error("the file has format version {0}, newer than this checker: upgrade gamecert-check")]
    Newer(u32),
    /// Checking would pass a stated limit on time or memory. The proof may well be right.
    #[error("over a limit, so not checked: {0}")]
    OverLimit(String),
    /// The proof does not establish the statement.
    #[error("the proof is wrong: {0}")]
    Wrong(String),
}

impl Rejection {
    /// One word for programs.
    #[doc(hidden)]
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Unreadable(_) => "unreadable",
            Self::Newer(_) => "newer",
            Self::OverLimit(_) => "limit",
            Self::Wrong(_) => "wrong",
        }
    }

    /// The same reason, after the part of the proof that it concerns.
    #[doc(hidden)]
    pub fn about(self, part: &str) -> Self {
        match self {
            Self::Unreadable(why) => Self::Unreadable(format!("{part}: {why}")),
            Self::OverLimit(why) => Self::OverLimit(format!("{part}: {why}")),
            Self::Wrong(why) => Self::Wrong(format!("{part}: {why}")),
            Self::Newer(_) => self,
        }
    }
}

/// What a rule returns.
pub type Result<T = (), E = Rejection> = std::result::Result<T, E>;

/// The proof does not establish the statement, for this reason.
pub fn wrong(why: impl Into<String>) -> Rejection {
    Rejection::Wrong(why.into())
}
