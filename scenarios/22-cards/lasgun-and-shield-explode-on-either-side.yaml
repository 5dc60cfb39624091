title: The Lasgun and a Shield destroy both sides, whichever side played the Shield
cites:
  - card.lasgun.explosion
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, guild: 11, emperor: 14}
  deal:
    hands: {harkonnen: [lasgun, shield], guild: [shield]}
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 4, to: tueks-sietch}  # Harkonnen 10 - 4 = 6 spice, Guild 5 + 4 = 9
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: tueks-sietch, against: guild}
branches:
  the opponent's Shield:
    - harkonnen plan: {leader: feyd-rautha, weapon: lasgun}
    - guild plan: {leader: guild-rep, defense: shield}
    - expect:
        public: {battle.winner: none, board.tueks-sietch: {harkonnen: 0, guild: 0}, discards.size: 2}
        harkonnen: {hand: [shield], dead-leaders: [feyd-rautha], tanks: 4, spice: 6}
        guild: {hand: [], dead-leaders: [guild-rep], tanks: 5, spice: 9}
  its own Shield:
    - harkonnen plan: {leader: feyd-rautha, weapon: lasgun, defense: shield}
    - guild plan: {leader: guild-rep}
    - expect:
        public: {battle.winner: none, board.tueks-sietch: {harkonnen: 0, guild: 0}, discards.size: 2}
        harkonnen: {hand: [], dead-leaders: [feyd-rautha], spice: 6}
        guild: {hand: [shield], dead-leaders: [guild-rep], spice: 9}
  Shields left in the hands:
    - harkonnen plan: {leader: feyd-rautha, weapon: lasgun}
    - guild plan: {leader: guild-rep}
    - expect:
        public: {battle.winner: harkonnen, board.tueks-sietch.harkonnen: 4}
