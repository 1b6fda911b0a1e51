//! One static page for an archive: each verified claim, with its pictures and its proof in words.

use std::path::Path;

use askama::Template;
use gamecert_check::archive::{self, Index, Manifest, Record};
use gamecert_check::encoding::sha256_hex;
use gamecert_check::{Answer, Certificate, Verified};
use itertools::Itertools;
use rayon::prelude::*;

use crate::escape::visible;
use crate::pictures::{Figure, Format, require_at_most};
use crate::{Budget, Error, Result, exhibit};

/// The most nodes and links in one picture of a report.
const MAX_MARKS: usize = 2500;
/// The most lines, and characters in a line, that are quoted from `gamecert show`.
const MAX_LINES: usize = 120;
const MAX_LINE: usize = 400;
/// The most faults that a refusal lists.
const MAX_FAULTS: usize = 10;
/// In an archive of at most so many claims, they all start unfolded.
const MAX_UNFOLDED: usize = 12;

/// The template escapes every text for HTML, except a picture's SVG.
#[derive(Template)]
#[template(path = "report.html")]
struct Page {
    title: String,
    version: &'static str,
    unfolded: bool,
    sections: Vec<Section>,
}

struct Section {
    label: String,
    result: String,
    claim: String,
    headline: String,
    statement_sha256: String,
    file: String,
    sha256: String,
    rules: String,
    remarks: Vec<String>,
    pictures: Vec<Picture>,
    /// Why each of the other pictures is too large.
    left_out: Vec<String>,
    excerpt: String,
}

struct Picture {
    svg: String,
    title: String,
}

/// Verifies the whole archive, and returns its page. An archive with any fault has none.
pub fn report(folder: &Path, manifest: &Index, pictures: bool, budget: &Budget) -> Result<String> {
    let claims = verified(folder, manifest.manifest(), budget)?;
    budget.report("drawing");
    let section = |(entry, verified): (&Record, &Verified)| {
        budget.check()?;
        let certificate = reread(folder, entry)?;
        let exhibit = exhibit(&certificate);
        let unit =
            if matches!(verified.answer, Answer::Disproving(_)) { " disproving" } else { "" };
        let mut section = Section {
            label: visible(&entry.label),
            result: verified.answer.result() + unit,
            claim: visible(&verified.claim),
            headline: visible(&verified.headline),
            statement_sha256: verified.statement_sha256.clone(),
            file: visible(&entry.file),
            sha256: entry.sha256.clone(),
            rules: verified.rules.join(", "),
            remarks: entry.remarks().map(visible).collect(),
            pictures: Vec::new(),
            left_out: Vec::new(),
            excerpt: excerpt(&exhibit.show(false).text),
        };
        for figure in if pictures { exhibit.figures(budget) } else { Vec::new() } {
            match figure.and_then(picture) {
                Ok(picture) => section.pictures.push(picture),
                Err(Error::TooLarge(why)) => section.left_out.push(visible(&why)),
                Err(error) => return Err(error),
            }
        }
        Ok(section)
    };
    let page = Page {
        title: if manifest.title.is_empty() {
            "Certificates".into()
        } else {
            visible(&manifest.title)
        },
        version: env!("CARGO_PKG_VERSION"),
        unfolded: claims.len() <= MAX_UNFOLDED,
        sections: manifest.entries.par_iter().zip(&claims).map(section).collect::<Result<_>>()?,
    };
    Ok(page.render().expect("the template prints only texts and numbers") + "\n")
}

/// Whether a file that starts with this text is a page that [`report`] wrote.
pub fn is_report(start: &str) -> bool {
    start.starts_with("<!DOCTYPE html>")
        && start.contains("\n<p>Certificates verified by gamecert ")
}

/// What each entry proves.
fn verified(folder: &Path, manifest: Manifest, budget: &Budget) -> Result<Vec<Verified>> {
    budget.report("verifying the archive");
    let folder = folder.to_owned();
    let findings = budget.race(move || archive::check(&folder, &manifest))?;
    let blame = |it: &archive::Finding| Some(format!("\n  {:?}: {}", it.file, it.fault.as_ref()?));
    match &findings.iter().filter_map(blame).collect_vec()[..] {
        [] => Ok(findings.into_iter().filter_map(|finding| finding.verified).collect()),
        faults => Err(Error::Input(format!(
            "the archive does not verify, so it gets no report; files at fault: {}{}",
            faults.len(),
            faults[..faults.len().min(MAX_FAULTS)].concat()
        ))),
    }
}

/// The certificate that was verified, known by its digest.
fn reread(folder: &Path, entry: &Record) -> Result<Certificate> {
    let path = folder.join(&entry.file);
    let bytes = archive::read_file(&path).map_err(Error::at(&path))?;
    if sha256_hex(&bytes) != entry.sha256 {
        return Err(Error::Input(format!("{path:?} changed while the report was written")));
    }
    Ok(Certificate::decode(&bytes)?)
}

fn picture(figure: Figure) -> Result<Picture> {
    let marks = figure.nodes.len() + figure.links.len();
    require_at_most(marks, MAX_MARKS, "shapes and lines for a report")?;
    Ok(Picture { svg: figure.render(Format::Svg)?, title: visible(&figure.title) })
}

/// The start of what `gamecert show` prints.
fn excerpt(text: &str) -> String {
    let cut = |line: &str| match line.char_indices().nth(MAX_LINE) {
        Some((end, _)) => visible(&line[..end]) + " ...",
        None => visible(line),
    };
    let mut lines = text.trim_end().lines();
    let start = lines.by_ref().take(MAX_LINES).map(cut).join("\n");
    match lines.count() {
        0 => start,
        more => format!("{start}\n... and {more} more lines, which gamecert show prints"),
    }
}
