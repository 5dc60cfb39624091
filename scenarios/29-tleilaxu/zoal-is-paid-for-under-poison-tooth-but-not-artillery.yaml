title: Poison Tooth brings the winner the opposing leader's strength twice over, and Artillery Strike brings nothing for Zoal
cites:
  - tleilaxu.zoal.bounty
start:
  game: [basic, advanced]
  factions: {tleilaxu: 8, harkonnen: 11, emperor: 14}
  deal:
    hands: {harkonnen: [poison-tooth, artillery-strike]}
steps:
  - until: {phase: shipment, faction: tleilaxu}
  - tleilaxu ship: {forces: 1, to: carthag}
  - until: {phase: battle, faction: tleilaxu}
  - tleilaxu fight: {in: carthag, against: harkonnen}
  - tleilaxu plan: {leader: zoal}
branches:
  poison tooth:
    - harkonnen plan: {leader: beast-rabban, dial: 1, weapon: poison-tooth}
    - harkonnen poison-tooth
    - expect:
        harkonnen: {spice: 18, factions.tleilaxu.dead-leaders: [zoal]}
  artillery strike:
    - harkonnen plan: {leader: beast-rabban, dial: 1, weapon: artillery-strike}
    - expect:
        harkonnen: {spice: 10, battle.winner: harkonnen, factions.tleilaxu.dead-leaders: [zoal]}
