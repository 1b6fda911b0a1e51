//! The rules, each under its statement and its proof.

pub mod census;
pub mod colouring;
pub mod counting;
pub mod family;
pub mod linearity;
pub mod table;
