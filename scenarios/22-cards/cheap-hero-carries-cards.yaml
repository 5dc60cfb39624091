title: A Cheap Hero carries a weapon, which its winning side keeps
cites:
  - card.cheap-hero: rulebook p10
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, guild: 11, emperor: 14}
  deal:
    hands: {harkonnen: [cheap-hero, crysknife]}
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 4, to: tueks-sietch}  # Harkonnen 10 - 4 = 6 spice, Guild 5 + 4 = 9
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: tueks-sietch, against: guild}
  - harkonnen plan: {leader: cheap-hero, weapon: crysknife}
  - guild plan: {leader: staban-tuek}
  - expect:
      harkonnen: {battle.winner: harkonnen, hand: [crysknife], spice: 11, discards: {treachery: cheap-hero, size: 1}}
