title: Kull Wahad stops the Tleilaxu special Karama, so the revival goes ahead, and card and power are left for a later turn
cites:
  - choam.worthless.kull-wahad: choam-richese p7
  - choam.worthless.kull-wahad-card-kept
  - kull-wahad.window
start:
  game: advanced
  factions: {choam: 8, atreides: 11, tleilaxu: 14}
  deal:
    hands: {tleilaxu: [karama], choam: [kull-wahad]}
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: choam}
  - choam fight: {in: arrakeen, against: atreides}
  - choam plan: {leader: lady-jalma}
  - atreides plan: {leader: dr-wellington-yueh}  # all ten are lost
  - until: {turn: 2, phase: revival, faction: atreides}
  - atreides revive: {forces: 2}
  - tleilaxu special-karama: {stop: atreides}
branches:
  it waits, and then stops the revival:
    - until: {prompt: kull-wahad}
    - expect:
        tleilaxu: {prompt.factions: [choam], hand: [karama]}
    - until: shipment
    - expect:
        atreides: {tanks: 10}
        tleilaxu: {hand: []}
  it is stopped:
    - choam kull-wahad
    - expect:
        atreides: {tanks: 8}
        tleilaxu: {hand: [karama]}
    - atreides revive: {forces: 1}
    - tleilaxu special-karama: {stop: atreides}
      refused: choam.worthless.kull-wahad
    - until: {turn: 3, phase: revival, faction: atreides}
    - atreides revive: {forces: 2}
    - tleilaxu special-karama: {stop: atreides}
    - expect:
        atreides: {tanks: 7}
        tleilaxu: {hand: []}
