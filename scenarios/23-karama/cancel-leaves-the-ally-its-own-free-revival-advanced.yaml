title: With the Fremen's help cancelled their ally revives again at its own rate (Advanced)
cites:
  - karama.cancel.fremen-ally-help
  - karama.cancel.revise-action: revised-2.3 p14
start:
  game: advanced
  factions: {fremen: 8, emperor: 11, guild: 14}
  deal:
    hands: {guild: [karama]}
    spice: [red-chasm, sihaya-ridge, shai-hulud, old-gap]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 4, to: red-chasm}  # 10 - 8 + 8 collected; then the worm comes
  - until: {turn: 2, prompt: nexus}
  - fremen ally: emperor
  - emperor ally: fremen
  - until: {phase: revival, faction: emperor}
  - emperor revive: {forces: 3}
  - guild karama: {cancel: fremen-ally-help}
  - expect:
      emperor: {tanks: 4, spice: 10}
  - emperor revive: {forces: 3}
  - expect:
      emperor: {tanks: 1, spice: 6}  # one free, two at 2
