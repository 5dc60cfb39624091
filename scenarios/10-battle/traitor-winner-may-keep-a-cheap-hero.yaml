title: A Cheap Hero that wins by a traitor may be kept or discarded
notes: Rests on the option may-keep of the open question traitor-one-use-cards.
cites:
  - battle.traitor.no-losses: rulebook p11
  - battle.winner-cards: rulebook p11
start:
  game: [basic, advanced]
  factions: {atreides: 8, guild: 11, emperor: 14}
  deal:
    traitors: {atreides: [staban-tuek]}
    hands: {atreides: [cheap-hero]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 4, to: tueks-sietch}  # Atreides 10 - 4 = 6 spice, Guild 5 + 4 = 9
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: tueks-sietch, against: guild}
  - atreides plan: {leader: cheap-hero}
  - guild plan: {leader: staban-tuek}
  - atreides call-traitor
branches:
  kept:
    - expect:
        atreides: {hand: [cheap-hero], discards.size: 0}
  discarded:
    - atreides discard: [cheap-hero]
    - expect:
        atreides: {hand: [], discards.size: 1}
