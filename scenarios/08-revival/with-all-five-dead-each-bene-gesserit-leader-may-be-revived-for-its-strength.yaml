title: With all five dead, each Bene Gesserit leader may be revived for its strength
cites:
  - revival.leader-eligibility: rulebook p9
  - revival.leader-cost: rulebook p9
  - revival.leader-one-per-turn: rulebook p9
start:
  game: [basic, advanced]
  factions: {bene-gesserit: 11, harkonnen: 14}
  deal:
    hands: {harkonnen: [crysknife]}
steps:
  - until: {turn: 1, phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 1, to: carthag}
  - until: {prompt: fight}
  - bene-gesserit fight: {in: carthag, against: harkonnen}
  - bene-gesserit plan: {leader: alia}
  - harkonnen plan: {leader: feyd-rautha, weapon: crysknife}
  - until: {turn: 2, phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 1, to: carthag}
  - until: {prompt: fight}
  - bene-gesserit fight: {in: carthag, against: harkonnen}
  - bene-gesserit plan: {leader: margot-lady-fenring}
  - harkonnen plan: {leader: feyd-rautha, weapon: crysknife}
  - until: {turn: 3, phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 1, to: carthag}
  - until: {prompt: fight}
  - bene-gesserit fight: {in: carthag, against: harkonnen}
  - bene-gesserit plan: {leader: mother-ramallo}
  - harkonnen plan: {leader: feyd-rautha, weapon: crysknife}
  - until: {turn: 4, phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 1, to: carthag}
  - until: {prompt: fight}
  - bene-gesserit fight: {in: carthag, against: harkonnen}
  - bene-gesserit plan: {leader: princess-irulan}
  - harkonnen plan: {leader: feyd-rautha, weapon: crysknife}
  - until: {turn: 5, phase: revival, faction: bene-gesserit}
  - bene-gesserit revive: {leader: alia}
    refused: revival.leader-eligibility
  - until: {turn: 5, phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 1, to: carthag}
  - until: {prompt: fight}
  - bene-gesserit fight: {in: carthag, against: harkonnen}
  - bene-gesserit plan: {leader: wanna-yueh}
  - harkonnen plan: {leader: feyd-rautha, weapon: crysknife}
  - harkonnen bribe: {to: bene-gesserit, spice: 7}
  - until: {turn: 6, phase: revival, faction: bene-gesserit}
branches:
  Alia:
    - bene-gesserit revive: {leader: alia}
    - expect:
        bene-gesserit: {leaders: [alia], spice: 2}
  Margot Lady Fenring:
    - bene-gesserit revive: {leader: margot-lady-fenring}
    - expect:
        bene-gesserit: {leaders: [margot-lady-fenring], spice: 2}
  Mother Ramallo:
    - bene-gesserit revive: {leader: mother-ramallo}
    - expect:
        bene-gesserit: {leaders: [mother-ramallo], spice: 2}
  Princess Irulan:
    - bene-gesserit revive: {leader: princess-irulan}
    - expect:
        bene-gesserit: {leaders: [princess-irulan], spice: 2}
  Wanna Yueh:
    - bene-gesserit revive: {leader: wanna-yueh}
    - expect:
        bene-gesserit: {leaders: [wanna-yueh], spice: 2}
    - bene-gesserit revive: {leader: princess-irulan}
      refused: revival.leader-one-per-turn
