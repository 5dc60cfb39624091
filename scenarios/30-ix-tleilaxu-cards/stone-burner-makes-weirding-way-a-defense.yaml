title: Stone Burner is the other weapon that makes Weirding Way a defense, and none of the new defenses stops it
cites:
  - ix-tleilaxu.mirror-weapon
  - stone-burner.choice
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11, richese: 14}
  decks: [base, choam-richese, ix-tleilaxu]
  deal:
    hands: {emperor: [weirding-way], harkonnen: [crysknife, shield-snooper]}
    treachery: [chemistry]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: stone-burner, method: silent}
  - emperor bid: 1
  - harkonnen pass
  - richese pass
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: burseg, weapon: stone-burner, defense: weirding-way}
branches:
  the leaders are ignored:
    - harkonnen plan: {leader: feyd-rautha, weapon: crysknife}
    - emperor stone-burner: ignore
    - expect:
        emperor: {dead-leaders: []}
        harkonnen: {dead-leaders: []}
  they are killed despite shield snooper:
    - harkonnen plan: {leader: feyd-rautha, defense: shield-snooper}
    - emperor stone-burner: kill
    - expect:
        emperor: {dead-leaders: [burseg]}
        harkonnen: {dead-leaders: [feyd-rautha]}
  they are killed despite chemistry:
    - harkonnen plan: {leader: feyd-rautha, defense: chemistry}
    - emperor stone-burner: kill
    - expect:
        harkonnen: {dead-leaders: [feyd-rautha]}
