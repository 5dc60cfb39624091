title: A Karama that turns one group back does not bar a group from another sector of that territory
cites:
  - bene-gesserit.advisors.matching.cancelled: revised-2.3 p26
start:
  game: advanced
  factions: {bene-gesserit: 8, atreides: 11, guild: 14}
  deal:
    hands: {atreides: [karama]}
steps:
  - until: forces
  - bene-gesserit place: {tueks-sietch: 1}
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 1, to: false-wall-south@4}
  - until: {turn: 2, phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 1, to: false-wall-south@5}
  - bene-gesserit move: {forces: 1, from: false-wall-south@5, to: tueks-sietch}
  - atreides karama: {cancel: advisor-flip}
  - bene-gesserit move: {forces: 1, from: false-wall-south@4, to: tueks-sietch}
  - expect:
      public: {board.tueks-sietch.bene-gesserit: {advisors: 2}}
