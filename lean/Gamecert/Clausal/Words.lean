/-! # Lists of numbers that stay in the bytes of the hints -/

namespace Gamecert.Clausal

def littleEndian (bytes : ByteArray) (position : Nat) : Nat → Nat
  | 0 => 0
  | width + 1 => (bytes.get! position).toNat + littleEndian bytes (position + 1) width * 256

@[inline] def twoBytes (bytes : ByteArray) (position : Nat) : UInt32 :=
  (bytes.get! position).toUInt32 ||| (bytes.get! (position + 1)).toUInt32 <<< 8

/-- Nearly all words have two or three bytes, and those are read without a loop. -/
@[inline] def word (bytes : ByteArray) (position width : Nat) : Nat :=
  if width = 2 then (twoBytes bytes position).toNat
  else if width = 3 then
    (twoBytes bytes position ||| (bytes.get! (position + 2)).toUInt32 <<< 16).toNat
  else littleEndian bytes position width

/-- So many words of `width` bytes each, from the position `start` on. -/
structure Words where
  bytes : ByteArray
  width : Nat
  start : Nat
  length : Nat

namespace Words

@[inline] def stop (words : Words) : Nat := words.start + words.length * words.width

@[inline] def wordAt (words : Words) (position : Nat) : Nat := word words.bytes position words.width

def toArray (words : Words) : Array Nat :=
  go (.emptyWithCapacity words.length) words.start words.length
where go (read : Array Nat) (position : Nat) : Nat → Array Nat
  | 0 => read
  | count + 1 => go (read.push (words.wordAt position)) (position + words.width) count

end Words

end Gamecert.Clausal
