title: The seventh force lost in battle makes the Kwisatz Haderach available for the very next battle
cites:
  - atreides.kwisatz-haderach.activation: rulebook p17
start:
  game: advanced
  factions: {atreides: 8, harkonnen: 11, guild: 14}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 2, to: tueks-sietch}
branches:
  six:
    - atreides move: {forces: 6, from: arrakeen, to: carthag}
    - until: {phase: battle, faction: atreides}
    - atreides fight: {in: carthag, against: harkonnen}
    - atreides plan: {leader: duncan-idaho}
    - harkonnen plan: {leader: feyd-rautha}
    - atreides fight: {in: tueks-sietch, against: guild}
    - expect:
        atreides: {battle-losses: 6, kwisatz-haderach: inactive}
    - atreides plan: {leader: gurney-halleck, kwisatz-haderach: true}
      refused: atreides.kwisatz-haderach.activation
    - atreides plan: {leader: thufir-hawat, dial: 0.5}
    - guild plan: {leader: guild-rep}
    - expect:
        atreides: {battle.winner: atreides, battle-losses: 7, kwisatz-haderach: active}  # a winner's losses count too
  seven:
    - atreides move: {forces: 7, from: arrakeen, to: carthag}
    - until: {phase: battle, faction: atreides}
    - atreides fight: {in: carthag, against: harkonnen}
    - atreides plan: {leader: duncan-idaho}
    - harkonnen plan: {leader: feyd-rautha}
    - atreides fight: {in: tueks-sietch, against: guild}
    - atreides plan: {leader: gurney-halleck, kwisatz-haderach: true}
    - guild plan: {leader: staban-tuek}  # 5 against 6
    - expect:
        atreides: {battle.winner: atreides, kwisatz-haderach: active}
