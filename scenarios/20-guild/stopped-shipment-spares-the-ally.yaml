title: A stopped shipment costs the shipper's ally nothing, and the ally still ships
cites:
  - guild.special-karama: rulebook p14
start:
  game: advanced
  factions: {emperor: 8, bene-gesserit: 11, guild: 14}
  deal:
    hands: {guild: [karama]}
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - emperor ally: bene-gesserit
  - bene-gesserit ally: emperor
  - until: {phase: shipment, faction: emperor}
  - bene-gesserit permit: {spice: 3}
  - emperor ship: {forces: 4, to: habbanya-sietch, ally: 3}
  - guild special-karama: {stop: emperor}
  - expect:
      emperor: {spice: 10}
      bene-gesserit: {spice: 5}
      guild: {spice: 6}
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 2, to: habbanya-sietch}
  - expect:
      public: {board.habbanya-sietch: {bene-gesserit: 2, emperor: 0}}
