title: A Karama of CHOAM's ally waits for CHOAM like any other, and allows no bid beyond its means
cites:
  - kull-wahad.window
  - kull-wahad.no-overbid
start:
  game: [basic, advanced]
  factions: {atreides: 8, choam: 11, emperor: 14}
  decks: [base, choam-richese, ix-tleilaxu]
  deal:
    hands: {atreides: [karama], choam: [kull-wahad], emperor: [karama]}
    spice: [red-chasm, shai-hulud, old-gap, shai-hulud]  # a Nexus on turn 2 in either game
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 10, from: arrakeen, to: polar-sink}  # so they have no income
  - until: {turn: 2, prompt: nexus}
  - atreides ally: choam
  - choam ally: atreides
branches:
  a purchase:
    - until: {prompt: bid, faction: atreides}
    - atreides karama: buy
    - until: {prompt: kull-wahad}
    - expect:
        atreides: {prompt.factions: [choam], hand: [karama]}
  a cancel:
    - until: {prompt: cancel-choam-charity}
    - atreides karama: {cancel: choam-charity}
    - until: {prompt: kull-wahad}
    - expect:
        atreides: {prompt.factions: [choam], hand: [karama]}
  a shipment of CHOAM's own:
    - until: {phase: shipment, faction: choam}
    - atreides karama: {ship: choam}
    - until: {prompt: kull-wahad}
    - expect:
        atreides: {prompt.factions: [choam], hand: [karama]}
  CHOAM stops it:
    - until: {prompt: bid, faction: atreides}
    - atreides karama: buy
    - choam kull-wahad
    - expect:
        atreides: {prompt: {name: bid, factions: [atreides]}}
        choam: {hand: []}
  a rival's Karama against the ally:
    - until: {prompt: cancel-see-auction-card}
    - emperor karama: {cancel: see-auction-card}
    - until: {prompt: kull-wahad}
    - expect:
        emperor: {prompt.factions: [choam], hand: [karama]}
  the ally bids no more than it can pay:
    - until: {prompt: bid, faction: atreides}
    - atreides bid: 30
      refused: kull-wahad.no-overbid
