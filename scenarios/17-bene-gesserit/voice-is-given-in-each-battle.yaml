title: A Voice that was used or cancelled in one battle is given afresh in the next, and the old order does not carry over
cites:
  - bene-gesserit.voice: rulebook p18
  - karama.cancel.voice: faq-2020 p7
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, bene-gesserit: 11, emperor: 14}
  deal:
    hands: {harkonnen: [chaumas, shield], emperor: [karama]}
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 2, to: arrakeen}
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 2, to: arrakeen}
  - bene-gesserit move: {forces: 1, from: arrakeen, to: carthag}
  - until: {prompt: fight}
  - harkonnen fight: {in: arrakeen, against: bene-gesserit}
  - bene-gesserit voice: {must-not: poison-weapon}
branches:
  used:
    - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
      refused: bene-gesserit.voice
    - harkonnen plan: {leader: feyd-rautha}
    - bene-gesserit plan: {leader: alia}
    - harkonnen fight: {in: carthag, against: bene-gesserit}
    - bene-gesserit voice: {must: shield}
    - harkonnen plan: {leader: beast-rabban}
      refused: bene-gesserit.voice
    - harkonnen plan: {leader: beast-rabban, weapon: chaumas, defense: shield}
  cancelled by a bystander:
    - emperor karama: {cancel: voice}
    - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
    - bene-gesserit plan: {leader: alia}
    - harkonnen fight: {in: carthag, against: bene-gesserit}
    - bene-gesserit voice: {must: shield}
    - harkonnen plan: {leader: beast-rabban}
      refused: bene-gesserit.voice
    - harkonnen plan: {leader: beast-rabban, weapon: chaumas, defense: shield}
