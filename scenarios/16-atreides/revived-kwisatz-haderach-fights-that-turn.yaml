title: A Kwisatz Haderach that dies with a Cheap Hero returns by payment or by Ghola, and adds 2 at once without new losses
cites:
  - atreides.kwisatz-haderach.revival: rulebook p17
  - atreides.kwisatz-haderach.bonus: rulebook p17
  - card.tleilaxu-ghola: revised-2.3 p37
from: ../openings/kwisatz-haderach-is-active.yaml
deal:
  hands: {atreides: [tleilaxu-ghola], harkonnen: [lasgun, shield]}
  treachery: [cheap-hero]
steps:
  - until: {turn: 3, prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 1, from: arrakeen, to: carthag}
  - until: {prompt: fight}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: cheap-hero, kwisatz-haderach: true}
  - harkonnen plan: {leader: feyd-rautha, weapon: lasgun, defense: shield}
  - until: {turn: 4, phase: revival, faction: atreides}
  - expect:
      atreides: {kwisatz-haderach: dead}
branches:
  paid for:
    - atreides revive: {leader: kwisatz-haderach}
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: tueks-sietch}
    - until: {prompt: fight}
    - atreides fight: {in: tueks-sietch, against: guild}
    - atreides plan: {leader: gurney-halleck, kwisatz-haderach: true}
    - guild plan: {leader: staban-tuek, dial: 1}
    - expect:
        public: {battle.winner: atreides}  # 4 + 2 ties with 5 + 1
  by Ghola:
    - atreides tleilaxu-ghola: {leader: kwisatz-haderach}
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: tueks-sietch}
    - until: {prompt: fight}
    - atreides fight: {in: tueks-sietch, against: guild}
    - atreides plan: {leader: gurney-halleck, kwisatz-haderach: true}
    - guild plan: {leader: staban-tuek, dial: 1}
    - expect:
        public: {battle.winner: atreides}  # 4 + 2 ties with 5 + 1
