import Gamecert.Clausal.Refutation
import Gamecert.Definitions.Hats.Statement

/-!
# The shape of a proof about hats

`docs/format/hats.md` explains each field. The rules are sound for every value of these types.
-/

namespace Gamecert.Hats

/-- The two tensors that each step of a contraction joins. -/
abbrev Trace := List (Nat × Nat)

/-- Tables, with a trace that shows them to win. -/
structure Played where
  players : List Player
  trace : Trace

/-- The fraction `guesses / hatness` of one sage. -/
structure Share where
  hatness : Nat
  guesses : Nat

/-- A premise of a cone, with its sages O and A. -/
structure Petal where
  step : Nat
  apex : Nat
  sage : Nat

/-- A rule that makes a won game. It names earlier steps by their numbers. -/
inductive Inference
  | tables (game : Listing) (played : Played)
  | clique (shares : List Share)
  | join (first : Nat) (clique : List Nat) (second sage : Nat)
  | substitution (inner outer sage divisor : Nat)
  | cone (base : Nat) (petals : List Petal)
  | monotone (harder : Nat) (easier : Listing) (seats : Array Nat)

structure Construction where
  steps : List Inference
  seats : Array Nat
  placement : Array Nat

inductive Victory
  | played (played : Played)
  | built (construction : Construction)

inductive Removal
  | leaf (leaf parent : Nat)
  | unseen (sage : Nat)
  | deletion (sage : Nat)
  | confinement (sage seen : Nat)

inductive Ending
  | counting
  | tightCounting (first second : Nat)
  | cycle
  | refuted (refutation : Clausal.Refutation)
  | independence
  | bipartite (left : List Nat)
  | diagonal (left : List Nat)
  | chain (order : List Nat)
  | classes (labels : Array Nat)
  | lemma (number : Nat) (seats : Array Nat)
  | split (split : Clausal.Split)

structure Loss where
  /-- Another game, which the rest of the proof is about, and a seat in it for each sage. -/
  easier : Option (Listing × Array Nat)
  removals : List Removal
  endings : List Ending

/-- A loss that may rest on lost games, each of which may rest on those before it. -/
structure Defeat where
  lemmas : List (Listing × Loss)
  loss : Loss

/-- From the value `start` on, a parameter matters only modulo `length`. -/
structure Period where
  start : Nat
  length : Nat
  deriving DecidableEq

inductive Proof
  /-- A win, a loss, or the two halves of a hat guessing number. -/
  | calculus (victory : Option Victory) (defeat : Option Defeat)
  | audit (trace : Trace)
  | family (periods : List Period) (traces : List Trace)
  | cycles
  | completable (missing : Played)
  | incompletable (placements : List (Array Nat)) (refutation : Clausal.Refutation)

end Gamecert.Hats
