title: The Ixians' special Karama moves the stronghold across up to two borders, on the usual conditions and with the usual collection
cites:
  - ixians.special-karama
start:
  game: advanced
  factions: {ixians: 8, emperor: 11}
  deal:
    hands: {ixians: [karama]}
    spice: [hagga-basin, red-chasm]  # 6, in sector 13
steps:
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: polar-sink
  - until: {phase: shipment, faction: ixians}
branches:
  one border:
    - ixians special-karama: {route: [wind-pass@15]}
    - expect:
        ixians: {mobile-stronghold: wind-pass@15, hand: [], discards.treachery: karama}
  two, with sector lines and spice on the way:
    - ixians special-karama: {route: [hagga-basin@13, hagga-basin@12, tsimpo@12, tsimpo@11]}
    - expect:
        ixians: {mobile-stronghold: tsimpo@11, spice: 16, board.hagga-basin.spice: 0}
  the spice may be left:
    - ixians special-karama: {route: [hagga-basin@13], take-spice: false}
    - expect:
        ixians: {mobile-stronghold: hagga-basin@13, spice: 10, board.hagga-basin.spice: 6}
  not three:
    - ixians special-karama: {route: [wind-pass@15, the-great-flat, funeral-plain]}
      refused: ixians.special-karama
  not to a stronghold:
    - ixians special-karama: {route: [imperial-basin@10, arrakeen]}
      refused: [ixians.special-karama, mobile-stronghold.move]
  not by a leap:
    - ixians special-karama: {route: [the-great-flat]}
      refused: [ixians.special-karama, mobile-stronghold.move]
  not into or across the storm:
    - ixians special-karama: {route: [cielago-north@1]}
      refused: mobile-stronghold.move.storm
    - ixians special-karama: {route: [cielago-north@1, cielago-north@2]}
      refused: mobile-stronghold.move.storm
  not with nobody inside:
    - ixians move: {forces: {regular: 3, elite: 3}, from: hidden-mobile-stronghold, to: polar-sink}
    - ixians special-karama: {route: [wind-pass@15]}
      refused: [ixians.special-karama, mobile-stronghold.move]
