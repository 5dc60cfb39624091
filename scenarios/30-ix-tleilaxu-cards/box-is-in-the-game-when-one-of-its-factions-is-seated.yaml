title: With the Tleilaxu seated and no decks named, the box's treachery cards, Sandtrout and the Cheap Hero traitor are in
cites:
  - ix-tleilaxu.deck: ix-tleilaxu p4
  - ix-tleilaxu.other-decks: ix-tleilaxu p4
start:
  game: [basic, advanced]
  factions: {tleilaxu: 8, atreides: 11, harkonnen: 14}
  deal:
    hands: {tleilaxu: [poison-tooth], atreides: [artillery-strike], harkonnen: [amal, kull-wahad]}
    traitors: {atreides: [cheap-hero]}
    spice: [sandtrout, old-gap]
steps:
  - until: charity
  - expect:
      tleilaxu: {hand: [poison-tooth]}
      atreides: {hand: [artillery-strike], traitors: [cheap-hero]}
      harkonnen: {hand: [amal, kull-wahad]}
      public: {board.old-gap.spice: 6}
