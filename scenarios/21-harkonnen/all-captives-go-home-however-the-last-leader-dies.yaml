title: Every captive goes home when the fifth Harkonnen leader dies, however it dies
cites:
  - harkonnen.capture.release: rulebook p17
start:
  game: advanced
  factions: {harkonnen: 8, guild: 11, atreides: 14}
  deal:
    hands: {guild: [crysknife], atreides: [chaumas], harkonnen: [lasgun, shield]}
    traitors: {atreides: [feyd-rautha]}
    blind: [staban-tuek, lady-jessica]
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: tueks-sietch}
  - harkonnen move: {forces: 1, from: carthag, to: imperial-basin@11}
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 1, from: arrakeen, to: imperial-basin@10}
  - until: battle
  - harkonnen fight: {in: tueks-sietch, against: guild}
  - harkonnen plan: {leader: feyd-rautha}
  - guild plan: {leader: guild-rep}
  - harkonnen capture
  - harkonnen captive: keep
  - harkonnen fight: {in: imperial-basin, against: atreides}
  - harkonnen plan: {leader: piter-de-vries}
  - atreides plan: {leader: dr-wellington-yueh}
  - harkonnen capture
  - harkonnen captive: keep
  - until: {turn: 2, phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: arrakeen}
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 1, to: tueks-sietch}
  - until: battle
  - harkonnen fight: {in: tueks-sietch, against: guild}
  - harkonnen plan: {leader: umman-kudu}
  - guild plan: {leader: esmar-tuek, weapon: crysknife}
  - harkonnen fight: {in: arrakeen, against: atreides}
  - harkonnen plan: {leader: captain-iakin-nefud}
  - atreides plan: {leader: thufir-hawat, weapon: chaumas}
  - until: {turn: 3, phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: arrakeen}
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 1, to: imperial-basin@11}
  - until: battle
  - harkonnen fight: {in: imperial-basin, against: guild}
  - harkonnen plan: {leader: piter-de-vries}
  - guild plan: {leader: esmar-tuek, weapon: crysknife}
  - harkonnen fight: {in: arrakeen, against: atreides}
  - harkonnen plan: {leader: beast-rabban}
  - atreides plan: {leader: thufir-hawat, weapon: chaumas}
  - until: {turn: 4, phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 4, to: arrakeen}
  - until: battle
  - harkonnen fight: {in: arrakeen, against: atreides}
  - expect:
      harkonnen: {leaders: [feyd-rautha], captives: [staban-tuek, lady-jessica]}
branches:
  as a traitor:
    - harkonnen plan: {leader: feyd-rautha}
    - atreides plan: {leader: thufir-hawat}
    - atreides call-traitor
    - expect:
        harkonnen: {captives: []}
        guild: {leaders: [staban-tuek, esmar-tuek, master-bewt, soo-soo-sook, guild-rep]}
        atreides: {leaders: [thufir-hawat, lady-jessica, gurney-halleck, duncan-idaho, dr-wellington-yueh]}
  in an explosion:
    - harkonnen plan: {leader: feyd-rautha, weapon: lasgun, defense: shield}
    - atreides plan: {leader: dr-wellington-yueh}
    - expect:
        harkonnen: {captives: []}
        guild: {leaders: [staban-tuek, esmar-tuek, master-bewt, soo-soo-sook, guild-rep]}
        atreides: {leaders: [thufir-hawat, lady-jessica, gurney-halleck, duncan-idaho]}
  in a battle that they win:
    - harkonnen plan: {leader: feyd-rautha, dial: 2}
    - atreides plan: {leader: dr-wellington-yueh, weapon: chaumas}
    - expect:
        harkonnen: {battle.winner: harkonnen, captives: []}
        guild: {leaders: [staban-tuek, esmar-tuek, master-bewt, soo-soo-sook, guild-rep]}
  a dead captive is not a fifth:
    - harkonnen plan: {leader: staban-tuek}
    - atreides plan: {leader: thufir-hawat, weapon: chaumas}
    - expect:
        harkonnen: {leaders: [feyd-rautha], captives: [lady-jessica]}
