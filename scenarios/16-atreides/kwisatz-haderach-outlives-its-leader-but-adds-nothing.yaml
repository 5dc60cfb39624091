title: When its leader is killed the Kwisatz Haderach adds nothing, survives and earns no spice
cites:
  - atreides.kwisatz-haderach.bonus: rulebook p17
  - atreides.kwisatz-haderach.death: rulebook p17
from: ../openings/kwisatz-haderach-is-active.yaml
deal:
  hands: {guild: [lasgun]}
steps:
  - atreides ship: {forces: 2, to: tueks-sietch}  # Atreides 12 - 2 = 10 spice, Guild 6 + 2 = 8
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: tueks-sietch, against: guild}
  - atreides plan: {leader: thufir-hawat, kwisatz-haderach: true}
  - guild plan: {leader: guild-rep, weapon: lasgun}  # 1 against 0
  - expect:
      atreides: {battle.winner: guild, dead-leaders: [thufir-hawat], kwisatz-haderach: active}
      guild: {spice: 13}  # 8 + 5
