//! Whatever the DIMACS reader accepts, it reads the same once written out again.

use gamecert_check::clausal::{Scanner, dimacs, write};

pub fn judge(data: &[u8]) {
    if let Ok(formula) = dimacs::read(Scanner::new("the formula", data)) {
        let mut text = Vec::new();
        write::formula(&mut text, &formula, &[]).unwrap();
        assert_eq!(dimacs::read(Scanner::new("the copy", &text[..])), Ok(formula));
    }
}
