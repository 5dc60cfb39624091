title: The Voice binds a plan led by a Cheap Hero, and an order that makes an explosion
cites:
  - bene-gesserit.voice.compliance: rulebook p18
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, bene-gesserit: 11}
  deal:
    hands: {harkonnen: [cheap-hero, shield], bene-gesserit: [lasgun]}
steps:
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 1, to: carthag}
  - until: battle
  - harkonnen fight: {in: carthag, against: bene-gesserit}
  - bene-gesserit voice: {must: projectile-defense}
  - harkonnen plan: {leader: cheap-hero}
    refused: bene-gesserit.voice.compliance
  - bene-gesserit plan: {leader: alia, weapon: lasgun}
  - harkonnen plan: {leader: feyd-rautha}
    refused: bene-gesserit.voice.compliance
  - harkonnen plan: {leader: cheap-hero, defense: shield}
  - expect:
      public: {board.carthag: {harkonnen: 0, bene-gesserit: 0}}
