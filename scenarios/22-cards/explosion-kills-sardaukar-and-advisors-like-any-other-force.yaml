title: An explosion kills Sardaukar and advisors like any other force
cites:
  - card.lasgun.explosion-territory: rulebook p22
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, bene-gesserit: 14}
  deal:
    hands: {emperor: [lasgun], atreides: [shield]}
steps:
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: {regular: 1, elite: 2}, to: arrakeen}
  - until: {prompt: fight}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar, weapon: lasgun}
  - atreides plan: {leader: duncan-idaho, defense: shield}
  - expect:
      public: {board.arrakeen.emperor: 0, board.arrakeen.atreides: 0, board.arrakeen.bene-gesserit: 0}
      emperor: {tanks: {regular: 1, elite: 2}}
      bene-gesserit: {tanks: 1, dead-leaders: []}
