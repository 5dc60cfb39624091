title: The Guild pays half, with the total rounded up
cites:
  - guild.half-price: rulebook p19
start:
  game: [basic, advanced]
  factions: {guild: 8, emperor: 11}
steps:
  - until: {phase: shipment, faction: guild}
branches:
  one into a stronghold:
    - guild ship: {forces: 1, to: carthag}
    - expect:
        guild: {spice: 4}
  four into a stronghold:
    - guild ship: {forces: 4, to: carthag}
    - expect:
        guild: {spice: 3}
  five into a stronghold:
    - guild ship: {forces: 5, to: carthag}
    - expect:
        guild: {spice: 2, reserves: 10}
  three onto sand:
    - guild ship: {forces: 3, to: basin}
    - expect:
        guild: {spice: 2}
  as many as it can pay for:
    - guild ship: {forces: 11, to: carthag}
      refused: [shipment.payee, shipment.cost, guild.half-price]
    - guild ship: {forces: 10, to: carthag}
    - expect:
        public: {board.carthag.guild: 10}
        guild: {spice: 0}
