//! `gamecert-check F.cert...`

use std::io::Read;
use std::path::{Path, PathBuf};

use super::expected_graph::ExpectedGraph;
use super::files;
use super::report::{Failure, Report, described};
use crate::clausal::{Pieces, Receipts};
use crate::{Certificate, MAGIC, MAX_FILE_BYTES, inventory};

#[derive(clap::Args)]
pub struct Certificates {
    /// The certificates, - for standard input, or the folders of archives
    #[arg(value_name = "F.cert", required_unless_present = "Proof", conflicts_with = "Proof")]
    pub files: Vec<PathBuf>,
    /// Reject a certificate unless it proves this: the whole claim, or a result such as win, 5 or 'at most 3'
    #[arg(long, value_name = "CLAIM", conflicts_with = "Proof")]
    pub expect: Option<String>,
    /// Reject a certificate unless it is about this graph, up to isomorphism: a family such as grid:4,5, g6:STRING or a graph6 file
    #[arg(long, value_name = "GRAPH", conflicts_with = "Proof")]
    pub graph: Option<String>,
    /// Print each verdict as JSON, with the whole statement: nothing is abridged
    #[arg(long, conflicts_with = "Proof")]
    pub statement: bool,
}

impl Certificates {
    pub fn run(
        &self,
        receipts: impl Fn() -> Result<Option<Receipts>, Failure>,
        report: &mut Report,
    ) {
        let graph = match self.expected_graph() {
            Ok(graph) => graph,
            Err(failure) => return report.refuse(&failure),
        };
        let mut files = self.files.iter().peekable();
        while let Some(path) = files.next() {
            let (mut statement, mut isomorphism, mut spared) = (None, None, None);
            let verdict = decode(path).and_then(|certificate| {
                let receipts = receipts()?;
                let pieces =
                    Pieces { shelves: inventory::take(path, &certificate.splits())?, receipts };
                let verified = certificate.verify_with(&pieces)?;
                spared = pieces.receipts.as_ref().map(Receipts::honoured);
                statement = self.statement.then(|| certificate.statement_json());
                isomorphism = graph.as_ref().map(|graph| graph.isomorphism(&certificate));
                if files.peek().is_none() {
                    // The process is about to end, which frees a million small lists at once.
                    std::mem::forget(certificate);
                }
                Ok(verified)
            });
            let (isomorphism, other_graph) = match isomorphism.transpose() {
                Ok(isomorphism) => (isomorphism, None),
                Err(failure) => (None, Some(failure)),
            };
            let (verified, failure) = match verdict {
                Ok(verified) => {
                    let unmet = self.expect.clone().filter(|expected| !verified.meets(expected));
                    let found = verified.answer.result();
                    let unmet = unmet.map(|expected| Failure::Unexpected { expected, found });
                    (Some(verified), unmet.or(other_graph))
                }
                Err(failure) => (None, Some(failure)),
            };
            let (mut lines, mut keys) = described(verified.as_ref(), failure.as_ref());
            keys.extend(statement.map(|statement| ("statement".into(), statement)));
            if let (Some(graph), Some(isomorphism)) = (&graph, isomorphism) {
                lines.push(format!("  graph: {}", graph.confirmation()));
                keys.insert("graph".into(), graph.argument.clone().into());
                keys.insert("isomorphism".into(), isomorphism.into());
            }
            if let Some(cubes) = spared {
                lines.push(format!(
                    "  receipts: {cubes} cubes were not checked here, but taken on their receipts"
                ));
                keys.insert("receipts".into(), cubes.into());
            }
            lines.push(format!("  file: {}", path.display()));
            keys.insert("file".into(), path.to_string_lossy().into());
            report.count(verified.as_ref(), failure.as_ref());
            report.add(failure.as_ref(), &lines, keys);
        }
    }

    fn expected_graph(&self) -> Result<Option<ExpectedGraph>, Failure> {
        if self.graph.as_deref() == Some("-") && self.files.iter().any(|path| path == "-") {
            let reason = "standard input cannot hold both the graph and a certificate";
            return Err(Failure::Usage(reason.into()));
        }
        self.graph.as_deref().map(ExpectedGraph::read).transpose()
    }
}

/// The content of a file, which is not verified yet.
pub fn decode(path: &Path) -> Result<Certificate, Failure> {
    let (mut file, mut bytes) = (files::open(path)?, Vec::new());
    file.by_ref().take(MAGIC.len() as u64).read_to_end(&mut bytes).map_err(Failure::at(path))?;
    // Any other kind of file is refused by its first bytes, however long it is.
    if bytes == MAGIC {
        file.take(MAX_FILE_BYTES as u64).read_to_end(&mut bytes).map_err(Failure::at(path))?;
    }
    Ok(Certificate::decode(&bytes)?)
}
