title: Each of two Karamas in one hand does one thing, and only one is spent at a time
cites:
  - karama.one-purpose: rulebook p14
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, atreides: 11, guild: 14}
  deal:
    hands: {harkonnen: [karama, karama]}
    treachery: [lasgun]
branches:
  two cancels in a phase:
    - until: shipment
    - harkonnen karama: {cancel: see-spice-card}
    - expect:
        harkonnen: {hand: [karama], discards.size: 1}
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 2, to: sietch-tabr}
    - harkonnen karama: {cancel: shipment-payment}
    - expect:
        harkonnen: {hand: [], discards.size: 2}
        atreides: {next-spice: hidden}
        guild: {spice: 5}
  a cancel buys nothing:
    - until: bidding
    - harkonnen karama: {cancel: see-auction-card}
    - harkonnen pass
    - atreides bid: 1
    - guild pass
    - harkonnen pass
    - expect:
        atreides: {hand-size: 2}
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 4, to: habbanya-sietch}
    - expect:
        harkonnen: {spice: 6, hand: [karama]}
  a shipment and a cancel:
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen karama: {ship: harkonnen}
    - harkonnen ship: {forces: 4, to: habbanya-sietch}
    - expect:
        harkonnen: {hand: [karama], spice: 8}
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 2, to: sietch-tabr}
    - harkonnen karama: {cancel: shipment-payment}
    - expect:
        harkonnen: {hand: []}
        guild: {spice: 5}
