title: A Shield and a Snooper protect on sand, on a later turn and in a second battle
cites:
  - card.shield
  - card.snooper
  - battle.winner-cards: rulebook p11
start:
  game: [basic, advanced]
  factions: {fremen: 8, harkonnen: 11, emperor: 14}
  turns: 2
  deal:
    hands: {fremen: [stunner], harkonnen: [shield, snooper], emperor: [chaumas]}
steps:
  - until: {turn: 2, phase: shipment, faction: fremen}
  - fremen ship: {forces: 2, to: the-great-flat}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen move: {forces: 4, from: carthag, to: the-great-flat}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: the-great-flat}
  - until: {prompt: fight}
  - fremen fight: {in: the-great-flat, against: harkonnen}
  - fremen plan: {leader: jamis, weapon: stunner}
  - harkonnen plan: {leader: feyd-rautha, defense: shield}
  - expect:
      public: {battle.winner: harkonnen}
      harkonnen: {dead-leaders: []}
  - harkonnen fight: {in: the-great-flat, against: emperor}
  - emperor plan: {leader: bashar, weapon: chaumas}
branches:
  the Snooper:
    - harkonnen plan: {leader: feyd-rautha, defense: snooper}
    - expect:
        public: {battle.winner: harkonnen}
        harkonnen: {dead-leaders: [], hand: [shield, snooper]}
  the Shield again:
    - harkonnen plan: {leader: feyd-rautha, defense: shield}
    - expect:
        public: {battle.winner: emperor}
        harkonnen: {dead-leaders: [feyd-rautha], hand: [snooper]}
  no defense this time:
    - harkonnen plan: {leader: feyd-rautha}
    - expect:
        public: {battle.winner: emperor}
        harkonnen: {dead-leaders: [feyd-rautha], hand: [shield, snooper]}
