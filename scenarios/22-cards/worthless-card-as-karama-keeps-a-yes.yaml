title: A promised worthless card that the Bene Gesserit spend as a Karama has been played
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: advanced
  factions: {bene-gesserit: 8, atreides: 11}
  deal:
    hands: {bene-gesserit: [kulon], atreides: [truthtrance]}
    treachery: [baliset]
steps:
  - until: {prompt: bid, faction: bene-gesserit}
  - bene-gesserit bid: 1
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: bene-gesserit}
  - bene-gesserit fight: {in: arrakeen, against: atreides}
  - until: {prompt: prescience}
  - atreides truthtrance: {ask: bene-gesserit, whether: {will-play: worthless}}
  - bene-gesserit answer: yes
branches:
  it is spent:
    - atreides prescience: weapon
    - bene-gesserit karama: {cancel: prescience, with: kulon}
    - bene-gesserit plan: {leader: alia}
    - expect:
        bene-gesserit: {hand: [baliset]}
  it is not:
    - bene-gesserit plan: {leader: alia}
      refused: card.truthtrance.binding
