title: After a Karama against their ally's discount the Tleilaxu still revive at half price
cites:
  - tleilaxu.karama.price: ix-tleilaxu p12
start:
  game: [basic, advanced]
  factions: {emperor: 8, tleilaxu: 11, harkonnen: 14}
  deal:
    hands: {harkonnen: [karama]}
    spice: [broken-land, shai-hulud, red-chasm, shai-hulud]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}  # 10 - 2 = 8 spice
  - until: {phase: shipment, faction: tleilaxu}
  - tleilaxu ship: {forces: 3, to: arrakeen}  # 5 - 3 = 2 spice
  - tleilaxu move: {forces: 3, from: arrakeen, to: imperial-basin@10}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen move: {forces: 1, from: carthag, to: imperial-basin@10}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: bashar}
  - harkonnen plan: {leader: feyd-rautha}
  - tleilaxu fight: {in: imperial-basin, against: harkonnen}
  - tleilaxu plan: {leader: blin}
  - harkonnen plan: {leader: beast-rabban}
  - until: {turn: 2, prompt: nexus}
  - tleilaxu ally: emperor
  - emperor ally: tleilaxu
  - until: {phase: revival, faction: emperor}
  - emperor revive: {forces: 2}
  - harkonnen karama: {cancel: tleilaxu-price}
  - emperor revive: {forces: 2}
  - expect: {emperor: {spice: 6}, tleilaxu: {spice: 5}}  # 2 + 2 + 1
  - until: {phase: revival, faction: tleilaxu}
  - tleilaxu revive: {forces: 3}
  - expect: {tleilaxu: {spice: 5, tanks: 0}}  # 5 - 1 + 1
