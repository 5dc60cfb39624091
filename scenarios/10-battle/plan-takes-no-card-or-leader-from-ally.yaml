title: A plan takes no card or leader from the ally
cites:
  - battle.card-slots
  - battle.leader-required: rulebook p10
  - alliance.no-pooling: rulebook p12
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, guild: 14}
  deal:
    hands: {atreides: [kulon], harkonnen: [crysknife, cheap-hero]}
    spice: [broken-land, shai-hulud, hagga-basin, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: harkonnen
  - harkonnen ally: atreides
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 2, to: tueks-sietch}
  - until: {prompt: fight}
  - atreides fight: {in: tueks-sietch, against: guild}
  - atreides plan: {leader: duncan-idaho, weapon: crysknife}
    refused: battle.card-slots
  - atreides plan: {leader: cheap-hero}
    refused: [battle.leader-required, battle.card-slots, card.cheap-hero]
  - atreides plan: {leader: feyd-rautha}
    refused: [battle.leader-required, alliance.no-pooling]
  - atreides plan: {leader: duncan-idaho}
