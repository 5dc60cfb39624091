title: A Guild that goes out of order is paid as usual, and may stop a shipment while it waits
cites:
  - guild.any-order: rulebook p19
  - guild.shipment-payments: rulebook p19
  - guild.special-karama: rulebook p14
start:
  game: advanced
  factions: {guild: 8, emperor: 11, atreides: 14}
  deal:
    hands: {guild: [karama], atreides: [karama]}
steps:
  - until: {phase: shipment, faction: guild}
  - guild wait
  - emperor ship: {forces: 6, to: habbanya-sietch}
  - expect:
      guild: {spice: 11}
  - emperor done
  - atreides karama: {ship: atreides}  # so this fare would be the bank's
  - atreides ship: {forces: 2, to: carthag}
  - guild special-karama: {stop: atreides}
  - atreides done
  - guild ship: {forces: 11, to: polar-sink}
  - expect:
      guild: {spice: 0, board.carthag.atreides: 0}
