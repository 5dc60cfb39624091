title: A Guild held to storm order keeps its half price and its transport, and cannot try a later gap
cites:
  - karama.cancel.any-order: faq-2020 p7
start:
  game: advanced
  factions: {atreides: 8, emperor: 11, harkonnen: 14, guild: 17}
  deal:
    hands: {atreides: [karama]}
steps:
  - until: shipment
  - atreides done
  - guild take-turn
  - atreides karama: {cancel: any-order}
  - emperor done
  - guild take-turn:
    refused: karama.cancel.any-order
  - harkonnen done
  - guild ship: {forces: 4, from: tueks-sietch, to: habbanya-sietch}
  - guild move: {forces: 1, from: tueks-sietch, to: pasty-mesa@5}
  - expect:
      guild: {spice: 3, board.habbanya-sietch.guild: 4, board.pasty-mesa.guild: 1}
