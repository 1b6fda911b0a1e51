//! A chessboard table is refused, or is well formed and reads the same as a plain list.

#![no_main]

use gamecert::chessboard::read_table;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(table) = read_table(text) {
        assert_eq!(table.validate(), Ok(()));
        assert_eq!(read_table(&format!("table = {:?}", table.squares)).unwrap(), table);
    }
});
