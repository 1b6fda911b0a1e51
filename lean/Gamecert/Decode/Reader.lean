import Gamecert.Check

/-!
# Values from bytes

`docs/format.md` specifies the encoding. Whatever is read gets checked, and the claim is printed
from it. So nothing has to be proved about reading.
-/

namespace Gamecert.Decode

structure Cursor where
  bytes : ByteArray
  position : Nat
  /-- The first format version that can hold all that has been read. -/
  version : Nat := 1

abbrev Reader := StateT Cursor Check

variable {α β : Type}

def malformed (why : String) : Reader α := throw (.unreadable s!"the content is malformed ({why})")

/-- Notes that the file uses something of this format version. -/
def since (version : Nat) : Reader Unit :=
  modify fun c => { c with version := max c.version version }

def u8 : Reader Nat := fun c =>
  match c.bytes[c.position]? with
  | some byte => .ok (byte.toNat, { c with position := c.position + 1 })
  | none => .error (.unreadable "the content is cut short")

def skip (count : Nat) : Reader Unit := fun c =>
  if c.position + count ≤ c.bytes.size then .ok ((), { c with position := c.position + count })
  else .error (.unreadable "the content is cut short")

def littleEndian : Nat → Reader Nat
  | 0 => pure 0
  | width + 1 => return (← u8) + 256 * (← littleEndian width)

/-- A number whose type has so many bytes. -/
def varint (width : Nat) : Reader Nat := do
  let first ← u8
  if first ≤ 250 then return first
  let used := 2 ^ (first - 250)
  if used ≤ width then littleEndian used else malformed "a number is too wide"

def u16 := varint 2
def u32 := varint 4
def u64 := varint 8

/-- The number of a variant. -/
def choice := u32

def unknownVariant : Reader α := malformed "an unknown variant"

/-- A choice among values without fields. -/
def oneOf (values : List α) : Reader α := do values[← choice]?.elim unknownVariant pure

/-- The length of a list, each of whose items takes a byte at least. -/
def length : Reader Nat := do
  let count ← u64
  let c ← get
  if c.position + count ≤ c.bytes.size then pure count else malformed "a list passes the end"

@[specialize] def times (item : Reader α) : Nat → Array α → Reader (Array α)
  | 0, items => pure items
  | count + 1, items => do times item count (items.push (← item))

@[inline] def array (item : Reader α) : Reader (Array α) := do times item (← length) #[]

@[inline] def list (item : Reader α) : Reader (List α) := Array.toList <$> array item

def pair (first : Reader α) (second : Reader β) : Reader (α × β) := return (← first, ← second)

def optional (item : Reader α) : Reader (Option α) := do
  match ← u8 with
  | 0 => pure none
  | 1 => some <$> item
  | _ => unknownVariant

def flag : Reader Bool := Option.isSome <$> optional (pure ())

def bytes : Reader ByteArray := do
  let count ← length
  modifyGet fun c =>
    (c.bytes.extract c.position (c.position + count), { c with position := c.position + count })

def text : Reader String := do
  match String.fromUTF8? (← bytes) with
  | some text => pure text
  | none => malformed "a text is not UTF-8"

def bigNumber : Reader Nat := do
  let digits ← array u32
  limit (digits.size ≤ 2 ^ 15) "a number has more than 2^20 bits"
  return digits.foldr (fun digit higher => digit + higher <<< 32) 0

end Gamecert.Decode
