title: CHOAM pays for three claims in a turn, and again in the next turn
cites:
  - choam.pays-charity: choam-richese p7
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11, guild: 14, choam: 17}
steps:
  - until: {prompt: charity}
  - emperor bribe: {to: choam, spice: 10}
  - harkonnen bribe: {to: choam, spice: 9}
  - guild bribe: {to: choam, spice: 5}
  - emperor claim-charity
  - emperor done
  - harkonnen claim-charity
  - harkonnen done
  - guild claim-charity
  - expect:  # 10 - 2 - 1 - 2
      choam: {spice: 5}
      harkonnen: {spice: 2}
      emperor: {spice: 2}
      guild: {spice: 2}
  - until: {turn: 2, prompt: charity}
  - emperor bribe: {to: harkonnen, spice: 2}
  - emperor claim-charity
  - expect:  # 5 + 24 in bribes + 8 - 2
      choam: {spice: 35}
      emperor: {spice: 2}
