# A file of rulings format 1 with every key. It must go on opening, and is never edited.
format: 1
title: Club night
notes: |
  Doors open at seven.
  The host settles what this sheet does not.
extends: default
rulings:
  battle-under-storm: battle
  ally-separation: {basic: each-mover, advanced: later-mover}
  storm-deck-without-fremen: {advanced: dials}
