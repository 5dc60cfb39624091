title: Mirror Weapon copies Poison Blade as both kinds, and Weirding Way or Chemistry only from the weapon slot
cites:
  - ix-tleilaxu.mirror-weapon
  - mirror-weapon.copies
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11, richese: 14}
  decks: [base, choam-richese, ix-tleilaxu]
  deal:
    hands: {harkonnen: [poison-blade, weirding-way]}
    treachery: [chemistry, shield, snooper, shield-snooper]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: mirror-weapon, method: silent}
  - emperor bid: 1
  - harkonnen pass
  - richese pass
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 1
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: burseg, weapon: mirror-weapon}
branches:
  poison blade against a shield:
    - harkonnen plan: {leader: feyd-rautha, weapon: poison-blade, defense: shield}
    - expect:
        harkonnen: {dead-leaders: [feyd-rautha]}
  poison blade against a snooper:
    - harkonnen plan: {leader: feyd-rautha, weapon: poison-blade, defense: snooper}
    - expect:
        harkonnen: {dead-leaders: [feyd-rautha]}
  poison blade against shield snooper:
    - harkonnen plan: {leader: feyd-rautha, weapon: poison-blade, defense: shield-snooper}
    - expect:
        harkonnen: {dead-leaders: []}
  weirding way against a shield:
    - harkonnen plan: {leader: feyd-rautha, weapon: weirding-way, defense: shield}
    - expect:
        harkonnen: {dead-leaders: []}
  weirding way against chemistry:
    - harkonnen plan: {leader: feyd-rautha, weapon: weirding-way, defense: chemistry}
    - expect:
        harkonnen: {dead-leaders: [feyd-rautha]}
  chemistry against a shield:
    - harkonnen plan: {leader: feyd-rautha, weapon: chemistry, defense: shield}
    - expect:
        harkonnen: {dead-leaders: [feyd-rautha]}
  chemistry against shield snooper:
    - harkonnen plan: {leader: feyd-rautha, weapon: chemistry, defense: shield-snooper}
    - expect:
        harkonnen: {dead-leaders: []}
  weirding way defends and is not the one copied:
    - harkonnen plan: {leader: feyd-rautha, weapon: poison-blade, defense: weirding-way}
    - expect:
        harkonnen: {dead-leaders: [feyd-rautha]}
  chemistry defends and nothing is copied:
    - harkonnen plan: {leader: feyd-rautha, defense: chemistry}
    - expect:
        harkonnen: {dead-leaders: []}
