title: A defending 0 must field a leader, who can die, call a traitor or cost the winner its dial
cites:
  - richese.no-field.zero-fights
start:
  game: basic
  factions: {emperor: 8, richese: 11}
  deal:
    hands: {emperor: [chaumas], richese: [shield]}
    traitors: {richese: [bashar]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: carthag}
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 0, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: richese}
  - richese plan: {dial: 0}
    refused: battle.leader-required
  - richese plan: {leader: lady-helena, defense: shield}
branches:
  it loses:
    - emperor plan: {leader: caid, dial: 2, weapon: chaumas}
    - expect:
        public: {battle.winner: emperor, board.carthag.emperor: 1}
        richese: {dead-leaders: [lady-helena], hand: [], tanks: 0}
        emperor: {spice: 11}
  it calls a traitor:
    - emperor plan: {leader: bashar, dial: 3}
    - richese call-traitor
    - expect:
        public: {battle.winner: richese, board.carthag: {emperor: 0, richese: 0}}
        richese: {spice: 6}
