title: A faction cannot bid, revive, ship, move or fight while the game waits for something else
cites:
  - game.out-of-turn
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11}
steps:
  - until: {phase: storm, faction: atreides}
  - atreides claim-charity:
    refused: game.out-of-turn
  - atreides bid: 1
    refused: game.out-of-turn
  - atreides pass:
    refused: game.out-of-turn
  - atreides done:
    refused: game.out-of-turn
  - atreides ship: {forces: 1, to: arrakeen}
    refused: game.out-of-turn
  - until: {phase: bidding, faction: atreides}
  - atreides dial: 1
    refused: game.out-of-turn
  - atreides done:
    refused: game.out-of-turn
  - atreides move: {forces: 1, from: arrakeen, to: old-gap@10}
    refused: game.out-of-turn
  - atreides answer: yes
    refused: game.out-of-turn
  - until: {phase: shipment, faction: atreides}
  - atreides bid: 1
    refused: game.out-of-turn
  - atreides fight: {in: arrakeen, against: emperor}
    refused: game.out-of-turn
  - atreides plan: {leader: thufir-hawat}
    refused: game.out-of-turn
  - expect:
      atreides: {spice: 10, reserves: 10, board.arrakeen.atreides: 10}
