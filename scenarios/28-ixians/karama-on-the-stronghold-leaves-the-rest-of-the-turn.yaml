title: A Karama against the stronghold's move leaves the Ixians their look, a shipment into it and a Cyborg's range
cites:
  - ixians.karama.stronghold: ix-tleilaxu p12
  - ixians.bidding.look
  - mobile-stronghold.ship: ix-tleilaxu p9
  - ixians.cyborgs.movement: ix-tleilaxu p9
start:
  game: [basic, advanced]
  factions: {ixians: 8, emperor: 11}
  deal:
    hands: {emperor: [karama]}
    treachery: [lasgun, shield, snooper]
steps:
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: wind-pass@15
  - until: {turn: 2, prompt: move-stronghold}
  - ixians move-stronghold: {route: [polar-sink]}
  - emperor karama: {cancel: ixian-stronghold}
  - until: {prompt: put-back}
  - expect: {ixians: {card-choices: [lasgun, shield, snooper]}}
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: 2, to: hidden-mobile-stronghold}
  - ixians move: {forces: {elite: 1}, from: hidden-mobile-stronghold, to: polar-sink}
  - expect:
      ixians: {spice: 8, board.hidden-mobile-stronghold.ixians: {regular: 5, elite: 2}, board.polar-sink.ixians: {elite: 1}}
