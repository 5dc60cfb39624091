title: An Ixian shipment into the stronghold gives the Bene Gesserit their free force, in the Polar Sink only (Basic)
cites:
  - mobile-stronghold.advisors
start:
  game: basic
  factions: {ixians: 8, bene-gesserit: 11}
steps:
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: polar-sink
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: 1, to: hidden-mobile-stronghold}
  - bene-gesserit accompany: hidden-mobile-stronghold
    refused: [mobile-stronghold.advisors, bene-gesserit.spiritual-advisor]
  - bene-gesserit accompany: polar-sink
  - expect:
      bene-gesserit: {board.polar-sink.bene-gesserit: 2, reserves: 18, spice: 5}
