title: After a raise, a holder who had passed or been outbid may move to the front of the circle
cites:
  - juice-of-sapho.ordinary-auction
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
steps:
  - fremen pass
  - richese pass
branches:
  it had passed:
    - emperor pass
    - atreides bid: 2
    - emperor juice-of-sapho: {mode: first, scope: auction}
    - expect:
        public: {prompt: {name: bid, factions: [emperor]}, auction: {bid: 2, bidder: atreides}}
  it was outbid:
    - emperor bid: 1
    - atreides bid: 2
    - emperor juice-of-sapho: {mode: first, scope: auction}
    - expect:
        public: {prompt: {name: bid, factions: [emperor]}, auction: {bid: 2, bidder: atreides}}
