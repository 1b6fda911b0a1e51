import Gamecert.Clausal.Check
import Gamecert.Hats.Rules.Formula.Model

/-!
# The formula

The clauses say that each sage guesses by the rules, and that in each placement somebody names his
own colour. A winning strategy would satisfy them. So if they are refuted, the sages lose.
-/

namespace Gamecert.Hats.Formula

/-- All placements, in lexicographic order. -/
def placements (L : Listing) : List (Array Nat) :=
  let colourings := L.sages.foldr (init := [[]]) fun sage later =>
    (List.range sage.hatness).flatMap fun colour => later.map (colour :: ·)
  (colourings.map List.toArray).filter fun colours => L.isPlacement (colours.getD · 0)

/-- A bound on the literals in the formula, and on the effort of writing them down. -/
def size (L : Listing) : Nat :=
  let everybody := List.range L.sages.size
  let perPlacement := L.sages.foldl (· + ·.sees.length / 8 + 1) L.constraints.length
  boundedColourings L everybody * perPlacement + sizeOfGuessClauses L everybody

/-- Requires that the game's formula passes `refute`. -/
def check (refute : Clausal.Formula → Check Unit) (L : Listing) : Check Unit := do
  limit (size L ≤ maxLiterals) s!"the formula has more than {maxLiterals} literals"
  refute (clauses L (List.range L.sages.size) (placements L))

theorem sound {refute : Clausal.Formula → Check Unit} {L : Listing} (wf : L.WellFormed)
    (refutes : ∀ formula, refute formula = .ok () → Clausal.Unsatisfiable formula)
    (h : check refute L = .ok ()) : Lose L.game := by
  simp only [check, bind_ok, exists_unit] at h
  refine lose_iff_not_win.2 fun ⟨f, allowed, wins⟩ =>
    clauses_satisfiable wf allowed (by simp) (fun colours listed => ?_) (refutes _ h.2)
  have placed := (L.isPlacement_eq_true wf).1 (List.mem_filter.1 listed).2
  obtain ⟨v, hv, right⟩ := wins _ placed
  exact ⟨placed, v, List.mem_range.2 hv, right⟩

end Gamecert.Hats.Formula
