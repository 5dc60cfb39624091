title: The Kwisatz Haderach is never captured
cites:
  - harkonnen.capture: rulebook p17
start:
  game: advanced
  factions: {atreides: 8, harkonnen: 11, guild: 14}
  deal:
    hands: {harkonnen: [chaumas, kulon], guild: [crysknife]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: tueks-sietch}
  - atreides move: {forces: 7, from: arrakeen, to: carthag}
  - until: battle
  - atreides fight: {in: tueks-sietch, against: guild}
  - atreides plan: {leader: thufir-hawat}
  - guild plan: {leader: staban-tuek, weapon: crysknife}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: lady-jessica}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: {turn: 2, phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: tueks-sietch}
  - atreides move: {forces: 1, from: arrakeen, to: carthag}
  - until: battle
  - atreides fight: {in: tueks-sietch, against: guild}
  - atreides plan: {leader: gurney-halleck}
  - guild plan: {leader: staban-tuek, weapon: crysknife}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: duncan-idaho}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: {turn: 3, phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: carthag}
  - until: battle
  - atreides fight: {in: carthag, against: harkonnen}
branches:
  no leader is left:
    - atreides plan: {leader: dr-wellington-yueh, kwisatz-haderach: true}
    - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
    - harkonnen capture:
      refused: harkonnen.capture
    - expect:
        atreides: {kwisatz-haderach: active}
  the leader that it accompanies is taken:
    - atreides plan: {leader: dr-wellington-yueh, kwisatz-haderach: true}
    - harkonnen plan: {leader: feyd-rautha}
    - harkonnen capture
    - harkonnen captive: keep
    - expect:
        harkonnen: {captives: [dr-wellington-yueh]}
        atreides: {kwisatz-haderach: active}
