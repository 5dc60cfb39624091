title: Of a loser's two cards the holder takes either, but not a card that the winner keeps
cites:
  - semuta-drug.several
  - semuta-drug.effect-stands
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, richese: 14}
  deal:
    hands: {emperor: [snooper], atreides: [shield], richese: [kulon]}
    treachery: [chaumas]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: semuta-drug, method: silent}
  - richese bid: 1
  - emperor pass
  - atreides pass
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: hasimir-fenring, defense: snooper}
  - atreides plan: {leader: duncan-idaho, weapon: chaumas, defense: shield}
branches:
  the weapon:
    - richese semuta-drug: chaumas
    - expect:
        richese: {hand: [kulon, chaumas]}
        public: {discards.size: 2, battle.winner: emperor}
  the defense:
    - richese semuta-drug: shield
    - expect:
        richese: {hand: [kulon, shield]}
        emperor: {hand: [snooper]}
  not the winner's card:
    - richese semuta-drug: snooper
      refused: [semuta-drug.take, semuta-drug.effect-stands, semuta-drug.several]
