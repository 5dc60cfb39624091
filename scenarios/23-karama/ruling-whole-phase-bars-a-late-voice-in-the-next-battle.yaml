title: Under whole-phase and free-until-reveal a cancelled Voice cannot come late in another battle of that phase
cites:
  - karama.cancel.voice: faq-2020 p7
start:
  game: [basic, advanced]
  factions: {bene-gesserit: 8, atreides: 11, harkonnen: 14}
  rulings: {karama-duration: whole-phase, prebattle-sequence: free-until-reveal}
  deal:
    hands: {atreides: [karama]}
steps:
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 2, to: arrakeen}
  - bene-gesserit move: {forces: 1, from: arrakeen, to: carthag}
  - until: battle
  - bene-gesserit fight: {in: arrakeen, against: atreides}
  - atreides plan: {leader: duncan-idaho}
  - bene-gesserit voice: {must: worthless}
  - atreides karama: {cancel: voice}
  - bene-gesserit plan: {leader: alia}
  - bene-gesserit fight: {in: carthag, against: harkonnen}
  - harkonnen plan: {leader: feyd-rautha}
  - bene-gesserit voice: {must: worthless}
    refused: [karama.cancel.voice, karama.cancel]
