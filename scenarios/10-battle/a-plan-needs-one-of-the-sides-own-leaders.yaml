title: A side with a usable leader must field one, and it must be its own
cites:
  - battle.leader-required: rulebook p10
start:
  game: [basic, advanced]
  factions: {atreides: 8, guild: 11, emperor: 14}
  deal:
    hands: {atreides: [baliset]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 4, to: tueks-sietch}  # Atreides 10 - 4 = 6 spice, Guild 5 + 4 = 9
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: tueks-sietch, against: guild}
  - atreides plan: {dial: 1}
    refused: battle.leader-required
  - atreides plan: {leader: staban-tuek}
    refused: battle.leader-required
  - atreides plan: {leader: cheap-hero}
    refused: [battle.leader-required, battle.card-slots, card.cheap-hero]
  - atreides plan: {leader: duncan-idaho}
  - expect:
      atreides: {battle.plans.atreides.leader: duncan-idaho}
