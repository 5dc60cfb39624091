title: A Box recovered by Semuta Drug searches again, and still cannot take itself
cites:
  - nullentropy-box.not-itself: choam-richese p11
  - nullentropy-box.shuffle
  - nullentropy-box.search
from: ../openings/richese-sells-the-nullentropy-box-to-the-atreides.yaml
steps:
  - until: {turn: 2, phase: storm}
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: semuta-drug, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: atreides}
  - atreides nullentropy-box
  - atreides take-card: kulon
  - emperor semuta-drug: nullentropy-box
  - emperor nullentropy-box
  - emperor take-card: nullentropy-box
    refused: nullentropy-box.not-itself
  - emperor take-card: semuta-drug
  - expect:
      emperor: {hand: [truthtrance, semuta-drug], spice: 8}
      public: {discards: {treachery: nullentropy-box, size: 2}}
