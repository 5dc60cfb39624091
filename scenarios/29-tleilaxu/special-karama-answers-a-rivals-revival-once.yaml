title: The Tleilaxu special Karama needs a Karama and a revival just declared by the faction named, and is used once a game
cites:
  - tleilaxu.special-karama: faq-2020 p3
  - karama.special: rulebook p14
from: ../openings/tleilaxu-and-three-rivals-have-dead-advanced.yaml
deal:
  treachery: [karama, karama]
steps:
  - until: {prompt: bid}
branches:
  not without a Karama:
    - until: {phase: revival, faction: atreides}
    - atreides revive: {forces: 3}
    - tleilaxu special-karama: {stop: atreides}
      refused: [tleilaxu.special-karama, karama.special]
  not before the declaration:
    - tleilaxu bid: 1
    - until: {phase: revival, faction: atreides}
    - tleilaxu special-karama: {stop: atreides}
      refused: tleilaxu.special-karama
  not against a third faction:
    - tleilaxu bid: 1
    - until: {phase: revival, faction: atreides}
    - atreides revive: {forces: 3}
    - tleilaxu special-karama: {stop: emperor}
      refused: tleilaxu.special-karama
  not against their own revival:
    - tleilaxu bid: 1
    - until: {phase: revival, faction: tleilaxu}
    - tleilaxu revive: {forces: 3}
    - tleilaxu special-karama: {stop: tleilaxu}
      refused: tleilaxu.special-karama
  not against a shipment:
    - tleilaxu bid: 1
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: arrakeen}
    - tleilaxu special-karama: {stop: atreides}
      refused: tleilaxu.special-karama
  not twice:
    - tleilaxu bid: 1
    - atreides pass
    - emperor pass
    - harkonnen pass
    - until: {phase: bidding, faction: tleilaxu}
    - tleilaxu bid: 1
    - until: {phase: revival, faction: atreides}
    - atreides revive: {forces: 3}
    - tleilaxu special-karama: {stop: atreides}
    - until: {phase: revival, faction: emperor}
    - emperor revive: {forces: 1}
    - tleilaxu special-karama: {stop: emperor}
      refused: karama.special
    - expect: {tleilaxu: {hand: [karama]}, emperor: {tanks: 2}}
