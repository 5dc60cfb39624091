title: On turn 2 one Suboid is inside the stronghold, on 10 spice in the Great Flat and beside 6 in Funeral Plain
cites:
  - mobile-stronghold.place: ix-tleilaxu p9
start:
  game: advanced
  factions: {ixians: 8, emperor: 11}
  deal:
    spice: [the-great-flat, funeral-plain]
steps:
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: the-great-flat
  - until: {phase: shipment, faction: ixians}
  - ixians move: {forces: {regular: 2, elite: 3}, from: hidden-mobile-stronghold, to: wind-pass@15}
  - until: {turn: 2, prompt: move-stronghold}
  - expect:
      ixians:
        spice: 10
        mobile-stronghold: the-great-flat@15
        board: {hidden-mobile-stronghold.ixians: 1, the-great-flat.spice: 10, funeral-plain.spice: 6}
