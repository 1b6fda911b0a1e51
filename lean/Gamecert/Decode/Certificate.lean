import Gamecert.Decode.Chessboard
import Gamecert.Decode.Runs
import Gamecert.Decode.Survey
import Gamecert.Definitions.Statement

/-! # The `.cert` container, as in `docs/format.md` -/

namespace Gamecert

inductive Certificate
  | hats (labels : Decode.Labels) (statement : Hats.Statement) (proof : Hats.Proof)
  | chessboard (statement : Chessboard.Statement) (proof : Chessboard.Proof)
  | domination (names : Decode.Names) (statement : Domination.Statement) (proof : Domination.Proof)
  | survey (statement : Survey.Statement) (members : List Survey.Member)

def Certificate.statement : Certificate → Statement
  | .hats _ statement _ => .hats statement
  | .chessboard statement _ => .chessboard statement
  | .domination _ statement _ => .domination statement
  | .survey statement _ => .survey statement

namespace Decode

/-- The ASCII text `GAMECERT`, as a little-endian number. -/
def magic := 0x54524543454d4147

def latestVersion := 3

/-- The size of the SHA-256 that ends the file. It detects damage, and is no part of the proof. -/
def digestSize := 32

/-- The format version. -/
def header : Reader Nat := do
  let isLong := (← get).bytes.size ≥ 12 + digestSize
  unless (← if isLong then littleEndian 8 else pure 0) = magic do
    throw (.unreadable "not a gamecert certificate, or cut short")
  let version ← littleEndian 4
  if version > latestVersion then throw (.newer version)
  return version

def content : Reader Certificate := do
  let ofHats := fun (labels, statement, proof) => Certificate.hats labels statement proof
  match ← choice with
  | 0 => ofHats <$> hats
  | 1 => return .chessboard (← Chessboard.statement) (← Chessboard.proof)
  | 2 => do
    let (names, statement) ← Domination.statement
    return .domination names statement (← Domination.proof)
  | 3 => ofHats <$> hatsInRuns
  | 4 => do since 2; return .survey (← Survey.statement) (← list Survey.member)
  | _ => unknownVariant

def certificate : Reader Certificate := do
  let version ← header
  let certificate ← content
  let c ← get
  if c.position + digestSize ≠ c.bytes.size then malformed "the proof does not end at the digest"
  if version ≠ c.version then
    throw (.unreadable s!"the file says format version {version}, but its content has {c.version}")
  return certificate

end Decode

def Certificate.decode (bytes : ByteArray) : Check Certificate :=
  Decode.certificate.run' { bytes, position := 0 }

end Gamecert
