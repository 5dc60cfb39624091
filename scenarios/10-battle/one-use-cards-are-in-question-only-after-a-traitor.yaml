title: Whether a winner keeps a card is an open question only for a one-use card after a traitor call
cites:
  - battle.winner-cards: rulebook p11
  - card.cheap-hero: rulebook p10
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, guild: 11}
  deal:
    traitors: {harkonnen: [guild-rep]}
    hands: {harkonnen: [cheap-hero, chaumas]}
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 2, to: tueks-sietch}
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: tueks-sietch, against: guild}
  - guild plan: {leader: guild-rep}
branches:
  a Cheap Hero wins by a traitor:
    - harkonnen plan: {leader: cheap-hero, weapon: chaumas}
      applies: [card.cheap-hero]
    - harkonnen call-traitor
    - until: collection
      applies: [battle.winner-cards, traitor-one-use-cards]
    - expect:
        harkonnen: {battle.winner: harkonnen, hand: [cheap-hero, chaumas]}
  a Cheap Hero wins a tie:
    - harkonnen plan: {leader: cheap-hero, weapon: chaumas}  # 0 against 0, once the Guild Rep is dead
    - until: collection
      applies: [battle.winner-cards, card.cheap-hero]
      without: [traitor-one-use-cards]
    - expect:
        harkonnen: {battle.winner: harkonnen, hand: [chaumas]}
  a leader with a weapon wins by a traitor:
    - harkonnen plan: {leader: umman-kudu, weapon: chaumas}
      without: [card.cheap-hero]
    - harkonnen call-traitor
    - until: collection
      applies: [battle.winner-cards]
      without: [traitor-one-use-cards]
    - expect:
        harkonnen: {battle.winner: harkonnen, hand: [cheap-hero, chaumas]}
