//! The rules of the Devil's Chessboard.

mod audit;
mod census;
mod colouring;
mod tables;
mod tampering;

use gamecert_check::Certificate;
use gamecert_check::chessboard::{Proof, Statement};

fn accepted(statement: Statement, proof: Proof) -> bool {
    Certificate::Chessboard(statement, proof).verify().is_ok()
}

/// One of the frozen certificates.
fn frozen(name: &str) -> (Statement, Proof) {
    match crate::stored(&format!("tests/frozen/1/chessboard-{name}.cert")) {
        Certificate::Chessboard(statement, proof) => (statement, proof),
        other => panic!("another game: {other:?}"),
    }
}
