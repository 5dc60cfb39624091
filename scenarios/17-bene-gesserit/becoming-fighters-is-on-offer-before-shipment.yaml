title: Before the first shipment, advisors who came on an earlier turn have the offer to become fighters
cites:
  - bene-gesserit.advisors.start: rulebook p18
start:
  game: advanced
  factions: {atreides: 8, bene-gesserit: 11}
  deal:
    hands: {bene-gesserit: [shield]}
steps:
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
  - until: {turn: 2, phase: revival}
  - expect:
      bene-gesserit: {may: [bribe, become-fighters]}
