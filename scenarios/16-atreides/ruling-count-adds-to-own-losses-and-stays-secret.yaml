title: Under count a bystander's losses add to those of the Atreides' own battles, in secret and in time for the next battle
cites:
  - atreides.kwisatz-haderach.activation: rulebook p17
  - atreides.kwisatz-haderach.secret-count
start:
  game: advanced
  factions: {harkonnen: 8, emperor: 11, atreides: 14}
  rulings: {kwisatz-haderach-bystanders: count}
  deal:
    hands: {harkonnen: [lasgun, shield]}
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: arrakeen}
  - harkonnen move: {forces: 2, from: carthag, to: imperial-basin@11}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: imperial-basin@9}
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 7, from: arrakeen, to: imperial-basin@10}
  - until: battle
branches:
  the next battle:
    - harkonnen fight: {in: imperial-basin, against: emperor}
    - harkonnen plan: {leader: umman-kudu, weapon: lasgun, defense: shield}
    - emperor plan: {leader: caid}
    - expect:
        emperor: {factions.atreides: {battle-losses: hidden, kwisatz-haderach: hidden}}
    - harkonnen fight: {in: arrakeen, against: atreides}
    - harkonnen plan: {leader: feyd-rautha}
    - atreides plan: {leader: thufir-hawat, dial: 0.5, kwisatz-haderach: true}
    - expect:
        atreides: {battle.winner: atreides, battle-losses: 8}
  their own explosion counts once:
    - harkonnen fight: {in: imperial-basin, against: atreides}
    - harkonnen plan: {leader: umman-kudu, weapon: lasgun, defense: shield}
    - atreides plan: {leader: duncan-idaho}
    - expect:
        atreides: {battle-losses: 7}
