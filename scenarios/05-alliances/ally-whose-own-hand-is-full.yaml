title: An ally whose own hand is full, or whose own turn is over, still helps to pay
cites:
  - alliance.fund-bid: rulebook p12
  - alliance.fund-shipment: rulebook p12
  - alliance.fund-shipment-payee: faq-2020 p2
start:
  game: [basic, advanced]
  factions: {fremen: 8, emperor: 11, bene-gesserit: 14}
  deal:
    spice: [broken-land, shai-hulud, hagga-basin, shai-hulud]
steps:
  - until: {prompt: bid, faction: fremen}
  - fremen bid: 1
  - until: {prompt: bid, faction: fremen}
  - fremen bid: 1
  - until: {prompt: bid, faction: fremen}
  - fremen bid: 1
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 3, to: broken-land@12}  # they collect 6
  - until: {turn: 2, prompt: nexus}
  - fremen ally: bene-gesserit
  - bene-gesserit ally: fremen
  - fremen permit: {spice: 3}
  - until: {phase: bidding, faction: bene-gesserit}
  - bene-gesserit bid: {spice: 2, ally: 2}
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 2, to: polar-sink, ally: 3}
  - expect:
      fremen: {spice: 1}
      bene-gesserit: {spice: 4}
      emperor: {spice: 15}  # 10 + 3 + 2
