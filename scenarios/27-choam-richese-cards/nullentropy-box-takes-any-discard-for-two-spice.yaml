title: For 2 spice to the bank the Box takes any discard in secret, and ends on top of the pile
cites:
  - nullentropy-box.search
  - nullentropy-box.shuffle
from: ../openings/richese-sells-the-nullentropy-box-to-the-atreides.yaml
branches:
  a buried card:
    - atreides nullentropy-box
    - expect:
        public: {prompt.name: take-card, prompt.factions: [atreides]}
    - atreides take-card: kulon
    - expect:
        atreides: {hand: [lasgun, kulon], spice: 7}
        emperor: {spice: 11, factions.atreides.hand: hidden}
        richese: {spice: 6}
        public: {discards: {treachery: nullentropy-box, size: 2}, prompt.name: shipment, prompt.factions: [atreides]}
  with the last two spice:
    - atreides ship: {forces: 7, to: arrakeen}
    - atreides nullentropy-box
    - atreides take-card: baliset
    - expect:
        atreides: {hand: [lasgun, baliset], spice: 0}
  not with one spice:
    - atreides ship: {forces: 8, to: arrakeen}
    - atreides nullentropy-box:
      refused: nullentropy-box.search
  not without the box:
    - emperor nullentropy-box:
      refused: nullentropy-box.search
  not a card outside the pile:
    - atreides nullentropy-box
    - atreides take-card: shield
      refused: nullentropy-box.search
