title: The Ixians start with 10 spice, 3 Cyborgs and 3 Suboids in their stronghold, and 4 and 10 in reserves off-planet
cites:
  - ixians.setup
start:
  game: [basic, advanced]
  factions: {ixians: 8, guild: 11}
branches:
  nothing is given out before the traitors are chosen:
    - until: {prompt: keep-traitor}
    - expect:
        ixians: {spice: 0, board.hidden-mobile-stronghold.ixians: 0}
  all see the forces, and only the Ixians the spice:
    - until: storm
    - expect:
        ixians: {spice: 10}
        guild: {factions.ixians.spice: hidden}
        public:
          board.hidden-mobile-stronghold.ixians: {regular: 3, elite: 3}
          factions.ixians.reserves: {regular: 10, elite: 4}
          factions.ixians.tanks: 0
  the reserves are off-planet, so the Guild is paid:
    - until: {phase: shipment, faction: ixians}
    - ixians ship: {forces: {elite: 4}, to: carthag}
    - expect:
        ixians: {spice: 6, reserves: 10, board.carthag.ixians: {elite: 4}}
        guild: {spice: 9}
  there is no fifth Cyborg to ship:
    - until: {phase: shipment, faction: ixians}
    - ixians ship: {forces: {elite: 5}, to: carthag}
      refused: shipment.one
