title: Two Truthtrances played together are answered in their askers' storm order
cites:
  - card.truthtrance.priority: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11, atreides: 14, harkonnen: 17}
  deal:
    hands: {emperor: [truthtrance], guild: [truthtrance]}
steps:
  - until: {phase: shipment, faction: emperor}
branches:
  the later faction speaks first:
    - guild truthtrance: {ask: atreides, whether: {spice-at-least: 1}}
    - emperor truthtrance: {ask: harkonnen, whether: {spice-at-least: 1}}
    - expect:
        public: {prompt: {name: answer, factions: [harkonnen]}}
    - harkonnen answer: yes
    - expect:
        public: {prompt: {name: answer, factions: [atreides]}}
    - atreides answer: yes
    - expect:
        public: {truthtrance.asker: guild, discards.size: 2, prompt.name: shipment}
  the earlier faction speaks first:
    - emperor truthtrance: {ask: harkonnen, whether: {spice-at-least: 1}}
    - guild truthtrance: {ask: atreides, whether: {spice-at-least: 1}}
    - expect:
        public: {prompt: {name: answer, factions: [harkonnen]}}
