title: Richese may reveal its token in any phase before Battle, in the storm too, and in none from Battle on
cites:
  - richese.no-field.reveal-voluntary: revised-2.3 p34
  - richese.no-field.materialize: revised-2.3 p34
start:
  game: basic
  factions: {richese: 8, emperor: 11}
steps:
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 3, to: false-wall-south@4}
  - until: {turn: 2, prompt: dial}
  - richese dial: 1
  - emperor dial: 2  # the storm comes to sector 4, where rock shelters the token
branches:
  spice-blow:
    - until: spice-blow
    - richese reveal-no-field
    - until: {prompt: phase-start}
    - expect:
        richese: {storm: 4, board.false-wall-south@4.richese: 3, reserves: 17, spice: 3, no-field: none}
  charity:
    - until: charity
    - richese reveal-no-field
    - until: {prompt: phase-start}
    - expect:
        richese: {storm: 4, board.false-wall-south@4.richese: 3, reserves: 17, spice: 3, no-field: none}
  bidding:
    - until: bidding
    - richese reveal-no-field
    - until: {prompt: phase-start}
    - expect:
        richese: {storm: 4, board.false-wall-south@4.richese: 3, reserves: 17, spice: 3, no-field: none}
  revival:
    - until: revival
    - richese reveal-no-field
    - until: {prompt: phase-start}
    - expect:
        richese: {storm: 4, board.false-wall-south@4.richese: 3, reserves: 17, spice: 3, no-field: none}
  shipment:
    - until: shipment
    - richese reveal-no-field
    - until: {prompt: phase-start}
    - expect:
        richese: {storm: 4, board.false-wall-south@4.richese: 3, reserves: 17, spice: 3, no-field: none}
  battle:
    - until: battle
    - richese reveal-no-field:
      refused: richese.no-field.reveal-voluntary
  collection:
    - until: collection
    - richese reveal-no-field:
      refused: richese.no-field.reveal-voluntary
  mentat:
    - until: mentat
    - richese reveal-no-field:
      refused: richese.no-field.reveal-voluntary
  the next storm phase:
    - until: {turn: 3, phase: storm}
    - richese reveal-no-field
    - until: {prompt: phase-start}
    - expect:
        richese: {reserves: 17, no-field: none}
