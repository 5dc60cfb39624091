title: The holder cannot take back its own discard
cites:
  - semuta-drug.take
from: ../openings/richese-sells-semuta-drug-to-the-emperor.yaml
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor truthtrance: {ask: atreides, whether: {holds: shield}}
  - atreides answer: yes
  - emperor semuta-drug: truthtrance
    refused: semuta-drug.take
  - expect:
      emperor: {hand: [semuta-drug]}
