title: A Harkonnen traitor wins for a defending ally on every count, though they have no forces on the map
cites:
  - harkonnen.ally.traitor: rulebook p17
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, guild: 11, emperor: 14}
  deal:
    hands: {emperor: [shield], guild: [lasgun]}
    traitors: {harkonnen: [feyd-rautha, umman-kudu, piter-de-vries, staban-tuek], guild: [caid]}
    spice: [red-chasm, shai-hulud, sihaya-ridge, shai-hulud]
steps:
  - until: {phase: shipment, faction: harkonnen}
  # The second storm kills all ten.
  - harkonnen move: {forces: 10, from: carthag, to: cielago-north@2}
  - until: {turn: 2, prompt: nexus}
  - harkonnen ally: emperor
  - emperor ally: harkonnen
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 4, to: tueks-sietch}
  - until: battle
  - guild fight: {in: tueks-sietch, against: emperor}
branches:
  over a weapon:
    - guild plan: {leader: staban-tuek, weapon: lasgun}
    - emperor plan: {leader: bashar, dial: 2}
    - harkonnen call-traitor
    - expect:
        emperor: {battle.winner: emperor, spice: 11, tanks: 0, dead-leaders: []}
        harkonnen: {spice: 10}
        guild: {hand: [], tanks: 5}
  over an explosion:
    - guild plan: {leader: staban-tuek, weapon: lasgun}
    - emperor plan: {leader: bashar, defense: shield}
    - harkonnen call-traitor
    - expect:
        emperor: {battle.winner: emperor, board.tueks-sietch.emperor: 4, hand: [shield], dead-leaders: []}
  answered by the opponent's traitor:
    - guild plan: {leader: staban-tuek}
    - emperor plan: {leader: caid}
    - guild call-traitor
    - harkonnen call-traitor
    - expect:
        emperor: {board.tueks-sietch: {emperor: 0, guild: 0}, spice: 6, dead-leaders: [caid]}
        harkonnen: {spice: 10}
        guild: {dead-leaders: [staban-tuek]}
  left uncalled:
    - guild plan: {leader: staban-tuek}
    - emperor plan: {leader: bashar}
    - expect:
        public: {battle.winner: guild, battle.traitors: []}
