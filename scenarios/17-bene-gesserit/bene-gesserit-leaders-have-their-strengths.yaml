title: Each Bene Gesserit leader is worth its printed strength to the winner who kills it
cites:
  - bene-gesserit.leaders
  - battle.leader-bounty
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, bene-gesserit: 11}
  deal:
    hands: {harkonnen: [lasgun]}
steps:
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 1, to: carthag}
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: carthag, against: bene-gesserit}
  - harkonnen plan: {leader: feyd-rautha, weapon: lasgun}
branches:
  Alia:
    - bene-gesserit plan: {leader: alia}
    - expect:
        harkonnen: {spice: 15}  # 10 + 5
  Margot Lady Fenring:
    - bene-gesserit plan: {leader: margot-lady-fenring}
    - expect:
        harkonnen: {spice: 15}  # 10 + 5
  Mother Ramallo:
    - bene-gesserit plan: {leader: mother-ramallo}
    - expect:
        harkonnen: {spice: 15}  # 10 + 5
  Princess Irulan:
    - bene-gesserit plan: {leader: princess-irulan}
    - expect:
        harkonnen: {spice: 15}  # 10 + 5
  Wanna Yueh:
    - bene-gesserit plan: {leader: wanna-yueh}
    - expect:
        harkonnen: {spice: 15}  # 10 + 5
