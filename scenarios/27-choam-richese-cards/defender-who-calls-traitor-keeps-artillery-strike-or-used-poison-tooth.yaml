title: A defender who calls a traitor keeps Artillery Strike or a used Poison Tooth, and is paid
cites:
  - artillery-strike.discard: faq-2020 p1
  - poison-tooth.discard: faq-2020 p1
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11}
  decks: [base, choam-richese]
  deal:
    hands: {harkonnen: [artillery-strike, poison-tooth]}
    traitors: {harkonnen: [caid]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: caid, dial: 1}
branches:
  artillery strike:
    - harkonnen plan: {leader: feyd-rautha, weapon: artillery-strike}
    - harkonnen call-traitor
    - expect:
        harkonnen: {hand: [artillery-strike, poison-tooth], dead-leaders: [], spice: 13}
  poison tooth:
    - harkonnen plan: {leader: feyd-rautha, weapon: poison-tooth}
    - harkonnen poison-tooth
    - harkonnen call-traitor
    - expect:
        harkonnen: {hand: [artillery-strike, poison-tooth], dead-leaders: [], spice: 13}
