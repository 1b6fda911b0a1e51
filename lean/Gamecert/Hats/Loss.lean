import Gamecert.Hats.Loss.Labels
import Gamecert.Hats.Rules.Bipartite
import Gamecert.Hats.Rules.Classes
import Gamecert.Hats.Rules.Components
import Gamecert.Hats.Rules.Confinement
import Gamecert.Hats.Rules.Counting
import Gamecert.Hats.Rules.Cycle
import Gamecert.Hats.Rules.Deletion
import Gamecert.Hats.Rules.Diagonal
import Gamecert.Hats.Rules.Formula
import Gamecert.Hats.Rules.Independence
import Gamecert.Hats.Rules.Leaf
import Gamecert.Hats.Rules.TightCounting
import Gamecert.Hats.Rules.Unseen

/-!
# A proof that the sages lose

It may first pass to an easier game. Sages are then removed one by one, and an ending settles each
part that remains. An ending may rest on a lemma: a game that has been shown lost in the same way.
-/

namespace Gamecert.Hats

variable {hints : Clausal.Hints} {lost : Array Listing} {L : Listing}

/-- Requires that the game is lost by the ending's rule. The games in `lost` are the lemmas. -/
def Ending.check (hints : Clausal.Hints) (lost : Array Listing) (L : Listing) : Ending → Check Unit
  | .counting => Counting.check L
  | .tightCounting first second => TightCounting.check L first second
  | .cycle => Cycle.check L
  | .refuted refutation => Formula.check (Clausal.check hints · refutation) L
  | .independence => do
    limit (L.sages.size ≤ 16) "the independence rule needs an order of the sages"
    Independence.check L (List.range L.sages.size)
  | .bipartite left => Bipartite.check L left
  | .diagonal left => Diagonal.check L left
  | .chain order => Independence.check L order
  | .classes labels => Classes.check L labels
  | .lemma number seats => do
    Monotone.check L (← present lost[number]? "an ending rests on no earlier lemma") seats
  | .split _ => Formula.check (Clausal.checkRefuted hints) L

theorem Ending.sound {ending : Ending} (lemmas : ∀ E ∈ lost, Lose E.game) (wf : L.WellFormed)
    (h : ending.check hints lost L = .ok ()) : Lose L.game := by
  cases ending <;> simp only [check, bind_ok, exists_unit, present_ok] at h
  case counting => exact Counting.sound wf h
  case tightCounting => exact TightCounting.sound wf h
  case cycle => exact Cycle.sound wf h
  case refuted => exact Formula.sound wf (fun _ => Clausal.check_sound) h
  case split => exact Formula.sound wf (fun _ => Clausal.checkRefuted_sound) h
  case independence => exact Independence.sound wf h.2
  case bipartite => exact Bipartite.sound wf h
  case diagonal => exact Diagonal.sound wf h
  case chain => exact Independence.sound wf h
  case classes => exact Classes.sound wf h
  case lemma =>
    obtain ⟨E, found, seated⟩ := h
    exact (Monotone.sound seated).lose (lemmas E (Array.mem_of_getElem? found))

namespace Remaining

/-- Removes a sage if the rule allows it. -/
def remove (r : Remaining L) : Removal → Check (Remaining L)
  | .leaf leaf parent => Leaf.remove r leaf parent
  | .unseen sage => Unseen.remove r sage
  | .deletion sage => Deletion.remove r sage
  | .confinement sage seen => Confinement.remove r sage seen

theorem remove_sound {r r' : Remaining L} {removals : List Removal} (wf : L.WellFormed)
    (h : removals.foldlM remove r = .ok r') (rest : Lose r'.game) : Lose r.game := by
  induction removals generalizing r with
  | nil => exact pure_ok.1 h ▸ rest
  | cons removal removals ih =>
    rw [List.foldlM_cons, bind_ok] at h
    obtain ⟨next, removed, h⟩ := h
    cases removal
    · exact Leaf.sound wf removed (ih h)
    · exact Unseen.sound wf removed (ih h)
    · exact Deletion.sound wf removed (ih h)
    · exact Confinement.sound removed (ih h)

theorem seating_whole : Seating L.game (whole L).game id := by
  constructor <;> simp +contextual [game, Game.among, has, hatness, guesses, share_whole]

/-- A single ending settles all that remains. Otherwise each component has its own. -/
def settle (hints : Clausal.Hints) (lost : Array Listing) (r : Remaining L)
    (endings : Array Ending) : Check Unit := do
  let (count, labels) := if endings.size = 1 then (1, #[]) else r.components
  require (count = endings.size) s!"{count} components remain, but {endings.size} are settled"
  Components.check r count (fun v => (labels.getD v none).getD 0) fun k part => do
    part.validate
    (← present endings[k]? "a part has no ending").check hints lost part

theorem settle_sound {r : Remaining L} {endings : Array Ending} (lemmas : ∀ E ∈ lost, Lose E.game)
    (h : r.settle hints lost endings = .ok ()) : Lose r.game := by
  simp only [settle, bind_ok, exists_unit] at h
  refine Components.sound h.2 fun k part h => ?_
  simp only [bind_ok, exists_unit] at h
  obtain ⟨valid, ending, -, h⟩ := h
  exact Ending.sound lemmas (part.validate_sound valid) h

end Remaining

/-- The game that the removals start from. -/
def Loss.start (loss : Loss) (L : Listing) : Check Listing :=
  match loss.easier with
  | none => return L
  | some (easier, seats) => do
    easier.validate
    Monotone.check L easier seats
    return easier

theorem Loss.start_sound {loss : Loss} {E : Listing} (wf : L.WellFormed)
    (h : loss.start L = .ok E) : E.WellFormed ∧ (Lose E.game → Lose L.game) := by
  unfold start at h
  split at h <;> simp only [bind_ok, exists_unit, pure_ok] at h
  · exact h ▸ ⟨wf, id⟩
  · obtain ⟨valid, seated, rfl⟩ := h
    exact ⟨Listing.validate_sound valid, (Monotone.sound seated).lose⟩

def Loss.check (hints : Clausal.Hints) (lost : Array Listing) (loss : Loss) (L : Listing) :
    Check Unit := do
  let E ← loss.start L
  let remaining ← loss.removals.foldlM Remaining.remove (.whole E)
  remaining.settle hints lost loss.endings.toArray

theorem Loss.sound {loss : Loss} (lemmas : ∀ E ∈ lost, Lose E.game) (wf : L.WellFormed)
    (h : loss.check hints lost L = .ok ()) : Lose L.game := by
  simp only [check, bind_ok] at h
  obtain ⟨E, started, r, removed, settled⟩ := h
  obtain ⟨wf, easier⟩ := start_sound wf started
  exact easier <| Remaining.seating_whole.lose <|
    Remaining.remove_sound wf removed (r.settle_sound lemmas settled)

/-- Checks each lemma from those before it, and adds its game to `lost`. -/
def Defeat.checkLemmas (hints : Clausal.Hints) (lost : Array Listing) :
    List (Listing × Loss) → Check (Array Listing)
  | [] => return lost
  | (E, loss) :: rest => do
    E.validate
    loss.check hints lost E
    checkLemmas hints (lost.push E) rest

theorem Defeat.checkLemmas_sound {lemmas : List (Listing × Loss)} {all : Array Listing}
    (before : ∀ E ∈ lost, Lose E.game) (h : checkLemmas hints lost lemmas = .ok all) :
    ∀ E ∈ all, Lose E.game := by
  induction lemmas generalizing lost with
  | nil => exact pure_ok.1 h ▸ before
  | cons lemma rest ih =>
    simp only [checkLemmas, bind_ok, exists_unit] at h
    refine ih (fun E hE => ?_) h.2.2
    rcases Array.mem_push.1 hE with earlier | rfl
    · exact before E earlier
    · exact Loss.sound before (Listing.validate_sound h.1) h.2.1

def Defeat.check (hints : Clausal.Hints) (d : Defeat) (L : Listing) : Check Unit := do
  d.loss.check hints (← checkLemmas hints #[] d.lemmas) L

theorem Defeat.sound {d : Defeat} (wf : L.WellFormed) (h : d.check hints L = .ok ()) :
    Lose L.game := by
  obtain ⟨lost, lemmas, h⟩ := bind_ok.1 h
  exact Loss.sound (checkLemmas_sound (by simp) lemmas) wf h

end Gamecert.Hats
