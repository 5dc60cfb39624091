title: Two other factions close a stronghold to a shipment, until one of them leaves
cites:
  - shipment.stronghold-limit: rulebook p9
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, harkonnen: 14, guild: 17}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {phase: shipment, faction: atreides}
branches:
  a third faction is refused:
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: arrakeen}
      refused: shipment.stronghold-limit
  one of the two may reinforce:
    - atreides ship: {forces: 2, to: arrakeen}
    - expect:
        public: {board.arrakeen: {atreides: 12, emperor: 1}}
  one force left behind still closes it:
    - atreides move: {forces: 9, from: arrakeen, to: old-gap@10}
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: arrakeen}
      refused: shipment.stronghold-limit
  it opens when one has left:
    - atreides move: {forces: 10, from: arrakeen, to: old-gap@10}
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: arrakeen}
    - expect:
        public: {board.arrakeen: {atreides: 0, emperor: 1, harkonnen: 1}}
