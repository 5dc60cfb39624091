title: Distrans cannot give away a disclosed weapon, defense or Cheap Hero, but may give another card
cites:
  - atreides.prescience: rulebook p17
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, richese: 14}
  deal:
    hands: {emperor: [crysknife]}
    treachery: [shield, cheap-hero]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - emperor bid: 1
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
branches:
  the weapon:
    - atreides prescience: weapon
    - emperor disclose: crysknife
    - emperor distrans: {card: crysknife, to: richese}
      refused: atreides.prescience
    - emperor distrans: {card: shield, to: richese}
    - expect:
        emperor: {hand: [crysknife, cheap-hero]}
  the defense:
    - atreides prescience: defense
    - emperor disclose: shield
    - atreides plan: {leader: thufir-hawat}
    - emperor distrans: {card: shield, to: atreides}
      refused: atreides.prescience
  the Cheap Hero:
    - atreides prescience: leader
    - emperor disclose: cheap-hero
    - emperor distrans: {card: cheap-hero, to: richese}
      refused: atreides.prescience
  a real leader leaves the Cheap Hero free:
    - atreides prescience: leader
    - emperor disclose: bashar
    - emperor distrans: {card: cheap-hero, to: richese}
    - expect:
        emperor: {hand: [crysknife, shield]}
