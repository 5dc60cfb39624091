title: A gift that brings the Harkonnen to eight cards before they draw leaves no room for the bonus card
notes: The purchase itself took them only to seven, so it is the hand limit that stops the draw.
cites:
  - harkonnen.bonus-card: rulebook p17
  - richese.alliance.gift: choam-richese p6
start:
  game: basic
  factions: {harkonnen: 8, richese: 11, emperor: 14}
  deal:
    hands: {harkonnen: [kulon, baliset], richese: [snooper]}
    treachery: [chaumas, chaumurky, crysknife, stunner, lasgun, hajr]
    spice: [red-chasm, shai-hulud]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - until: {prompt: unsold}
  - richese unsold: keep
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 1
  - richese pass
  - emperor pass
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 1  # 2 + 2 + 2 = 6 cards
  - until: {turn: 2, prompt: nexus}
  - harkonnen ally: richese
  - richese ally: harkonnen
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 1
  - until: {prompt: cancel-bonus-card}
  - richese give-card: distrans  # the card bought was the seventh
  - until: {prompt: bid}
  - expect:
      harkonnen: {hand: [kulon, baliset, chaumas, chaumurky, crysknife, stunner, lasgun, distrans]}
