title: Capture is no alliance ability, even when a Harkonnen traitor wins the ally's battle
cites:
  - harkonnen.capture: rulebook p17
start:
  game: advanced
  factions: {emperor: 8, harkonnen: 11, guild: 14}
  deal:
    traitors: {harkonnen: [staban-tuek]}
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - emperor ally: harkonnen
  - harkonnen ally: emperor
branches:
  an ordinary win:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: tueks-sietch}
    - until: battle
    - emperor fight: {in: tueks-sietch, against: guild}
    - emperor plan: {leader: hasimir-fenring}
    - guild plan: {leader: guild-rep}
    - harkonnen capture:
      refused: harkonnen.capture
    - emperor capture:
      refused: harkonnen.capture
    - expect:
        public: {phase: collection}
  a win by their traitor:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: tueks-sietch}
    - until: battle
    - emperor fight: {in: tueks-sietch, against: guild}
    - emperor plan: {leader: bashar}
    - guild plan: {leader: staban-tuek}
    - harkonnen call-traitor
    - harkonnen capture:
      refused: harkonnen.capture
    - expect:
        public: {phase: collection}
  their own win while allied:
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 2, to: tueks-sietch}
    - until: battle
    - harkonnen fight: {in: tueks-sietch, against: guild}
    - harkonnen plan: {leader: feyd-rautha}
    - guild plan: {leader: guild-rep}
    - harkonnen capture
    - expect:
        public: {prompt: {name: captive, factions: [harkonnen]}}
