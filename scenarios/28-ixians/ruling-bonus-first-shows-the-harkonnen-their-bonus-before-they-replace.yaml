title: Under the ruling bonus-first the Harkonnen hold their bonus card as they decide, and still discard the bought one
cites:
  - ixians.ally.harkonnen
from: ../openings/ixians-ally-with-the-harkonnen.yaml
rulings: {ixian-ally-harkonnen-bonus: bonus-first}
deal:
  treachery: [chaumas]
steps:
  - guild pass
  - until: {prompt: replace-card}
  - expect: {harkonnen: {hand: [baliset, kulon, lasgun, hajr]}}
  - harkonnen replace-card
  - expect: {harkonnen: {hand: [baliset, kulon, hajr, chaumas], discards.treachery: lasgun}}
