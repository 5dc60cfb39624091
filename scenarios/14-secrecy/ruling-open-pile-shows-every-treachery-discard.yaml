title: Under open-pile anyone may look through the treachery discards
cites:
  - secrecy.discards: choam-richese p4
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11}
  rulings: {discard-pile-visibility: open-pile}
  deal:
    hands: {atreides: [truthtrance], emperor: [hajr]}
steps:
  - until: {phase: shipment, faction: emperor}
  - atreides truthtrance: {ask: emperor, whether: {spice-at-least: 1}}
  - emperor answer: yes
  - emperor ship: {forces: 1, to: polar-sink}
  - emperor move: {forces: 1, from: polar-sink, to: false-wall-east@7}
  - emperor hajr
  - expect:
      public: {discards: {treachery: hajr, treachery-cards: [truthtrance, hajr]}}
      emperor: {discards.treachery-cards: [truthtrance, hajr]}
