title: Favours withheld from one ally are not withheld from the next
notes: The Fremen decide each time, so a refusal does not outlast the alliance; a new one begins with the first values of `permit`.
cites:
  - fremen.ally.revival: rulebook p16
  - fremen.ally.worm-protection: rulebook p16
start:
  game: basic
  factions: {fremen: 8, emperor: 11, atreides: 14}
  deal:
    spice: [red-chasm, shai-hulud, sihaya-ridge, shai-hulud, the-great-flat, shai-hulud, old-gap]
steps:
  - until: {turn: 2, prompt: nexus}
  - fremen ally: atreides
  - atreides ally: fremen
  - until: {phase: shipment, faction: emperor}
  - fremen permit: {free-revival: false, worm-protection: false}
  - emperor ship: {forces: 3, to: sihaya-ridge}  # 10 - 6 + 6 collected; then the worm comes
  - until: {turn: 3, prompt: nexus}
  - fremen break-alliance
  - fremen ally: emperor
  - emperor ally: fremen
branches:
  free revival:
    - until: {phase: revival, faction: emperor}
    - emperor revive: {forces: 3}
    - expect:
        emperor: {spice: 10, tanks: 0}
  protection from the worm:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: the-great-flat}
    - until: {turn: 4, prompt: nexus}
    - expect:
        public: {board.the-great-flat.emperor: 2}
