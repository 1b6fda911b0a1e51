//! The manual: its `console` blocks run as printed, and its links lead somewhere.
//!
//! The commands of one page share a folder, in which `certificates` and `examples` are copies of
//! ours. Where a page prints a command's output, each of those lines must appear in the real output;
//! `...` stands for any text. A command whose output is not printed must succeed.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use crate::programs::{Scratch, program, repository};

fn files(folder: &Path, ending: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).sorted();
    let within = |path: PathBuf| if path.is_dir() { files(&path, ending) } else { vec![path] };
    paths
        .flat_map(within)
        .filter(|path| path.extension().is_some_and(|found| found == ending))
        .collect()
}

fn pages() -> impl Iterator<Item = (PathBuf, String)> {
    let paths = [repository("README.md")].into_iter().chain(files(&repository("docs"), "md"));
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
}

fn fits(pattern: &str, line: &str) -> bool {
    let found =
        pattern.split("...").try_fold(line, |rest, piece| Some(rest.split_once(piece.trim())?.1));
    pattern.trim() == line.trim() || (pattern.contains("...") && found.is_some())
}

#[test]
fn the_commands_in_the_manual_run_as_printed() {
    let binaries = program("gamecert").parent().unwrap().to_owned();
    let (mut commands, mut faults) = (0, Vec::new());
    for (path, text) in pages().filter(|(_, text)| text.contains("```console")) {
        let scratch = Scratch::new();
        for folder in ["certificates", "examples"] {
            scratch
                .run_words(&["cp", "-R", repository(folder).to_str().unwrap(), "."], "")
                .exits(0);
        }
        for block in text.split("```").skip(1).step_by(2) {
            let (label, content) = block.split_once('\n').unwrap_or((block, ""));
            // A block that is labelled like `toml claims.toml` is a file for the commands after it.
            if let Some((_, name)) = label.split_once(' ') {
                fs::create_dir_all(scratch.path(name).parent().unwrap()).unwrap();
                scratch.write(name, content);
            }
            for step in format!("\n{content}")
                .replace("\\\n", "")
                .split("\n$ ")
                .skip(1)
                .filter(|_| label == "console")
            {
                let (command, printed) = step.split_once('\n').unwrap_or((step, ""));
                let script = format!("PATH=\"$0:$PATH\"; {command}");
                let run =
                    scratch.run_words(&["bash", "-c", &script, binaries.to_str().unwrap()], "");
                let output = format!("{}{}", run.stdout, run.stderr);
                let missing = printed
                    .lines()
                    .find(|line| !line.is_empty() && !output.lines().any(|real| fits(line, real)));
                if missing.is_some() || (printed.trim().is_empty() && run.code != Some(0)) {
                    faults.push(format!(
                        "{}: $ {command}\nexpected {missing:?}, but got\n{output}",
                        path.display()
                    ));
                }
                commands += 1;
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(commands > 30, "only {commands} commands were found");
}

#[test]
fn every_link_leads_to_a_file() {
    for (path, text) in pages() {
        let targets = text.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|target| !target.contains(':')) {
            assert!(path.with_file_name(target).exists(), "{}: {target}", path.display());
        }
    }
}

/// The lines of a source file that are neither blank nor comments.
fn lines_of_code(path: &Path) -> usize {
    let text = fs::read_to_string(path).unwrap();
    text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("//")).count()
}

#[test]
fn the_trust_base_lists_every_file_of_every_game_with_its_size() {
    let page = fs::read_to_string(repository("docs/trust.md")).unwrap();
    let (source, mut listed, mut total) = (repository("checker/src"), Vec::new(), 0);
    for row in page.split("## The kernel").nth(1).unwrap().split("\n## ").next().unwrap().lines() {
        if let Some((file, rest)) = row.strip_prefix("| `").and_then(|row| row.split_once('`')) {
            let lines = lines_of_code(&source.join(file));
            assert!(rest.ends_with(&format!("| {lines} |")), "{file} has {lines} lines");
            listed.push(source.join(file));
            total += lines;
        }
    }
    for game in ["hats", "chessboard", "domination"] {
        for path in files(&source.join(game), "rs") {
            assert!(listed.contains(&path), "{} is not listed", path.display());
        }
    }
    let sum = format!("| **All** | **{},{:03}** |", total / 1000, total % 1000);
    assert!(page.contains(&sum), "expected {sum}");
}
