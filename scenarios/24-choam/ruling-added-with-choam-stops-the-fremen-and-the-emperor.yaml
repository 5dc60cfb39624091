title: Under the ruling added-with-choam Kull Wahad stops a worm or a revival by Karama, and a faction may stop it to its own loss
cites:
  - choam.worthless.kull-wahad: choam-richese p7
start:
  game: advanced
  factions: {emperor: 8, choam: 11, fremen: 14}
  rulings: {kull-wahad-availability: added-with-choam}
  deal:
    hands: {choam: [kull-wahad], emperor: [karama], fremen: [karama]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: sietch-tabr}
  - emperor done
  - choam ship: {forces: 1, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: sietch-tabr, against: fremen}
branches:
  a cancel before the plans:
    - emperor karama: {cancel: free-support}
    - choam kull-wahad
    - fremen karama: {cancel: choam-treachery}
    - fremen plan: {leader: jamis, dial: 10}
      refused: [karama.cancel.free-support, battle.dial]
  the worm:
    - emperor plan: {leader: bashar}
    - fremen plan: {leader: stilgar}
    - until: {turn: 2, phase: spice-blow}
    - fremen special-karama: {worm: old-gap}
    - choam kull-wahad
    - expect:
        fremen: {hand: [karama], phase: spice-blow}
    - until: charity
  the revival:
    - emperor plan: {leader: bashar}
    - fremen plan: {leader: stilgar}
    - until: {turn: 2, phase: revival, faction: emperor}
    - emperor special-karama: {forces: 3}
    - choam kull-wahad
    - expect:
        emperor: {hand: [karama], tanks: 3}
    - emperor revive: 3
    - expect:
        emperor: {tanks: 0}
