title: With Arrakeen or Carthag a Suboid collects 3, and a Cyborg still 3
cites:
  - ixians.cyborgs.collection: ix-tleilaxu p9
  - collection.rate: rulebook p11
start:
  game: [basic, advanced]
  factions: {ixians: 8, guild: 11}
  deal:
    spice: [the-great-flat]  # 10
steps:
  - until: {phase: shipment, faction: ixians}
branches:
  two Cyborgs, with Arrakeen:
    - ixians ship: {forces: 1, to: arrakeen}
    - ixians move: {forces: {elite: 2}, from: hidden-mobile-stronghold, to: the-great-flat}
    - until: mentat
    - expect: {public: {board.the-great-flat.spice: 4}}
  two Suboids, with Arrakeen:
    - ixians ship: {forces: 1, to: arrakeen}
    - ixians move: {forces: 2, from: hidden-mobile-stronghold, to: the-great-flat}
    - until: mentat
    - expect: {public: {board.the-great-flat.spice: 4}}
  both kinds, with Carthag:
    - ixians ship: {forces: 1, to: carthag}
    - ixians move: {forces: {regular: 2, elite: 1}, from: hidden-mobile-stronghold, to: the-great-flat}
    - until: mentat
    - expect: {public: {board.the-great-flat.spice: 1}}
