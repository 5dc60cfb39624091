title: Kull Wahad serves the Bene Gesserit as a Karama, like any Worthless card, and has no effect of its own for them
cites:
  - ix-tleilaxu.plain-cards
  - bene-gesserit.worthless-as-karama: rulebook p18
start:
  game: advanced
  factions: {choam: 8, bene-gesserit: 11, emperor: 14}
  decks: [base, ix-tleilaxu]
  deal:
    hands: {bene-gesserit: [kull-wahad], emperor: [karama]}
steps:
  - until: {prompt: cancel-choam-charity}
branches:
  as a karama:
    - bene-gesserit karama: {cancel: choam-charity, with: kull-wahad}
    - expect:
        choam: {spice: 2}
        bene-gesserit: {hand: []}
  not against a karama:
    - emperor karama: {cancel: choam-charity}
    - until: {prompt: kull-wahad}
    - bene-gesserit kull-wahad:
      refused: choam.worthless.effect-instead
