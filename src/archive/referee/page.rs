//! The page that tells a referee what an archive or a deposit claims, and how to check it.

use gamecert_check::Verified;
use gamecert_check::archive::{Index, Record};
use itertools::Itertools;

use super::definitions::definitions;
use super::markdown::{escaped, table};
use super::overview::{self, Part};

pub const FILE: &str = "HOW-TO-CHECK.md";

/// A group of more claims than this gets one row among the headlines.
const MAX_LISTED: usize = 20;

const PIECES: &str = "\
A folder `NAME.pieces` is part of the proof in `NAME.cert`. Each of its files is named by its
SHA-256, which that certificate lists, and both checkers read them all. To spread that check over a
cluster, run `gamecert-check NAME.cert --share FOLDER`.

";

const CHECKING: &str = "\
## Checking

The program `gamecert-check` verifies the proofs without trusting the search that found them. It
needs only Rust to build.

1. In this folder, run

   ```sh
   gamecert-check .
   ```

   It verifies every proof and prints what each one proves. It ends with `The archive is
   verified` and exit code 0 only if no certificate is wrong, missing, extra, or different
   from its entry in `manifest.json`.
2. Compare the printed claims, which are repeated below, with the statements in the paper.
   No program can do all of this step, but one can compare the graphs:

   ```sh
   gamecert-check FILE.cert --graph GRAPH
   ```

   rejects a certificate unless it is about that graph, up to isomorphism. `GRAPH` is a family
   such as `grid:4,5`, or `g6:STRING`, or a graph6 file.
3. If the paper prints digests, compare them with `SHA256SUMS`. The command
   `sha256sum -c SHA256SUMS` confirms that list. One digest for all certificates is the start of

   ```sh
   grep '[.]cert$' SHA256SUMS | sha256sum
   ```

A second checker is proved correct in Lean, so that it asks you to trust Lean and a few pages of
definitions instead of a program. Its folder `lean/` comes with gamecert and with each deposit.
With Lean installed, `sh PATH/lean/verify .` takes the place of step 1.

The checker does not read this page, `claims.tex` or `claims.sty`. They only repeat the claims, so
where they differ from what it prints, the checker is right.

`gamecert show FILE` displays a proof. The claims file (`.toml`) has the commands that found
the proofs, and the two LaTeX files are for the paper.
";

const DEPOSIT: &str = concat!(
    "## Checking

`checker/` and `lean/` hold the whole source of two programs that verify the proofs. Either is
enough. Run the commands in this folder, starting with:

```sh
sha256sum -c --quiet SHA256SUMS
```

### With Rust

Install Rust ",
    env!("CARGO_PKG_RUST_VERSION"),
    " or later, and run:

```sh
cargo run --release --locked --manifest-path checker/Cargo.toml -- archive
```

Cargo fetches the libraries that `checker/Cargo.lock` names and compares their checksums. No C or
C++ code is compiled. The last line must start with `The archive is verified`. You then trust
that program. To read it, start at `checker/src/certificate.rs`.

If you have installed gamecert, as from its Python wheel, `gamecert-check archive` does the same
without Rust. You then trust that build.

### With Lean

Install Rust as above, and the Lean that `lean/lean-toolchain` names. Then run:

```sh
sh lean/verify archive
```

It checks the proof that this checker accepts only true statements, and then runs it. The last line
must start with `All is verified in Lean`. You then trust Lean with its compiler, the definitions in
`lean/Gamecert/Definitions/`, and the printing in `lean/Program/`. Rust only supplies hints, and compares the
manifest.

### Either way

Compare the printed claims with the paper. [archive/HOW-TO-CHECK.md](archive/HOW-TO-CHECK.md)
repeats them in full. Neither checker reads that page or this one, so where they differ from what
a checker prints, the checker is right.

To confirm that a certificate is about the paper's graph, up to isomorphism, give that graph as a
family such as `grid:4,5`, as `g6:STRING` or as a graph6 file:

```sh
cargo run --release --locked --manifest-path checker/Cargo.toml -- archive/FILE.cert --graph GRAPH
```

If the paper prints one digest for all certificates, it is the start of:

```sh
grep '[.]cert$' archive/SHA256SUMS | sha256sum
```
"
);

/// `rows` are the entries with their remarks, and `verified` is what each of them proves.
pub fn page(index: &Index, rows: &[Record], verified: &[&Verified]) -> String {
    let opening = "Each `.cert` file here holds a statement and its proof, which \
                   `gamecert-check .` [verifies](#checking).";
    format!("{}{CHECKING}\n## The whole claims\n\n{}", front(index, opening, verified), table(rows))
}

pub fn deposit_page(index: &Index, verified: &[&Verified]) -> String {
    let opening =
        "`archive/` holds machine-checkable proofs, which you can [verify](#checking) here.";
    front(index, opening, verified) + DEPOSIT
}

/// The title, the tally, the headlines and the definitions.
fn front(index: &Index, opening: &str, verified: &[&Verified]) -> String {
    let (title, tally) = (escaped(&index.title), overview::tally(verified));
    let mut page =
        format!("# {title}\n\n{opening}\nClaims: {}. Results: {tally}.\n\n", verified.len());
    if verified.iter().any(|it| it.rules.contains(&"cubes")) {
        page += PIECES;
    }
    page += "## Headlines\n\nA headline may leave out what its whole claim spells out.\n\n";
    page += "| Label | Headline |\n|---|---|\n";
    let parts = overview::parts(&index.entries, verified);
    for (label, text) in parts.iter().flat_map(headlines) {
        page += &format!("| {} | {} |\n", escaped(&label), escaped(&text));
    }
    page += "\n## The games\n\n";
    for definition in definitions(verified) {
        page += &format!("**{}.** {}\n\n", definition.name, definition.text);
    }
    page
}

/// The label and the text of each of a part's rows.
fn headlines(part: &Part) -> Vec<(String, String)> {
    let with_remarks = |text: String, remarks: Vec<&str>| {
        remarks.iter().fold(text, |text, remark| format!("{text} ({remark})"))
    };
    if let Some(title) = &part.title
        && part.entries.len() > MAX_LISTED
    {
        let examples = part.examples().into_iter().map(|it| &part.verified[it].headline).join("; ");
        let text = format!("{}. For example: {examples}", part.summary());
        return vec![(title.clone(), with_remarks(text, part.remarks()))];
    }
    let row = |(entry, verified): (&Record, &&Verified)| {
        (
            entry.label.clone(),
            with_remarks(verified.headline.clone(), entry.remarks().collect_vec()),
        )
    };
    part.entries.iter().zip(part.verified).map(row).collect()
}
