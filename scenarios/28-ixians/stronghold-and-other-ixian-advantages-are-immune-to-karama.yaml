title: No Karama stops the starting card, the stronghold's placing or shelter, a shipment into it or the Cyborgs' collection
cites:
  - ixians.karama.immune: ix-tleilaxu p12
start:
  game: [basic, advanced]
  factions: {ixians: 8, emperor: 11}
  deal:
    hands: {ixians: [shield], emperor: [karama]}
    spice: [red-chasm]  # 8
branches:
  the starting card:
    - until: {prompt: keep-card}
    - ixians keep-card: shield
    - emperor karama: {cancel: ixian-bidding}
      refused: ixians.karama.immune
    - expect:
        ixians: {hand: [shield]}
  the placing:
    - until: {prompt: place-stronghold}
    - ixians place-stronghold: wind-pass@15
    - emperor karama: {cancel: ixian-stronghold}
      refused: ixians.karama.immune
    - expect:
        public: {mobile-stronghold: wind-pass@15}
  the shelter:
    - until: {prompt: place-stronghold}
    - ixians place-stronghold: cielago-depression@2
    - until: {turn: 2, phase: spice-blow}
    - emperor karama: {cancel: ixian-stronghold}
      refused: ixians.karama.immune
    - expect:
        public: {board.hidden-mobile-stronghold.ixians: {regular: 3, elite: 3}}
  a shipment into it:
    - until: {phase: shipment, faction: ixians}
    - ixians ship: {forces: 1, to: hidden-mobile-stronghold}
    - emperor karama: {cancel: ixian-stronghold}
      refused: ixians.karama.immune
    - expect:
        public: {board.hidden-mobile-stronghold.ixians: {regular: 4, elite: 3}}
  a Cyborg's collection:
    - until: {phase: shipment, faction: ixians}
    - ixians ship: {forces: {elite: 1}, to: red-chasm}
    - until: mentat
    - emperor karama: {cancel: ixian-cyborgs}
      refused: ixians.karama.immune
    - expect:
        ixians: {spice: 11}  # 10 - 2 + 3
