title: Under open-pile everyone can tell which card the Nullentropy Box took
cites:
  - secrecy.discards: choam-richese p4
from: ../openings/richese-sells-the-nullentropy-box-to-the-atreides.yaml
rulings: {discard-pile-visibility: open-pile}
steps:
  - expect:
      public: {discards.treachery-cards: [kulon, baliset]}
  - atreides nullentropy-box
  - atreides take-card: kulon
  - expect:
      public: {discards.treachery-cards: [baliset, nullentropy-box], factions.atreides.hand: hidden}
