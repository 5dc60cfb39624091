title: With the ruling count, Atreides forces that an explosion kills in the battle of two others count toward the Kwisatz Haderach
cites:
  - atreides.kwisatz-haderach.activation: rulebook p17
  - card.lasgun.explosion-territory: rulebook p22
start:
  game: advanced
  factions: {harkonnen: 8, emperor: 11, atreides: 14}
  rulings: {kwisatz-haderach-bystanders: count}
  deal:
    hands: {harkonnen: [lasgun, shield]}
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen move: {forces: 2, from: carthag, to: imperial-basin@11}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: imperial-basin@9}
  - until: {phase: shipment, faction: atreides}
branches:
  six forces:
    - atreides move: {forces: 6, from: arrakeen, to: imperial-basin@10}
    - until: {phase: battle, faction: harkonnen}
    - harkonnen fight: {in: imperial-basin, against: emperor}
    - harkonnen plan: {leader: umman-kudu, weapon: lasgun, defense: shield}
    - emperor plan: {leader: caid}
    - expect:
        atreides: {tanks: 6, battle-losses: 6, kwisatz-haderach: inactive}
  eight forces:
    - atreides move: {forces: 8, from: arrakeen, to: imperial-basin@10}
    - until: {phase: battle, faction: harkonnen}
    - harkonnen fight: {in: imperial-basin, against: emperor}
    - harkonnen plan: {leader: umman-kudu, weapon: lasgun, defense: shield}
    - emperor plan: {leader: caid}
    - expect:
        atreides: {tanks: 8, battle-losses: 8, kwisatz-haderach: active}
