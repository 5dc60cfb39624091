title: A hand with Poison Blade and Shield Snooper holds all four kinds, and no Shield or Snooper by name
cites:
  - card.truthtrance: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, atreides: 11}
  decks: [base, ix-tleilaxu]
  deal:
    hands: {harkonnen: [poison-blade, shield-snooper], atreides: [truthtrance]}
steps:
  - until: charity
branches:
  the four kinds:
    - atreides truthtrance:
        ask: harkonnen
        whether: {all: [{holds: projectile-weapon}, {holds: poison-weapon}, {holds: projectile-defense}, {holds: poison-defense}]}
    - harkonnen answer: no
      refused: card.truthtrance
    - harkonnen answer: yes
  the two cards:
    - atreides truthtrance: {ask: harkonnen, whether: {any: [{holds: shield}, {holds: snooper}]}}
    - harkonnen answer: yes
      refused: card.truthtrance
    - harkonnen answer: no
