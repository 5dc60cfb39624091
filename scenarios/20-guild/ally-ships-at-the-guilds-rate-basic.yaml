title: The Guild's ally ships and cross-ships at half price, paid to the Guild, but cannot return to reserves (Basic)
cites:
  - guild.ally.shipping: rulebook p19
  - guild.shipment-payments: rulebook p19
start:
  game: basic
  factions: {atreides: 8, emperor: 11, guild: 14}
  deal:
    spice: [red-chasm, shai-hulud, old-gap]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: guild
  - guild ally: atreides
  - until: {phase: shipment, faction: atreides}
  - expect:
      atreides: {spice: 10}
      guild: {spice: 5}
branches:
  from reserves:
    - atreides ship: {forces: 5, to: carthag}
    - expect:
        public: {board.carthag.atreides: 5}
        atreides: {spice: 7}
        guild: {spice: 8}
  across the map:
    - atreides ship: {forces: 4, from: arrakeen, to: basin}
    - expect:
        public: {board.basin.atreides: 4, board.arrakeen.atreides: 6}
        atreides: {spice: 6, reserves: 10}
        guild: {spice: 9}
    - atreides ship: {forces: 1, to: carthag}
      refused: [shipment.one, guild.ally.shipping]
  not home:
    - atreides ship: {forces: 2, from: arrakeen, to: reserves}
      refused: guild.ally.shipping
  an outsider pays in full:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 5, to: carthag}
    - expect:
        emperor: {spice: 5}
        guild: {spice: 10}
