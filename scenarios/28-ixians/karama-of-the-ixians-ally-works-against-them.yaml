title: The Ixians' ally may stop their look, their stronghold's move or a Cyborg move with its Karama
cites:
  - ixians.karama.bidding: ix-tleilaxu p12
  - ixians.karama.stronghold: ix-tleilaxu p12
  - ixians.karama.movement: ix-tleilaxu p12
from: ../openings/ixians-ally-with-the-emperor.yaml
deal:
  hands: {emperor: [karama]}
branches:
  the look:
    - until: bidding
    - emperor karama: {cancel: ixian-bidding}
    - expect:
        ixians: {card-choices: [], prompt.name: bid, auction.remaining: 2}
  the stronghold:
    - until: {turn: 3, prompt: move-stronghold}
    - ixians move-stronghold: {route: [wind-pass@15]}
    - emperor karama: {cancel: ixian-stronghold}
    - expect:
        public: {mobile-stronghold: polar-sink}
  a Cyborg move:
    - until: {phase: shipment, faction: ixians}
    - ixians move: {forces: {elite: 1}, from: hidden-mobile-stronghold, to: wind-pass@15}
    - emperor karama: {cancel: ixian-movement}
    - expect:
        public: {board.wind-pass.ixians: 0, board.hidden-mobile-stronghold.ixians: {regular: 3, elite: 3}}
