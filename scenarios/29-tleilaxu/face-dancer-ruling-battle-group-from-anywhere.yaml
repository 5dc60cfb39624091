title: By default the winner's forces beyond the storm stay, and the Tleilaxu may bring forces out of the storm
cites:
  - face-dancers.forces-go-home
  - face-dancers.replace
from: ../openings/storm-divides-a-winner-and-covers-the-tleilaxu.yaml
rulings: {face-dancers-and-storm: battle-group-from-anywhere}
branches:
  only the three that fought go home:
    - tleilaxu face-dance: {forces: 4, to: pasty-mesa@8}
      refused: face-dancers.replace
    - tleilaxu face-dance: {forces: 3, to: pasty-mesa@8}
    - expect:
        atreides: {reserves: 11, board: {pasty-mesa@5.atreides: 2, pasty-mesa@8: {atreides: 0, tleilaxu: 3}}}
  out of the storm:
    - tleilaxu face-dance: {from: {false-wall-east@6: 2}, to: pasty-mesa@8}
    - expect:
        public: {board: {false-wall-east.tleilaxu: 0, pasty-mesa@8.tleilaxu: 2}}
