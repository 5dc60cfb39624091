title: A bystander sees the revealed plans and traitor, and no other secret
cites:
  - secrecy.public-events
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, guild: 11, emperor: 14}
  deal:
    traitors: {harkonnen: [staban-tuek]}
    hands: {harkonnen: [crysknife], guild: [shield]}
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 4, to: tueks-sietch}  # Harkonnen 10 - 4 = 6 spice, Guild 5 + 4 = 9
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: tueks-sietch, against: guild}
  - harkonnen plan: {leader: feyd-rautha, dial: 1, weapon: crysknife}
  - guild plan: {leader: staban-tuek, defense: shield}
  - harkonnen call-traitor
  - expect:
      emperor: {battle: {traitors: [staban-tuek], plans: {harkonnen: {dial: 1, weapon: crysknife}, guild.defense: shield}}, factions.harkonnen: {traitors: hidden, hand: hidden}}
