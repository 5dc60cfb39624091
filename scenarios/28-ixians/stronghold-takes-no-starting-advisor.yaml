title: The Bene Gesserit cannot place their starting force in the stronghold
cites:
  - mobile-stronghold.advisors
start:
  game: advanced
  factions: {ixians: 8, bene-gesserit: 11}
steps:
  - until: {prompt: place}
  - bene-gesserit place: {hidden-mobile-stronghold: 1}
    refused: mobile-stronghold.advisors
