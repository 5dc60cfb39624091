title: The Bene Gesserit cannot spend as a Karama the worthless card that they have disclosed
cites:
  - atreides.prescience: rulebook p17
start:
  game: advanced
  factions: {bene-gesserit: 8, atreides: 11, emperor: 14}
  deal:
    hands: {bene-gesserit: [kulon]}
    treachery: [baliset]
    spice: [broken-land, hagga-basin, shai-hulud]
steps:
  - until: {prompt: bid, faction: bene-gesserit}
  - bene-gesserit bid: 1
  - until: {turn: 2, prompt: nexus}
  - atreides ally: emperor
  - emperor ally: atreides
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: bene-gesserit}
  - bene-gesserit fight: {in: arrakeen, against: atreides}
  - atreides prescience: defense
  - bene-gesserit disclose: kulon
  - emperor give: 1
  - bene-gesserit karama: {cancel: emperor-gift, with: kulon}
    refused: atreides.prescience
  - bene-gesserit karama: {cancel: emperor-gift, with: baliset}
  - expect:
      bene-gesserit: {hand: [kulon]}
