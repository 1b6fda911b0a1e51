import Gamecert.Decode.Game
import Gamecert.Hats.Proof

/-! # The parts of a proof about hats, as in `docs/format/hats.md` -/

namespace Gamecert.Decode
open Hats

def refutation : Reader Clausal.Refutation := return ⟨← bytes⟩

/-- The SHA-256 that names a piece. Only `gamecert-check` opens the file. -/
def piece : Reader Unit := skip 32

def node : Reader Clausal.Node := do
  match ← choice with
  | 0 => .branch <$> u32
  | 1 => piece; return .leaf
  | _ => unknownVariant

def split : Reader Clausal.Split := do piece; return ⟨← array node⟩

def join : Reader (Nat × Nat) := pair u32 u32

/-- A trace with commitments. They help to find a fault, and are no part of the proof. -/
def trace : Reader Trace := list (join <* littleEndian 8)

def played : Reader Played := return ⟨← strategy, ← list join⟩

def inference : Reader Inference := do
  match ← choice with
  | 0 => return .tables (← game) (← played)
  | 1 => return .clique (← list do return ⟨← bigNumber, ← bigNumber⟩)
  | 2 => return .join (← u32) (← list u32) (← u32) (← u32)
  | 3 => return .substitution (← u32) (← u32) (← u32) (← bigNumber)
  | 4 => return .cone (← u32) (← list do return ⟨← u32, ← u32, ← u32⟩)
  | 5 => return .monotone (← u32) (← bigGame) (← array u32)
  | _ => unknownVariant

def victory : Reader Victory := do
  match ← choice with
  | 0 => .played <$> played
  | 1 => return .built ⟨← list inference, ← array u32, ← array u16⟩
  | _ => unknownVariant

def removal : Reader Removal := do
  match ← choice with
  | 0 => return .leaf (← u32) (← u32)
  | 1 => return .unseen (← u32)
  | 2 => since 2; return .deletion (← u32)
  | 3 => since 2; return .confinement (← u32) (← u32)
  | _ => unknownVariant

def ending : Reader Ending := do
  match ← choice with
  | 0 => return .counting
  | 1 => return .tightCounting (← u32) (← u32)
  | 2 => return .cycle
  | 3 => return .refuted (← refutation)
  | 4 => return .independence
  | 5 => return .bipartite (← list u32)
  | 6 => return .diagonal (← list u32)
  | 7 => since 2; return .chain (← list u32)
  | 8 => since 2; return .classes (← array u32)
  | 9 => since 2; return .lemma (← u32) (← array u32)
  | 10 => since 3; return .split (← split)
  | _ => unknownVariant

def easier : Reader (Listing × Array Nat) := do
  let L ← game
  unless L.constraints.isEmpty do since 2
  return (L, ← array u32)

def loss : Reader Loss := return ⟨← optional easier, ← list removal, ← list ending⟩

def defeat : Reader Defeat := return ⟨← list (pair bigGame loss), ← loss⟩

def period : Reader Period := return ⟨← u32, ← u32⟩

end Gamecert.Decode
