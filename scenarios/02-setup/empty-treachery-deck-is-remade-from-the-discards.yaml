title: After the thirty-third treachery card, the next is drawn from the shuffled discards
cites:
  - decks.reshuffle: rulebook p6
  - components.treachery-deck: rulebook p5
from: ../openings/six-hands-are-full.yaml
deal:
  treachery: [baliset, jubba-cloak, kulon, la-la-la, trip-to-gamont, hajr]
steps:
  - atreides truthtrance: {ask: emperor, whether: {holds: hajr}}
  - emperor answer: yes
  - bene-gesserit truthtrance: {ask: emperor, whether: {holds: hajr}}
  - emperor answer: yes
  - until: shipment
  - guild karama: {cancel: see-spice-card}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: polar-sink}
  - harkonnen karama: {cancel: shipment-payment}
  - emperor move: {forces: 1, from: polar-sink, to: false-wall-east@8}
  - emperor hajr
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 1, to: sietch-tabr}
  - until: {phase: battle, faction: fremen}
  - fremen fight: {in: sietch-tabr, against: guild}
  - fremen plan: {leader: stilgar, defense: shield}
  - guild plan: {leader: guild-rep}
  - fremen discard: [shield]
  - until: {turn: 4, phase: storm}
  - fremen dial: 2
  - guild dial: 1  # 6 + 3 = 9, past the Emperor's circle
  - until: charity
  - fremen claim-charity  # their 3 spice went on three cards
  - until: bidding
  - expect:
      public: {discards.size: 6}
  - until: {phase: bidding, faction: fremen}
  - expect:
      public: {auction.remaining: 5, discards: {size: 0, treachery: none}}
  - fremen bid: 1
  - guild pass
  - harkonnen pass
  - atreides pass
  - bene-gesserit pass
  - emperor pass
  - guild bid: 1
  - harkonnen pass
  - atreides pass
  - bene-gesserit pass
  - emperor pass
  - harkonnen bid: 1
  - atreides pass
  - bene-gesserit pass
  - emperor pass
  - atreides bid: 1
  - bene-gesserit pass
  - emperor pass
  - bene-gesserit bid: 1
  - emperor pass
  - emperor bid: 1
  - expect:
      atreides: {hand: [crysknife, snooper, cheap-hero, la-la-la]}
      bene-gesserit: {hand: [maula-pistol, shield, family-atomics, trip-to-gamont]}
      emperor: {hand: [slip-tip, shield, snooper, hajr]}
      fremen: {hand: [weather-control, stunner, snooper, baliset]}
      guild: {hand: [shield, snooper, cheap-hero, jubba-cloak]}
      harkonnen: {hand: [lasgun, chaumas, ellaca-drug, chaumurky, gom-jabbar, cheap-hero, tleilaxu-ghola, kulon]}
