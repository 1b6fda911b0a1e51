//! How the names of vertices are spelled and put in order.

use std::borrow::Cow;

use gamecert_check::graph::Names;
use itertools::Itertools;

/// A name with a whole number in one spelling: `07`, `7.0` and `7e0` are 7.
pub fn respelled(name: &str) -> Cow<'_, str> {
    if numeral(name).is_some() {
        return name.into();
    }
    match name.parse::<f64>() {
        Ok(number) if (0.0..1e15).contains(&number) && number.fract() == 0.0 => {
            (number as u64).to_string().into()
        }
        _ => name.into(),
    }
}

/// The value of a whole number that is written in the usual way.
pub fn numeral(name: &str) -> Option<u32> {
    name.parse().ok().filter(|_| name == "0" || !name.starts_with(['0', '+']))
}

/// The value of a weight or of an entry of a matrix. A comma may stand for the point.
pub fn number(text: &str) -> Option<f64> {
    let value = match text {
        "0" | "False" | "FALSE" | "false" => 0.0,
        "1" | "True" | "TRUE" | "true" => 1.0,
        _ => text.parse().or_else(|_| text.replacen(',', ".", 1).parse()).ok()?,
    };
    Some(value).filter(|value: &f64| value.is_finite())
}

/// The positions of some distinct names in sorted order, and the names as a statement has them.
pub fn sorted(names: &[&str]) -> (Vec<usize>, Names) {
    let mut order = (0..names.len()).collect_vec();
    if let Some(numbers) = names.iter().map(|name| numeral(name)).collect::<Option<Vec<_>>>() {
        order.sort_unstable_by_key(|&position| numbers[position]);
        if let Some((&first, &last)) = numbers.iter().minmax().into_option()
            && (last - first) as usize == names.len() - 1
        {
            return (order, Names::Numbered { first });
        }
    } else {
        // Names that move with their positions sort faster than names that are looked up.
        let mut placed = names.iter().copied().zip(order).collect_vec();
        placed.sort_unstable_by(|(a, _), (b, _)| natord::compare(a, b).then_with(|| a.cmp(b)));
        order = placed.into_iter().map(|(_, position)| position).collect();
    }
    let given = order.iter().map(|&position| names[position].to_owned()).collect();
    (order, Names::Given(given))
}
