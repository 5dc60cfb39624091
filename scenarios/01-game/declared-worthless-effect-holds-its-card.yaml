title: CHOAM cannot give away a worthless card whose effect is waiting
cites:
  - game.declared-action
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11, richese: 14, emperor: 17}
  deal:
    hands: {choam: [kulon]}
    treachery: [la-la-la, trip-to-gamont, baliset]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
branches:
  La La La:
    - until: {phase: revival, faction: choam}
    - choam la-la-la: atreides
    - until: {prompt: cancel-choam-treachery}
    - choam distrans: {card: la-la-la, to: richese}
      refused: game.declared-action
  Kulon:
    - until: {phase: shipment, faction: choam}
    - choam ship: {forces: 1, to: carthag}
    - choam kulon
    - until: {prompt: cancel-choam-treachery}
    - choam distrans: {card: kulon, to: richese}
      refused: game.declared-action
  Baliset:
    - until: {phase: shipment, faction: choam}
    - choam ship: {forces: 1, to: carthag}
    - choam baliset: {against: atreides, in: carthag}
    - until: {prompt: cancel-choam-treachery}
    - choam distrans: {card: baliset, to: richese}
      refused: game.declared-action
  Trip to Gamont:
    - until: mentat
    - choam trip-to-gamont: {faction: atreides, from: arrakeen}
    - until: {prompt: cancel-choam-treachery}
    - choam distrans: {card: trip-to-gamont, to: richese}
      refused: game.declared-action
    - choam distrans: {card: kulon, to: richese}
    - until: {turn: 2, phase: storm}
    - expect:
        choam: {hand: [la-la-la, baliset], board.arrakeen.atreides: 9}
