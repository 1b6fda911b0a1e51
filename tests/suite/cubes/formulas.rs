//! Splitting, solving and merging, on formulas whose answer is known.

use gamecert::Budget;
use gamecert::cubes::{self, Count, Cutting, Folder, Name, Problem, Survey, Workers};
use gamecert::sat::Solution;
use gamecert_check::clausal::{self, Formula, Refutation};

use super::{cut, pigeonhole, refutation, solve, split, verify_both_forms};
use crate::programs::Scratch;

fn random(random: &mut fastrand::Rng, variables: i32, clauses: i32, shortest: usize) -> Formula {
    let mut formula = Formula::default();
    for _ in 0..clauses {
        let length = if random.u8(..20) == 0 { shortest } else { 4 };
        formula.add((0..length).map(|_| random.i32(1..=variables) * [1, -1][random.usize(..2)]));
    }
    formula
}

fn satisfies(formula: &Formula, value: impl Fn(usize) -> bool) -> bool {
    formula.clauses().all(|c| c.iter().any(|&l| value(l.unsigned_abs() as usize) == (l > 0)))
}

#[test]
fn verdicts_agree_with_brute_force() {
    let (mut seeds, mut refuted) = (fastrand::Rng::with_seed(1), 0);
    for round in 0..150 {
        let (scratch, formula) = (Scratch::new(), random(&mut seeds, 12, 115, 1 + round % 4));
        let cutting =
            Cutting { count: Count::Given(seeds.usize(1..12)), conflicts: seeds.u32(1..30) };
        let folder = cut(&scratch.path("run"), &formula, Refutation::default(), cutting);
        let has_model = (0..1 << 12).any(|bits| satisfies(&formula, |v| bits >> (v - 1) & 1 == 1));
        match solve(&folder, 2, None).unwrap() {
            Solution::Satisfiable(model) => assert!(satisfies(&formula, |v| model[v])),
            _ => {
                assert!(!has_model);
                verify_both_forms(&formula, &folder);
                refuted += 1;
            }
        }
    }
    assert!((20..130).contains(&refuted), "{refuted}");
}

#[test]
fn the_result_does_not_depend_on_the_number_of_jobs() {
    let satisfiable = random(&mut fastrand::Rng::with_seed(2), 50, 400, 4);
    for (formula, has_model) in [(pigeonhole(6), false), (satisfiable, true)] {
        let [one, five] = [1, 5].map(|jobs| {
            let scratch = Scratch::new();
            let cutting = Cutting { count: Count::Given(23), conflicts: 10 };
            let folder = cut(&scratch.path("run"), &formula, Refutation::default(), cutting);
            assert_eq!(folder.count(), 23);
            solve(&folder, jobs, None).unwrap()
        });
        assert_eq!(matches!(one, Solution::Satisfiable(_)), has_model);
        assert_eq!(one, five);
    }
}

#[test]
fn a_prefix_may_use_and_delete_fresh_variables() {
    let (scratch, formula, mut prefix) = (Scratch::new(), pigeonhole(5), Refutation::default());
    // If the first guards took these numbers, their definitions would fail.
    prefix.add(&[31]);
    prefix.add(&[-32, 1]);
    prefix.add(&[33, 2]);
    prefix.delete(&[2, 33]);
    let proof =
        refutation(solve(&split(&scratch.path("run"), &formula, prefix.clone(), 9), 1, None));
    assert!(proof.0.starts_with(&prefix.0));
    clausal::verify(&formula, &proof).unwrap();
}

#[test]
fn tasks_share_the_cubes_without_overlap() {
    let (scratch, budget) = (Scratch::new(), Budget::default());
    let folder = split(&scratch.path("run"), &pigeonhole(5), Refutation::default(), 8);
    let workers = Workers { jobs: 1.try_into().unwrap(), solver: None };
    for (task, missing) in [("2/3", &[1, 3, 4, 6, 7][..]), ("3/3", &[1, 4, 7]), ("1/3", &[])] {
        assert_eq!(
            cubes::conquer(&folder, task.parse().unwrap(), &workers, &budget).unwrap().kept,
            0
        );
        assert_eq!(
            Survey::of(&folder, &budget).unwrap().missing,
            missing.iter().map(|&it| Name::first(it)).collect::<Vec<_>>()
        );
    }
}

#[test]
fn a_hard_cube_is_split_until_its_parts_are_solved() {
    let (scratch, formula, budget) = (Scratch::new(), pigeonhole(7), Budget::default());
    let cutting = Cutting { count: Count::Given(1), conflicts: 50 };
    let folder = cut(&scratch.path("run"), &formula, Refutation::default(), cutting);
    solve(&folder, 3, None).unwrap();
    let survey = Survey::of(&folder, &budget).unwrap();
    assert!(survey.split > 1 && survey.refuted.len() > 32, "{survey:?}");
    verify_both_forms(&formula, &folder);

    std::fs::remove_file(scratch.path("run/split/000001.piece")).unwrap();
    let workers = Workers { jobs: 1.try_into().unwrap(), solver: None };
    let progress = cubes::conquer(&folder, cubes::Task::ALL, &workers, &budget).unwrap();
    assert_eq!((progress.split, progress.solved, progress.kept), (1, 0, survey.refuted.len()));

    let estimate = cubes::estimate(&folder, 2000, &workers, &budget).unwrap();
    for (mean, truth) in
        [(estimate.pieces, survey.refuted.len() as f64), (estimate.bytes, survey.bytes as f64)]
    {
        assert!((mean.mean - truth).abs() < 4.0 * mean.error, "{mean:?} for {truth}");
        assert!(mean.error < truth / 5.0, "{mean:?} for {truth}");
    }
}

#[test]
fn the_cubes_share_what_the_solver_learns_first() {
    let (scratch, formula) = (Scratch::new(), pigeonhole(7));
    let cutting = Cutting { count: Count::Auto, conflicts: 500 };
    assert_eq!(cut(&scratch.path("run"), &formula, Refutation::default(), cutting).count(), 32);
    let shared = std::fs::read_to_string(scratch.path("run/formula.cnf")).unwrap();
    let clauses = formula.clauses().len();
    assert!((clauses + 10..=2 * clauses).contains(&(shared.lines().count() - 1)), "{shared}");

    let easy = Cutting { count: Count::Auto, conflicts: 1 << 20 };
    assert_eq!(cut(&scratch.path("easy"), &formula, Refutation::default(), easy).count(), 1);
}

#[test]
fn a_split_for_many_tasks_leaves_few_cubes_to_be_split_again() {
    let (scratch, budget) = (Scratch::new(), Budget::default());
    let cutting = Cutting { count: Count::Auto, conflicts: 100 };
    let problem = Problem::new(&pigeonhole(8), Refutation::default(), 100, &budget).unwrap();
    let folder = Folder::split(&scratch.path("run"), &problem, ().into(), (cutting, 1000), &budget);
    let (folder, workers) =
        (folder.unwrap(), Workers { jobs: 2.try_into().unwrap(), solver: None });
    let progress = cubes::conquer(&folder, cubes::Task::ALL, &workers, &budget).unwrap();
    assert!((33..32_000).contains(&folder.count()), "{}", folder.count());
    assert!(10 * progress.split < folder.count(), "{progress:?} of {}", folder.count());
}
