import Program.Pieces
import Program.Report
import Program.Sha256

/-!
# From paths to verdicts

`gamecert-check` finds the hints, and compares an archive's manifest.
-/

namespace Program
open Gamecert System

/-- The path of `gamecert-check`. -/
structure Rust where
  program : String

def Rust.canRun (rust : Rust) : BaseIO Bool :=
  (·.toBool) <$> (IO.Process.run { cmd := rust.program, args := #["--version"] }).toBaseIO

/-- The rest of a message of `gamecert-check`, with quotation marks that need no escapes. -/
def after (start message : String) : Option String :=
  (message.dropPrefix? start).map (·.trimAscii.toString.replace "\"" "'")

/-- The verdict for what `gamecert-check` has said when it gave up. It never verifies. -/
def passedOn (exitCode : UInt32) (said : String) : Option Verdict :=
  (after "gamecert-check: no hints: " said).map fun why =>
    if exitCode = 2 then .usage why
    else if let some why := after "unreadable: " why then .refused (.unreadable why)
    else if let some why := after "over a limit, so not checked: " why then
      .refused (.overLimit why)
    else .refused (.wrong ((after "the proof is wrong: " why).getD why))

/-- The blocks for the splits come first, and are checked as they come. Without hints any other
refutation fails, so a failure to find those needs no report of its own. -/
def Rust.hints (rust : Rust) (file : FilePath) (splits : List Clausal.Split) :
    IO (Except Verdict Clausal.Hints) := do
  let child ← IO.Process.spawn {
    cmd := rust.program, args := #["--lean-hints", "-", "--", file.toString]
    stdin := .null, stdout := .piped, stderr := .piped }
  let said ← IO.asTask child.stderr.readToEnd .dedicated
  match ← Pieces.refuteAll child.stdout splits with
  | .ok refuted =>
    let bytes ← child.stdout.readBinToEnd
    discard child.wait
    return .ok { bytes, refuted }
  | .error (.refused refusal) =>
    child.kill
    discard child.wait
    return .error (.refused refusal)
  | .error (.cutShort what) =>
    let verdict := passedOn (← child.wait) (said.get.toOption.getD "")
    return .error (verdict.getD (.refused (.wrong s!"there are no hints for {what}")))

def startsAsCertificate (file : FilePath) : IO Bool :=
  IO.FS.withFile file .read fun handle => return (← handle.read 8) == "GAMECERT".toUTF8

def isIntact (bytes : ByteArray) : Bool :=
  let size := bytes.size - Decode.digestSize
  Sha256.digest (bytes.extract 0 size) == bytes.extract size bytes.size

def judge (rust : Rust) (file : FilePath) : IO Verdict := do
  let metadata ← file.metadata
  if metadata.type != .file then return .usage "it is not a regular file"
  unless ← startsAsCertificate file do return .refused (.unreadable "not a gamecert certificate")
  if metadata.byteSize > 2 ^ 31 then
    return .refused (.overLimit "the file has more than 2^31 bytes")
  let bytes ← IO.FS.readBinFile file
  if let .error refusal := Decode.header.run' { bytes, position := 0 } then return .refused refusal
  unless isIntact bytes do
    return .refused (.unreadable "the SHA-256 does not match: the file is damaged or cut short")
  match ← rust.hints file (Pieces.splits bytes) with
  | .error verdict => return verdict
  | .ok hints =>
    match check bytes hints with
    | .ok certificate => return .verified certificate
    | .error refusal => return .refused refusal

/-- The certificates of an archive. Its `SHA256SUMS` has been compared with its manifest. -/
def certificatesIn (archive : FilePath) : IO (List FilePath) := do
  let lines ← IO.FS.lines (archive / "SHA256SUMS")
  (lines.toList.map fun line => archive / (line.drop 66).toString).filterM startsAsCertificate

/-- The files that a path stands for, or why it has none. -/
def filesAt (rust : Rust) (path : FilePath) : IO (Except Verdict (List FilePath)) := do
  unless ← path.isDir do return .ok [path]
  unless ← (path / "manifest.json").pathExists do
    return .error (.usage "it is not an archive, which is a folder with a manifest.json")
  let run ← IO.Process.output { cmd := rust.program, args := #["--", path.toString] }
  if run.exitCode ≠ 0 then
    let first := (run.stdout.splitOn "\n").findSome? (after "REJECTED: ")
    return .error <| .faultyArchive <| "gamecert-check rejects this archive: run it for the reasons"
      ++ first.elim "" (s!". The first: {·}")
  match ← certificatesIn path with
  | [] => return .error (.faultyArchive "this archive lists no certificate")
  | files => return .ok files

/-- Prints a verdict on each certificate at the path. -/
def verifyPath (options : Options) (rust : Rust) (path : FilePath) : IO (List Outcome) := do
  let unusable (error : IO.Error) :=
    Verdict.usage ((toString error).takeWhile (· ≠ '(')).trimAscii.toString
  match ← try filesAt rust path catch error => pure (.error (unusable error)) with
  | .error verdict => return [← report options path.toString verdict]
  | .ok files => files.mapM fun file => do
    report options file.toString (← try judge rust file catch error => pure (unusable error))

end Program
