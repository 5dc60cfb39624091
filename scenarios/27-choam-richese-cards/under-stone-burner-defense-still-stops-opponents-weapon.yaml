title: Under Stone Burner a defense still stops the opponent's weapon, and a Cheap Hero shields nobody
cites:
  - stone-burner.choice
  - stone-burner.losses
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11, richese: 14}
  deal:
    hands: {emperor: [shield], harkonnen: [crysknife, cheap-hero]}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: stone-burner, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
branches:
  the shield holds:
    - emperor plan: {leader: caid, weapon: stone-burner, defense: shield}
    - harkonnen plan: {leader: feyd-rautha, weapon: crysknife}
    - emperor stone-burner: ignore
    - expect:
        public: {battle.winner: harkonnen}
        emperor: {dead-leaders: []}
        harkonnen: {dead-leaders: [], spice: 10, hand: [crysknife, cheap-hero]}
  no shield:
    - emperor plan: {leader: caid, weapon: stone-burner}
    - harkonnen plan: {leader: feyd-rautha, weapon: crysknife}
    - emperor stone-burner: ignore
    - expect:
        emperor: {dead-leaders: [caid]}
        harkonnen: {dead-leaders: [], spice: 13}
  killed twice and paid once:
    - emperor plan: {leader: caid, weapon: stone-burner}
    - harkonnen plan: {leader: feyd-rautha, weapon: crysknife}
    - emperor stone-burner: kill
    - expect:
        harkonnen: {dead-leaders: [feyd-rautha], spice: 19}
  against a cheap hero:
    - emperor plan: {leader: caid, weapon: stone-burner}
    - harkonnen plan: {leader: cheap-hero}
    - emperor stone-burner: kill
    - expect:
        emperor: {dead-leaders: [caid]}
        harkonnen: {dead-leaders: [], spice: 13}
