title: Under the ruling added-with-choam Kull Wahad answers only a Karama that is waiting, and bars no special power of a later turn
cites:
  - choam.worthless.kull-wahad: choam-richese p7
start:
  game: advanced
  factions: {choam: 8, atreides: 11, harkonnen: 14}
  rulings: {kull-wahad-availability: added-with-choam}
  deal:
    hands: {choam: [kull-wahad], atreides: [shield], harkonnen: [karama, lasgun]}
steps:
  - until: {phase: shipment, faction: choam}
branches:
  no karama is being played:
    - choam kull-wahad:
      refused: choam.worthless.kull-wahad
  a karama that has been played:
    - harkonnen karama: {ship: harkonnen}
    - choam ship: {forces: 1, to: sietch-tabr}
    - choam kull-wahad:
      refused: choam.worthless.kull-wahad
  the harkonnen take their cards once choam lets it by:
    - until: {turn: 2, phase: bidding}
    - harkonnen special-karama: {take: 1, from: choam}
    - harkonnen return-cards: [lasgun]
    - expect:
        harkonnen: {hand: [kull-wahad]}
        choam: {hand: [lasgun]}
  a bar from the end of one phase does not reach the next:
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen karama: {ship: harkonnen}
    - choam kull-wahad
    - harkonnen done
    - until: {turn: 2, phase: bidding}
    - harkonnen special-karama: {take: 1, from: atreides}
    - expect:
        harkonnen: {hand: [lasgun, shield]}
