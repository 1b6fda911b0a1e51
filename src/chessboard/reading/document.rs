//! Tables in TOML and JSON.

use gamecert_check::chessboard::Table;
use itertools::Itertools;
use serde::Deserialize;
use serde_json::Value;

use super::entries::{Columns, Row, from_list, from_pairs};
use super::plain::{self, SQUARE_HEADINGS};
use super::words::{input, words};
use crate::Result;

/// A TOML or JSON file. Other keys are left alone, so the output of `show --json` is one.
#[derive(Deserialize)]
struct Document {
    coins: Option<u64>,
    table: Option<Value>,
}

/// Reads a strategy: the square that each board names. Board b has heads on coin i if bit 2^i of
/// b is set. The text is a list of the 2^N squares in the order of the boards, or rows
/// `board square` in any order, or TOML or JSON with the list as `table` and optionally `coins`.
pub fn read_table(text: &str) -> Result<Table> {
    let text = text.trim_start_matches('\u{feff}');
    let assigns = |line: &str| {
        let code = line.split('#').next().unwrap_or_default();
        code.split_once('=').is_some_and(|(key, value)| {
            let is_python = value.contains(['(', '{']) && !value.trim_start().starts_with('"');
            matches!(key.trim(), "colours" | "colors") || (key.trim() == "table" && !is_python)
        })
    };
    if text.trim_start().strip_prefix('{').is_some_and(|rest| rest.contains("\"table\"")) {
        from_document(serde_json::from_str(text).map_err(|error| input(format!("JSON: {error}")))?)
    } else if text.lines().any(assigns) {
        from_document(toml::from_str(text).map_err(|error| input(error.to_string()))?)
    } else if let Some(pairs) = frame(text) {
        let rows = pairs.iter().map(|[board, square]| Row { line: 1, words: vec![board, square] });
        from_pairs(&rows.collect_vec(), Columns::PAIR)
    } else {
        plain::read(text)
    }
}

fn from_document(Document { coins, table }: Document) -> Result<Table> {
    let table = table.ok_or_else(|| {
        input("the file has neither a `table` of the Devil's Chessboard nor the [sages] of a hats game")
    })?;
    // As text, the list may be nested in any way, or be a string.
    let list = table.as_str().map_or_else(|| table.to_string(), str::to_owned);
    if table.is_object() {
        return Err(input("`table` must be a list of squares"));
    }
    let table = from_list(words(&list).map(|word| (None, word)).collect())?;
    match coins {
        Some(coins) if coins != u64::from(table.coins) => Err(input(format!(
            "coins = {coins} needs a table of 2^{coins} entries, but it has {}",
            table.squares.len()
        ))),
        _ => Ok(table),
    }
}

/// The boards and squares of a data frame that pandas wrote as JSON, by records or by columns.
fn frame(text: &str) -> Option<Vec<[String; 2]>> {
    let frame: Value = text.contains('{').then(|| serde_json::from_str(text).ok())??;
    let pair = |board: String, square| [board, cell(square)];
    if let Value::Array(records) = &frame {
        let records = records.iter().enumerate().map(|(position, record)| {
            let (board, square) = board_and_square(record)?;
            Some(pair(board.map_or(position.to_string(), cell), square))
        });
        return records.collect();
    }
    let (boards, squares) = board_and_square(&frame)?;
    match squares {
        Value::Object(squares) => {
            let rows = squares.iter().map(|(index, square)| {
                let board = boards.map_or(Some(index.clone()), |it| it.get(index).map(cell))?;
                Some(pair(board, square))
            });
            rows.collect()
        }
        Value::Array(squares) => {
            let rows = squares.iter().enumerate().map(|(index, square)| {
                let board = boards.map_or(Some(index.to_string()), |it| it.get(index).map(cell))?;
                Some(pair(board, square))
            });
            rows.collect()
        }
        _ => None,
    }
}

/// What an object has under `board`, if anything, and under `square` or as its only value.
fn board_and_square(object: &Value) -> Option<(Option<&Value>, &Value)> {
    let object = object.as_object()?;
    if let Ok(only) = object.values().exactly_one() {
        return Some((None, only));
    }
    let find = |headings: &[&str]| {
        let mut fields = object.iter();
        fields.find(|(key, _)| headings.contains(&key.to_lowercase().as_str())).map(|(_, it)| it)
    };
    Some((Some(find(&["board"])?), find(&SQUARE_HEADINGS)?))
}

fn cell(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}
