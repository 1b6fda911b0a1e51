//! No plan of a split, and no record with a correct digest, crashes its reader.
//! What is read from a solver's output as a model is one.

use gamecert::cubes::{Folder, Name, State, model};
use gamecert_check::clausal::Formula;
use sha2::{Digest, Sha256};

use super::scratch;

pub fn judge(data: &[u8]) {
    let mut formula = Formula::default();
    [[1, 2], [-1, -2]].into_iter().for_each(|clause| formula.add(clause));
    assert!(model(&formula, &String::from_utf8_lossy(data)).is_none_or(|it| it[1] != it[2]));

    let (plan, piece) = data.split_at(data.iter().position(|&byte| byte == b'\n').unwrap_or(0));
    scratch::file("plan.json", plan);
    let Ok(folder) = Folder::open(&scratch::folder()) else { return };
    let digest = gamecert_check::encoding::sha256_hex(plan);
    let piece = String::from_utf8_lossy(piece).trim_start().replace("DIGEST", &digest);
    scratch::file("refuted/000001.piece", &[piece.as_bytes(), &Sha256::digest(&piece)].concat());
    if let State::Finished(_) = folder.state(&Name::first(1)).unwrap() {
        assert!(piece.contains(&digest) || piece.contains('\\'), "a record of another split");
    }
}
