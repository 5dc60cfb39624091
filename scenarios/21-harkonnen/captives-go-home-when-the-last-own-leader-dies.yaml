title: Captives return the moment the fifth Harkonnen leader dies, and not before
cites:
  - harkonnen.capture.release: rulebook p17
start:
  game: advanced
  factions: {harkonnen: 8, guild: 11, atreides: 14}
  deal:
    hands: {guild: [crysknife], atreides: [chaumas]}
    blind: [lady-jessica]
steps:
  - until: storm
  - harkonnen dial: 17
  - atreides dial: 0  # sector 18, which keeps the storm off Tuek's Sietch whether cards or dials move it
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: tueks-sietch}
  - harkonnen move: {forces: 1, from: carthag, to: imperial-basin@11}
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 1, from: arrakeen, to: imperial-basin@10}
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: imperial-basin, against: atreides}
  - harkonnen plan: {leader: feyd-rautha}
  - atreides plan: {leader: duncan-idaho}
  - harkonnen capture
  - harkonnen captive: keep
  - harkonnen fight: {in: tueks-sietch, against: guild}
  - harkonnen plan: {leader: umman-kudu}
  - guild plan: {leader: staban-tuek, weapon: crysknife}
  - until: {turn: 2, phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: tueks-sietch}
  - harkonnen move: {forces: 1, from: carthag, to: arrakeen}
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: tueks-sietch, against: guild}
  - harkonnen plan: {leader: captain-iakin-nefud}
  - guild plan: {leader: staban-tuek, weapon: crysknife}
  - harkonnen fight: {in: arrakeen, against: atreides}
  - harkonnen plan: {leader: piter-de-vries}
  - atreides plan: {leader: thufir-hawat, weapon: chaumas}
  - until: {turn: 3, phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: tueks-sietch}
  - harkonnen move: {forces: 1, from: carthag, to: arrakeen}
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: tueks-sietch, against: guild}
  - harkonnen plan: {leader: beast-rabban}
  - guild plan: {leader: staban-tuek, weapon: crysknife}
  - expect:
      harkonnen: {leaders: [feyd-rautha], captives: [lady-jessica]}
  - harkonnen fight: {in: arrakeen, against: atreides}
  - harkonnen plan: {leader: feyd-rautha}
  - atreides plan: {leader: thufir-hawat, weapon: chaumas}
  - expect:
      harkonnen: {leaders: [], captives: []}
      atreides: {leaders: [thufir-hawat, lady-jessica, gurney-halleck, duncan-idaho, dr-wellington-yueh]}
