title: Under the ruling after-victory Trip to Gamont reveals a No-Field token only after the victory check, and a Karama still stops it
cites:
  - choam.worthless.trip-to-gamont: choam-richese p7
  - richese.no-field.trip-to-gamont
start:
  game: [basic, advanced]
  factions: {richese: 8, choam: 11, emperor: 14}
  rulings: {gamont-before-victory: after-victory}
  deal:
    hands: {choam: [trip-to-gamont], emperor: [karama]}
steps:
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 3, to: carthag}
  - until: mentat
  - choam trip-to-gamont: {faction: richese, from: carthag}
branches:
  it takes effect:
    - until: {phase: mentat, prompt: phase-end}
    - expect:
        public: {factions.richese.no-field: {at: carthag@11, value: hidden}}
    - until: {turn: 2}
    - expect:
        richese: {no-field: none, reserves: 18, board.carthag.richese: 2}
  it is stopped:
    - emperor karama: {cancel: choam-treachery}
    - until: {turn: 2}
    - expect:
        richese: {no-field.value: 3, reserves: 20}
        choam: {hand: [trip-to-gamont]}
