title: In Basic too, Ixians whose dial fits several sets of forces commit an undialed count under a Stone Burner
cites:
  - stone-burner.undialed-wins
  - ixians.dial-basic
start:
  game: basic
  factions: {ixians: 8, guild: 11, richese: 14}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - until: {prompt: offer}
  - richese offer: {card: stone-burner, method: silent}
  - guild bid: 1
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: {regular: 4, elite: 1}, to: tueks-sietch}
  - until: {prompt: fight}
  - ixians fight: {in: tueks-sietch, against: guild}
  - ixians plan: {leader: cammar-pilru, dial: 2}  # the Cyborg, leaving 4, or the Suboids, leaving 1
  - guild plan: {leader: guild-rep, dial: 2, weapon: stone-burner}  # leaving 3
  - guild stone-burner: ignore
branches:
  four are left, and the lost Cyborg may then be exchanged:
    - until: {prompt: undialed}
    - expect: {public: {prompt.factions: [ixians]}}
    - ixians undialed: 4
    - ixians take-losses: {tueks-sietch: 4}
      refused: [stone-burner.losses, stone-burner.undialed-wins, ixians.dial-basic]
    - expect: {ixians: {battle.winner: ixians, board.tueks-sietch.ixians: 4, tanks: {elite: 1}}}
    - ixians replace-cyborgs: 1
    - expect: {ixians: {board.tueks-sietch.ixians: {regular: 3, elite: 1}, tanks: 1}}
  one is left:
    - ixians undialed: 1
    - expect: {public: {battle.winner: guild, board.tueks-sietch.guild: 3}}
  three cannot be:
    - ixians undialed: 3
      refused: stone-burner.undialed-wins
  with no count named, the Suboids are dialed:
    - expect: {public: {battle.winner: guild}}
