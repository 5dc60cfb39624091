title: A search holds up a bid, a shipment and its holder's own bribe
cites:
  - nullentropy-box.must-take
from: ../openings/richese-sells-the-nullentropy-box-to-the-atreides.yaml
branches:
  a shipment:
    - until: {phase: shipment, faction: emperor}
    - atreides nullentropy-box
    - emperor ship: {forces: 1, to: carthag}
      refused: nullentropy-box.must-take
    - atreides bribe: {to: emperor, spice: 1}
      refused: nullentropy-box.must-take
    - atreides take-card: kulon
    - emperor ship: {forces: 1, to: carthag}
    - expect:
        public: {board.carthag.emperor: 1}
  a bid:
    - until: {turn: 2, prompt: bid, faction: choam}
    - atreides nullentropy-box
    - choam bid: 1
      refused: nullentropy-box.must-take
    - atreides take-card: kulon
    - choam bid: 1
    - expect:
        public: {auction.bid: 1}
