title: The Kwisatz Haderach adds exactly two to a leader or Cheap Hero, and only when played
cites:
  - atreides.kwisatz-haderach.bonus: rulebook p17
from: ../openings/kwisatz-haderach-is-active.yaml
deal:
  hands: {atreides: [cheap-hero]}
steps:
  - atreides ship: {forces: 2, to: tueks-sietch}  # Atreides 12 - 2 = 10 spice, Guild 6 + 2 = 8
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: tueks-sietch, against: guild}
branches:
  enough for a tie:
    - atreides plan: {leader: dr-wellington-yueh, kwisatz-haderach: true}
    - expect:
        guild: {battle.plans.atreides.kwisatz-haderach: hidden}
    - guild plan: {leader: esmar-tuek}
    - expect:
        public: {battle.winner: atreides, battle.plans.atreides.kwisatz-haderach: true}
  half a point short:
    - atreides plan: {leader: dr-wellington-yueh, kwisatz-haderach: true}
    - guild plan: {leader: esmar-tuek, dial: 0.5}
    - expect:
        atreides: {battle.winner: guild, kwisatz-haderach: active}
  with a Cheap Hero:
    - atreides plan: {leader: cheap-hero, kwisatz-haderach: true}
    - guild plan: {leader: soo-soo-sook}
    - expect:
        public: {battle.winner: atreides}
  left out:
    - atreides plan: {leader: dr-wellington-yueh}
    - guild plan: {leader: soo-soo-sook}
    - expect:
        public: {battle.winner: guild}
