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
    spice: [wind-pass-north]
steps:
  - until: {turn: 1, phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 1, to: carthag}
  - bene-gesserit move: {forces: 1, from: polar-sink, to: wind-pass-north@17}  # it collects 2 on each of three turns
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
  - until: {turn: 6, phase: revival, faction: bene-gesserit}  # 5 + 6 collected - 5 to ship = 6 spice
branches:
  Alia:
    - bene-gesserit revive: {leader: alia}
    - expect:
        bene-gesserit: {leaders: [alia], spice: 1}
  Margot Lady Fenring:
    - bene-gesserit revive: {leader: margot-lady-fenring}
    - expect:
        bene-gesserit: {leaders: [margot-lady-fenring], spice: 1}
  Mother Ramallo:
    - bene-gesserit revive: {leader: mother-ramallo}
    - expect:
        bene-gesserit: {leaders: [mother-ramallo], spice: 1}
  Princess Irulan:
    - bene-gesserit revive: {leader: princess-irulan}
    - expect:
        bene-gesserit: {leaders: [princess-irulan], spice: 1}
  Wanna Yueh:
    - bene-gesserit revive: {leader: wanna-yueh}
    - expect:
        bene-gesserit: {leaders: [wanna-yueh], spice: 1}
    - bene-gesserit revive: {leader: princess-irulan}
      refused: revival.leader-one-per-turn
