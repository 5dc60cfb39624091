title: Semuta Drug takes the card that another faction has just discarded, and undoes nothing
cites:
  - semuta-drug.take
  - semuta-drug.effect-stands
from: ../openings/richese-sells-semuta-drug-to-the-emperor.yaml
steps:
  - choam sell: [kulon]
branches:
  taken:
    - emperor semuta-drug: kulon
    - expect:
        emperor: {hand: [truthtrance, kulon]}
        choam: {spice: 10, hand: [baliset, la-la-la]}
        public: {discards: {treachery: semuta-drug, size: 1}}
  not without the drug:
    - atreides semuta-drug: kulon
      refused: semuta-drug.take
  not a card that was not discarded:
    - emperor semuta-drug: baliset
      refused: [semuta-drug.take, semuta-drug.several]
  not later:
    - until: {phase: revival, faction: emperor}
    - emperor semuta-drug: kulon
      refused: semuta-drug.take
