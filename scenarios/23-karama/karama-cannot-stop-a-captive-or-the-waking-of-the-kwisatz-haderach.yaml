title: A cancel aimed at the use of a captive, or at the Kwisatz Haderach becoming available, is refused under the immunity
cites:
  - karama.immune.advantages: faq-2020 p7
start:
  game: advanced
  factions: {atreides: 8, harkonnen: 11, guild: 14}
  deal:
    hands: {guild: [karama]}
    blind: [duncan-idaho]
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 7, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: dr-wellington-yueh}
  - harkonnen plan: {leader: feyd-rautha}
branches:
  the Kwisatz Haderach wakes:
    - guild karama: {cancel: kwisatz-haderach}
      refused: karama.immune.advantages
  a captive leads:
    - harkonnen capture
    - harkonnen captive: keep
    - until: {turn: 2, phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: tueks-sietch}
    - until: {phase: battle, faction: harkonnen}
    - harkonnen fight: {in: tueks-sietch, against: guild}
    - harkonnen plan: {leader: duncan-idaho}
    - guild karama: {cancel: capture}
      refused: karama.immune.advantages
    - guild plan: {leader: staban-tuek}
    - guild karama: {cancel: capture}
      refused: karama.immune.advantages
  a captive is executed:
    - harkonnen capture
    - harkonnen captive: kill
    - guild karama: {cancel: capture}
      refused: karama.immune.advantages
