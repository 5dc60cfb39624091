title: One faction's special Karama leaves that of its ally, or of a rival, unspent
cites:
  - karama.special: rulebook p14
from: ../openings/four-factions-meet-in-a-nexus-advanced.yaml
deal:
  hands: {harkonnen: [karama], guild: [karama], emperor: [baliset]}
  blind: [baliset]
branches:
  allies:
    - harkonnen ally: guild
    - guild ally: harkonnen
    - until: {prompt: bid}
    - harkonnen special-karama: {take: 1, from: emperor}
    - harkonnen return-cards: [baliset]
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 2, to: sietch-tabr}
    - guild special-karama: {stop: atreides}
    - expect:
        guild: {hand: [], board.sietch-tabr.atreides: 0}
  rivals:
    - until: {prompt: bid}
    - harkonnen special-karama: {take: 1, from: emperor}
    - harkonnen return-cards: [baliset]
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 2, to: sietch-tabr}
    - guild special-karama: {stop: atreides}
    - expect:
        guild: {hand: [], board.sietch-tabr.atreides: 0}
