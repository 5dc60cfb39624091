title: Under the ruling start-only a turn that the Guild takes early begins the order, and its being asked does not
cites:
  - juice-of-sapho.among-remaining
from: ../openings/sapho-is-bought-beside-the-advanced-guild.yaml
rulings: {sapho-late-first: start-only, sapho-first-versus-guild: sapho-wins, sapho-other-started-turn: interrupt}
steps:
  - until: {prompt: guild-timing}
branches:
  while the guild is asked:
    - emperor juice-of-sapho: {mode: first, scope: shipment}
    - until: {prompt: shipment}
    - expect:
        public: {queue: {done: [], current: emperor, waiting: [atreides, guild, richese]}}
  after the guild's shipment:
    - guild take-turn
    - guild ship: {forces: 1, to: carthag}
    - emperor juice-of-sapho: {mode: first, scope: shipment}
      refused: juice-of-sapho.among-remaining
  after the guild's turn:
    - guild take-turn
    - guild done
    - emperor juice-of-sapho: {mode: first, scope: shipment}
      refused: juice-of-sapho.among-remaining
