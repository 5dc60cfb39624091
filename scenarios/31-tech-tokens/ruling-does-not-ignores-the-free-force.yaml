title: Under does-not the Bene Gesserit's free force does not trigger Heighliners, though their own shipment does
cites:
  - tech-tokens.heighliners: ix-tleilaxu p5
start:
  game: [basic, advanced]
  factions: {guild: 8, bene-gesserit: 11, ixians: 14}
  modules: [tech-tokens]
  rulings: {heighliners-spiritual-advisor: does-not}
steps:
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 2, to: carthag}
  - bene-gesserit accompany: polar-sink
  - until: {phase: shipment, faction: bene-gesserit}
  - expect:
      public: {tech-income: 0}
  - bene-gesserit ship: {forces: 1, to: arrakeen}
  - until: battle
  - expect:
      ixians: {spice: 11}
