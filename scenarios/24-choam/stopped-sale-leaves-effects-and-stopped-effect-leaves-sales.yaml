title: A card whose sale was stopped has its effect later, and a stopped effect bars neither a sale nor the effects of a later phase
cites:
  - choam.karama.treachery: choam-richese p12
start:
  game: [basic, advanced]
  factions: {choam: 8, emperor: 11, atreides: 14}
  deal:
    hands: {choam: [trip-to-gamont], emperor: [karama]}
    treachery: [kulon]
steps:
  - until: {prompt: bid, faction: choam}
  - choam bid: 1  # 7 spice
branches:
  a sale, then the effect in a later phase:
    - until: {prompt: phase-end}
    - choam sell: [kulon]
    - emperor karama: {cancel: choam-treachery}
    - until: {phase: shipment, faction: choam}
    - choam ship: {forces: 1, to: polar-sink}
    - choam kulon
    - choam move: {forces: 1, from: polar-sink, to: carthag}
    - expect:
        choam: {hand: [trip-to-gamont], board.carthag.choam: 1}
  an effect, then a sale of that card:
    - until: {phase: shipment, faction: choam}
    - choam ship: {forces: 1, to: polar-sink}
    - choam kulon
    - emperor karama: {cancel: choam-treachery}
    - choam move: {forces: 1, from: polar-sink, to: carthag}
      refused: movement.on-foot
    - until: {prompt: phase-end}
    - choam sell: [kulon]
    - expect:
        choam: {hand: [trip-to-gamont], spice: 7}
  an effect, then another in a later phase:
    - until: {phase: shipment, faction: choam}
    - choam ship: {forces: 1, to: polar-sink}
    - choam kulon
    - emperor karama: {cancel: choam-treachery}
    - until: mentat
    - choam trip-to-gamont: {faction: atreides, from: arrakeen}
    - until: {turn: 2, phase: storm}
    - expect:
        choam: {hand: [kulon], board.arrakeen.atreides: 9}
  trip to gamont is stopped:
    - until: mentat
    - choam trip-to-gamont: {faction: atreides, from: arrakeen}
    - emperor karama: {cancel: choam-treachery}
    - until: {prompt: inflation}
    - expect:
        choam: {hand: [kulon, trip-to-gamont], board.arrakeen.atreides: 10}
