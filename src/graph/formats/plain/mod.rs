//! Lines of names and numbers, as people type them and spreadsheets save them.

pub mod adjacency_list;
pub mod columns;
pub mod doubts;
pub mod edge_line;
pub mod edge_list;
pub mod matrix;
pub mod matrix_layout;
pub mod row;
