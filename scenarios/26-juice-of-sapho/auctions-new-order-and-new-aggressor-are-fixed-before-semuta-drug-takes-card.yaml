title: An auction's new order and a new aggressor are fixed before Semuta Drug takes the card
cites:
  - juice-of-sapho.semuta-after
from: ../openings/sapho-and-semuta-drug-are-in-rival-hands.yaml
branches:
  an auction:
    - until: {turn: 3, prompt: bid, faction: fremen}
    - fremen bid: 1
    - richese pass
    - emperor juice-of-sapho: {mode: last, scope: auction}
    - atreides semuta-drug: juice-of-sapho
    - expect:
        public: {prompt.factions: [atreides], auction.bid: 1}
    - atreides pass
    - emperor pass
    - expect:
        fremen: {hand-size: 2}
  a battle:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: sietch-tabr}
    - until: {phase: battle, faction: fremen}
    - fremen fight: {in: sietch-tabr, against: emperor}
    - emperor juice-of-sapho: {mode: aggressor, scope: battle}
    - atreides semuta-drug: juice-of-sapho
    - fremen plan: {leader: otheym}
    - emperor plan: {leader: captain-aramsham}
    - expect:
        public: {battle.winner: emperor}
        atreides: {hand: [karama, juice-of-sapho]}
