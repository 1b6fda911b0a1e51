import Gamecert.Checker
import Gamecert.Definitions.Digits
import Gamecert.Export.Domination
import Gamecert.Export.Hats

/-! # From a certificate to a theorem of the reader's own -/

namespace Gamecert

def ofHexadecimal (text : String) : ByteArray := pairs .empty text.toUTF8.data.toList
where pairs (before : ByteArray) : List UInt8 → ByteArray
  | high :: low :: rest => pairs (before.push (.ofNat (16 * digitValue high + digitValue low))) rest
  | _ => before

/-- Whether the checker accepts the certificate, and the proposition follows from its statement. -/
def proves (P : Prop) [Claim P] (certificate hints : String) : Bool :=
  match check (ofHexadecimal certificate) { bytes := ofHexadecimal hints } with
  | .ok accepted => Claim.follows P accepted.statement
  | .error _ => false

/-- The proof of each theorem that `gamecert export --lean` writes. -/
theorem of_certificate {P : Prop} [Claim P] (certificate hints : String)
    (accepted : proves P certificate hints = true) : P := by
  unfold proves at accepted
  split at accepted
  next checked => exact Claim.sound _ accepted (check_sound checked)
  next => contradiction

end Gamecert
