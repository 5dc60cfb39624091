title: One side's traitor call is not shown while the other may still call
notes: Rests on the option simultaneous of the open question traitor-call-order.
cites:
  - battle.traitor.call: rulebook p11
start:
  game: [basic, advanced]
  factions: {atreides: 8, guild: 11, emperor: 14}
  deal:
    traitors: {atreides: [staban-tuek], guild: [gurney-halleck]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 4, to: tueks-sietch}  # Atreides 10 - 4 = 6 spice, Guild 5 + 4 = 9
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: tueks-sietch, against: guild}
  - atreides plan: {leader: gurney-halleck}
  - guild plan: {leader: staban-tuek}
  - atreides call-traitor
  - until: {prompt: call-traitor}
  - expect:
      guild: {battle.traitors: [], dead-leaders: []}
