title: Under the ruling fixed-in-plan Basic Ixians name their undialed tokens in their plan
cites:
  - stone-burner.undialed-wins
  - ixians.dial-basic
start:
  game: basic
  factions: {ixians: 8, guild: 11, richese: 14}
  rulings: {stone-burner-mixed-forces: fixed-in-plan}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - until: {prompt: offer}
  - richese offer: {card: stone-burner, method: silent}
  - ixians bid: 1
  - until: {phase: shipment, faction: ixians}
  # A dial of 2 will be the Cyborg, leaving 4, or the Suboids, leaving 1.
  - ixians ship: {forces: {regular: 4, elite: 1}, to: tueks-sietch}
  - until: {prompt: fight}
  - ixians fight: {in: tueks-sietch, against: guild}
  - guild plan: {leader: guild-rep, dial: 2}  # leaving 3
branches:
  four are left:
    - ixians plan: {leader: cammar-pilru, dial: 2, weapon: stone-burner, undialed: 4}
    - ixians stone-burner: ignore
    - expect: {ixians: {battle.winner: ixians, tanks: {elite: 1}}}
  three cannot be:
    - ixians plan: {leader: cammar-pilru, dial: 2, weapon: stone-burner, undialed: 3}
      refused: stone-burner.undialed-wins
  no count is named after the reveal:
    - ixians plan: {leader: cammar-pilru, dial: 2, weapon: stone-burner}
    - ixians stone-burner: ignore
    - ixians undialed: 4
      refused: stone-burner.undialed-wins
    - expect: {public: {battle.winner: guild}}
