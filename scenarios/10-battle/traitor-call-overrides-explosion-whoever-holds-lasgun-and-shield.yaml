title: A traitor call overrides an explosion whoever holds the Lasgun and the Shield
cites:
  - battle.traitor.wins: rulebook p11
  - battle.traitor.no-losses: rulebook p11
  - battle.traitor.betrayed: rulebook p11
  - battle.traitor.bounty: rulebook p11
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, emperor: 14}
  deal:
    hands: {atreides: [shield], harkonnen: [lasgun, shield]}
    traitors: {atreides: [feyd-rautha], harkonnen: [thufir-hawat]}
    spice: [old-gap]
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 4, from: arrakeen, to: old-gap@10}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen move: {forces: 5, from: carthag, to: old-gap@10}
  - until: {prompt: fight}
  - atreides fight: {in: old-gap, against: harkonnen}
branches:
  the caller has the Shield:
    - atreides plan: {leader: duncan-idaho, defense: shield}
    - harkonnen plan: {leader: feyd-rautha, weapon: lasgun}
    - atreides call-traitor
    - expect:
        public:
          battle.winner: atreides
          board.old-gap.atreides: 4
          board.old-gap.harkonnen: 0
          board.old-gap.spice: 6
        atreides: {dead-leaders: [], hand: [shield], spice: 16}
        harkonnen: {hand: [shield]}
  the betrayed has both:
    - atreides plan: {leader: duncan-idaho}
    - harkonnen plan: {leader: feyd-rautha, weapon: lasgun, defense: shield}
    - atreides call-traitor
    - expect:
        public: {battle.winner: atreides, board.old-gap.atreides: 4, board.old-gap.spice: 6}
        atreides: {dead-leaders: []}
        harkonnen: {hand: []}
  the caller has both:
    - atreides plan: {leader: thufir-hawat}
    - harkonnen plan: {leader: umman-kudu, weapon: lasgun, defense: shield}
    - harkonnen call-traitor
    - expect:
        public: {battle.winner: harkonnen, board.old-gap.harkonnen: 5, board.old-gap.spice: 6}
        harkonnen: {dead-leaders: [], hand: [lasgun, shield], spice: 15}
