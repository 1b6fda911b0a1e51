//! An audit file, with its LaTeX, is refused or gives a game and a strategy that the checker allows.

#![no_main]

use gamecert::hats::audit;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(audit::Audit { family, .. }) = audit::parse(text) {
        assert_eq!(family.game.validate(), Ok(()));
        assert_eq!(family.strategy.validate(&family.game), Ok(()));
    }
    if let Ok(game) = audit::parse_game(text) {
        assert_eq!(game.validate(), Ok(()));
    }
});
