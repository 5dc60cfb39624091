title: Spice, treachery cards and traitors are seen by their owner alone
cites:
  - secrecy.private-holdings: rulebook p12
start:
  game: [basic, advanced]
  factions: {atreides: 8, guild: 11}
  deal:
    traitors: {atreides: [staban-tuek], guild: [duncan-idaho]}
    hands: {atreides: [lasgun], guild: [shield]}
steps:
  - until: revival
  - expect:
      atreides: {spice: 10, hand: [lasgun], traitors: [staban-tuek], factions.guild: {spice: hidden, hand: hidden, traitors: hidden}}
      guild: {spice: 5, hand: [shield], traitors: [duncan-idaho], factions.atreides: {spice: hidden, hand: hidden, traitors: hidden}}
      public: {factions.atreides: {spice: hidden, hand: hidden, traitors: hidden}}
