title: With the ruling before-reveal, a Karama stops the Harkonnen's call for their ally before the plans, and not after the call
cites:
  - karama.cancel.ally-traitor: faq-2020 p7
  - karama.cancel.battle-deadline: faq-2020 p7
start:
  game: basic
  factions: {emperor: 8, guild: 11, harkonnen: 14}
  rulings: {ally-traitor-cancel-time: before-reveal}
  deal:
    hands: {guild: [karama]}
    traitors: {harkonnen: [staban-tuek], emperor: [esmar-tuek]}
    spice: [red-chasm, shai-hulud, old-gap]
steps:
  - until: {turn: 2, prompt: nexus}
  - emperor ally: harkonnen
  - harkonnen ally: emperor
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: tueks-sietch}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: tueks-sietch, against: guild}
branches:
  in time:
    - guild karama: {cancel: ally-traitor}
    - emperor plan: {leader: bashar}
    - guild plan: {leader: staban-tuek}
    - harkonnen call-traitor:
      refused: karama.cancel.ally-traitor
    - expect:
        guild: {battle.winner: guild, dead-leaders: [], hand: []}
  the ally still calls its own traitor:
    - guild karama: {cancel: ally-traitor}
    - emperor plan: {leader: bashar}
    - guild plan: {leader: esmar-tuek}
    - emperor call-traitor
    - expect:
        public: {battle.winner: emperor}
  too late:
    - emperor plan: {leader: bashar}
    - guild plan: {leader: staban-tuek}
    - harkonnen call-traitor
    - guild karama: {cancel: ally-traitor}
      refused: karama.cancel.battle-deadline
    - expect:
        guild: {battle.winner: emperor, dead-leaders: [staban-tuek], hand: [karama]}
