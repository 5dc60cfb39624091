title: Any number of the forces revived may be Cyborgs, and each counts one toward the limit
cites:
  - ixians.revival.no-cyborg-limit: ix-tleilaxu p9
  - ixians.forces.one-token
from: ../openings/ixians-have-eight-forces-in-the-tanks.yaml
branches:
  three at once:
    - ixians revive: {forces: {elite: 3}}
    - expect: {ixians: {spice: 0, tanks: {regular: 3, elite: 2}}}
  one after another:
    - ixians revive: {forces: {elite: 1}}
    - ixians revive: {forces: {elite: 1}}
    - expect: {ixians: {tanks: {regular: 3, elite: 3}}}
  a Suboid counts a whole force toward the limit:
    - ixians revive: {forces: {elite: 1}}
    - ixians revive: {forces: 3}
      refused: revival.force-limit
  five by Tleilaxu Ghola:
    - ixians tleilaxu-ghola: {forces: {elite: 5}}
    - expect: {ixians: {spice: 6, tanks: 3}}
  by Tleilaxu Ghola after an ordinary revival:
    - ixians revive: {forces: {elite: 1}}
    - ixians tleilaxu-ghola: {forces: {regular: 1, elite: 4}}
    - expect: {ixians: {spice: 6, tanks: 2}}
  not six forces by Tleilaxu Ghola:
    - ixians tleilaxu-ghola: {forces: {regular: 3, elite: 3}}
      refused: card.tleilaxu-ghola
