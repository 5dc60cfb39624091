title: The Kwisatz Haderach is tied to a territory by being played there, win or lose
cites:
  - atreides.kwisatz-haderach.one-territory: rulebook p17
from: ../openings/kwisatz-haderach-is-active.yaml
deal:
  hands: {atreides: [cheap-hero], guild: [crysknife]}
steps:
  - atreides ship: {forces: 2, to: tueks-sietch}
  - atreides move: {forces: 1, from: arrakeen, to: carthag}
  - until: battle
  - atreides fight: {in: tueks-sietch, against: guild}
branches:
  after a defeat:
    - atreides plan: {leader: dr-wellington-yueh, kwisatz-haderach: true}
    - guild plan: {leader: staban-tuek}
    - atreides fight: {in: carthag, against: harkonnen}
    - atreides plan: {leader: lady-jessica, kwisatz-haderach: true}
      refused: atreides.kwisatz-haderach.one-territory
  after its leader was killed:
    - atreides plan: {leader: dr-wellington-yueh, kwisatz-haderach: true}
    - guild plan: {leader: staban-tuek, weapon: crysknife}
    - atreides fight: {in: carthag, against: harkonnen}
    - atreides plan: {leader: lady-jessica, kwisatz-haderach: true}
      refused: atreides.kwisatz-haderach.one-territory
  after a Cheap Hero:
    - atreides plan: {leader: cheap-hero, kwisatz-haderach: true}
    - guild plan: {leader: guild-rep}
    - atreides fight: {in: carthag, against: harkonnen}
    - atreides plan: {leader: lady-jessica, kwisatz-haderach: true}
      refused: atreides.kwisatz-haderach.one-territory
  held back from the first battle:
    - atreides plan: {leader: thufir-hawat}
    - guild plan: {leader: guild-rep}
    - atreides fight: {in: carthag, against: harkonnen}
    - atreides plan: {leader: lady-jessica, kwisatz-haderach: true}
    - harkonnen plan: {leader: feyd-rautha}
    - expect:
        public: {battle.winner: atreides}
