title: The Ixians may still use Technology after a Karama has stopped their look
cites:
  - ixians.karama.bidding: ix-tleilaxu p12
  - ixians.technology: revised-2.3 p32
start:
  game: advanced
  factions: {ixians: 8, bene-gesserit: 11}
  deal:
    hands: {ixians: [shield], bene-gesserit: [kulon]}
    treachery: [lasgun, snooper]
steps:
  - until: bidding
  - bene-gesserit karama: {cancel: ixian-bidding, with: kulon}
  - ixians technology: shield
  - expect:
      ixians: {hand: [lasgun], auction.card: shield, auction.remaining: 1}
