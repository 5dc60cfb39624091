title: CHOAM's income is the same with no spice, with a city or with a fortune
cites:
  - choam.opening-income: choam-richese p7
start:
  game: basic
  factions: {choam: 8, emperor: 11, guild: 14}
branches:
  no spice:
    - until: {prompt: bid, faction: choam}
    - choam bid: 8  # 2 + 6 - 8
    - until: {turn: 2, prompt: charity}
    - expect:
        choam: {spice: 6}
  a city:
    - until: {phase: shipment, faction: choam}
    - choam ship: {forces: 2, to: carthag}
    - until: {turn: 2, prompt: charity}
    - expect:  # 8 - 2 + 6
        choam: {spice: 12}
  a fortune:
    - until: {turn: 6, prompt: charity}
    - expect:  # 2 + 6 x 6
        choam: {spice: 38}
