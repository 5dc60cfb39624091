title: In Advanced, the Ixians' ally still replaces a bought card when a Karama has stopped their look, and on the next turn
cites:
  - ixians.ally.replace-card
  - ixians.karama.bidding: ix-tleilaxu p12
start:
  game: advanced
  factions: {guild: 8, ixians: 11, emperor: 14}
  deal:
    hands: {guild: [baliset], ixians: [kulon], emperor: [karama]}
    treachery: [lasgun, shield, snooper, hajr, chaumas]
    spice: [red-chasm, old-gap, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - guild ally: ixians
  - ixians ally: guild
  - until: bidding
  - emperor karama: {cancel: ixian-bidding}
  - until: {prompt: bid, faction: guild}
  - guild bid: 1
  - until: {prompt: replace-card}
  - guild replace-card
branches:
  in that phase:
    - expect:
        guild: {hand: [baliset, hajr], discards.treachery: lasgun}
  on the next turn:
    - until: {turn: 3, prompt: put-back}
    - ixians put-back: {card: chaumas, end: top}
    - until: {prompt: bid, faction: guild}
    - guild bid: 1
    - until: {prompt: replace-card}
    - guild replace-card
    - expect:
        guild: {hand: [baliset, hajr, chaumas], discards.treachery: shield}
