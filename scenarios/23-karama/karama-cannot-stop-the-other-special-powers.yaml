title: A Karama cannot stop the special powers of the Atreides, the Emperor, the Guild or the Harkonnen
cites:
  - karama.immune.victory: revised-2.3 p14
start:
  game: advanced
  factions: {guild: 8, fremen: 11, emperor: 14, atreides: 17, harkonnen: 2}
  deal:
    hands: {fremen: [karama]}
    treachery: [karama]
branches:
  Atreides:
    - until: {phase: bidding, faction: atreides}
    - atreides bid: 1
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: arrakeen}
    - until: battle
    - emperor fight: {in: arrakeen, against: atreides}
    - atreides special-karama: {see: emperor}
    - fremen karama: {cancel: prescience}
      refused: [karama.immune.victory, karama.cancel]
    - emperor plan: {leader: caid}
    - expect:
        atreides: {battle.plans.emperor.leader: caid}
  Emperor:
    - until: {phase: bidding, faction: emperor}
    - emperor bid: 1
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: cielago-north@2}
    - until: {turn: 2, phase: revival, faction: emperor}
    - emperor special-karama: {forces: 2}
    - fremen karama: {cancel: emperor-revival}
      refused: [karama.immune.victory, karama.cancel]
    - expect:
        emperor: {tanks: 0}
  Guild:
    - until: {phase: bidding, faction: guild}
    - guild bid: 1
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: habbanya-sietch}
    - guild special-karama: {stop: emperor}
    - fremen karama: {cancel: special-shipment}
      refused: [karama.immune.victory, karama.cancel]
    - expect:
        public: {board.habbanya-sietch.emperor: 0}
  Harkonnen:
    - until: {phase: bidding, faction: harkonnen}
    - harkonnen bid: 1
    - until: {phase: bidding, faction: harkonnen}
    - harkonnen special-karama: {take: 1, from: atreides}
    - fremen karama: {cancel: bonus-card}
      refused: [karama.immune.victory, karama.cancel]
    - expect:
        public: {prompt.name: return-cards}
