title: Under the ruling secret each faction sees its own spice after Amal, and nobody else's
cites:
  - amal.effect
start:
  game: [basic, advanced]
  factions: {atreides: 8, guild: 11}
  decks: [base, ix-tleilaxu]
  rulings: {amal-amounts: secret}
  deal:
    hands: {atreides: [amal]}
steps:
  - until: revival
  - atreides amal
  - expect:
      public: {factions.atreides.spice: hidden, factions.guild.spice: hidden}
      atreides: {spice: 5, factions.guild.spice: hidden}
      guild: {spice: 2, factions.atreides.spice: hidden}
