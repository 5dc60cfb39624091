title: After a second discard the first is out of Semuta Drug's reach
cites:
  - semuta-drug.several
from: ../openings/richese-sells-semuta-drug-to-the-emperor.yaml
steps:
  - choam sell: [kulon]
  - choam sell: [baliset]
  - emperor semuta-drug: kulon
    refused: [semuta-drug.take, semuta-drug.several]
  - emperor semuta-drug: baliset
  - expect:
      emperor: {hand: [truthtrance, baliset]}
      public: {discards: {treachery: semuta-drug, size: 2}}
