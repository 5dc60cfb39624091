title: A winner that dialed nothing has no losses to choose, and goes straight on to its cards
cites:
  - battle.winner-cards: rulebook p11
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11}
  deal:
    hands: {emperor: [shield]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: tueks-sietch}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: tueks-sietch, against: guild}
  - guild plan: {leader: guild-rep}
branches:
  it dialed nothing:
    - emperor plan: {leader: hasimir-fenring, defense: shield}
    - skip: call-traitor
    - until: {phase: battle}
    - expect:
        public: {battle.winner: emperor, prompt: {name: discard, factions: [emperor]}}
    - emperor discard: [shield]
    - expect:
        emperor: {hand: [], tanks: 0}
  it dialed one:
    - emperor plan: {leader: hasimir-fenring, dial: 1, defense: shield}
    - skip: call-traitor
    - until: {phase: battle}
    - expect:
        public: {battle.winner: emperor, prompt: {name: battle-losses, factions: [emperor]}}
