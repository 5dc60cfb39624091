title: In the Basic game the Tleilaxu cannot take another faction's leader, nor use a special Karama
cites:
  - tleilaxu.gholas.revive
  - tleilaxu.special-karama: faq-2020 p3
start:
  game: basic
  factions: {tleilaxu: 8, atreides: 11, emperor: 14}
  deal:
    hands: {tleilaxu: [chaumas], atreides: [crysknife]}
    treachery: [karama]
steps:
  - until: {prompt: bid}
  - tleilaxu bid: 1
  - until: {phase: shipment, faction: tleilaxu}
  - tleilaxu ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: tleilaxu}
  - tleilaxu fight: {in: arrakeen, against: atreides}
  - tleilaxu plan: {leader: blin, weapon: chaumas}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - until: {turn: 2, phase: revival, faction: tleilaxu}
branches:
  no ghola:
    - tleilaxu revive: {leader: thufir-hawat}
      refused: tleilaxu.gholas.revive
  no special Karama:
    - atreides revive: {forces: 3}
    - tleilaxu special-karama: {stop: atreides}
      refused: tleilaxu.special-karama
