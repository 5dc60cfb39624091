title: Allies swap with full hands, free of charge, whichever of them offers first
cites:
  - choam.alliance.trade: choam-richese p8
start:
  game: basic
  factions: {choam: 8, atreides: 11, emperor: 14, guild: 17}
  deal:
    hands: {choam: [lasgun], atreides: [shield]}
    treachery: [kulon, hajr, snooper, stunner, baliset, chaumas, karama]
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
  - choam ally: atreides
  - atreides ally: choam
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
branches:
  the ally offers first:
    - until: {phase: bidding, prompt: phase-end}
    - atreides trade: karama
    - choam trade: kulon
    - expect:
        choam: {hand: [lasgun, karama, hajr, snooper, stunner], spice: 14}
        atreides: {hand: [shield, baliset, chaumas, kulon], spice: 7}
  at the end of the mentat pause:
    - until: {phase: mentat, prompt: phase-end}
    - choam trade: lasgun
    - atreides trade: shield
    - until: {turn: 3, phase: storm}
    - expect:
        choam: {hand: [shield, kulon, hajr, snooper, stunner]}
        atreides: {hand: [lasgun, baliset, chaumas, karama]}
