# What the engine says about conditions and the GM's own calls.
narration:
  lost-actions:
    out: "{who} is out of the fight."
    unable: "{who} is {title}, and can neither act nor defend."
    no-defence: "{who} can neither parry nor dodge for now ({title})."
    lost: "{who} cannot act, and loses the action of phase {phase}."
    condition: "{who} is now {state}."
    condition-ends: "{who} is no longer {state}."
  gm-call:
    allowed: "The GM allows it anyway. ({why})"
    edited: "The GM corrects {who} ({what})."
    removed: "{who} leaves the fight."
    ruled: "From here on: “{title}” The answer is {answer}."
  unknown-numbers:
    needed: "This needs {who}’s {what}, which has not been given."
