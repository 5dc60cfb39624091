title: Each use of Juice of Sapho discards the card at once and costs no spice
cites:
  - juice-of-sapho.one-mode
from: ../openings/sapho-is-bought-in-the-advanced-game.yaml
branches:
  last in an auction:
    - emperor juice-of-sapho: {mode: last, scope: auction}
    - expect:
        emperor: {hand: [truthtrance], spice: 9}
        public: {discards: {treachery: juice-of-sapho, size: 1}}
  first for the bidding phase:
    - emperor juice-of-sapho: {mode: first, scope: bidding}
    - expect:
        emperor: {hand: [truthtrance], spice: 9}
        public: {discards: {treachery: juice-of-sapho, size: 1}}
  last in revival:
    - until: {phase: revival, faction: fremen}
    - emperor juice-of-sapho: {mode: last, scope: revival}
    - expect:
        emperor: {hand: [truthtrance], spice: 9}
        public: {discards: {treachery: juice-of-sapho, size: 1}}
  last in charity:
    - until: {turn: 2, phase: charity, faction: fremen}
    - emperor juice-of-sapho: {mode: last, scope: charity}
    - expect:
        emperor: {hand: [truthtrance], spice: 9}
        public: {discards: {treachery: juice-of-sapho, size: 1}}
  first to choose battles:
    - until: {phase: shipment, faction: richese}
    - richese ship: {forces: 1, to: sietch-tabr}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: arrakeen}
    - until: {prompt: fight}
    - emperor juice-of-sapho: {mode: first, scope: battle-order}
    - expect:
        emperor: {hand: [truthtrance], spice: 8}
        public: {discards.treachery: juice-of-sapho}
