title: CHOAM pays for three claims in a turn, and again in the next turn
cites:
  - choam.pays-charity: choam-richese p7
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11, guild: 14, choam: 17}
steps:
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 9
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen pass
  - guild bid: 5
  - until: {prompt: bid, faction: guild}
  - guild pass
  - choam pass
  - emperor bid: 24  # 10 + 9 + 5
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen move: {forces: 10, from: carthag, to: polar-sink}  # so that neither game pays any income
  - until: {phase: shipment, faction: guild}
  - guild move: {forces: 5, from: tueks-sietch, to: pasty-mesa@5}
  - until: {turn: 2, prompt: charity}
  - emperor claim-charity
  - emperor done
  - harkonnen claim-charity
  - harkonnen done
  - guild claim-charity
  - expect:  # 2 + 8 + 8 - 2 - 1 - 2
      choam: {spice: 13}
      harkonnen: {spice: 2}
      emperor: {spice: 2}
      guild: {spice: 2}
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 2
  - until: {turn: 3, prompt: charity}
  - emperor claim-charity
  - expect:  # 13 + 8 - 2
      choam: {spice: 19}
      emperor: {spice: 2}
