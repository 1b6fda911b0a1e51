//! An audit file, with its LaTeX, is refused or gives a game and a strategy that the checker allows.

use gamecert::hats::audit;

pub fn judge(data: &[u8]) {
    let Ok(text) = str::from_utf8(data) else { return };
    if let Ok(audit::Audit { family, .. }) = audit::parse(text) {
        assert_eq!(family.game.validate(), Ok(()));
        assert_eq!(family.strategy.validate(&family.game), Ok(()));
    }
    if let Ok(game) = audit::parse_game(text) {
        assert_eq!(game.validate(), Ok(()));
    }
}
