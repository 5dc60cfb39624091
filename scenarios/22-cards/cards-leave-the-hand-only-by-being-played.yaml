title: A played card is discarded, and an unplayed one cannot be thrown away
cites:
  - card.discard-after-use: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, guild: 11}
  deal:
    hands: {harkonnen: [hajr, kulon]}
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen discard: [kulon]
    refused: card.discard-after-use
  - harkonnen ship: {forces: 2, to: tueks-sietch}
  - harkonnen move: {forces: 1, from: carthag, to: arsunt@11}
  - harkonnen hajr
  - expect:
      harkonnen: {hand: [kulon], discards: {treachery: hajr, size: 1}}
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: tueks-sietch, against: guild}
  - harkonnen plan: {leader: feyd-rautha}
  - guild plan: {leader: guild-rep}
  - harkonnen discard: [kulon]
    refused: [card.discard-after-use, battle.winner-cards]
  - expect:
      harkonnen: {hand: [kulon]}
