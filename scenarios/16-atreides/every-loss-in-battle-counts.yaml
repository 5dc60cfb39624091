title: Every way of losing forces in a battle counts toward the Kwisatz Haderach
cites:
  - atreides.kwisatz-haderach.activation: rulebook p17
start:
  game: advanced
  factions: {atreides: 8, harkonnen: 11}
  deal:
    hands: {atreides: [shield], harkonnen: [lasgun, kulon]}
    traitors: {atreides: [feyd-rautha], harkonnen: [duncan-idaho]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 8, from: arrakeen, to: carthag}
  - until: battle
  - atreides fight: {in: carthag, against: harkonnen}
branches:
  betrayed:
    - atreides plan: {leader: duncan-idaho, dial: 1}
    - harkonnen plan: {leader: umman-kudu}
    - harkonnen call-traitor
    - expect:
        atreides: {tanks: 8, battle-losses: 8, kwisatz-haderach: active}
  both betrayed:
    - atreides plan: {leader: duncan-idaho}
    - harkonnen plan: {leader: feyd-rautha}
    - atreides call-traitor
    - harkonnen call-traitor
    - expect:
        atreides: {tanks: 8, battle-losses: 8, kwisatz-haderach: active}
  explosion:
    - atreides plan: {leader: thufir-hawat, defense: shield}
    - harkonnen plan: {leader: umman-kudu, weapon: lasgun}
    - expect:
        atreides: {tanks: 8, battle-losses: 8, kwisatz-haderach: active}
  a win counts tokens, not the dial:
    - atreides plan: {leader: thufir-hawat, dial: 3.5}
    - harkonnen plan: {leader: umman-kudu}
    - expect:
        atreides: {battle.winner: atreides, battle-losses: 7, kwisatz-haderach: active}
  a win with spice:
    - atreides plan: {leader: thufir-hawat, dial: 4, spice: 4}
    - harkonnen plan: {leader: umman-kudu}
    - expect:
        atreides: {battle.winner: atreides, battle-losses: 4, kwisatz-haderach: inactive}
  a win by traitor loses none:
    - atreides plan: {leader: thufir-hawat, dial: 4}
    - harkonnen plan: {leader: feyd-rautha}
    - atreides call-traitor
    - expect:
        atreides: {battle.winner: atreides, battle-losses: 0, kwisatz-haderach: inactive}
  a dead leader is no force:
    - atreides plan: {leader: thufir-hawat, dial: 3}
    - harkonnen plan: {leader: umman-kudu, weapon: lasgun}
    - expect:
        atreides: {battle.winner: atreides, battle-losses: 6, kwisatz-haderach: inactive}
