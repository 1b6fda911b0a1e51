import Gamecert.Clausal.Refutation
import Gamecert.Clausal.Step

/-!
# Reading hints

`docs/format/clausal.md` gives the bytes. Every step that is read gets checked, so nothing has to be
proved here.
-/

namespace Gamecert.Clausal

/-- The checksum that a block for this formula and refutation bears. -/
def key (formula : Formula) (refutation : Refutation) : Nat :=
  let mix (key number : Nat) := (key * 1000003 + number + 1) % 4294967291
  let ofFormula := formula.foldl (fun key clause => mix key (clause.foldl mix 0)) 0
  refutation.bytes.foldl (fun key byte => mix key byte.toNat) ofFormula

structure Block where
  key : Nat
  words : Words

/-- The number of bytes before a block's words. -/
def Block.headerSize := 21

/-- What the header at this position says. The words may pass the end of the bytes. -/
def Block.at (bytes : ByteArray) (position : Nat) : Block :=
  let field (offset width : Nat) := littleEndian bytes (position + offset) width
  ⟨field 8 4, { bytes, width := field 12 1, length := field 13 8, start := position + headerSize }⟩

/-- The whole blocks from this position on, but no more than so many. -/
def blocksFrom (bytes : ByteArray) (position : Nat) : Nat → List Block
  | 0 => []
  | most + 1 =>
    let block := Block.at bytes position
    let words := block.words
    if bytes.size < words.stop ∨ words.width = 0 ∨ 4 < words.width then []
    else block :: blocksFrom bytes words.stop most

/-- A certificate has at most 100 refutations. -/
def Hints.blocks (hints : Hints) : List Block := blocksFrom hints.bytes 0 100

namespace Words

/-- A word that counts the items after it, or 0 if the bytes cannot hold so many. -/
@[inline] def countAt (words : Words) (position : Nat) : Nat :=
  let count := words.wordAt position
  if position + count ≤ words.bytes.size then count else 0

@[inline] def listAt (words : Words) (position : Nat) : Words :=
  { words with start := position + words.width, length := words.countAt position }

/-- So many more cases, and the position after them. -/
def casesAt (words : Words) (position : Nat) (earlier : List Case) : Nat → List Case × Nat
  | 0 => (earlier.reverse, position)
  | count + 1 =>
    let hints := words.listAt (position + words.width)
    words.casesAt hints.stop (⟨words.wordAt position, hints⟩ :: earlier) count

/-- A step, and the position after it. -/
def stepAt (words : Words) (position : Nat) : Step × Nat :=
  let deleted := words.listAt position
  let lemma := words.listAt (deleted.stop + words.width)
  let hints := words.listAt lemma.stop
  let (cases, next) := words.casesAt (hints.stop + words.width) [] (words.countAt hints.stop)
  (⟨deleted.toArray, words.wordAt deleted.stop, lemma.toArray, hints, cases⟩, next)

/-- The clauses of a block that holds their number, and then each as a list. -/
def formula (words : Words) : Formula :=
  go [] (words.start + words.width) (words.countAt words.start)
where go (earlier : Formula) (position : Nat) : Nat → Formula
  | 0 => earlier.reverse
  | count + 1 =>
    let clause := words.listAt position
    go (clause.toArray :: earlier) clause.stop count

end Words

end Gamecert.Clausal
