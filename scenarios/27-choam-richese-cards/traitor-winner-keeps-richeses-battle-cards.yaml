title: A side that wins by a traitor keeps Mirror Weapon or Portable Snooper, and a betrayed side loses them
cites:
  - richese-cards.discarded-after-battle
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, richese: 14}
  deal:
    hands: {emperor: [kulon]}
    traitors: {emperor: [duncan-idaho], atreides: [caid]}
branches:
  mirror-weapon, the caller:
    - until: bidding
    - richese cache-auction: first
    - richese offer: {card: mirror-weapon, method: silent}
    - emperor bid: 1
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: arrakeen}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: arrakeen, against: atreides}
    - emperor plan: {leader: bashar, weapon: mirror-weapon}
    - atreides plan: {leader: duncan-idaho}
    - emperor call-traitor
    - expect:
        emperor: {hand: [kulon, mirror-weapon]}
  portable-snooper, the caller:
    - until: bidding
    - richese cache-auction: first
    - richese offer: {card: portable-snooper, method: silent}
    - emperor bid: 1
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: arrakeen}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: arrakeen, against: atreides}
    - emperor plan: {leader: bashar, defense: portable-snooper}
    - atreides plan: {leader: duncan-idaho}
    - emperor call-traitor
    - expect:
        emperor: {hand: [kulon, portable-snooper]}
  mirror-weapon, the betrayed:
    - until: bidding
    - richese cache-auction: first
    - richese offer: {card: mirror-weapon, method: silent}
    - emperor bid: 1
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: arrakeen}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: arrakeen, against: atreides}
    - emperor plan: {leader: caid, weapon: mirror-weapon}
    - atreides plan: {leader: thufir-hawat}
    - atreides call-traitor
    - expect:
        emperor: {hand: [kulon]}
  portable-snooper, the betrayed:
    - until: bidding
    - richese cache-auction: first
    - richese offer: {card: portable-snooper, method: silent}
    - emperor bid: 1
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: arrakeen}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: arrakeen, against: atreides}
    - emperor plan: {leader: caid, defense: portable-snooper}
    - atreides plan: {leader: thufir-hawat}
    - atreides call-traitor
    - expect:
        emperor: {hand: [kulon]}
