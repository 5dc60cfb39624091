title: Once the search is paid for, nothing else happens until a card is taken
cites:
  - nullentropy-box.must-take
from: ../openings/richese-sells-the-nullentropy-box-to-the-atreides.yaml
steps:
  - atreides nullentropy-box
  - atreides done:
    refused: nullentropy-box.must-take
  - emperor bribe: {to: choam, spice: 1}
    refused: nullentropy-box.must-take
  - emperor truthtrance: {ask: atreides, whether: {holds: lasgun}}
    refused: nullentropy-box.must-take
  - atreides take-card: kulon
  - atreides done
  - expect:
      public: {prompt.name: shipment, prompt.factions: [choam]}
