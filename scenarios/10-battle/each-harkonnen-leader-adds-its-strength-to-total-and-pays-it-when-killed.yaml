title: Each Harkonnen leader adds its strength to a total and pays it when killed
cites:
  - battle.total
  - battle.leader-bounty
  - battle.killed-leaders
  - components.leaders
start:
  game: basic
  factions: {emperor: 8, harkonnen: 11}
  deal:
    hands: {emperor: [slip-tip]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 8, to: carthag}
  - until: {prompt: fight}
  - emperor fight: {in: carthag, against: harkonnen}
branches:
  Feyd-Rautha is matched:
    - emperor plan: {leader: bashar, dial: 5}
    - harkonnen plan: {leader: feyd-rautha, dial: 1}
    - expect:
        public: {battle.winner: emperor}
  Feyd-Rautha is one ahead:
    - emperor plan: {leader: bashar, dial: 4}
    - harkonnen plan: {leader: feyd-rautha, dial: 1}
    - expect:
        public: {battle.winner: harkonnen}
  Feyd-Rautha is killed:
    - emperor plan: {leader: bashar, weapon: slip-tip}
    - harkonnen plan: {leader: feyd-rautha}
    - expect:
        emperor: {spice: 8}
        harkonnen: {dead-leaders: [feyd-rautha]}
  Beast Rabban is matched:
    - emperor plan: {leader: bashar, dial: 3}
    - harkonnen plan: {leader: beast-rabban, dial: 1}
    - expect:
        public: {battle.winner: emperor}
  Beast Rabban is one ahead:
    - emperor plan: {leader: bashar, dial: 2}
    - harkonnen plan: {leader: beast-rabban, dial: 1}
    - expect:
        public: {battle.winner: harkonnen}
  Beast Rabban is killed:
    - emperor plan: {leader: bashar, weapon: slip-tip}
    - harkonnen plan: {leader: beast-rabban}
    - expect:
        emperor: {spice: 6}
        harkonnen: {dead-leaders: [beast-rabban]}
  Piter de Vries is matched:
    - emperor plan: {leader: bashar, dial: 2}
    - harkonnen plan: {leader: piter-de-vries, dial: 1}
    - expect:
        public: {battle.winner: emperor}
  Piter de Vries is one ahead:
    - emperor plan: {leader: bashar, dial: 1}
    - harkonnen plan: {leader: piter-de-vries, dial: 1}
    - expect:
        public: {battle.winner: harkonnen}
  Piter de Vries is killed:
    - emperor plan: {leader: bashar, weapon: slip-tip}
    - harkonnen plan: {leader: piter-de-vries}
    - expect:
        emperor: {spice: 5}
        harkonnen: {dead-leaders: [piter-de-vries]}
  Captain Iakin Nefud is matched:
    - emperor plan: {leader: bashar, dial: 1}
    - harkonnen plan: {leader: captain-iakin-nefud, dial: 1}
    - expect:
        public: {battle.winner: emperor}
  Captain Iakin Nefud is one ahead:
    - emperor plan: {leader: bashar, dial: 0}
    - harkonnen plan: {leader: captain-iakin-nefud, dial: 1}
    - expect:
        public: {battle.winner: harkonnen}
  Captain Iakin Nefud is killed:
    - emperor plan: {leader: bashar, weapon: slip-tip}
    - harkonnen plan: {leader: captain-iakin-nefud}
    - expect:
        emperor: {spice: 4}
        harkonnen: {dead-leaders: [captain-iakin-nefud]}
  Umman Kudu is matched:
    - emperor plan: {leader: bashar, dial: 0}
    - harkonnen plan: {leader: umman-kudu, dial: 1}
    - expect:
        public: {battle.winner: emperor}
  Umman Kudu is killed:
    - emperor plan: {leader: bashar, weapon: slip-tip}
    - harkonnen plan: {leader: umman-kudu}
    - expect:
        emperor: {spice: 3}
        harkonnen: {dead-leaders: [umman-kudu]}
