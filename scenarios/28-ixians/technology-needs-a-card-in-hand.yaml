title: With an empty hand the Ixians cannot use Technology, until they have bought a card
cites:
  - ixians.technology: revised-2.3 p32
start:
  game: advanced
  factions: {ixians: 8, guild: 11}
  deal:
    hands: {ixians: [truthtrance], guild: [kulon]}
    treachery: [lasgun, shield, snooper]
steps:
  - until: charity
  - ixians truthtrance: {ask: guild, whether: {holds: kulon}}
  - guild answer: yes
  - until: {prompt: put-back}
  - ixians put-back: {card: snooper}
  - ixians technology: truthtrance
    refused: ixians.technology
  - expect: {ixians: {hand: []}}
  - ixians bid: 1
  - guild pass
  - ixians technology: lasgun
  - expect: {ixians: {hand: [shield]}}
