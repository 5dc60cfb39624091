title: While a ghola lives its first owner cannot revive it, buy it back, lead with it or call it a traitor without its card
cites:
  - tleilaxu.gholas.owner
  - tleilaxu.gholas.use
from: ../openings/tleilaxu-and-three-rivals-have-dead-advanced.yaml
deal:
  hands: {harkonnen: [tleilaxu-ghola]}
  traitors: {harkonnen: [bashar, burseg, caid, lady-jessica]}
steps:
  - until: {phase: revival, faction: tleilaxu}
  - tleilaxu revive: {leader: piter-de-vries}
branches:
  no revival:
    - until: {phase: revival, faction: harkonnen}
    - harkonnen revive: {leader: piter-de-vries}
      refused: tleilaxu.gholas.owner
    - harkonnen tleilaxu-ghola: {leader: piter-de-vries}
      refused: tleilaxu.gholas.owner
    - tleilaxu offer-revival: {leader: piter-de-vries, spice: 3}
      refused: tleilaxu.gholas.owner
  no use in battle:
    - until: {phase: shipment, faction: tleilaxu}
    - tleilaxu ship: {forces: 1, to: imperial-basin@10}
    - until: {phase: battle, faction: tleilaxu}
    - tleilaxu fight: {in: imperial-basin, against: harkonnen}
    - harkonnen plan: {leader: piter-de-vries}
      refused: tleilaxu.gholas.owner
    - tleilaxu plan: {leader: piter-de-vries}
    - harkonnen plan: {leader: umman-kudu}
    - harkonnen call-traitor:
      refused: tleilaxu.gholas.use
    - expect:
        public: {board.imperial-basin: {tleilaxu: 1, harkonnen: 0}}
