title: Forces revived by Tleilaxu Ghola use up neither the limit nor the free revivals
cites:
  - card.tleilaxu-ghola: revised-2.3 p37
start:
  game: basic
  factions: {atreides: 8, harkonnen: 11}
  deal:
    hands: {atreides: [tleilaxu-ghola], harkonnen: [chaumas]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 9, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: thufir-hawat}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: {turn: 2, prompt: revival}
  - atreides tleilaxu-ghola: {forces: 5}
  - atreides revive: {forces: 3}
  - expect:
      atreides: {tanks: 1, reserves: 18, spice: 8}
