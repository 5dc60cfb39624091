title: The Box is paid for by its holder alone, and neither waiting bribes nor an ally's offer help
cites:
  - nullentropy-box.search
start:
  game: basic
  factions: {emperor: 8, choam: 11, richese: 14, guild: 17}
  deal:
    hands: {choam: [kulon]}
    spice: [red-chasm, shai-hulud]
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: nullentropy-box, method: silent}
  - emperor bid: 1
  - until: {prompt: phase-end}
  - choam sell: [kulon]
  - until: {turn: 2, prompt: nexus}
  - emperor ally: choam
  - choam ally: emperor
  - until: {phase: shipment, faction: emperor}
branches:
  the emperor pays the bank:
    - emperor nullentropy-box
    - emperor take-card: kulon
    - expect:
        emperor: {spice: 7}
        guild: {spice: 5}
        richese: {spice: 6}
        choam: {spice: 20}
  with 1 spice:
    - emperor bribe: {to: guild, spice: 8}
    - guild bribe: {to: emperor, spice: 3}
    - choam permit: {spice: 5}
    - emperor nullentropy-box:
      refused: nullentropy-box.search
