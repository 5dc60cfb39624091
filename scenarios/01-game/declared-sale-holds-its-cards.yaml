title: While CHOAM's sale waits, its special Karama can sell neither that card nor the copy that makes it a duplicate
cites:
  - game.declared-action
start:
  game: advanced
  factions: {choam: 8, atreides: 11, emperor: 14}
  deal:
    hands: {choam: [karama]}
    treachery: [shield, shield, kulon]
steps:
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {phase: bidding, prompt: phase-end}
branches:
  a worthless card:
    - choam sell: [kulon]
    - until: {prompt: cancel-choam-treachery}
    - choam special-karama: {sell: [kulon]}
      refused: game.declared-action
    - choam special-karama: {sell: [shield]}
    - until: revival
    - expect:  # 2 + 6 - 3 + 3 + 2
        choam: {hand: [shield], spice: 10}
  a duplicate:
    - choam sell: [shield]
    - until: {prompt: cancel-choam-treachery}
    - choam special-karama: {sell: [shield]}
      refused: game.declared-action
    - choam special-karama: {sell: [kulon]}
    - until: revival
    - expect:  # 2 + 6 - 3 + 3 + 3
        choam: {hand: [shield], spice: 11}
