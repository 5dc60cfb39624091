title: A Karama against a fourth force holds the Tleilaxu, and all whose limit they raise, to three for that phase
cites:
  - tleilaxu.karama.limit: ix-tleilaxu p12
from: ../openings/tleilaxu-and-three-rivals-have-dead.yaml
deal:
  hands: {harkonnen: [karama]}
steps:
  - until: {phase: revival, faction: tleilaxu}
  - tleilaxu raise-limit: atreides
branches:
  against the Tleilaxu:
    - tleilaxu revive: {forces: 4}
    - harkonnen karama: {cancel: tleilaxu-limit}
    - expect: {tleilaxu: {spice: 15, tanks: 5}}
    - tleilaxu revive: {forces: 3}
    - expect: {tleilaxu: {spice: 15, tanks: 2}}  # still half price, and 1 for the free revival
  against a raised limit:
    - until: {phase: revival, faction: atreides}
    - atreides revive: {forces: 5}
    - harkonnen karama: {cancel: tleilaxu-limit}
    - expect: {atreides: {spice: 10, tanks: 10}}
    - atreides revive: {forces: 3}
    - expect: {atreides: {spice: 8, tanks: 7}}
  forces already revived stay:
    - tleilaxu revive: {forces: 4}
    - skip: cancel-tleilaxu-limit
    - tleilaxu revive: {forces: 1}
    - harkonnen karama: {cancel: tleilaxu-limit}
    - expect: {tleilaxu: {spice: 14, tanks: 1, reserves: 19}}
  nothing to cancel within three:
    - tleilaxu revive: {forces: 3}
    - harkonnen karama: {cancel: tleilaxu-limit}
      refused: tleilaxu.karama.limit
  no limit on the next turn:
    - tleilaxu revive: {forces: 5}
    - harkonnen karama: {cancel: tleilaxu-limit}
    - until: {turn: 3, phase: revival, faction: tleilaxu}
    - tleilaxu revive: {forces: 5}
    - expect: {tleilaxu: {tanks: 0}}
