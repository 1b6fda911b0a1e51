//! What the fuzz targets share.

pub mod formulas;
pub mod scratch;
