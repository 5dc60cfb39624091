title: In the Basic game a claim of charity does not show how much spice was held
cites:
  - charity.claim: rulebook p8
start:
  game: basic
  factions: {emperor: 8, guild: 11}
steps:
  - until: charity
  - emperor bribe: {to: guild, spice: 9}
  - emperor claim-charity:
    without: [charity.shows-spice]
  - expect:
      public: {factions.emperor.shown-spice: none}
      emperor: {spice: 2}
