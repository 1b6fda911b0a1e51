//! The end-to-end, snapshot, tampering and property tests. Slow ones are marked `#[ignore]`.

mod archive;
mod chessboard;
mod clausal;
mod cubes;
mod docs;
mod domination;
mod frozen;
mod fuzzing;
mod graphs;
mod hats;
mod mutants;
mod pictures;
mod programs;
mod versteegen;
