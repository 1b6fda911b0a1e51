//! No plan of a split, and no piece with a correct digest, crashes its reader.

#![no_main]

use gamecert::cubes::{Folder, State};
use gamecert_fuzz::scratch;
use sha2::{Digest, Sha256};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let (plan, piece) = data.split_at(data.iter().position(|&byte| byte == b'\n').unwrap_or(0));
    scratch::file("plan.json", plan);
    let Ok(folder) = Folder::open(scratch::folder()) else { return };
    let digest = gamecert_check::names::sha256_hex(plan);
    let piece = String::from_utf8_lossy(piece).trim_start().replace("DIGEST", &digest);
    scratch::file("refuted/000001.piece", &[piece.as_bytes(), &Sha256::digest(&piece)].concat());
    if let State::Solved(_) = folder.state(1).unwrap() {
        assert!(piece.contains(&digest) || piece.contains('\\'), "a piece of another split");
    }
});
