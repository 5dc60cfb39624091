title: The Kwisatz Haderach saves no leader from Poison Tooth or Artillery Strike, adds nothing under the latter, and outlives both
cites:
  - poison-tooth.effect
  - artillery-strike.effect
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, richese: 14}
  deal:
    hands: {emperor: [poison-tooth], atreides: [shield]}
    treachery: [artillery-strike]
steps:
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: thufir-hawat, dial: 3.5}  # seven forces lost, three left
  - until: {turn: 2, phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
branches:
  poison tooth:
    - emperor plan: {leader: bashar, weapon: poison-tooth, dial: 1}
    - atreides plan: {leader: thufir-hawat, kwisatz-haderach: true}
    - emperor poison-tooth
    - expect:
        atreides: {battle.winner: emperor, kwisatz-haderach: active, dead-leaders: [thufir-hawat]}  # 1 against 0
  artillery strike:
    - emperor plan: {leader: bashar, weapon: artillery-strike, dial: 1}
    - atreides plan: {leader: thufir-hawat, kwisatz-haderach: true}
    - expect:
        atreides: {battle.winner: emperor, kwisatz-haderach: active, dead-leaders: [thufir-hawat]}  # 1 against 0
  artillery strike against a shield:
    - emperor plan: {leader: bashar, weapon: artillery-strike, dial: 1}
    - atreides plan: {leader: thufir-hawat, kwisatz-haderach: true, defense: shield}
    - expect:
        atreides: {battle.winner: emperor, kwisatz-haderach: active, dead-leaders: []}  # 1 against 0
