//! Findings as JUnit XML, which CI services display. It follows Jenkins's `junit-10.xsd`.

#![allow(clippy::arithmetic_side_effects, reason = "only texts are added")]

use super::Finding;

const HEAD: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n";

/// Whether a file that starts with this text is a report that [`junit`] wrote.
pub fn is_junit(start: &str) -> bool {
    let suite = start.strip_prefix(HEAD).and_then(|rest| rest.lines().next());
    suite.is_some_and(|it| it.starts_with("  <testsuite name=") && it.ends_with(" errors=\"0\">"))
}

/// One test suite for each named archive, and one test case for each finding.
pub fn junit(archives: &[(String, Vec<Finding>)]) -> String {
    let mut xml = String::from(HEAD);
    for (name, findings) in archives {
        let (suite, tests) = (escaped(name), findings.len());
        let failures = findings.iter().filter(|finding| finding.fault.is_some()).count();
        xml += &format!(
            "  <testsuite name=\"{suite}\" tests=\"{tests}\" failures=\"{failures}\" errors=\"0\">\n"
        );
        for Finding { file, label, verified, fault } in findings {
            let case = escaped(label.as_ref().unwrap_or(file));
            xml += &format!("    <testcase classname=\"{suite}\" name=\"{case}\">\n");
            if let Some(fault) = fault {
                let (kind, message) = (fault.kind(), escaped(&fault.to_string()));
                xml += &format!("      <failure type=\"{kind}\" message=\"{message}\"/>\n");
            }
            let claim = verified.as_ref().map(|verified| escaped(&verified.claim) + "\n");
            let (claim, file) = (claim.unwrap_or_default(), escaped(file));
            xml += &format!("      <system-out>{claim}file: {file}</system-out>\n");
            xml += "    </testcase>\n";
        }
        xml += "  </testsuite>\n";
    }
    xml + "</testsuites>\n"
}

/// Text for an attribute or an element. XML 1.0 has no way to hold most control characters.
fn escaped(text: &str) -> String {
    let shown = |c: char| match c {
        '&' | '<' | '>' | '"' => format!("&#{};", u32::from(c)),
        _ if c.is_control() || c == '\u{fffe}' || c == '\u{ffff}' => c.escape_unicode().to_string(),
        _ => c.into(),
    };
    text.chars().map(shown).collect()
}
