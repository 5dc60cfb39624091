title: A revived leader can fight that turn, and his traitor card still works
cites:
  - revival.leader-still-traitor: rulebook p9
from: ../openings/emperor-has-five-dead-leaders.yaml
deal:
  traitors: {harkonnen: [captain-aramsham, caid]}
steps:
  - until: {phase: revival, faction: emperor}
  - emperor revive: {leader: caid}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: caid}
  - harkonnen plan: {leader: umman-kudu}
branches:
  no call:
    - expect:
        public: {battle.winner: emperor}
        emperor: {leaders: [caid]}
  the call:
    - harkonnen call-traitor
    - expect:
        public: {battle: {winner: harkonnen, traitors: [caid]}}
        emperor: {leaders: []}
