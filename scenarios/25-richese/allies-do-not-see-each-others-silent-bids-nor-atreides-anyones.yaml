title: Allies do not see each other's Silent bids, nor the Atreides anyone's, and a faction without spice is asked too
cites:
  - richese.silent.sealed: choam-richese p5
start:
  game: basic
  factions: {fremen: 8, richese: 11, atreides: 14, guild: 17}
  deal:
    spice: [red-chasm, shai-hulud]
steps:
  - until: {prompt: bid, faction: fremen}
  - fremen bid: 3  # all that they have
  - until: {turn: 2, prompt: nexus}
  - richese ally: guild
  - guild ally: richese
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - expect:
      public: {prompt.factions: [fremen, richese, atreides, guild]}
  - fremen bid: 1
    refused: [richese.silent.sealed, bidding.bid-limit]
  - richese bid: 6
    refused: [richese.silent.sealed, bidding.bid-limit]
  - richese bid: 2
  - guild bid: 3
  - expect:
      guild: {factions.richese.sealed-bid: hidden}
      richese: {factions.guild.sealed-bid: hidden}
      atreides: {factions.richese.sealed-bid: hidden, factions.guild.sealed-bid: hidden}
