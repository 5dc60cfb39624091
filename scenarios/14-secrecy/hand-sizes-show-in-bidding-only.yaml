title: Rivals see the size of a hand during Bidding, and neither before nor after
cites:
  - secrecy.hand-size: rulebook p12
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, guild: 11}
steps:
  - until: charity
  - expect:
      guild: {hand-size: 1, factions.harkonnen.hand-size: hidden}
  - until: {phase: bidding, faction: harkonnen}
  - expect:
      public: {factions: {harkonnen: {hand-size: 2, hand: hidden}, guild.hand-size: 1}}
  - until: revival
  - expect:
      guild: {hand-size: 1, factions.harkonnen.hand-size: hidden}
  - until: battle
  - expect:
      public: {factions: {harkonnen.hand-size: hidden, guild.hand-size: hidden}}
