title: Tleilaxu Ghola revives in any phase, for a faction with no spice and nothing on the map
cites:
  - card.tleilaxu-ghola: revised-2.3 p37
start:
  game: basic
  factions: {emperor: 8, atreides: 11}
  deal:
    hands: {emperor: [tleilaxu-ghola], atreides: [chaumas]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 10, to: arrakeen}
  - until: {prompt: fight}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: hasimir-fenring}
  - atreides plan: {leader: thufir-hawat, weapon: chaumas}
branches:
  forces in mentat:
    - until: mentat
    - emperor tleilaxu-ghola: {forces: 5}
    - expect:
        emperor: {spice: 0, hand: [], tanks: 5, reserves: 15}
  a leader in mentat:
    - until: mentat
    - emperor tleilaxu-ghola: {leader: hasimir-fenring}
    - expect:
        emperor: {spice: 0, hand: [], dead-leaders: [], tanks: 10}
  forces in storm:
    - until: {turn: 2, phase: storm}
    - emperor tleilaxu-ghola: {forces: 5}
    - expect:
        emperor: {spice: 0, hand: [], tanks: 5, reserves: 15}
  a leader in storm:
    - until: {turn: 2, phase: storm}
    - emperor tleilaxu-ghola: {leader: hasimir-fenring}
    - expect:
        emperor: {spice: 0, hand: [], dead-leaders: [], tanks: 10}
  forces in spice-blow:
    - until: {turn: 2, phase: spice-blow}
    - emperor tleilaxu-ghola: {forces: 5}
    - expect:
        emperor: {spice: 0, hand: [], tanks: 5, reserves: 15}
  a leader in spice-blow:
    - until: {turn: 2, phase: spice-blow}
    - emperor tleilaxu-ghola: {leader: hasimir-fenring}
    - expect:
        emperor: {spice: 0, hand: [], dead-leaders: [], tanks: 10}
  forces in charity:
    - until: {turn: 2, phase: charity}
    - emperor tleilaxu-ghola: {forces: 5}
    - expect:
        emperor: {spice: 0, hand: [], tanks: 5, reserves: 15}
  a leader in charity:
    - until: {turn: 2, phase: charity}
    - emperor tleilaxu-ghola: {leader: hasimir-fenring}
    - expect:
        emperor: {spice: 0, hand: [], dead-leaders: [], tanks: 10}
  forces in bidding:
    - until: {turn: 2, phase: bidding}
    - emperor tleilaxu-ghola: {forces: 5}
    - expect:
        emperor: {spice: 0, hand: [], tanks: 5, reserves: 15}
  a leader in bidding:
    - until: {turn: 2, phase: bidding}
    - emperor tleilaxu-ghola: {leader: hasimir-fenring}
    - expect:
        emperor: {spice: 0, hand: [], dead-leaders: [], tanks: 10}
  forces in shipment:
    - until: {turn: 2, phase: shipment}
    - emperor tleilaxu-ghola: {forces: 5}
    - expect:
        emperor: {spice: 0, hand: [], tanks: 5, reserves: 15}
  a leader in shipment:
    - until: {turn: 2, phase: shipment}
    - emperor tleilaxu-ghola: {leader: hasimir-fenring}
    - expect:
        emperor: {spice: 0, hand: [], dead-leaders: [], tanks: 10}
  forces in battle:
    - until: {turn: 2, phase: battle}
    - emperor tleilaxu-ghola: {forces: 5}
    - expect:
        emperor: {spice: 0, hand: [], tanks: 5, reserves: 15}
  a leader in battle:
    - until: {turn: 2, phase: battle}
    - emperor tleilaxu-ghola: {leader: hasimir-fenring}
    - expect:
        emperor: {spice: 0, hand: [], dead-leaders: [], tanks: 10}
