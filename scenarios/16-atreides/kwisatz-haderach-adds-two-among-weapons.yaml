title: The Kwisatz Haderach adds two while its leader or Cheap Hero lives, whatever weapons are played
cites:
  - atreides.kwisatz-haderach.bonus: rulebook p17
from: ../openings/kwisatz-haderach-is-active.yaml
deal:
  hands: {atreides: [cheap-hero], guild: [crysknife]}
  treachery: [shield, chaumas]
steps:
  - until: {turn: 3, phase: bidding, faction: atreides}
  - atreides bid: 1
  - until: {phase: bidding, faction: atreides}
  - atreides bid: 1
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 4, to: tueks-sietch}
  - until: battle
  - atreides fight: {in: tueks-sietch, against: guild}
branches:
  a shielded leader:
    - atreides plan: {leader: dr-wellington-yueh, defense: shield, kwisatz-haderach: true}
    - guild plan: {leader: esmar-tuek, weapon: crysknife}
    - expect:
        public: {battle.winner: atreides}
  a killed Cheap Hero:
    - atreides plan: {leader: cheap-hero, kwisatz-haderach: true}
    - guild plan: {leader: guild-rep, weapon: crysknife}
    - expect:
        atreides: {battle.winner: guild, kwisatz-haderach: active}
  the other leader is killed:
    - atreides plan: {leader: dr-wellington-yueh, weapon: chaumas, kwisatz-haderach: true}
    - guild plan: {leader: esmar-tuek, dial: 3, spice: 3}
    - expect:
        public: {battle.winner: atreides}
  both leaders are killed:
    - atreides plan: {leader: dr-wellington-yueh, dial: 1, weapon: chaumas, kwisatz-haderach: true}
    - guild plan: {leader: esmar-tuek, dial: 1.5, weapon: crysknife}
    - expect:
        atreides: {battle.winner: guild, kwisatz-haderach: active}
  it costs no forces:
    - atreides plan: {leader: duncan-idaho, dial: 0.5, kwisatz-haderach: true}
    - guild plan: {leader: esmar-tuek, dial: 1.5}
    - expect:
        public: {battle.winner: atreides, board.tueks-sietch.atreides: 3}
