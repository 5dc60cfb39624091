title: The Kwisatz Haderach dies by the Atreides' own Lasgun too, but only if that battle explodes
cites:
  - atreides.kwisatz-haderach.death: rulebook p17
from: ../openings/kwisatz-haderach-is-active.yaml
deal:
  hands: {atreides: [lasgun], harkonnen: [shield, kulon]}
  traitors: {atreides: [feyd-rautha]}
steps:
  - atreides ship: {forces: 2, to: pasty-mesa@5}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: pasty-mesa@5}
  - until: {phase: shipment, faction: guild}
  - guild move: {forces: 1, from: tueks-sietch, to: pasty-mesa@5}
branches:
  their own Lasgun:
    - until: battle
    - atreides fight: {in: pasty-mesa, against: harkonnen}
    - atreides plan: {leader: duncan-idaho, weapon: lasgun, kwisatz-haderach: true}
    - harkonnen plan: {leader: umman-kudu, defense: shield}
    - expect:
        atreides: {kwisatz-haderach: dead}
  a traitor prevents the explosion:
    - until: battle
    - atreides fight: {in: pasty-mesa, against: harkonnen}
    - atreides plan: {leader: duncan-idaho, weapon: lasgun, kwisatz-haderach: true}
    - harkonnen plan: {leader: feyd-rautha, defense: shield}
    - atreides call-traitor
    - expect:
        atreides: {battle.winner: atreides, kwisatz-haderach: active}
  played there in an earlier battle:
    - until: battle
    - atreides fight: {in: pasty-mesa, against: guild}
    - atreides plan: {leader: thufir-hawat, kwisatz-haderach: true}
    - guild plan: {leader: guild-rep}
    - atreides fight: {in: pasty-mesa, against: harkonnen}
    - atreides plan: {leader: duncan-idaho, weapon: lasgun}
    - harkonnen plan: {leader: umman-kudu, defense: shield}
    - expect:
        atreides: {board.pasty-mesa.atreides: 0, kwisatz-haderach: active}
  a defeat:
    - until: battle
    - atreides fight: {in: pasty-mesa, against: guild}
    - atreides plan: {leader: dr-wellington-yueh, kwisatz-haderach: true}
    - guild plan: {leader: staban-tuek}
    - expect:
        atreides: {battle.winner: guild, kwisatz-haderach: active}
