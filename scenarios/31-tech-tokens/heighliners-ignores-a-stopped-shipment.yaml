title: A shipment that is stopped does not trigger Heighliners, and one whose fare is only diverted does
cites:
  - tech-tokens.heighliners.not-triggered: ix-tleilaxu p5
start:
  game: advanced
  factions: {emperor: 8, richese: 11, guild: 14}
  modules: [tech-tokens]
  deal:
    tech-tokens: [axlotl-tanks, spice-production, heighliners]
    hands: {emperor: [karama], guild: [karama]}
branches:
  the Guild's special Karama:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: carthag}
    - guild special-karama: {stop: emperor}
    - expect:
        public: {tech-income: 0, board.carthag.emperor: 0}
  a cancelled No-Field token:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: carthag}
    - emperor karama: {cancel: richese-no-field}
    - until: battle
    - expect:
        guild: {spice: 5}
  a fare sent to the bank:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: carthag}
    - emperor karama: {cancel: shipment-payment}
    - until: battle
    - expect:
        guild: {spice: 6}
