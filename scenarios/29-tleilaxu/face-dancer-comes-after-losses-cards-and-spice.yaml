title: The winner's losses, cards and spice are settled before a Face Dancer is revealed, and stay so
cites:
  - face-dancers.win-stands
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, tleilaxu: 14}
  deal:
    hands: {emperor: [snooper], atreides: [crysknife]}
    face-dancers: [thufir-hawat, burseg, caid]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar, defense: snooper}
  - atreides plan: {leader: thufir-hawat, dial: 3, spice: 3, weapon: crysknife}
branches:
  the weapon is kept:
    - until: {prompt: face-dance}
    - expect:
        atreides: {spice: 9, tanks: 3, board.arrakeen.atreides: 7, dead-leaders: []}  # 10 - 3 + 2 for the Bashar
    - tleilaxu face-dance: {forces: 1}
    - atreides discard: [crysknife]
      refused: [face-dancers.win-stands, battle.winner-cards]
    - expect:
        atreides: {spice: 9, tanks: 3, hand: [crysknife], battle.winner: atreides}
        emperor: {tanks: 2, hand: [], dead-leaders: [bashar]}
  the weapon is discarded:
    - atreides discard: [crysknife]
    - tleilaxu face-dance: {forces: 1}
    - expect:
        atreides: {hand: [], dead-leaders: [thufir-hawat]}
