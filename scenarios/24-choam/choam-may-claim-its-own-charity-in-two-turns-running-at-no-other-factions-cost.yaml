title: CHOAM may claim its own Charity in two turns running, at no other faction's cost
cites:
  - choam.own-claim: rulebook p8
start:
  game: [basic, advanced]
  factions: {choam: 8, emperor: 11}
steps:
  - until: {prompt: charity}
  - choam bribe: {to: emperor, spice: 6}
  - choam claim-charity
  - expect:
      choam: {spice: 2}
      emperor: {spice: 10}
  - until: {turn: 2, prompt: charity}
  - choam bribe: {to: emperor, spice: 5}
  - choam claim-charity
  - expect:
      choam: {spice: 2}
      emperor: {spice: 16}
