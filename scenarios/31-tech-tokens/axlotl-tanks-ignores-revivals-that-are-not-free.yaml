title: A paid revival does not trigger Axlotl Tanks, nor does Tleilaxu Ghola in another phase
cites:
  - tech-tokens.axlotl-tanks: ix-tleilaxu p5
start:
  game: [basic, advanced]
  factions: {choam: 8, emperor: 11, fremen: 14}
  modules: [tech-tokens]
  deal:
    tech-tokens: [axlotl-tanks, heighliners]
    hands: {choam: [la-la-la], emperor: [tleilaxu-ghola]}
    spice: [broken-land, shai-hulud, hagga-basin, shai-hulud]
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: meridian@2}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: cielago-depression@2}
  - until: {turn: 2, prompt: nexus}  # the storm has killed them all
branches:
  CHOAM, which has no free revival:
    - until: {phase: revival, faction: choam}
    - choam revive: 1
    - expect:
        public: {tech-income: 0, factions.choam.tanks: 0}
  unless the Fremen grant it one:
    - choam ally: fremen
    - fremen ally: choam
    - until: {phase: revival, faction: choam}
    - choam revive: 1
    - expect:
        public: {tech-income: 1}
  a force paid for after La La La:
    - until: {phase: revival, faction: emperor}
    - choam la-la-la: emperor
    - emperor revive: 1
    - expect:
        public: {tech-income: 0, factions.emperor.tanks: 1}
  a force that the Emperor pays for:
    - choam ally: emperor
    - emperor ally: choam
    - until: {phase: revival, faction: choam}
    - emperor revive-ally: 1
    - until: {prompt: revival}
    - expect:
        public: {tech-income: 0, factions.choam.tanks: 0}
  Tleilaxu Ghola in Bidding:
    - until: {prompt: bid}
    - emperor tleilaxu-ghola: {forces: 2}
    - expect:
        public: {tech-income: 0, factions.emperor.tanks: 0}
    - until: shipment
    - expect:
        choam: {spice: 12}  # 2 + 6 - 2 + 6
  Tleilaxu Ghola in Revival:
    - until: {phase: revival, faction: emperor}
    - emperor tleilaxu-ghola: {forces: 2}
    - expect:
        public: {tech-income: 0, factions.emperor.tanks: 0}
