//! Archives and deposits that hold a certificate in pieces.

use std::fs;

use super::{BUILD, contents, edit, paper, sha256sum_accepts, text};

const CLAIMS: &str = r#"title = "In pieces"

[[claim]]
label = "A"
run = "hats cycle:5 --method sat --cubes 4 --pieces"
expect = "lose"
"#;

#[test]
fn the_pieces_go_wherever_their_certificate_goes() {
    let scratch = paper(CLAIMS);
    scratch.run(BUILD).exits(0).says("1 proved");
    let pieces = contents(&scratch.path("paper/a.pieces"));
    assert!(pieces.len() == 5 && !scratch.path("paper/.gamecert").exists());
    assert!(text(&scratch, "paper/HOW-TO-CHECK.md").contains("`NAME.pieces`"));

    edit(&scratch, "paper/claims.toml", "label = \"A\"", "label = \"B\"");
    scratch.run(BUILD).exits(0).says("0 proved");
    assert!(!scratch.path("paper/a.pieces").exists());
    scratch.run("gamecert deposit paper -o anc").exits(0);
    assert_eq!(contents(&scratch.path("anc/archive/b.pieces")), pieces);
    assert_eq!(text(&scratch, "anc/SHA256SUMS").matches(".lrat.zst").count(), 5);
    assert!(sha256sum_accepts(&scratch.path("anc")));
    scratch.run("gamecert-check anc/archive").exits(0);
}

#[test]
fn a_missing_piece_fails_the_archive_until_it_is_built_again() {
    let scratch = paper(CLAIMS);
    scratch.run(BUILD).exits(0);
    let piece = fs::read_dir(scratch.path("paper/a.pieces")).unwrap().next().unwrap().unwrap();
    fs::remove_file(piece.path()).unwrap();
    scratch.run("gamecert-check paper").exits(1).says("is missing");
    scratch.run("gamecert deposit paper -o anc").exits(2).says("is missing");
    scratch.run(BUILD).exits(0).says("1 proved");
    scratch.run("gamecert-check paper").exits(0);
}

#[test]
fn a_supplied_certificate_brings_its_pieces() {
    let scratch = paper(
        "title = \"T\"\n[[claim]]\nlabel = \"A\"\nfile = \"big.cert\"\nsupplied = true\nexpect = \"lose\"\n",
    );
    scratch.run("gamecert hats cycle:5 --method sat --cubes 4 --pieces -o paper/big.cert").exits(0);
    scratch.run(&format!("{BUILD} -o elsewhere")).exits(0);
    scratch.shell("rm -r paper; gamecert-check elsewhere").exits(0);
}
