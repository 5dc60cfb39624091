title: With all five dead, each Fremen leader may be revived for its strength
cites:
  - revival.leader-eligibility: rulebook p9
  - revival.leader-cost: rulebook p9
  - revival.leader-one-per-turn: rulebook p9
start:
  game: [basic, advanced]
  factions: {fremen: 11, harkonnen: 14}
  deal:
    hands: {harkonnen: [crysknife]}
    spice: [hagga-basin]
steps:
  - until: {turn: 1, phase: shipment, faction: fremen}
  - fremen ship: {forces: 4, to: hagga-basin@13}
  - fremen move: {forces: 1, from: hagga-basin@13, to: carthag}
  - until: {prompt: fight}
  - fremen fight: {in: carthag, against: harkonnen}
  - fremen plan: {leader: stilgar}
  - harkonnen plan: {leader: feyd-rautha, weapon: crysknife}
  - until: {turn: 2, phase: shipment, faction: fremen}
  - fremen move: {forces: 1, from: hagga-basin@13, to: carthag}
  - until: {prompt: fight}
  - fremen fight: {in: carthag, against: harkonnen}
  - fremen plan: {leader: chani}
  - harkonnen plan: {leader: feyd-rautha, weapon: crysknife}
  - until: {turn: 3, phase: shipment, faction: fremen}
  - fremen ship: {forces: 1, to: tsimpo@12}
  - fremen move: {forces: 1, from: tsimpo@12, to: carthag}
  - until: {prompt: fight}
  - fremen fight: {in: carthag, against: harkonnen}
  - fremen plan: {leader: otheym}
  - harkonnen plan: {leader: feyd-rautha, weapon: crysknife}
  - until: {turn: 4, phase: shipment, faction: fremen}
  - fremen ship: {forces: 1, to: tsimpo@12}
  - fremen move: {forces: 1, from: tsimpo@12, to: carthag}
  - until: {prompt: fight}
  - fremen fight: {in: carthag, against: harkonnen}
  - fremen plan: {leader: shadout-mapes}
  - harkonnen plan: {leader: feyd-rautha, weapon: crysknife}
  - until: {turn: 5, phase: revival, faction: fremen}
  - fremen revive: {leader: stilgar}
    refused: revival.leader-eligibility
  - until: {turn: 5, phase: shipment, faction: fremen}
  - fremen ship: {forces: 1, to: tsimpo@12}
  - fremen move: {forces: 1, from: tsimpo@12, to: carthag}
  - until: {prompt: fight}
  - fremen fight: {in: carthag, against: harkonnen}
  - fremen plan: {leader: jamis}
  - harkonnen plan: {leader: feyd-rautha, weapon: crysknife}
  - until: {turn: 6, phase: revival, faction: fremen}  # 3 + 6 collected = 9 spice
branches:
  Stilgar:
    - fremen revive: {leader: stilgar}
    - expect:
        fremen: {leaders: [stilgar], spice: 2}
  Chani:
    - fremen revive: {leader: chani}
    - expect:
        fremen: {leaders: [chani], spice: 3}
  Otheym:
    - fremen revive: {leader: otheym}
    - expect:
        fremen: {leaders: [otheym], spice: 4}
  Shadout Mapes:
    - fremen revive: {leader: shadout-mapes}
    - expect:
        fremen: {leaders: [shadout-mapes], spice: 6}
  Jamis:
    - fremen revive: {leader: jamis}
    - expect:
        fremen: {leaders: [jamis], spice: 7}
    - fremen revive: {leader: shadout-mapes}
      refused: revival.leader-one-per-turn
