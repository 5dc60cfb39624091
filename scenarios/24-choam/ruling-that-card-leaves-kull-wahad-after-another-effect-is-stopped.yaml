title: Under the ruling that-card Kull Wahad and Kulon are stopped one at a time
cites:
  - choam.worthless.kull-wahad: choam-richese p7
  - choam.karama.treachery: choam-richese p12
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11, emperor: 14}
  rulings: {kull-wahad-availability: added-with-choam, choam-karama-scope: that-card}
  deal:
    hands: {choam: [kull-wahad], atreides: [karama], emperor: [karama]}
    treachery: [kulon]
steps:
  - until: {prompt: bid, faction: choam}
  - choam bid: 1  # 2 + 6 - 1 = 7 spice
  - until: {phase: shipment, faction: choam}
branches:
  kulon is stopped:
    - choam kulon
    - atreides karama: {cancel: choam-treachery}
    - until: {phase: shipment, faction: emperor}
    - emperor karama: {ship: emperor}
    - choam kull-wahad
    - emperor ship: {forces: 4, to: carthag}
    - expect:
        emperor: {hand: [karama], spice: 7}  # 10 + 1 - 4
  kull wahad is stopped:
    - atreides karama: {ship: choam}
    - choam kull-wahad
    - emperor karama: {cancel: choam-treachery}
    - choam ship: {forces: 2, to: polar-sink}
    - choam kulon
    - choam move: {forces: 1, from: polar-sink, to: carthag}
    - expect:
        choam: {hand: [kull-wahad], spice: 5, board.carthag.choam: 1}
  a card whose effect was stopped may be sold:
    - choam kulon
    - atreides karama: {cancel: choam-treachery}
    - until: {phase: shipment, prompt: phase-end}
    - choam sell: [kulon]
    - expect:
        choam: {hand: [kull-wahad], spice: 9}
  a card whose sale was stopped may be played:
    - until: {phase: shipment, prompt: phase-end}
    - choam sell: [kull-wahad]
    - atreides karama: {cancel: choam-treachery}
    - choam sell: [kulon]
    - emperor karama: {cancel: choam-treachery}
    - choam kull-wahad
    - expect:
        choam: {hand: [], spice: 9}
        emperor: {hand: [karama]}
