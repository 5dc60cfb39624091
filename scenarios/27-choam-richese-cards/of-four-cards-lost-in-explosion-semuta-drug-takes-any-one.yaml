title: Of four cards lost in an explosion Semuta Drug takes any one, and the explosion stands
cites:
  - semuta-drug.several
  - semuta-drug.effect-stands
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11, richese: 14}
  deal:
    hands: {emperor: [lasgun], harkonnen: [chaumas, shield], richese: [kulon]}
    treachery: [snooper]
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: semuta-drug, method: silent}
  - until: {prompt: unsold}
  - richese unsold: keep
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: caid, weapon: lasgun, defense: snooper}
  - harkonnen plan: {leader: umman-kudu, weapon: chaumas, defense: shield}
branches:
  the lasgun:
    - richese semuta-drug: lasgun
    - expect:
        richese: {hand: [kulon, lasgun]}
        public: {discards.size: 4, board.carthag: {emperor: 0, harkonnen: 0}}
  the snooper:
    - richese semuta-drug: snooper
    - expect:
        richese: {hand: [kulon, snooper]}
  the poison:
    - richese semuta-drug: chaumas
    - expect:
        richese: {hand: [kulon, chaumas]}
  the shield:
    - richese semuta-drug: shield
    - expect:
        richese: {hand: [kulon, shield]}
