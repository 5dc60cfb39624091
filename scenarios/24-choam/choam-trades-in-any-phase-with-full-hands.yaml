title: CHOAM and its ally swap at the end of any phase, with both hands full, whichever offers first
cites:
  - choam.alliance.trade: choam-richese p8
start:
  game: basic
  factions: {choam: 8, emperor: 11, atreides: 14, guild: 17}
  deal:
    hands: {choam: [lasgun], emperor: [karama]}
    treachery: [shield, shield, shield, shield, snooper, snooper, snooper]
    spice: [red-chasm, shai-hulud]
steps:
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {turn: 2, prompt: nexus}
  - choam ally: emperor
  - emperor ally: choam
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
branches:
  choam offers in storm:
    - until: {turn: 3, phase: storm, prompt: phase-end}
    - choam trade: lasgun
    - emperor trade: karama
    - expect:
        choam: {hand: [karama, shield, shield, shield, shield]}
        emperor: {hand: [lasgun, snooper, snooper, snooper]}
  choam offers in charity:
    - until: {turn: 3, phase: charity, prompt: phase-end}
    - choam trade: lasgun
    - emperor trade: karama
    - expect:
        choam: {hand: [karama, shield, shield, shield, shield]}
        emperor: {hand: [lasgun, snooper, snooper, snooper]}
  choam offers in revival:
    - until: {turn: 3, phase: revival, prompt: phase-end}
    - choam trade: lasgun
    - emperor trade: karama
    - expect:
        choam: {hand: [karama, shield, shield, shield, shield]}
        emperor: {hand: [lasgun, snooper, snooper, snooper]}
  choam offers in battle:
    - until: {turn: 3, phase: battle, prompt: phase-end}
    - choam trade: lasgun
    - emperor trade: karama
    - expect:
        choam: {hand: [karama, shield, shield, shield, shield]}
        emperor: {hand: [lasgun, snooper, snooper, snooper]}
  choam offers in mentat:
    - until: {turn: 3, phase: mentat, prompt: phase-end}
    - choam trade: lasgun
    - emperor trade: karama
    - expect:
        choam: {hand: [karama, shield, shield, shield, shield]}
        emperor: {hand: [lasgun, snooper, snooper, snooper]}
  the ally offers in spice-blow:
    - until: {turn: 3, phase: spice-blow, prompt: phase-end}
    - emperor trade: snooper
    - choam trade: shield
    - expect:
        choam: {hand: [lasgun, snooper, shield, shield, shield]}
        emperor: {hand: [karama, shield, snooper, snooper]}
  the ally offers in bidding:
    - until: {turn: 3, phase: bidding, prompt: phase-end}
    - emperor trade: snooper
    - choam trade: shield
    - expect:
        choam: {hand: [lasgun, snooper, shield, shield, shield]}
        emperor: {hand: [karama, shield, snooper, snooper]}
  the ally offers in shipment:
    - until: {turn: 3, phase: shipment, prompt: phase-end}
    - emperor trade: snooper
    - choam trade: shield
    - expect:
        choam: {hand: [lasgun, snooper, shield, shield, shield]}
        emperor: {hand: [karama, shield, snooper, snooper]}
  the ally offers in collection:
    - until: {turn: 3, phase: collection, prompt: phase-end}
    - emperor trade: snooper
    - choam trade: shield
    - expect:
        choam: {hand: [lasgun, snooper, shield, shield, shield]}
        emperor: {hand: [karama, shield, snooper, snooper]}
