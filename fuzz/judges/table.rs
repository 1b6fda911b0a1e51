//! A chessboard table is refused, or is well formed and reads the same as a plain list.

use gamecert::chessboard::read_table;

pub fn judge(data: &[u8]) {
    let Ok(text) = str::from_utf8(data) else { return };
    if let Ok(table) = read_table(text) {
        assert_eq!(table.validate(), Ok(()));
        assert_eq!(read_table(&format!("table = {:?}", table.squares)).unwrap(), table);
    }
}
