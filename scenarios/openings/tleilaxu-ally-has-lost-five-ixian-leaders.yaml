title: The Ixians, allied to the Tleilaxu, come to the Revival of turn 4 with five dead leaders, four Cyborgs and a Suboid
notes: In Advanced the first worm comes on turn 1 and is ignored, so either game has a Nexus on turn 2 and another on turn 3.
cites:
  - battle.killed-leaders
start:
  game: [basic, advanced]
  factions: {tleilaxu: 8, ixians: 11, atreides: 14, harkonnen: 17}
  deal:
    hands: {ixians: [kulon], atreides: [crysknife], harkonnen: [chaumas]}
    spice: [broken-land, shai-hulud, red-chasm, shai-hulud, old-gap, south-mesa, shai-hulud]
steps:
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: {elite: 2}, to: arrakeen}  # 10 - 2 = 8 spice
  - ixians move: {forces: {elite: 1}, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: ixians}
  - ixians fight: {in: arrakeen, against: atreides}
  - ixians plan: {leader: ctair-pilru}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - ixians fight: {in: carthag, against: harkonnen}
  - ixians plan: {leader: tessia-vernius}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: {turn: 2, prompt: nexus}
  - tleilaxu ally: ixians
  - ixians ally: tleilaxu
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: {elite: 2}, to: arrakeen}  # 8 - 2 = 6 spice
  - ixians move: {forces: {elite: 1}, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: ixians}
  - ixians fight: {in: arrakeen, against: atreides}
  - ixians plan: {leader: dominic-vernius}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - ixians fight: {in: carthag, against: harkonnen}
  - ixians plan: {leader: kailea-vernius}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: {turn: 3, prompt: nexus}
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: 1, to: arrakeen}  # 6 - 1 = 5 spice
  - until: {phase: battle, faction: ixians}
  - ixians fight: {in: arrakeen, against: atreides}
  - ixians plan: {leader: cammar-pilru}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - until: {turn: 4, phase: revival, faction: ixians}
  - expect:
      ixians: {spice: 5, tanks: {regular: 1, elite: 4}, leaders: [], ally: tleilaxu}
      tleilaxu: {spice: 5}
