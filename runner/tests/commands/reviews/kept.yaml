# A reviewed scenario, with each kind of step. Its review must hold in every release, so it is never edited.
title: A kept review
cites: [club.calm, club.dial]
start:
  game: [basic, advanced]
  factions: [atreides, bene-gesserit, guild]
  turns: 5
  alliances: {members: 3}
  decks: [base]
  rulings: {breaking-a-commitment: lapses, ally-separation: later-mover}
  deal: {hands: {atreides: [karama]}, spice: [any, red-chasm]}
  seed: 7
steps:
  - until: {turn: 1, prompt: dial}
  - atreides dial: 21
    refused: [club.calm, club.dial]
  - skip: cancel-voice
  - guild ship: {forces: {regular: 2, elite: 1}, to: old-gap@10}
    applies: [club.calm, club.dial]
    without: breaking-a-commitment
  - atreides move: {forces: 3, from: arrakeen, to: old-gap@10}
  - guild bid: 3
  - atreides fight: {in: arrakeen, against: guild}
  - atreides plan: {leader: duncan-idaho, dial: 1.5, weapon: lasgun}
  - atreides karama: {cancel: voice}
  - guild done
branches:
  one:
    - expect: {public: {storm: 8, board.arrakeen.atreides: 7}, atreides: {hand: [karama, shield]}}
  two:
    - expect: {guild: {factions.atreides.spice: hidden, ally: none}}
      known-failure: Not built
reviews:
  - {by: "A Reviewer", date: 2025-01-31, digest: "4917f7f1f0b723c9-0c963b1a"}
