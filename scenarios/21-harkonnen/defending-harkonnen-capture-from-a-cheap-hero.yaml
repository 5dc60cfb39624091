title: Harkonnen who win as defenders capture a leader, though the loser was led by a Cheap Hero
cites:
  - harkonnen.capture: rulebook p17
start:
  game: advanced
  factions: {atreides: 8, harkonnen: 11, guild: 14}
  deal:
    hands: {atreides: [cheap-hero]}
    blind: [gurney-halleck]
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 1, from: arrakeen, to: carthag}
  - until: {prompt: fight}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: cheap-hero}
  - harkonnen plan: {leader: umman-kudu}
  - harkonnen capture
  - harkonnen captive: keep
  - expect:
      harkonnen: {captives: [gurney-halleck]}
