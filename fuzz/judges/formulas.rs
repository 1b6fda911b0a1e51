//! Small formulas made from the fuzzer's bytes, and the truth about them.

use gamecert_check::clausal::{Formula, Literal};

const VARIABLES: u8 = 4;

/// Takes the first bytes as clauses over four variables, and gives the rest back.
/// The low half of a byte says which variables occur, and the high half which are negated.
pub fn split(data: &[u8]) -> Option<(Formula, &[u8])> {
    let (&count, rest) = data.split_first()?;
    let (clauses, rest) = rest.split_at_checked(usize::from(count % 16))?;
    let mut formula = Formula::default();
    for &byte in clauses {
        let sign = |bit: u8| if byte >> (VARIABLES + bit) & 1 == 1 { -1 } else { 1 };
        let present = (0..VARIABLES).filter(|bit| byte >> bit & 1 == 1);
        formula.add(present.map(|bit| sign(bit) * Literal::from(bit + 1)));
    }
    Some((formula, rest))
}

pub fn is_satisfiable(formula: &Formula) -> bool {
    (0..1u32 << VARIABLES).any(|model| {
        let holds = |&l: &Literal| (model >> (l.unsigned_abs() - 1) & 1 == 1) == (l > 0);
        formula.clauses().all(|clause| clause.iter().any(holds))
    })
}
