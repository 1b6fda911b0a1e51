//! Reads a formula in the DIMACS format. A verdict on a file is about the clauses read here.

use super::limits::MAX_SIZE;
use super::{Formula, Literal, Scanner};
use crate::rejection::Rejection;

/// Reads up to the end of the header, and gives its numbers of variables and of clauses.
pub(crate) fn header(text: &mut Scanner) -> Result<(i64, i64), Rejection> {
    text.take("\u{feff}")?;
    text.peek()?;
    let has_header = text.take("p")?;
    while text.take(" ")? || text.take("\t")? {}
    if !(has_header && text.take("cnf")?) {
        return Err(text.expected("the header \"p cnf VARIABLES CLAUSES\""));
    }
    Ok((text.decimal()?, text.decimal()?))
}

/// Reads the header and the clauses, up to the end or a `%`. The two must agree.
pub fn read(mut text: Scanner) -> Result<Formula, Rejection> {
    let (variables, clauses) = header(&mut text)?;
    let (mut formula, mut clause) = (Formula::default(), Vec::new());
    while text.peek()?.is_some_and(|byte| byte != b'%') {
        let size = formula.size().strict_add(formula.clauses().len()).strict_add(clause.len());
        limit!(size < MAX_SIZE, "the formula has more than {MAX_SIZE} clauses and literals");
        let number = text.decimal()?;
        let variable = number.strict_abs();
        if variable > variables {
            let why = format!("variable {variable}, but the header says there are {variables}");
            return Err(text.unreadable(why));
        }
        limit!(variable <= Literal::MAX.into(), "the formula has variable {variable}");
        match number as Literal {
            0 => formula.add(clause.drain(..)),
            literal => clause.push(literal),
        }
    }
    let found = formula.clauses().len();
    if !clause.is_empty() {
        return Err(text.unreadable("the last clause lacks its closing 0"));
    }
    if found as i64 != clauses {
        return Err(text.unreadable(format!("{found} clauses, but the header says {clauses}")));
    }
    Ok(formula)
}
