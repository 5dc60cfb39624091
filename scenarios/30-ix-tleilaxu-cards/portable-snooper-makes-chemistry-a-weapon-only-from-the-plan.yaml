title: Portable Snooper makes Chemistry a weapon only if it is in the plan, and it does not stop Poison Blade
cites:
  - chemistry.roles
  - poison-blade.effect
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11, richese: 14}
  decks: [base, choam-richese, ix-tleilaxu]
  deal:
    hands: {emperor: [chemistry], harkonnen: [poison-blade, chaumas]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: portable-snooper, method: silent}
  - emperor bid: 1
  - harkonnen pass
  - richese pass
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
branches:
  in the plan:
    - emperor plan: {leader: burseg, weapon: chemistry, defense: portable-snooper}
    - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
    - expect:
        emperor: {dead-leaders: []}
        harkonnen: {dead-leaders: [feyd-rautha]}
  not held back for later:
    - emperor plan: {leader: burseg, weapon: chemistry}
      refused: chemistry.roles
  not added to chemistry as the defense:
    - emperor plan: {leader: burseg, defense: chemistry}
    - harkonnen plan: {leader: feyd-rautha}
    - emperor portable-snooper:
      refused: portable-snooper.late
  added against poison blade:
    - emperor plan: {leader: burseg}
    - harkonnen plan: {leader: feyd-rautha, weapon: poison-blade}
    - emperor portable-snooper
    - expect:
        emperor: {dead-leaders: [burseg]}
