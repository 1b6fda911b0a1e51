import Gamecert.Clausal.Start

/-!
# The leaves of a decision tree cover all models

A *cube* is a list of literals. Some cubes *cover* a formula if each of its models makes one of them
true. The empty cube covers any formula. Cubes still cover it

* if one of them is replaced by two: itself with a variable, and itself with the negation;
* if one is dropped whose literals, as unit clauses, refute the formula.

So if these moves leave no cube, the formula has no model. A tree in preorder is a list of such
moves: a branch replaces the first cube, and a leaf drops it. Only the cubes beside one path are
held at a time.
-/

namespace Gamecert.Clausal

/-- The literals on a path, from its end to the root. -/
abbrev Cube := List Nat

def Covers (G : Formula) (cubes : List Cube) : Prop :=
  ∀ values, (∀ clause ∈ G, Satisfies values clause) →
    ∃ cube ∈ cubes, ∀ literal ∈ cube, Holds values literal

/-- What a leaf's piece refutes: the formula, and a unit clause for each literal, root first. -/
def assuming (G : Formula) (cube : Cube) : Formula := G ++ cube.reverse.map (#[·])

variable {G : Formula} {cube : Cube} {before after : List Cube}

theorem covers_root : Covers G [[]] := fun _ _ => ⟨[], by simp⟩

theorem Covers.branch (covers : Covers G (before ++ cube :: after)) (v : Nat) :
    Covers G (before ++ (positive v :: cube) :: (negative v :: cube) :: after) := by
  intro values model
  obtain ⟨found, member, holds⟩ := covers values model
  by_cases same : found = cube
  · by_cases value : values v
    · exact ⟨positive v :: cube, by simp, by simpa [value, same] using holds⟩
    · exact ⟨negative v :: cube, by simp, by simpa [value, same] using holds⟩
  · exact ⟨found, by grind, holds⟩

theorem Covers.drop (covers : Covers G (cube :: after))
    (refuted : Unsatisfiable (assuming G cube)) : Covers G after := by
  intro values model
  obtain ⟨found, member, holds⟩ := covers values model
  rcases List.mem_cons.1 member with rfl | later
  · refine (refuted values (List.forall_mem_append.2 ⟨model, List.forall_mem_map.2 ?_⟩)).elim
    exact fun literal member => ⟨literal, by simp, holds literal (List.mem_reverse.1 member)⟩
  · exact ⟨found, later, holds⟩

theorem Covers.unsatisfiable (covers : Covers G []) : Unsatisfiable G := fun values model => by
  simpa using covers values model

end Gamecert.Clausal
