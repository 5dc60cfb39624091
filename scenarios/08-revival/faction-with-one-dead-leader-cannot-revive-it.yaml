title: A faction with one dead leader cannot revive it, on the next turn or later
cites:
  - revival.leader-eligibility: rulebook p9
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11}
  deal:
    hands: {harkonnen: [chaumas]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 1, from: arrakeen, to: carthag}
  - until: {prompt: fight}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: dr-wellington-yueh}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: {turn: 2, phase: revival, faction: atreides}
  - atreides revive: {leader: dr-wellington-yueh}
    refused: revival.leader-eligibility
  - until: {turn: 4, phase: revival, faction: atreides}
  - atreides revive: {leader: dr-wellington-yueh}
    refused: revival.leader-eligibility
