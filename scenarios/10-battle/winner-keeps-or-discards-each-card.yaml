title: The winner decides for each card that it played whether to keep it
cites:
  - battle.winner-cards: rulebook p11
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, guild: 11, emperor: 14}
  deal:
    hands: {harkonnen: [crysknife, snooper]}
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 4, to: tueks-sietch}  # Harkonnen 10 - 4 = 6 spice, Guild 5 + 4 = 9
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: tueks-sietch, against: guild}
  - harkonnen plan: {leader: feyd-rautha, weapon: crysknife, defense: snooper}
  - guild plan: {leader: guild-rep}
branches:
  keeps both:
    - expect:
        harkonnen: {hand: [crysknife, snooper], discards.size: 0}
  discards the weapon:
    - harkonnen discard: [crysknife]
    - expect:
        harkonnen: {hand: [snooper], discards: {size: 1, treachery: crysknife}}
  discards the defense:
    - harkonnen discard: [snooper]
    - expect:
        harkonnen: {hand: [crysknife], discards: {size: 1, treachery: snooper}}
  discards both:
    - harkonnen discard: [crysknife, snooper]
    - expect:
        harkonnen: {hand: [], discards.size: 2}
