title: No other faction ships advisors
cites:
  - bene-gesserit.advisors.one-kind: revised-2.3 p26
start:
  game: advanced
  factions: {atreides: 8, bene-gesserit: 11, emperor: 14}
steps:
  - until: {phase: shipment, faction: atreides}
branches:
  a move:
    - atreides move: {forces: {advisors: 2}, from: arrakeen, to: old-gap@10}
      refused: bene-gesserit.advisors.one-kind
  a shipment:
    - atreides ship: {forces: {advisors: 2}, to: carthag}
      refused: bene-gesserit.advisors.one-kind
  a revival:
    - atreides move: {forces: 2, from: arrakeen, to: imperial-basin@10}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: imperial-basin@10}
    - until: {phase: battle, faction: atreides}
    - atreides fight: {in: imperial-basin, against: emperor}
    - atreides plan: {leader: dr-wellington-yueh}
    - emperor plan: {leader: hasimir-fenring}
    - until: {turn: 2, phase: revival, faction: atreides}
    - atreides revive: {forces: {advisors: 2}}
      refused: bene-gesserit.advisors.one-kind
