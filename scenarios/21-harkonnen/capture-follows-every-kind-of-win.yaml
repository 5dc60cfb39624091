title: The Harkonnen capture a leader after every kind of win
cites:
  - harkonnen.capture: rulebook p17
start:
  game: advanced
  factions: {harkonnen: 8, guild: 11}
  deal:
    hands: {harkonnen: [cheap-hero, crysknife], guild: [chaumas]}
    traitors: {harkonnen: [staban-tuek]}
    blind: [soo-soo-sook]
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 4, to: tueks-sietch}
  - until: battle
  - harkonnen fight: {in: tueks-sietch, against: guild}
branches:
  by traitor:
    - harkonnen plan: {leader: umman-kudu}
    - guild plan: {leader: staban-tuek}
    - harkonnen call-traitor
    - harkonnen capture
    - harkonnen captive: keep
    - expect:
        harkonnen: {captives: [soo-soo-sook]}
        guild: {leaders: [esmar-tuek, master-bewt, guild-rep], dead-leaders: [staban-tuek]}
  by a tie:
    - harkonnen plan: {leader: piter-de-vries}
    - guild plan: {leader: esmar-tuek}
    - harkonnen capture
    - harkonnen captive: keep
    - expect:
        harkonnen: {captives: [soo-soo-sook]}
  with a Cheap Hero:
    - harkonnen plan: {leader: cheap-hero, dial: 1.5}
    - guild plan: {leader: guild-rep}
    - harkonnen capture
    - harkonnen captive: keep
    - expect:
        harkonnen: {captives: [soo-soo-sook]}
  with their own leader killed:
    - harkonnen plan: {leader: feyd-rautha, dial: 1.5}
    - guild plan: {leader: guild-rep, weapon: chaumas}
    - harkonnen capture
    - harkonnen captive: keep
    - expect:
        harkonnen: {captives: [soo-soo-sook], dead-leaders: [feyd-rautha]}
  with the other leader killed:
    - harkonnen plan: {leader: umman-kudu, weapon: crysknife}
    - guild plan: {leader: staban-tuek}
    - harkonnen capture
    - harkonnen captive: keep
    - expect:
        harkonnen: {captives: [soo-soo-sook]}
  with no force left there:
    - harkonnen plan: {leader: feyd-rautha, dial: 2}
    - guild plan: {leader: guild-rep}
    - harkonnen capture
    - harkonnen captive: keep
    - expect:
        harkonnen: {board.tueks-sietch.harkonnen: 0, captives: [soo-soo-sook]}
