title: Forces that came into an ally's territory under a No-Field token are lost if they stay, even once revealed
cites:
  - alliance.ship-through: faq-2020 p2
start:
  game: basic
  factions: {richese: 8, atreides: 11, guild: 14}
  deal:
    spice: [red-chasm, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: richese
  - richese ally: atreides
  - until: {turn: 2, phase: shipment, faction: richese}
  - richese ship: {no-field: 3, to: arrakeen}
branches:
  face down:
    - richese done
    - expect:
        public: {board.arrakeen.richese: 0, factions.richese.tanks: 3}
  revealed first:
    - richese reveal-no-field
    - richese done
    - expect:
        public: {board.arrakeen.richese: 0, factions.richese.tanks: 3}
