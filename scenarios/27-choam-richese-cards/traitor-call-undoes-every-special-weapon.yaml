title: A side that calls a traitor loses no leader to Stone Burner or Artillery Strike, whoever played it, and is paid for the traitor
cites:
  - stone-burner.traitor-first
  - battle.traitor.no-losses: rulebook p11
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, richese: 14}
  deal:
    hands: {emperor: [artillery-strike]}
    traitors: {emperor: [duncan-idaho], atreides: [caid]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: stone-burner, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}  # 7 spice left
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
branches:
  stone-burner, called by its player:
    - emperor plan: {leader: bashar, weapon: stone-burner}
    - atreides plan: {leader: duncan-idaho}
    - emperor stone-burner: kill
    - emperor call-traitor
    - until: {prompt: phase-start}
    - expect:
        emperor: {battle.winner: emperor, dead-leaders: [], spice: 9, hand: [artillery-strike, stone-burner]}
  artillery-strike, called by its player:
    - emperor plan: {leader: bashar, weapon: artillery-strike}
    - atreides plan: {leader: duncan-idaho}
    - emperor call-traitor
    - until: {prompt: phase-start}
    - expect:
        emperor: {battle.winner: emperor, dead-leaders: [], spice: 9, hand: [artillery-strike, stone-burner]}
  stone-burner, called by the other side:
    - emperor plan: {leader: caid, weapon: stone-burner}
    - atreides plan: {leader: thufir-hawat}
    - emperor stone-burner: kill
    - atreides call-traitor
    - until: {prompt: phase-start}
    - expect:
        atreides: {battle.winner: atreides, dead-leaders: [], spice: 13}
  artillery-strike, called by the other side:
    - emperor plan: {leader: caid, weapon: artillery-strike}
    - atreides plan: {leader: thufir-hawat}
    - atreides call-traitor
    - until: {prompt: phase-start}
    - expect:
        atreides: {battle.winner: atreides, dead-leaders: [], spice: 13}
