title: When the last Harkonnen leader dies as a Face Dancer, the captive just taken goes back to its owner
cites:
  - face-dancers.leader-dies
  - harkonnen.capture.release: rulebook p17
start:
  game: advanced
  factions: {harkonnen: 8, atreides: 11, emperor: 14, tleilaxu: 17}
  deal:
    hands: {atreides: [crysknife], emperor: [chaumas]}
    face-dancers: [feyd-rautha, wykk, blin]
    blind: [thufir-hawat]
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: arrakeen}
  - harkonnen move: {forces: 1, from: carthag, to: imperial-basin@11}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: imperial-basin@11}
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: arrakeen, against: atreides}
  - harkonnen plan: {leader: beast-rabban}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - harkonnen fight: {in: imperial-basin, against: emperor}
  - harkonnen plan: {leader: piter-de-vries}
  - emperor plan: {leader: bashar, weapon: chaumas}
  - until: {turn: 2, phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: arrakeen}
  - harkonnen move: {forces: 1, from: carthag, to: imperial-basin@11}
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: arrakeen, against: atreides}
  - harkonnen plan: {leader: captain-iakin-nefud}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - harkonnen fight: {in: imperial-basin, against: emperor}
  - harkonnen plan: {leader: umman-kudu}
  - emperor plan: {leader: bashar, weapon: chaumas}
  - until: {turn: 3, phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: arrakeen, against: atreides}
  - harkonnen plan: {leader: feyd-rautha}
  - atreides plan: {leader: duncan-idaho}
  - harkonnen capture
  - harkonnen captive: keep
  - expect:
      harkonnen: {leaders: [feyd-rautha], captives: [thufir-hawat]}
  - tleilaxu face-dance
  - expect:
      harkonnen: {leaders: [], captives: []}
      atreides: {leaders: [thufir-hawat, lady-jessica, gurney-halleck, duncan-idaho, dr-wellington-yueh]}
