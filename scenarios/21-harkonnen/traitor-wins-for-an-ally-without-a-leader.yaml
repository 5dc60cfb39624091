title: The Harkonnen call a traitor for an ally that can field no leader
cites:
  - harkonnen.ally.traitor: rulebook p17
notes: Four of the Emperor's leaders die, and the fifth then fights in another territory.
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, harkonnen: 14}
  deal:
    hands: {emperor: [baliset], atreides: [crysknife], harkonnen: [chaumas]}
    traitors: {harkonnen: [lady-jessica]}
    # A Nexus on turns 2 and 3 of either game.
    spice: [broken-land, shai-hulud, hagga-basin, shai-hulud, red-chasm, south-mesa, shai-hulud]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - emperor move: {forces: 1, from: arrakeen, to: carthag}
  - until: {prompt: fight}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: hasimir-fenring}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: captain-aramsham}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: {turn: 2, prompt: nexus}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - emperor move: {forces: 1, from: arrakeen, to: carthag}
  - until: {prompt: fight}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: burseg}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: caid}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: {turn: 3, prompt: nexus}
  - emperor ally: harkonnen
  - harkonnen ally: emperor
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: arrakeen}
  - emperor move: {forces: 1, from: arrakeen, to: imperial-basin@10}
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 1, from: arrakeen, to: imperial-basin@10}
  - until: {prompt: fight}
  - emperor fight: {in: imperial-basin, against: atreides}
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: thufir-hawat}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {dial: 1}
  - atreides plan: {leader: lady-jessica}
  - harkonnen call-traitor
  - expect:
      public: {battle.winner: emperor, board.arrakeen: {emperor: 2, atreides: 0}}
      emperor: {spice: 8}  # 10 - 2 - 2 - 3, and 5 for Lady Jessica
