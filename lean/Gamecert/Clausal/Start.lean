import Gamecert.Clausal.Check

/-!
# The start of a split

Take steps from a formula, and then any of the live clauses. These are the *shared* formula. If it
has no model, the formula has none, since each step keeps the live clauses satisfiable.
-/

namespace Gamecert.Clausal

/-- A tree names its variables, so pieces cannot close the gaps among them. -/
def maxUnused := 2 ^ 24

/-- The state after the steps from this position to the end, of which there are at most so many. -/
def follow (words : Words) (state : State) (position : Nat) : Nat → Option State
  | 0 => none
  | most + 1 =>
    if words.stop ≤ position then some state else
    let (step, next) := words.stepAt position
    match state.apply step with
    | some state => follow words state next most
    | none => none

/-- The clauses in these slots after these steps, unless a step fails. -/
def shared (formula : Formula) (steps slots : Words) : Option Formula :=
  (follow steps (steps.initial formula maxUnused) steps.firstStep steps.length).map fun state =>
    slots.toArray.toList.map state.db.clause

theorem follow_sound {words : Words} {state last : State} {position most : Nat}
    (h : follow words state position most = some last) (satisfiable : state.Satisfiable) :
    last.Satisfiable := by
  induction most generalizing state position with
  | zero => contradiction
  | succ most ih =>
    simp only [follow] at h
    split at h
    · exact Option.some.inj h ▸ satisfiable
    · split at h
      next applied => exact ih h (State.apply_sound applied satisfiable).1
      next => contradiction

theorem shared_sound {formula G : Formula} {steps slots : Words}
    (h : shared formula steps slots = some G) (refuted : Unsatisfiable G) :
    Unsatisfiable formula := fun _ model => by
  obtain ⟨state, followed, rfl⟩ := Option.map_eq_some_iff.1 h
  obtain ⟨⟨values, valid⟩, -⟩ := follow_sound followed (State.initial_satisfiable model)
  exact refuted values (List.forall_mem_map.2 fun slot _ => valid.satisfied slot)

end Gamecert.Clausal
