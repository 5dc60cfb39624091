title: A card put at the bottom is drawn after all the others, and before the discards are reshuffled
cites:
  - ixians.bidding.put-back
  - decks.reshuffle: rulebook p6
notes: Of the 33 cards, 7 are dealt at the start and 20 are bought or drawn in three turns. Six are left for the seven of turn 4.
start:
  game: basic
  factions: {choam: 2, emperor: 5, atreides: 8, guild: 11, ixians: 14, harkonnen: 17}
  decks: [base]
  deal:
    hands: {choam: [baliset], emperor: [shield], atreides: [shield], guild: [shield], ixians: [shield], harkonnen: [snooper, snooper]}
    treachery: [
      lasgun, jubba-cloak, kulon, la-la-la, trip-to-gamont, snooper, snooper, cheap-hero, cheap-hero,  # turn 1
      crysknife, maula-pistol, slip-tip, stunner, chaumas, chaumurky, ellaca-drug,
      gom-jabbar, cheap-hero, karama, karama, truthtrance, truthtrance,
      family-atomics, hajr, tleilaxu-ghola, weather-control, kulon]  # turn 4
steps:
  - until: {prompt: put-back}
  - ixians put-back: {card: lasgun, end: bottom}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: cancel-see-auction-card}  # the next card
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 1
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 1
  - until: {prompt: phase-end}
  - choam sell: [baliset, jubba-cloak, kulon, la-la-la, trip-to-gamont]
  - until: {turn: 2, prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: cancel-see-auction-card}
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {turn: 3, prompt: put-back}
  - expect:
      ixians: {card-choices: [ellaca-drug, gom-jabbar, cheap-hero, karama, karama, truthtrance, truthtrance]}
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {prompt: cancel-see-auction-card}
  - until: {prompt: bid, faction: guild}
  - guild bid: 1
  - until: {prompt: bid, faction: guild}
  - guild bid: 1
  - until: {prompt: cancel-see-auction-card}
  - until: {prompt: bid, faction: ixians}
  - ixians bid: 1
  - until: {prompt: bid, faction: ixians}
  - ixians bid: 1
  - until: {turn: 4, prompt: put-back}
  - expect:
      ixians: {card-choices: [truthtrance, family-atomics, hajr, tleilaxu-ghola, weather-control, lasgun, kulon]}
      public: {discards.size: 0}
