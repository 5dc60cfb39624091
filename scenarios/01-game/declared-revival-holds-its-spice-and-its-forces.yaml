title: While CHOAM's revival waits, it can neither spend the price nor take the same forces out by Ghola
cites:
  - game.declared-action
from: ../openings/choam-has-six-forces-in-the-tanks.yaml
deal:
  hands: {choam: [tleilaxu-ghola]}
steps:
  - choam revive: {forces: 4}
  - until: {prompt: cancel-choam-revival}
branches:
  the price:
    - choam bribe: {to: emperor, spice: 5}
      refused: game.declared-action
    - choam bribe: {to: emperor, spice: 4}
    - choam done
    - expect:
        choam: {spice: 0, tanks: 2}
  the forces:
    - choam tleilaxu-ghola: {forces: 3}
      refused: game.declared-action
    - choam tleilaxu-ghola: {forces: 2}
    - choam done
    - expect:
        choam: {spice: 4, tanks: 0}
