import Gamecert.Clausal.Formula

/-! # Refutations, and the hints for them -/

namespace Gamecert.Clausal

/-- A proof in binary DRAT, as a certificate stores it. -/
structure Refutation where
  bytes : ByteArray

inductive Node
  /-- The subtree where the variable is true follows, and then that where it is false. -/
  | branch (v : Nat)
  | leaf

/-- A refutation in pieces, without the digests that name their files. -/
structure Split where
  /-- A decision tree in preorder, with a piece at each leaf. -/
  tree : Array Node

/-- A formula with a proof that it has no model. No program can make one in any other way. -/
structure Refuted where
  formula : Formula
  unsatisfiable : Unsatisfiable formula

/-- What comes of `gamecert-check --lean-hints`. Every theorem holds whatever it is. -/
structure Hints where
  /-- A block for each refutation that the certificate itself holds. -/
  bytes : ByteArray
  /-- The formulas whose pieces have been checked, since those need not fit into memory. -/
  refuted : List Refuted := []

end Gamecert.Clausal
