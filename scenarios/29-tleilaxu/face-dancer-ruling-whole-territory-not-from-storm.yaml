title: Under that ruling the winner goes home from the whole territory, and no Tleilaxu force comes out of the storm
cites:
  - face-dancers.forces-go-home
  - face-dancers.replace
from: ../openings/storm-divides-a-winner-and-covers-the-tleilaxu.yaml
rulings: {face-dancers-and-storm: whole-territory-not-from-storm}
branches:
  all five go home:
    - tleilaxu face-dance: {forces: 6, to: pasty-mesa@8}
      refused: face-dancers.replace
    - tleilaxu face-dance: {forces: 5, to: pasty-mesa@8}
    - expect:
        atreides: {reserves: 13, board: {pasty-mesa.atreides: 0, pasty-mesa@8.tleilaxu: 5}}
  not out of the storm:
    - tleilaxu face-dance: {from: {false-wall-east@6: 2}, to: pasty-mesa@8}
      refused: face-dancers.replace
