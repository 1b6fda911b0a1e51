//! Small graphs by name.

use itertools::{Itertools, iproduct};

/// The order, and the edges in increasing order, of a family such as `cycle:5` or of a list such as `4:0-1,1-3`.
pub fn graph(spec: &str) -> (u32, Vec<(u32, u32)>) {
    let (name, numbers) = spec.split_once(':').unwrap();
    let numbers = numbers.split([',', '-']).map(|number| number.parse().unwrap()).collect_vec();
    let (order, edges): (u32, Vec<_>) = match (name, &numbers[..]) {
        ("empty", &[n]) => (n, vec![]),
        ("path", &[n]) => (n, (0..n).tuple_windows().collect()),
        ("cycle", &[n]) => (n, (0..n).tuple_windows().chain([(0, n - 1)]).collect()),
        ("complete", &[n]) => (n, (0..n).array_combinations().map(|[u, v]| (u, v)).collect()),
        ("bipartite", &[a, b]) => (a + b, iproduct!(0..a, a..a + b).collect()),
        _ => (name.parse().unwrap(), numbers.into_iter().tuples().collect()),
    };
    (order, edges.into_iter().sorted().collect())
}
