title: Under a Stone Burner an undialed Cyborg or Suboid counts one, whatever its strength
cites:
  - stone-burner.undialed-wins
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
branches:
  three Suboids tie with three forces:
    - ixians ship: {forces: 5, to: tueks-sietch}
    - until: {prompt: fight}
    - ixians fight: {in: tueks-sietch, against: guild}
    - ixians plan: {leader: cammar-pilru, dial: 1}
    - guild plan: {leader: guild-rep, dial: 2, weapon: stone-burner}
    - guild stone-burner: ignore
    - expect: {public: {battle.winner: ixians, board.tueks-sietch.ixians: 3}}
  two Cyborgs lose to them:
    - ixians ship: {forces: {elite: 3}, to: tueks-sietch}
    - until: {prompt: fight}
    - ixians fight: {in: tueks-sietch, against: guild}
    - ixians plan: {leader: cammar-pilru, dial: 2}
    - guild plan: {leader: guild-rep, dial: 2, weapon: stone-burner}
    - guild stone-burner: ignore
    - expect: {public: {battle.winner: guild}}
  a dial of 2 spends one of four Cyborgs, not two:
    - ixians ship: {forces: {elite: 4}, to: tueks-sietch}
    - until: {prompt: fight}
    - ixians fight: {in: tueks-sietch, against: guild}
    - ixians plan: {leader: cammar-pilru, dial: 2}
    - guild plan: {leader: guild-rep, dial: 2, weapon: stone-burner}
    - guild stone-burner: ignore
    - expect: {public: {battle.winner: ixians, board.tueks-sietch.ixians: {elite: 3}}}
