title: In the Basic game a claim of charity does not show how much spice was held
cites:
  - charity.claim: rulebook p8
start:
  game: basic
  factions: {emperor: 8, guild: 11}
steps:
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 9
  - until: {turn: 2, phase: charity}
  - emperor claim-charity:
    without: [charity.shows-spice]
  - expect:
      public: {factions.emperor.shown-spice: none}
      emperor: {spice: 2}
