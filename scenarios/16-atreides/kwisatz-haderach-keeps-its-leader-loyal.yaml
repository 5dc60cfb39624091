title: No traitor is called on a leader whom the Kwisatz Haderach accompanies
cites:
  - atreides.kwisatz-haderach.loyalty: rulebook p17
from: ../openings/kwisatz-haderach-is-active.yaml
deal:
  traitors: {guild: [thufir-hawat]}
steps:
  - atreides ship: {forces: 2, to: tueks-sietch}  # Atreides 12 - 2 = 10 spice, Guild 6 + 2 = 8
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: tueks-sietch, against: guild}
  - guild plan: {leader: guild-rep}
branches:
  accompanied:
    - atreides plan: {leader: thufir-hawat, kwisatz-haderach: true}
    - guild call-traitor:
      refused: atreides.kwisatz-haderach.loyalty
    - expect:
        public: {battle: {winner: atreides, traitors: []}}
  alone:
    - atreides plan: {leader: thufir-hawat}
    - guild call-traitor
    - expect:
        public: {battle.winner: guild}
