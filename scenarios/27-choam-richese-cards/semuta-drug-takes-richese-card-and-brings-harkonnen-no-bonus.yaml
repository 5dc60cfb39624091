title: Semuta Drug takes a Richese card, and brings the Harkonnen no bonus
cites:
  - semuta-drug.take
start:
  game: basic
  factions: {emperor: 8, harkonnen: 11, richese: 14}
  deal:
    hands: {harkonnen: [kulon, shield], emperor: [lasgun]}
    treachery: [snooper]
    spice: [red-chasm, shai-hulud]
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: semuta-drug, method: silent}
  - until: {prompt: unsold}
  - richese unsold: keep
  - until: {turn: 2, prompt: nexus}
  - richese ally: harkonnen
  - harkonnen ally: richese
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: ornithopter, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - richese give-card: semuta-drug
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: polar-sink}
  - emperor ornithopter: one-group
  - harkonnen semuta-drug: ornithopter
  - emperor move: {forces: 1, from: polar-sink, to: sietch-tabr}
  - expect:
      harkonnen: {hand: [kulon, shield, ornithopter], spice: 10}
      public: {board.sietch-tabr.emperor: 1}
