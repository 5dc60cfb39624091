title: In Basic the second Harkonnen card comes from the deck after the draft, unseen by the Ixians
cites:
  - ixians.draft.harkonnen-basic: ix-tleilaxu p11
start:
  game: basic
  factions: {ixians: 8, harkonnen: 11, guild: 14}
  deal:
    hands: {ixians: [shield], harkonnen: [lasgun, karama], guild: [snooper]}
steps:
  - until: {prompt: keep-card}
branches:
  they choose from three:
    - expect:
        ixians: {card-choices: [shield, lasgun, snooper]}
        harkonnen: {hand: []}
    - ixians keep-card: karama
      refused: [ixians.draft, ixians.draft.harkonnen-basic]
  the Harkonnen still get two:
    - ixians keep-card: lasgun
    - expect:
        ixians: {hand: [lasgun], factions.harkonnen.hand: hidden}
        harkonnen: {hand: [shield, karama]}
        guild: {hand: [snooper]}
