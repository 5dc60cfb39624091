title: Only the Atreides see their count of battle losses
cites:
  - atreides.kwisatz-haderach.secret-count
start:
  game: advanced
  factions: {atreides: 8, harkonnen: 11, emperor: 14}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 4, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: duncan-idaho}
  - harkonnen plan: {leader: feyd-rautha}
  - expect:
      atreides: {battle-losses: 4, kwisatz-haderach: inactive}
      harkonnen: {factions.atreides: {battle-losses: hidden, kwisatz-haderach: hidden, tanks: 4}}
      public: {factions.atreides: {battle-losses: hidden, kwisatz-haderach: hidden}}
