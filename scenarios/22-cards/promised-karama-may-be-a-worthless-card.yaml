title: A Karama that the Bene Gesserit promise with only a worthless card in hand is played unasked with that card
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: advanced
  factions: {bene-gesserit: 8, atreides: 11}
  deal:
    hands: {bene-gesserit: [kulon], atreides: [truthtrance]}
steps:
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: bene-gesserit}
  - bene-gesserit fight: {in: arrakeen, against: atreides}
  - until: {prompt: prescience}
  - atreides truthtrance: {ask: bene-gesserit, whether: {will-play: karama}}
  - bene-gesserit answer: yes
  - atreides prescience: weapon
  - bene-gesserit disclose: none
  - bene-gesserit plan: {leader: alia}
  - atreides plan: {leader: duncan-idaho}
  - expect:
      bene-gesserit: {hand: []}
