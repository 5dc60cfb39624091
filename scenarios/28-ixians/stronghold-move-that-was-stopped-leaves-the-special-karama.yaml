title: A stronghold that a Karama held in the Storm phase may still be moved by the special Karama that turn
cites:
  - ixians.karama.stronghold: ix-tleilaxu p12
  - ixians.special-karama
start:
  game: advanced
  factions: {ixians: 8, bene-gesserit: 11}
  deal:
    hands: {ixians: [karama], bene-gesserit: [kulon]}
steps:
  - until: {turn: 2, prompt: move-stronghold}
  - ixians move-stronghold: {route: [hagga-basin@13]}
  - bene-gesserit karama: {cancel: ixian-stronghold, with: kulon}
  - until: {phase: shipment, faction: ixians}
  - expect:
      public: {mobile-stronghold: polar-sink}
  - ixians special-karama: {route: [wind-pass@15]}
  - expect:
      public: {mobile-stronghold: wind-pass@15}
