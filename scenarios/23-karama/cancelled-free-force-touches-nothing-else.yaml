title: A cancelled free force leaves the Bene Gesserit their own shipment and their right to yield
cites:
  - karama.cancel.spiritual-advisor: faq-2020 p7
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, bene-gesserit: 14}
  deal:
    hands: {atreides: [karama]}
steps:
  - until: forces
  - bene-gesserit place: {carthag: 1}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - bene-gesserit become-advisors
  - bene-gesserit accompany: carthag
  - atreides karama: {cancel: spiritual-advisor}
  - bene-gesserit accompany: polar-sink
    refused: karama.cancel.spiritual-advisor
  - expect:
      bene-gesserit: {board.carthag: {emperor: 2, bene-gesserit: {advisors: 1}}, reserves: 19}
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 2, to: habbanya-sietch}
  - until: {turn: 2, phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: arrakeen}
  - bene-gesserit accompany: arrakeen
  - expect:
      bene-gesserit: {board.arrakeen.bene-gesserit: {advisors: 1}, board.habbanya-sietch.bene-gesserit: 2, spice: 3}
