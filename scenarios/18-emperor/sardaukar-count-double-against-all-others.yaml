title: Sardaukar count double against every faction but the Fremen, on any ground
cites:
  - emperor.sardaukar: rulebook p19
start:
  game: advanced
  factions: {guild: 8, emperor: 11, bene-gesserit: 14, atreides: 17}
branches:
  defending on rock:
    - until: {phase: shipment, faction: guild}
    - guild move: {forces: 1, from: tueks-sietch, to: pasty-mesa@5}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: {elite: 2}, to: pasty-mesa@8}
    - until: battle
    - guild fight: {in: pasty-mesa, against: emperor}
    - guild plan: {leader: esmar-tuek}
    - emperor plan: {leader: bashar, dial: 2}
    - expect:
        emperor: {battle.winner: emperor, tanks: {elite: 2}}
  attacking on sand:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: {elite: 2}, to: imperial-basin@9}
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit move: {forces: 1, from: polar-sink, to: imperial-basin@10}
    - until: battle
    - emperor fight: {in: imperial-basin, against: bene-gesserit}
    - bene-gesserit plan: {leader: alia}
    - emperor plan: {leader: bashar, dial: 4, spice: 2}
    - expect:
        emperor: {battle.winner: emperor, tanks: {elite: 2}, spice: 4}
  one supported and one not:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: {elite: 3}, to: arrakeen}
    - until: battle
    - emperor fight: {in: arrakeen, against: atreides}
    - atreides plan: {leader: gurney-halleck}
    - emperor plan: {leader: bashar, dial: 3, spice: 1}
    - expect:
        emperor: {battle.winner: emperor, tanks: {elite: 2}, board.arrakeen.emperor: {elite: 1}}
  with no spice:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: {regular: 5, elite: 5}, to: arrakeen}
    - until: battle
    - emperor fight: {in: arrakeen, against: atreides}
    - atreides plan: {leader: gurney-halleck}
    - emperor plan: {leader: bashar, dial: 8}
      refused: battle.advanced.dial
    - emperor plan: {leader: bashar, dial: 7.5}
    - expect:
        emperor: {battle.winner: emperor, board.arrakeen.emperor: 0}
