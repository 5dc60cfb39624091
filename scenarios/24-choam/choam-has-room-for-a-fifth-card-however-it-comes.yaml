title: CHOAM has room for a fifth card from Distrans, a gift or a Richese auction, and for no sixth
cites:
  - choam.hand-limit: choam-richese p7
  - distrans.give: choam-richese p5
  - richese.alliance.gift: choam-richese p6
start:
  game: [basic, advanced]
  factions: {choam: 8, richese: 11, emperor: 14, atreides: 17}
  deal:
    hands: {choam: [shield], richese: [lasgun]}
    treachery: [snooper, hajr, kulon]
    spice: [red-chasm, shai-hulud, sihaya-ridge, shai-hulud]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - richese bid: 1
  - choam pass
  - emperor pass
  - atreides pass
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {turn: 2, prompt: nexus}
  - choam ally: richese
  - richese ally: choam
  - until: bidding
branches:
  by distrans:
    - richese distrans: {card: lasgun, to: choam}
    - expect:
        choam: {hand: [shield, snooper, hajr, kulon, lasgun]}
  by a gift:
    - richese give-card: distrans
    - expect:
        choam: {hand: [shield, snooper, hajr, kulon, distrans]}
  by a silent auction:
    - richese cache-auction: first
    - richese offer: {card: ornithopter, method: silent}
    - until: {prompt: bid, faction: choam}
    - choam bid: 1
    - until: revival
    - expect:
        choam: {hand: [shield, snooper, hajr, kulon, ornithopter]}
    - richese give-card: distrans
      refused: richese.alliance.gift
    - richese distrans: {card: lasgun, to: choam}
      refused: distrans.give
  by once around:
    - richese cache-auction: first
    - richese offer: {card: ornithopter, method: once-around, direction: clockwise}
    - until: {prompt: bid, faction: choam}
    - choam bid: 1
    - until: revival
    - expect:
        choam: {hand: [shield, snooper, hajr, kulon, ornithopter]}
    - richese give-card: distrans
      refused: richese.alliance.gift
    - richese distrans: {card: lasgun, to: choam}
      refused: distrans.give
