title: Under the ruling added-with-choam Kull Wahad may answer a Karama that is aimed at one of CHOAM's own discards
cites:
  - choam.worthless.kull-wahad: choam-richese p7
  - choam.karama.treachery: choam-richese p12
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11, emperor: 14}
  rulings: {kull-wahad-availability: added-with-choam}
  deal:
    hands: {choam: [kull-wahad], atreides: [karama], emperor: [karama]}
    treachery: [kulon]
steps:
  - until: {prompt: bid, faction: choam}
  - choam bid: 1  # 2 + 6 - 1 = 7 spice
  - until: {phase: bidding, prompt: phase-end}
branches:
  the sale goes through:
    - choam sell: [kulon]
    - atreides karama: {cancel: choam-treachery}
    - choam kull-wahad
    - expect:
        choam: {spice: 9, hand: []}
        atreides: {hand: [karama]}
  a second karama stops kull wahad, and the first stops the sale:
    - choam sell: [kulon]
    - atreides karama: {cancel: choam-treachery}
    - choam kull-wahad
    - emperor karama: {cancel: choam-treachery}
    - expect:
        choam: {spice: 7, hand: [kull-wahad, kulon]}
        atreides: {hand: []}
        emperor: {hand: []}
  a second karama waits, and stops the sale itself:
    - choam sell: [kulon]
    - atreides karama: {cancel: choam-treachery}
    - choam kull-wahad
    - skip: cancel-choam-treachery
    - emperor karama: {cancel: choam-treachery}
    - expect:
        choam: {spice: 7, hand: [kulon]}
        atreides: {hand: [karama]}
  kull wahad cannot guard its own sale:
    - choam sell: [kull-wahad]
    - atreides karama: {cancel: choam-treachery}
    - choam kull-wahad:
      refused: game.declared-action
  kull wahad cannot guard its own effect:
    - choam sell: [kulon]
    - atreides karama: {cancel: choam-treachery}
    - choam kull-wahad
    - emperor karama: {cancel: choam-treachery}
    - choam kull-wahad:
      refused: [choam.worthless.kull-wahad, choam.karama.treachery]
  an effect that was stopped bars kull wahad for the phase:
    - until: {phase: shipment, faction: choam}
    - choam kulon
    - atreides karama: {cancel: choam-treachery}
    - until: {phase: shipment, faction: emperor}
    - emperor karama: {ship: emperor}
    - choam kull-wahad:
      refused: choam.karama.treachery
