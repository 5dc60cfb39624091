title: An advantage that was cancelled once can be cancelled again at its next use in the phase
cites:
  - karama.cancel: faq-2020 p7
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11, atreides: 14, guild: 17}
  deal:
    hands: {emperor: [karama], atreides: [karama]}
branches:
  the Guild's fare:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: sietch-tabr}
    - emperor karama: {cancel: shipment-payment}
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 3, to: carthag}
    - atreides karama: {cancel: shipment-payment}
    - expect:
        guild: {spice: 5}
        harkonnen: {spice: 7}
  the Harkonnen's free card:
    - until: {phase: bidding, faction: emperor}
    - emperor pass
    - harkonnen bid: 1
    - atreides pass
    - guild pass
    - emperor pass
    - emperor karama: {cancel: bonus-card}
    - harkonnen bid: 1
    - atreides pass
    - guild pass
    - emperor pass
    - atreides karama: {cancel: bonus-card}
    - expect:
        harkonnen: {hand-size: 4}  # 2 at the start and 2 bought
