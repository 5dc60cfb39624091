title: A charity claim, a purchase and a won battle open no faction's purse or hand
cites:
  - secrecy.private-holdings: rulebook p12
  - secrecy.hand-size: rulebook p12
start:
  game: [basic, advanced]
  factions: {fremen: 8, emperor: 11, guild: 14}
  deal:
    hands: {fremen: [crysknife]}
steps:
  - until: {prompt: bid, faction: fremen}
  - fremen bid: 2
  - until: {turn: 2, phase: charity, faction: fremen}
  - fremen claim-charity
  - until: {prompt: bid, faction: fremen}
  - fremen bid: 1
  - until: revival
  - expect:
      emperor: {factions.fremen.spice: hidden, factions.fremen.hand: hidden}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: sietch-tabr}
  - until: {prompt: fight}
  - fremen fight: {in: sietch-tabr, against: emperor}
  - expect:
      emperor: {factions.fremen.hand: hidden, factions.fremen.hand-size: hidden}
  - fremen plan: {leader: stilgar, weapon: crysknife}
  - emperor plan: {leader: bashar}
  - expect:
      emperor: {factions.fremen.spice: hidden, factions.fremen.hand: hidden, factions.fremen.traitors: hidden}
      fremen: {factions.emperor.hand: hidden, factions.emperor.spice: hidden, factions.emperor.traitors: hidden}
