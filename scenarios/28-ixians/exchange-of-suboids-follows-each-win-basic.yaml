title: In Basic, Ixians who defend their stronghold exchange Suboids there, and again after their next win
cites:
  - ixians.suboids.replace-cyborgs
  - ixians.cyborgs.strength: ix-tleilaxu p9
start:
  game: basic
  factions: {emperor: 8, ixians: 11, atreides: 14}
  deal:
    hands: {emperor: [crysknife]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: polar-sink}
  - emperor move: {forces: 1, from: polar-sink, to: hidden-mobile-stronghold}
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: {regular: 1, elite: 1}, to: arrakeen}
  - until: {prompt: fight}
  - emperor fight: {in: hidden-mobile-stronghold, against: ixians}
  - emperor plan: {leader: bashar, weapon: crysknife}
  - ixians plan: {leader: ctair-pilru, dial: 4}
  - ixians replace-cyborgs: 2
  - expect:
      ixians: {board.hidden-mobile-stronghold.ixians: {regular: 1, elite: 3}, tanks: 2}
  - ixians fight: {in: arrakeen, against: atreides}
  - atreides plan: {leader: duncan-idaho}
branches:
  in the same phase:
    - ixians plan: {leader: kailea-vernius, dial: 2}
    - ixians replace-cyborgs: 1
    - expect:
        ixians: {board.arrakeen.ixians: {elite: 1}, tanks: 3}
  on a later turn:
    - ixians plan: {leader: tessia-vernius}
    - until: {turn: 2, phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: arrakeen}
    - until: {prompt: fight}
    - fight: {in: arrakeen, between: [emperor, ixians]}
    - emperor plan: {leader: burseg}
    - ixians plan: {leader: kailea-vernius, dial: 2}
    - ixians replace-cyborgs: 1
    - expect:
        ixians: {board.arrakeen.ixians: {elite: 1}, tanks: 3}
