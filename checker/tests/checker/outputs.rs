//! The core and the trimmed proofs replace only their own kind, and are written all or none.

use std::fs;

use crate::drat_trim::{put, says};
use crate::program::{PROOF, folder, gzip};
use crate::reading::SQUARE;

#[test]
fn a_command_runs_again_over_its_own_outputs() {
    for cnf in [SQUARE, "p cnf 0 1\n0\n", "p cnf 3 3\n2 3 0\n1 0\n-1 0\n"] {
        let folder = folder(PROOF);
        put(&folder, "f.cnf", cnf);
        put(&folder, "core", "");
        for (flag, encoding) in [("-w", "text"), ("-w", "text"), ("-C", "binary"), ("-w", "text")] {
            says(&folder, &format!("f.cnf proof -c core -l drat -L lrat {flag}"), 0, "s VERIFIED");
            says(&folder, "core drat", 0, &format!("{encoding} DRAT"));
            says(&folder, "f.cnf lrat", 0, &format!("{encoding} LRAT"));
        }
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 5);
    }
}

#[test]
fn a_file_of_another_kind_is_kept() {
    let files: [(&[u8], &str); 11] = [
        (SQUARE.as_bytes(), "--core"),
        (PROOF.as_bytes(), "--trimmed"),
        (b"a\x04\0a\0", "--trimmed"),
        (b"5 2 0 1 3 0\n6 0 5 2 4 0\n", "--lrat"),
        (b"GAMECERT\x01\0\0\0", ""),
        (b"\\documentclass{article}\n1 0\n", ""),
        (b"a draft of chapter 2\n", ""),
        (b"conclusions\n", ""),
        (b"0 1\n1 2\n", ""),
        (b"o 1 1 2 0\n", ""),
        (&gzip(SQUARE), ""),
    ];
    for (content, own_option) in files {
        for option in ["--core", "--trimmed", "--lrat"] {
            let folder = folder(PROOF);
            put(&folder, "out", content);
            let words = format!("f.cnf proof {option} out");
            if option == own_option {
                says(&folder, &words, 0, "s VERIFIED");
            } else {
                says(&folder, &words, 2, "\"out\" exists and is not a");
                assert_eq!(fs::read(folder.path().join("out")).unwrap(), content);
            }
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn if_one_output_fails_none_is_replaced() {
    let (folder, earlier) = (folder(PROOF), "p cnf 0 0\n");
    put(&folder, "core", earlier);
    says(&folder, "f.cnf proof -c core -L /dev/full", 2, "/dev/full: ");
    assert_eq!(fs::read_to_string(folder.path().join("core")).unwrap(), earlier);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
}
