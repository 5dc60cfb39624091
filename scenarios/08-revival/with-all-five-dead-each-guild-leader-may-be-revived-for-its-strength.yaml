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
steps:
  - until: {turn: 1, phase: shipment, faction: guild}
  - guild ship: {forces: 1, to: carthag}
  - until: {prompt: fight}
  - guild fight: {in: carthag, against: harkonnen}
  - guild plan: {leader: staban-tuek}
  - harkonnen plan: {leader: feyd-rautha, weapon: crysknife}
  - until: {turn: 2, phase: shipment, faction: guild}
  - guild ship: {forces: 1, to: carthag}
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
  - harkonnen bribe: {to: guild, spice: 7}
  - until: {turn: 6, phase: revival, faction: guild}
branches:
  Staban Tuek:
    - guild revive: {leader: staban-tuek}
    - expect:
        guild: {leaders: [staban-tuek], spice: 2}
  Esmar Tuek:
    - guild revive: {leader: esmar-tuek}
    - expect:
        guild: {leaders: [esmar-tuek], spice: 4}
  Master Bewt:
    - guild revive: {leader: master-bewt}
    - expect:
        guild: {leaders: [master-bewt], spice: 4}
  Soo-Soo Sook:
    - guild revive: {leader: soo-soo-sook}
    - expect:
        guild: {leaders: [soo-soo-sook], spice: 5}
  Guild Rep:
    - guild revive: {leader: guild-rep}
    - expect:
        guild: {leaders: [guild-rep], spice: 6}
    - guild revive: {leader: soo-soo-sook}
      refused: revival.leader-one-per-turn
