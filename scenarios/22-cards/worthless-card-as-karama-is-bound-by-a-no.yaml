title: The Bene Gesserit cannot spend a worthless card as a Karama after a no to Karama, to worthless cards or to that card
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
branches:
  no to a Karama:
    - atreides truthtrance: {ask: bene-gesserit, whether: {will-play: karama}}
    - bene-gesserit answer: no
    - atreides prescience: weapon
    - bene-gesserit karama: {cancel: prescience, with: kulon}
      refused: card.truthtrance.binding
  no to a worthless card:
    - atreides truthtrance: {ask: bene-gesserit, whether: {will-play: worthless}}
    - bene-gesserit answer: no
    - atreides prescience: weapon
    - bene-gesserit karama: {cancel: prescience, with: kulon}
      refused: card.truthtrance.binding
  no to Kulon:
    - atreides truthtrance: {ask: bene-gesserit, whether: {will-play: kulon}}
    - bene-gesserit answer: no
    - atreides prescience: weapon
    - bene-gesserit karama: {cancel: prescience, with: kulon}
      refused: card.truthtrance.binding
    - bene-gesserit karama: {cancel: prescience, with: baliset}
    - expect:
        bene-gesserit: {hand: [kulon], prompt.name: plan}
