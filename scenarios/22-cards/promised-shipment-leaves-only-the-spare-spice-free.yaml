title: A faction that has promised a shipment may part with all but the fare of one force
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11}
  deal:
    hands: {harkonnen: [truthtrance]}
steps:
  - until: {phase: shipment, faction: emperor}
branches:
  a stronghold costs 1:
    - harkonnen truthtrance: {ask: emperor, whether: {will-ship-to: arrakeen}}
    - emperor answer: yes
    - emperor bribe: {to: harkonnen, spice: 10}
      refused: card.truthtrance.binding
    - emperor bribe: {to: harkonnen, spice: 9}
    - emperor ship: {forces: 1, to: arrakeen}
  the Polar Sink costs 2:
    - harkonnen truthtrance: {ask: emperor, whether: {will-ship-to: polar-sink}}
    - emperor answer: yes
    - emperor bribe: {to: harkonnen, spice: 4}
    - emperor bribe: {to: harkonnen, spice: 5}
      refused: card.truthtrance.binding
    - emperor bribe: {to: harkonnen, spice: 4}
    - emperor ship: {forces: 1, to: polar-sink}
  once it is kept the rest is free:
    - harkonnen truthtrance: {ask: emperor, whether: {will-ship-to: polar-sink}}
    - emperor answer: yes
    - emperor ship: {forces: 1, to: polar-sink}
    - emperor bribe: {to: harkonnen, spice: 8}
    - expect:
        emperor: {spice: 0}
  a no holds no spice:
    - harkonnen truthtrance: {ask: emperor, whether: {will-ship-to: polar-sink}}
    - emperor answer: no
    - emperor ship: {forces: 1, to: polar-sink}
      refused: card.truthtrance.binding
    - emperor bribe: {to: harkonnen, spice: 10}
