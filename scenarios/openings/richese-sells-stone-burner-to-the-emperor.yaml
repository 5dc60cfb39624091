title: In the Basic game the Emperor, with Stone Burner and four forces, attacks five of the Guild's
cites:
  - richese.silent.winner: choam-richese p5
start:
  game: basic
  factions: {emperor: 8, guild: 11, richese: 14}
  deal:
    hands: {emperor: [shield], guild: [chaumas]}
    treachery: [snooper, lasgun]
    traitors: {emperor: [guild-rep], guild: [caid]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: stone-burner, method: silent}
  - emperor bid: 1
  - guild pass
  - richese pass
  - until: {prompt: bid, faction: guild}
  - guild bid: 1
  - until: {prompt: bid, faction: guild}
  - guild bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 4, to: tueks-sietch}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: tueks-sietch, against: guild}
  - expect:
      emperor: {hand: [shield, stone-burner], spice: 7}  # 10 - 1 + 2 - 4
      guild: {hand: [chaumas, snooper, lasgun], spice: 7}  # 5 - 2 + 4
