title: Crysknife kills the opposing leader unless it has a Shield
cites:
  - card.projectile-weapons
  - card.shield
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, emperor: 14}
  deal:
    hands: {atreides: [crysknife], harkonnen: [shield, snooper]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 4, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: duncan-idaho, weapon: crysknife}
branches:
  a Shield:
    - harkonnen plan: {leader: feyd-rautha, defense: shield}
    - expect:
        public: {battle.winner: harkonnen, factions.harkonnen.dead-leaders: []}
  a Snooper:
    - harkonnen plan: {leader: feyd-rautha, defense: snooper}
    - expect:
        public: {battle.winner: atreides, factions.harkonnen.dead-leaders: [feyd-rautha]}
  no defense:
    - harkonnen plan: {leader: feyd-rautha}
    - expect:
        public: {battle.winner: atreides, factions: {harkonnen.dead-leaders: [feyd-rautha], atreides.dead-leaders: []}}
