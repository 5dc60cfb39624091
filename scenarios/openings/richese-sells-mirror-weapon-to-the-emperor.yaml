title: The Emperor, with Mirror Weapon, attacks Harkonnen who hold a choice of cards
cites:
  - richese.silent.winner: choam-richese p5
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11, richese: 14}
  deal:
    hands: {emperor: [snooper], harkonnen: [chaumas, kulon]}
    treachery: [crysknife, poison-tooth, snooper, shield]
    traitors: {emperor: [umman-kudu]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: mirror-weapon, method: silent}
  - emperor bid: 1
  - harkonnen pass
  - richese pass
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 1
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
  - expect:
      emperor: {hand: [snooper, mirror-weapon], spice: 9}  # 10 - 1 + 2 - 2
      harkonnen: {hand: [chaumas, kulon, crysknife, poison-tooth, snooper, shield]}
