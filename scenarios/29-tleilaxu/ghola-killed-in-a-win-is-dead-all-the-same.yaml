title: A ghola that is killed in a battle that the Tleilaxu win is no longer theirs, and they are paid for it
cites:
  - tleilaxu.gholas.death
  - tleilaxu.gholas.use
from: ../openings/ghola-of-thufir-hawat-faces-the-harkonnen.yaml
deal:
  hands: {harkonnen: [slip-tip]}
steps:
  - tleilaxu plan: {leader: thufir-hawat, dial: 1, spice: 1}
  - harkonnen plan: {leader: umman-kudu, weapon: slip-tip}
  - expect:
      tleilaxu: {battle.winner: tleilaxu, gholas: [], spice: 14}  # 10 - 1 + 5
      atreides: {dead-leaders: [thufir-hawat], face-down-leaders: [thufir-hawat]}
