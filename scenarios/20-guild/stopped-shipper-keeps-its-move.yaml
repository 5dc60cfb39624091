title: A faction whose shipment is stopped still moves and ships next turn, be it the Guild's ally or covered by a Karama
cites:
  - guild.special-karama: rulebook p14
start:
  game: advanced
  factions: {atreides: 8, guild: 11, emperor: 14}
  deal:
    hands: {guild: [karama], atreides: [karama]}
    spice: [broken-land, hagga-basin, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
branches:
  the ally:
    - atreides ally: guild
    - guild ally: atreides
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 2, to: carthag}
    - guild special-karama: {stop: atreides}
    - atreides move: {forces: 3, from: arrakeen, to: carthag}
    - expect:
        atreides: {reserves: 10, board.carthag.atreides: 3}
    - until: {turn: 3, phase: shipment, faction: atreides}
    - atreides ship: {forces: 2, to: carthag}
    - expect:
        atreides: {reserves: 8}
  a Karama shipment:
    - until: {phase: shipment, faction: atreides}
    - atreides karama: {ship: atreides}
    - atreides ship: {forces: 2, to: carthag}
    - guild special-karama: {stop: atreides}
    - atreides move: {forces: 3, from: arrakeen, to: carthag}
    - expect:
        atreides: {reserves: 10, board.carthag.atreides: 3}
    - until: {turn: 3, phase: shipment, faction: atreides}
    - atreides ship: {forces: 2, to: carthag}
    - expect:
        atreides: {reserves: 8}
