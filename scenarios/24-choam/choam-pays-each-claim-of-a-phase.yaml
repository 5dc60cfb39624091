title: CHOAM pays every claimant of a phase, whichever faction it is
cites:
  - choam.pays-charity: choam-richese p7
start:
  game: basic
  factions: {choam: 2, fremen: 5, guild: 8, richese: 11, harkonnen: 14, atreides: 17}
steps:
  - until: {prompt: bid, faction: fremen}
  - fremen bid: 3
  - until: {prompt: bid, faction: fremen}
  - fremen pass
  - guild bid: 4
  - until: {prompt: bid, faction: guild}
  - guild pass
  - richese bid: 5
  - until: {prompt: bid, faction: richese}
  - richese pass
  - harkonnen bid: 9
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen pass
  - atreides bid: 10
  - until: {turn: 2, prompt: charity}
  - expect:
      choam: {spice: 26}  # 2 + 12 + 12
  - fremen claim-charity
  - guild claim-charity
  - richese claim-charity
  - harkonnen claim-charity
  - atreides claim-charity
  - expect:
      choam: {spice: 18}  # 26 - 2 - 1 - 2 - 1 - 2
      fremen: {spice: 2}
      guild: {spice: 2}
      richese: {spice: 2}
      harkonnen: {spice: 2}
      atreides: {spice: 2}
