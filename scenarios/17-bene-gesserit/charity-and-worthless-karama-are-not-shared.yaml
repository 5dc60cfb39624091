title: The Bene Gesserit's ally has neither their charity nor their worthless Karama
cites:
  - bene-gesserit.charity: rulebook p18
  - bene-gesserit.worthless-as-karama: rulebook p18
start:
  game: advanced
  factions: {bene-gesserit: 8, emperor: 11}
  deal:
    hands: {emperor: [kulon], bene-gesserit: [baliset]}
    treachery: [lasgun]
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - bene-gesserit ally: emperor
  - emperor ally: bene-gesserit
  - until: {phase: charity, faction: bene-gesserit}
  - bene-gesserit claim-charity
  - bene-gesserit done
  - emperor claim-charity:
    refused: charity.claim
  - until: {phase: bidding, faction: bene-gesserit}
  - bene-gesserit karama: {buy: true, with: baliset}
  - emperor karama: {buy: true, with: kulon}
    refused: [bene-gesserit.worthless-as-karama, karama.purchase, card.worthless]
  - expect:
      bene-gesserit: {spice: 7, hand: [lasgun]}
