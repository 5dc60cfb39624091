title: In the middle of another faction's shipment turn, each CHOAM advantage is refused under the rule that times it
cites:
  - choam.worthless.jubba-cloak: choam-richese p7
  - choam.worthless.kulon: choam-richese p7
  - choam.inflation.place: revised-2.3 p27
  - choam.sell-worthless: choam-richese p7
  - choam.alliance.trade: choam-richese p8
  - choam.auditor.buy-off: choam-richese p8
start:
  game: advanced
  factions: {atreides: 8, choam: 11, emperor: 14}
  deal:
    hands: {choam: [jubba-cloak]}
    treachery: [kulon]
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: old-gap@10}
  - until: {turn: 2, prompt: nexus}
  - choam ally: emperor
  - emperor ally: choam
  - until: {phase: shipment, faction: atreides}
branches:
  jubba cloak is for the storm's move:
    - choam jubba-cloak: old-gap
      refused: choam.worthless.jubba-cloak
      without: choam.worthless.effect-instead
  kulon is for choam's own turn:
    - choam kulon:
      refused: choam.worthless.kulon
  inflation is for the mentat pause:
    - choam inflation: double
      refused: choam.inflation.place
  a sale is for the end of a phase:
    - choam sell: [kulon]
      refused: choam.sell-worthless
  a trade is for the end of a phase:
    - choam trade: kulon
      refused: choam.alliance.trade
  a buy-off is for an audit:
    - atreides buy-off-audit:
      refused: choam.auditor.buy-off
