title: Under the ruling karama-lost the stopped card is lost whatever it was for, and a special power remains unused
cites:
  - choam.worthless.kull-wahad: choam-richese p7
start:
  game: advanced
  factions: {choam: 8, guild: 11, bene-gesserit: 14}
  rulings: {kull-wahad-availability: added-with-choam, kull-wahad-counter: karama-lost}
  deal:
    hands: {choam: [kull-wahad], guild: [karama], bene-gesserit: [kulon]}
    treachery: [karama, hajr]
steps:
  - until: {prompt: bid, faction: guild}
  - guild bid: 1
  - until: {prompt: bid, faction: guild}  # for Hajr, with 4 spice and two Karamas
branches:
  a bid is then paid in spice:
    - guild bid: {spice: 3, karama: true}
    - until: {prompt: kull-wahad}
    - choam kull-wahad
    - expect:
        guild: {spice: 1, hand: [karama, hajr]}
  the other karama is barred:
    - guild karama: buy
    - choam kull-wahad
    - guild karama: buy
      refused: choam.worthless.kull-wahad
    - expect:
        guild: {hand: [karama]}
  a worthless card is lost too:
    - guild pass
    - bene-gesserit karama: {buy: true, with: kulon}
    - choam kull-wahad
    - expect:
        bene-gesserit: {hand: [], prompt: {name: bid, factions: [bene-gesserit]}}
  the power is used next turn:
    - until: {phase: shipment, faction: choam}
    - choam ship: {forces: 1, to: carthag}
    - guild special-karama: {stop: choam}
    - choam kull-wahad
    - expect:
        guild: {hand: [karama], board.carthag.choam: 1}
    - until: {turn: 2, phase: shipment, faction: choam}
    - choam ship: {forces: 1, to: carthag}
    - guild special-karama: {stop: choam}
    - expect:
        guild: {hand: [], board.carthag.choam: 1}
