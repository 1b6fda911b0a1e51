import Gamecert.Check
import Gamecert.Clausal.Blocks

/-!
# Refuting a formula

Each step keeps the live clauses satisfiable if they were. So if steps lead from the formula to the
empty clause, the formula has no model.

The steps come from a block of the hints, lemmas and all. The certificate's own refutation only
serves to find that block.
-/

namespace Gamecert.Clausal

/-- Whether at most so many steps, from this position on, reach the empty clause. -/
def reaches (words : Words) (state : State) (position : Nat) : Nat → Bool
  | 0 => false
  | most + 1 =>
    let (step, next) := words.stepAt position
    match state.apply step with
    | some state => step.lemma.isEmpty || reaches words state next most
    | none => false

/-- The tables are as large as the block says, unless the formula and the block cannot fill them.
So many `unused` variables may lie among the others. -/
def Words.initial (words : Words) (formula : Formula) (unused : Nat) : State :=
  let { start, width, length, .. } := words
  let slots := min (words.wordAt start) (formula.length + length)
  let variables := min (words.wordAt (start + width)) (formula.foldl (· + ·.size) (length + unused))
  .initial formula slots (2 * variables + 2)

def Words.firstStep (words : Words) : Nat := words.start + 2 * words.width

def Words.refutes (words : Words) (formula : Formula) (unused := 0) : Bool :=
  reaches words (words.initial formula unused) words.firstStep words.length

def checkBlocks (blocks : List Block) (formula : Formula) (refutation : Refutation) :
    Check Unit := do
  let wanted := key formula refutation
  let found := blocks.filter (·.key = wanted)
  require (!found.isEmpty) "no hints fit this formula and its refutation"
  require (found.any (·.words.refutes formula)) "the hints do not lead to the empty clause"

/-- Requires that the hints refute the formula, which is not even built if there are none. -/
@[macro_inline]
def check (hints : Hints) (formula : Formula) (refutation : Refutation) : Check Unit :=
  if hints.bytes.size = 0 then .error (.wrong "a refutation has no hints")
  else checkBlocks hints.blocks formula refutation

theorem not_reaches {words : Words} {state : State} {position most : Nat}
    (satisfiable : state.Satisfiable) : reaches words state position most = false := by
  induction most generalizing state position with
  | zero => rfl
  | succ most ih =>
    simp only [reaches]
    split
    next applied =>
      obtain ⟨satisfiable, nonempty⟩ := State.apply_sound applied satisfiable
      simp [nonempty, ih satisfiable]
    next => rfl

theorem Words.refutes_sound {words : Words} {formula : Formula} {unused : Nat}
    (h : words.refutes formula unused) : Unsatisfiable formula := fun _ model => by
  simp [refutes, initial, not_reaches (State.initial_satisfiable model)] at h

theorem check_sound {hints : Hints} {formula : Formula} {refutation : Refutation}
    (h : check hints formula refutation = .ok ()) : Unsatisfiable formula := by
  unfold check at h
  split at h
  · contradiction
  · simp only [checkBlocks, bind_ok, exists_unit, require_ok, List.any_eq_true] at h
    obtain ⟨-, _, -, refutes⟩ := h
    exact Words.refutes_sound refutes

/-- Requires that the formula is among those that have been refuted in pieces. -/
def checkRefuted (hints : Hints) (formula : Formula) : Check Unit :=
  require (hints.refuted.any (·.formula == formula)) "no pieces refute this formula"

theorem checkRefuted_sound {hints : Hints} {formula : Formula}
    (h : checkRefuted hints formula = .ok ()) : Unsatisfiable formula := by
  simp only [checkRefuted, require_ok, List.any_eq_true, beq_iff_eq] at h
  obtain ⟨refuted, -, rfl⟩ := h
  exact refuted.unsatisfiable

end Gamecert.Clausal
