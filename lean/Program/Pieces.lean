import Gamecert.Clausal.Walk
import Gamecert.Decode.Certificate

/-!
# Pieces from a stream

This reads the blocks for each split, as `docs/format/clausal.md` lists them, and keeps only those
that are being checked. It needs no trust: all that it returns are formulas with proofs.
-/

namespace Program.Pieces
open Gamecert Clausal

inductive Failure
  | refused (refusal : Refusal)
  /-- The stream ends before the block for this does. -/
  | cutShort (what : String)

abbrev Reading := ExceptT Failure IO

def checked {α : Type} (check : Check α) : Reading α := .mk (pure (check.mapError .refused))

/-- The splits of a certificate, in the order of its bytes. Those in a claim about a class are left
out, so `check` refuses them. -/
def splits (bytes : ByteArray) : List Split := Id.run do
  -- Older files need not be decoded twice.
  let .ok (_ + 3) := Decode.header.run' { bytes, position := 0 } | []
  let .ok (.hats _ _ (.calculus _ (some defeat))) := Certificate.decode bytes | []
  ((defeat.lemmas.map (·.2) ++ [defeat.loss]).flatMap (·.endings)).filterMap fun
    | .split split => some split
    | _ => none

def maxBlockSize := 2 ^ 33

/-- Several pieces are checked at once, as long as they are no more than this, in bytes. -/
def maxSizeAtOnce := 2 ^ 27

def maxJobs := 256

/-- The next block, with its words still unread. -/
def header (stream : IO.FS.Handle) (what : String) : Reading Words := do
  let bytes ← stream.read (.ofNat Block.headerSize)
  let words := { (Block.at bytes 0).words with start := 0 }
  if bytes.size < Block.headerSize then throw (.cutShort what)
  checked (require (1 ≤ words.width ∧ words.width ≤ 4) s!"the hints for {what} are malformed")
  checked (limit (words.stop ≤ maxBlockSize) s!"the hints for {what} have more than 2^33 bytes")
  return words

def filled (stream : IO.FS.Handle) (what : String) (words : Words) : Reading Words := do
  let bytes ← stream.read (.ofNat words.stop)
  if bytes.size < words.stop then throw (.cutShort what)
  return { words with bytes }

def block (stream : IO.FS.Handle) (what : String) : Reading Words := do
  filled stream what (← header stream what)

def leaf {G : Clausal.Formula} (stream : IO.FS.Handle) (walk : Walk G) : Reading (Walk G) := do
  let what := s!"cube {walk.leaves + 1}"
  try
    let words ← header stream what
    let walk ← checked <| walk.wait fun jobs =>
      jobs.length < maxJobs ∧ (jobs.map (·.size)).sum + words.stop ≤ maxSizeAtOnce
    checked (walk.leaf (← filled stream what words))
  catch failure =>
    -- An earlier piece may be wrong, and the refusal should not depend on which task is faster.
    discard <| checked (walk.wait fun _ => false)
    throw failure

/-- The stream proposes the formula. `check` compares it with the one that it builds. -/
def refute (stream : IO.FS.Handle) (split : Split) : Reading Refuted := do
  let formula := (← block stream "the formula of a split").formula
  let steps ← block stream "the start of a split"
  let slots ← block stream "the start of a split"
  match derived : shared formula steps slots with
  | none => throw (.refused (.wrong "a step in the start of a split does not follow"))
  | some G =>
    let walk ← split.tree.foldlM (init := Walk.root G) fun
      | walk, .branch v => checked (walk.branch v)
      | walk, .leaf => leaf stream walk
    return ⟨formula, shared_sound derived (← checked walk.finish).down⟩

/-- Checks each split along the tree that the certificate's own bytes give. -/
def refuteAll (stream : IO.FS.Handle) (splits : List Split) : Reading (List Refuted) := do
  checked (each splits Split.validate)
  splits.zipIdx.mapM fun (split, earlier) =>
    try refute stream split catch
      | .refused (.wrong why) => throw <| .refused <| .wrong <|
        if splits.length = 1 then why else s!"in split {earlier + 1}, {why}"
      | failure => throw failure

end Program.Pieces
