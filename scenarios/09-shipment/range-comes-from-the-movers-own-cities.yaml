title: A move out of range fails for want of a city on foot, and for distance alone by ornithopter
cites:
  - movement.on-foot: rulebook p9
  - movement.ornithopters: rulebook p9
start:
  game: [basic, advanced]
  factions: {atreides: 8, guild: 11}
branches:
  four borders by ornithopter:
    - until: {phase: shipment, faction: atreides}
    # Imperial Basin, Polar Sink, Wind Pass, The Great Flat
    - atreides move: {forces: 1, from: arrakeen, to: the-great-flat}
      refused: movement.ornithopters
      without: [movement.on-foot, bene-gesserit.advisors.no-benefits]
  two borders on foot, with no ally or advisor in a city:
    - until: {phase: shipment, faction: guild}
    - guild move: {forces: 1, from: tueks-sietch, to: red-chasm}
      refused: movement.on-foot
      without: [alliance.no-pooling, bene-gesserit.advisors.no-benefits]
