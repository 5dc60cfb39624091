title: A cancelled Voice of defenders binds nobody, whichever way it ordered
cites:
  - karama.cancel.voice: faq-2020 p7
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, bene-gesserit: 11, emperor: 14}
  deal:
    hands: {harkonnen: [shield, cheap-hero], emperor: [karama]}
steps:
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 1, to: carthag}
  - until: battle
  - harkonnen fight: {in: carthag, against: bene-gesserit}
branches:
  an order to play:
    - bene-gesserit voice: {must: projectile-defense}
    - emperor karama: {cancel: voice}
    - harkonnen plan: {leader: feyd-rautha}
    - expect:
        harkonnen: {battle.plans.harkonnen.defense: none}
  a ban on a Cheap Hero:
    - bene-gesserit voice: {must-not: cheap-hero}
    - emperor karama: {cancel: voice}
    - harkonnen plan: {leader: cheap-hero}
    - expect:
        harkonnen: {battle.plans.harkonnen.leader: cheap-hero}
