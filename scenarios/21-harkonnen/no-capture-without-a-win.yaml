title: The Harkonnen capture nobody after a battle that they did not win
cites:
  - harkonnen.capture: rulebook p17
start:
  game: advanced
  factions: {harkonnen: 8, guild: 11, emperor: 14}
  deal:
    hands: {harkonnen: [lasgun, shield]}
    traitors: {harkonnen: [staban-tuek], guild: [feyd-rautha]}
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 4, to: tueks-sietch}
  - until: battle
  - harkonnen fight: {in: tueks-sietch, against: guild}
branches:
  explosion:
    - harkonnen plan: {leader: feyd-rautha, weapon: lasgun, defense: shield}
    - guild plan: {leader: guild-rep}
    - harkonnen capture:
      refused: harkonnen.capture
    - expect:
        harkonnen: {captives: []}
  both betrayed:
    - harkonnen plan: {leader: feyd-rautha}
    - guild plan: {leader: staban-tuek}
    - harkonnen call-traitor
    - guild call-traitor
    - harkonnen capture:
      refused: harkonnen.capture
    - expect:
        harkonnen: {captives: []}
  betrayed:
    - harkonnen plan: {leader: feyd-rautha}
    - guild plan: {leader: guild-rep}
    - guild call-traitor
    - harkonnen capture:
      refused: harkonnen.capture
    - expect:
        harkonnen: {captives: []}
  a win:
    - harkonnen plan: {leader: feyd-rautha}
    - guild plan: {leader: guild-rep}
    - harkonnen capture
    - expect:
        public: {prompt.name: captive}
