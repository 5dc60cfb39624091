title: Double leaves allies free to give and to fund each other
cites:
  - choam.inflation.no-bribes: revised-2.3 p27
  - emperor.ally.gift: faq-2020 p5
start:
  game: basic
  factions: {fremen: 8, choam: 11, emperor: 14}
  deal:
    spice: [red-chasm, shai-hulud]
steps:
  - until: mentat
  - choam inflation: double
  - until: {turn: 2, prompt: nexus}
  - fremen ally: emperor
  - emperor ally: fremen
  - until: {phase: bidding, faction: fremen}
  - fremen bribe: {to: choam, spice: 1}
    refused: choam.inflation.no-bribes
  - emperor give: 2
  - emperor permit: {spice: 3}
  - fremen bid: {spice: 4, ally: 3}
  - until: revival
  - expect:
      fremen: {spice: 4, hand-size: 2}
