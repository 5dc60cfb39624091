title: Prescience serves an ally that can field no leader
cites:
  - atreides.ally.prescience: rulebook p17
notes: Four of the Emperor's leaders die, and the fifth then fights in another territory.
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, harkonnen: 14}
  deal:
    hands: {emperor: [baliset], atreides: [crysknife], harkonnen: [chaumas]}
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
  - emperor ally: atreides
  - atreides ally: emperor
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: carthag}
  - emperor move: {forces: 1, from: carthag, to: imperial-basin@10}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen move: {forces: 1, from: carthag, to: imperial-basin@10}
  - until: {prompt: fight}
  - emperor fight: {in: imperial-basin, against: harkonnen}
  - emperor plan: {leader: bashar}
  - harkonnen plan: {leader: feyd-rautha}
  - emperor fight: {in: carthag, against: harkonnen}
  - atreides prescience: leader
  - harkonnen disclose: umman-kudu
  - harkonnen plan: {leader: beast-rabban}
    refused: atreides.prescience
