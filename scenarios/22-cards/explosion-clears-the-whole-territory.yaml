title: An explosion takes the spice and a bystander beyond the storm, and leaves other territories and battles alone
cites:
  - card.lasgun.explosion-territory: rulebook p22
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, emperor: 14, guild: 17}
  deal:
    hands: {atreides: [lasgun], harkonnen: [shield], emperor: [kulon]}
    spice: [the-minor-erg]
steps:
  - until: storm
  - atreides dial: 6
  - guild dial: 0  # sector 7
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 2, to: the-minor-erg@5}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: the-minor-erg@6}
  - harkonnen move: {forces: 1, from: carthag, to: arrakeen}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: the-minor-erg@8}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: the-minor-erg, against: harkonnen}
  - atreides plan: {leader: duncan-idaho, weapon: lasgun}
  - harkonnen plan: {leader: umman-kudu, defense: shield}
  - expect:
      public: {board: {the-minor-erg: {atreides: 0, harkonnen: 0, emperor: 0, spice: 0}, tueks-sietch.guild: 5}, prompt.name: fight}
      emperor: {tanks: 3, hand: [kulon], dead-leaders: []}
  - atreides fight: {in: the-minor-erg, against: emperor}
    refused: [battle.required, battle.aggressor-chooses]
  - atreides fight: {in: arrakeen, against: harkonnen}
