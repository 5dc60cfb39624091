title: The Ixians' ally is shown nothing of a Technology swap, may stop it, and may buy and replace the card put in
cites:
  - ixians.technology: revised-2.3 p32
  - ixians.technology.not-a-purchase
  - ixians.karama.technology: ix-tleilaxu p12
  - ixians.ally.replace-card
start:
  game: advanced
  factions: {guild: 8, ixians: 11, emperor: 14}
  deal:
    hands: {guild: [karama], ixians: [kulon], emperor: [baliset]}
    treachery: [lasgun, shield, snooper, hajr]
    spice: [red-chasm, old-gap, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - guild ally: ixians
  - ixians ally: guild
  - until: {prompt: technology}
  - ixians technology: kulon
branches:
  it sees neither card:
    - expect:
        guild: {auction.card: hidden, factions.ixians.hand: hidden}
        ixians: {hand: [lasgun], auction.card: kulon}
  it stops the swap:
    - guild karama: {cancel: ixian-technology}
    - expect:
        ixians: {hand: [kulon], auction.card: hidden}
  it replaces the card put in:
    - guild bid: 1
    - until: {prompt: replace-card}
    - guild replace-card
    - expect:
        guild: {hand: [karama, hajr], discards.treachery: kulon}
        ixians: {hand: [lasgun], spice: 10}
