title: Karamas against the Cyborgs and against the exchange hold together, for defending Ixians whose leader is killed
cites:
  - ixians.karama.cyborgs: ix-tleilaxu p12
  - ixians.karama.suboids: ix-tleilaxu p12
start:
  game: basic
  factions: {emperor: 8, ixians: 11, atreides: 14, guild: 17}
  deal:
    hands: {emperor: [crysknife], atreides: [karama], guild: [karama]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: carthag}
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: {regular: 1, elite: 3}, to: carthag}
  - until: {prompt: fight}
  - emperor fight: {in: carthag, against: ixians}
  - atreides karama: {cancel: ixian-cyborgs}
  - emperor plan: {leader: bashar, weapon: crysknife}
  - ixians plan: {leader: ctair-pilru, dial: 3}
  - ixians replace-cyborgs: 1
branches:
  the first alone:
    - expect:
        ixians: {board.carthag.ixians: {elite: 1}, tanks: {regular: 1, elite: 2}}
  both:
    - guild karama: {cancel: ixian-suboids}
    - expect:
        ixians: {board.carthag.ixians: 1, tanks: {elite: 3}}
