title: A Karama leaves both cards of the swap where they were, unseen, and Technology is spent for that phase
cites:
  - ixians.karama.technology: ix-tleilaxu p12
start:
  game: advanced
  factions: {atreides: 8, ixians: 11, guild: 14}
  deal:
    hands: {atreides: [baliset], ixians: [kulon], guild: [karama]}
    treachery: [lasgun, shield, snooper, hajr]
steps:
  - until: {prompt: technology}
  - ixians technology: kulon
branches:
  nothing is seen while the Karama may come:
    - until: {prompt: cancel-ixian-technology}
    - expect:
        ixians: {hand: [kulon], auction: none}
        atreides: {auction: none}
  both cards stay:
    - guild karama: {cancel: ixian-technology}
    - expect:
        ixians: {hand: [kulon], auction.card: hidden}
        atreides: {auction.card: lasgun, factions.ixians.hand: hidden}
        guild: {hand: [], auction.card: hidden}
  no new try for that card:
    - guild karama: {cancel: ixian-technology}
    - ixians technology: kulon
      refused: ixians.karama.technology
  none for the next card, but one next turn:
    - guild karama: {cancel: ixian-technology}
    - atreides bid: 1
    - ixians pass
    - guild pass
    - ixians technology: kulon
      refused: ixians.karama.technology
    - until: {turn: 2, prompt: technology}
    - ixians technology: kulon
    - expect: {ixians: {hand: [shield]}}
  once the card is up for bid it is too late:
    - until: {prompt: bid}
    - guild karama: {cancel: ixian-technology}
      refused: [ixians.karama.technology, karama.cancel]
