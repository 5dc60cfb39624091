title: The Kwisatz Haderach adds nothing to Zoal's strength, or to the spice paid for him
cites:
  - tleilaxu.zoal.strength
  - tleilaxu.zoal.bounty
from: ../openings/kwisatz-haderach-is-active-beside-the-tleilaxu.yaml
deal:
  hands: {atreides: [crysknife]}
branches:
  5 and 2 against 5 and a dial of 2:
    - atreides plan: {leader: thufir-hawat, kwisatz-haderach: true}
    - tleilaxu plan: {leader: zoal, dial: 2}
    - expect:
        public: {battle.winner: atreides}
  5 and 2 against 5 and a dial of 2.5:
    - atreides plan: {leader: thufir-hawat, kwisatz-haderach: true}
    - tleilaxu plan: {leader: zoal, dial: 2.5}
    - expect:
        public: {battle.winner: tleilaxu}
  killed:
    - atreides plan: {leader: thufir-hawat, kwisatz-haderach: true, weapon: crysknife}
    - tleilaxu plan: {leader: zoal}
    - expect:
        atreides: {spice: 11}  # 6 + 5
