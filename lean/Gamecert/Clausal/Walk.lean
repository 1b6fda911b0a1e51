import Gamecert.Clausal.Cover

/-!
# A walk through a split's tree

A `Walk` holds cubes with a proof that they cover the shared formula, and each move keeps that
proof. So whoever makes the moves needs no trust: a walk ends only if both sides of every branch are
refuted. The pieces are checked by tasks, while the walk goes on.
-/

namespace Gamecert.Clausal

def maxDepth := 4096

def hasGap : Refusal := .wrong "a split's tree ends before each branch has both its subtrees"

def goesOn : Refusal := .wrong "a split's tree goes on after its last leaf"

/-- Refuses what is not exactly one tree. A walk would do so too, but only after many pieces. -/
def Split.validate (split : Split) : Check Unit := do
  let depths ← split.tree.foldlM (init := [0]) fun
    | [], _ => throw goesOn
    | _ :: depths, .leaf => return depths
    | depth :: depths, .branch v => do
      require (0 < v) "a split's tree branches on 0, which is no variable"
      limit (depth < maxDepth) s!"a split's tree is deeper than {maxDepth}"
      return (depth + 1) :: (depth + 1) :: depths
  unless depths.isEmpty do throw hasGap

/-- A piece that is being checked. -/
structure Job (G : Formula) where
  cube : Cube
  /-- The number of its leaf, from 1. -/
  number : Nat
  /-- The bytes that it holds. -/
  size : Nat
  verdict : Task Bool
  sound : verdict.get → Unsatisfiable (assuming G cube)

/-- The task copies each clause. Threads that shared one would contend for its reference count. -/
def Job.start (G : Formula) (cube : Cube) (number : Nat) (steps : Words) : Job G where
  cube
  number
  size := steps.bytes.size
  verdict := .spawn fun () => steps.refutes (assuming (G.map (·.map id)) cube) maxUnused
  sound h := by simpa using Words.refutes_sound h

structure Walk (G : Formula) where
  /-- The oldest first. -/
  jobs : List (Job G)
  /-- The cubes of the subtrees that are still to come, in order. -/
  ahead : List Cube
  /-- The number of leaves that have been passed. -/
  leaves : Nat
  covers : Covers G (jobs.map (·.cube) ++ ahead)

namespace Walk

variable {G : Formula}

def root (G : Formula) : Walk G := ⟨[], [[]], 0, covers_root⟩

def branch (v : Nat) : Walk G → Check (Walk G)
  | ⟨_, [], _, _⟩ => throw goesOn
  | ⟨jobs, _ :: _, leaves, covers⟩ => return ⟨jobs, _, leaves, covers.branch v⟩

/-- Starts to check these steps against the next cube. -/
def leaf (steps : Words) : Walk G → Check (Walk G)
  | ⟨_, [], _, _⟩ => throw goesOn
  | ⟨jobs, cube :: ahead, leaves, covers⟩ =>
    return ⟨jobs ++ [.start G cube (leaves + 1) steps], ahead, leaves + 1,
      by simpa [Job.start] using covers⟩

/-- Waits for the oldest jobs, until those that are left are few enough. -/
def wait (areFew : List (Job G) → Bool) : Walk G → Check (Walk G)
  | ⟨jobs, ahead, leaves, covers⟩ => go ahead leaves jobs covers
where go (ahead : List Cube) (leaves : Nat) :
    (jobs : List (Job G)) → Covers G (jobs.map (·.cube) ++ ahead) → Check (Walk G)
  | [], covers => return ⟨[], ahead, leaves, covers⟩
  | job :: jobs, covers =>
    if areFew (job :: jobs) then return ⟨job :: jobs, ahead, leaves, covers⟩
    else if refuted : job.verdict.get then go ahead leaves jobs (covers.drop (job.sound refuted))
    else throw (.wrong s!"the piece of cube {job.number} does not lead to the empty clause")

/-- Requires that every job succeeds, and that no cube is left. -/
def finish (walk : Walk G) : Check (PLift (Unsatisfiable G)) := do
  match ← walk.wait fun _ => false with
  | ⟨[], [], _, covers⟩ => return ⟨covers.unsatisfiable⟩
  | _ => throw hasGap

end Walk

end Gamecert.Clausal
