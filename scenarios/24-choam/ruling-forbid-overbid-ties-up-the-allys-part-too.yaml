# The spice behind a bid on a Karama must be kept, and is paid if Kull Wahad stops the Karama. The ally is refused as
# behind any bid, and so learns nothing of the Karama.
title: Under the ruling forbid-overbid the ally's part of a bid on a Karama must be kept too
cites:
  - choam.worthless.kull-wahad: choam-richese p7
  - alliance.fund-bid: rulebook p12
start:
  game: basic
  factions: {guild: 8, choam: 11, atreides: 14}
  rulings: {kull-wahad-availability: added-with-choam}
  deal:
    hands: {choam: [kull-wahad], guild: [karama]}
    spice: [red-chasm, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: guild
  - guild ally: atreides
  - until: {prompt: bid, faction: guild}
  - atreides permit: {spice: 10}
  - guild bid: {spice: 15, karama: true}
  - atreides permit: {spice: 0}
    refused: alliance.fund-bid
  - atreides bribe: {to: choam, spice: 1}
    refused: bidding.bid-limit
  - until: {prompt: kull-wahad}
  - choam kull-wahad
  - expect:
      guild: {spice: 0}
      atreides: {spice: 0}
