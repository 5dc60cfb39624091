title: With all five dead, each Guild leader may be revived for its strength
cites:
  - revival.leader-eligibility: rulebook p9
  - revival.leader-cost: rulebook p9
  - revival.leader-one-per-turn: rulebook p9
start:
  game: basic
  factions: {guild: 11, harkonnen: 14}
  deal:
    hands: {harkonnen: [crysknife]}
    spice: [south-mesa]
steps:
  - until: {turn: 1, phase: shipment, faction: guild}
  - guild ship: {forces: 1, to: carthag}
  - guild move: {forces: 5, from: tueks-sietch, to: south-mesa@5}
  - until: {prompt: fight}
  - guild fight: {in: carthag, against: harkonnen}
  - guild plan: {leader: staban-tuek}
  - harkonnen plan: {leader: feyd-rautha, weapon: crysknife}
  - until: {turn: 2, phase: shipment, faction: guild}
  - guild ship: {forces: 1, to: carthag}
  - guild move: {forces: 5, from: south-mesa@5, to: tueks-sietch}
  - until: {prompt: fight}
  - guild fight: {in: carthag, against: harkonnen}
  - guild plan: {leader: esmar-tuek}
  - harkonnen plan: {leader: feyd-rautha, weapon: crysknife}
  - until: {turn: 3, phase: shipment, faction: guild}
  - guild ship: {forces: 1, to: carthag}
  - until: {prompt: fight}
  - guild fight: {in: carthag, against: harkonnen}
  - guild plan: {leader: master-bewt}
  - harkonnen plan: {leader: feyd-rautha, weapon: crysknife}
  - until: {turn: 4, phase: shipment, faction: guild}
  - guild ship: {forces: 1, to: carthag}
  - until: {prompt: fight}
  - guild fight: {in: carthag, against: harkonnen}
  - guild plan: {leader: soo-soo-sook}
  - harkonnen plan: {leader: feyd-rautha, weapon: crysknife}
  - until: {turn: 5, phase: revival, faction: guild}
  - guild revive: {leader: staban-tuek}
    refused: revival.leader-eligibility
  - until: {turn: 5, phase: shipment, faction: guild}
  - guild ship: {forces: 1, to: carthag}
  - until: {prompt: fight}
  - guild fight: {in: carthag, against: harkonnen}
  - guild plan: {leader: guild-rep}
  - harkonnen plan: {leader: feyd-rautha, weapon: crysknife}
  - until: {turn: 6, phase: revival, faction: guild}  # 5 + 10 collected - 5 to ship = 10 spice
branches:
  Staban Tuek:
    - guild revive: {leader: staban-tuek}
    - expect:
        guild: {leaders: [staban-tuek], spice: 5}
  Esmar Tuek:
    - guild revive: {leader: esmar-tuek}
    - expect:
        guild: {leaders: [esmar-tuek], spice: 7}
  Master Bewt:
    - guild revive: {leader: master-bewt}
    - expect:
        guild: {leaders: [master-bewt], spice: 7}
  Soo-Soo Sook:
    - guild revive: {leader: soo-soo-sook}
    - expect:
        guild: {leaders: [soo-soo-sook], spice: 8}
  Guild Rep:
    - guild revive: {leader: guild-rep}
    - expect:
        guild: {leaders: [guild-rep], spice: 9}
    - guild revive: {leader: soo-soo-sook}
      refused: revival.leader-one-per-turn
