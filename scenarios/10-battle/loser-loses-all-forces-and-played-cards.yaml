title: The loser gives up every force in the battle and every card it played, and nothing else
cites:
  - battle.loser-forces: rulebook p11
  - battle.loser-cards: rulebook p11
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, guild: 11, emperor: 14}
  deal:
    hands: {harkonnen: [crysknife, snooper], guild: [shield]}
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 4, to: tueks-sietch}  # Harkonnen 10 - 4 = 6 spice, Guild 5 + 4 = 9
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: tueks-sietch, against: guild}
  - guild plan: {leader: staban-tuek, defense: shield}
branches:
  both cards played:
    - harkonnen plan: {leader: umman-kudu, dial: 1, weapon: crysknife, defense: snooper}
    - expect:
        harkonnen: {hand: [], tanks: 4, reserves: 6, board: {tueks-sietch.harkonnen: 0, carthag.harkonnen: 10}, discards.size: 2}
  one card held back:
    - harkonnen plan: {leader: umman-kudu, defense: snooper}
    - expect:
        harkonnen: {hand: [crysknife], tanks: 4, discards: {size: 1, treachery: snooper}}
        guild: {hand: [shield], tanks: 0}
