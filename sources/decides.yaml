# What each rule decides, by which a citation is judged. The fields are described in README.md.

actions:
  keep-traitor: {reads-own: [traitors]}
  keep-card: {reads-own: [hand]}
  weather-control: {reads-own: [hand]}
  move-stronghold: {reads: [mobile-stronghold, storm], reads-own: [forces]}
  family-atomics: {reads: [storm, shield-wall], reads-own: [hand, forces]}
  jubba-cloak: {reads: [storm], reads-own: [hand, forces]}
  take-losses: {reads-own: [forces]}
  thumper: {reads-own: [hand]}
  harvester: {reads: [storm], reads-own: [hand]}
  ride: {reads: [forces, storm, allies, no-field]}
  ally: {reads: [allies]}
  break-alliance: {reads: [allies]}
  claim-charity: {reads: [inflation], reads-own: [spice]}
  black-market: {reads-own: [hand]}
  offer: {reads: [cache]}
  put-back: {reads-own: [hand]}
  technology: {reads-own: [hand]}
  bid: {reads: [auction], reads-own: [spice, hand]}
  replace-card: {reads: [allies, auction]}
  revive: {reads: [allies, kwisatz-haderach, revival-terms], reads-own: [spice, forces, leaders]}
  offer-revival: {reads: [leaders]}
  ship: {reads: [forces, storm, allies, no-field], reads-own: [spice]}
  move: {reads: [forces, storm, allies, no-field]}
  hajr: {reads-own: [hand]}
  ornithopter: {reads-own: [hand]}
  kulon: {reads-own: [hand]}
  become-advisors: {reads-own: [forces]}
  accompany: {reads: [forces, storm, allies]}
  fight: {reads: [forces, storm, allies, no-field]}
  voice: {reads: [allies]}
  prescience: {reads: [allies]}
  disclose: {reads: [plans, kwisatz-haderach, no-field], reads-own: [hand, leaders, forces]}
  plan: {reads: [plans, kwisatz-haderach, no-field], reads-own: [hand, leaders, forces, spice]}
  portable-snooper: {reads-own: [hand]}
  call-traitor: {reads: [plans, allies], reads-own: [traitors]}
  replace-cyborgs: {reads: [battle-winner], reads-own: [forces]}
  discard: {reads: [battle-winner]}
  take-token: {reads: [battle-winner, tech-tokens]}
  capture: {reads: [battle-winner, leaders]}
  buy-off-audit: {reads-own: [spice]}
  face-dance: {reads: [battle-winner, plans, forces, storm, allies], reads-own: [face-dancers]}
  exchange-face-dancer: {reads-own: [face-dancers]}
  sell: {reads-own: [hand]}
  trade: {reads: [allies], reads-own: [hand]}
  semuta-drug: {reads: [discards], reads-own: [hand]}
  karama: {reads-own: [hand]}
  special-karama: {reads-own: [hand]}
  answer: {reads-own: [hand, spice, traitors, face-dancers]}
  take-card: {reads: [discards]}
  return-cards: {reads-own: [hand]}
  bribe: {reads: [allies, inflation], reads-own: [spice]}
  permit: {reads: [allies]}
  give: {reads: [allies], reads-own: [spice]}
  revive-ally: {reads: [forces, allies], reads-own: [spice]}
  become-fighters: {reads: [forces, storm, allies, no-field]}
  tleilaxu-ghola: {reads-own: [hand, forces, leaders]}
  truthtrance: {reads-own: [hand]}
  amal: {reads-own: [hand]}
  juice-of-sapho: {reads: [queue], reads-own: [hand]}
  nullentropy-box: {reads: [discards], reads-own: [hand, spice]}
  distrans: {reads: [hand]}
  residual-poison: {reads-own: [hand]}
  reveal-no-field: {reads: [no-field]}
  give-card: {reads: [hand, allies]}
  baliset: {reads-own: [hand, forces]}
  la-la-la: {reads-own: [hand]}
  trip-to-gamont: {reads: [forces], reads-own: [hand]}

occasions:
  - {phase: storm, rules: [storm.removes-spice]}
  - {phase: spice-blow, rules: [spice-blow.in-storm]}
  - {phase: bidding, rules: [bidding.full-hand-passes]}
  - {with: [bidding.sale, richese.cache.payment, richese.black-market.sold], rules: [harkonnen.bonus-card]}
  # Forces that stay where they start meet no storm, worm, spice or enemy.
  - {after-action: true, rules: [bene-gesserit.advisors.alone]}
  - {after-action: true, phase: storm, rules: [storm.kills-forces]}
  - {after-action: true, phase: spice-blow, rules: [spice-blow.worm-devours, fremen.worm-ride]}
  - {after-action: true, phase: shipment, rules: [alliance.separation-advanced, bene-gesserit.advisors.intrusion]}
  - {after-action: true, phase: battle, rules: [battle.required]}
  - {after-action: true, phase: collection, rules: [collection.rate, collection.stronghold-income]}
  - {after-action: true, phase: mentat, rules: [victory.solo, victory.alliance, bene-gesserit.prediction.win]}
  # A battle's result
  - with: [battle.total, battle.traitor.wins, battle.traitor.both, card.lasgun.explosion, stone-burner.undialed-wins]
    rules:
      - battle.weapon-kills
      - battle.leader-bounty
      - battle.loser-forces
      - battle.loser-cards
      - battle.winner-cards
      - battle.advanced.spice-paid
      - battle.advanced.winner-losses
      - atreides.kwisatz-haderach.activation
      - harkonnen.capture
      - harkonnen.capture.release
      - choam.auditor.audit

rules:
  # The game and its pieces
  game.players: {values: [order]}
  game.mode: {values: [spice, map-spice, spice-cards, storm, next-storm, forces, queue, leaders, battle-winner], verbs: [special-karama, plan], prompts: [dial, charity, revival, place]}
  game.length: {values: [turn, phase, winners]}
  game.phase-order: {values: [phase], prompts: [phase-start]}
  game.precedence: {values: [forces, spice, hand, leaders, battle-winner], sight: [auction-card, next-spice, next-storm, plans], verbs: [ship, karama, tleilaxu-ghola]}
  game.optional-advantages: {values: [forces, leaders], sight: [plans], prompts: [accompany, ride, voice, prescience, capture, send-worm, intrusion, call-traitor]}
  game.out-of-turn: {verbs: [done]}
  game.any-time: {verbs: [give, give-card, reveal-no-field, special-karama, become-fighters, revive-ally, baliset, la-la-la, trip-to-gamont]}
  game.nothing-to-act-on: {verbs: [karama, jubba-cloak, take-losses], prompts: [cancel-choam-forces, jubba-cloak, battle-losses]}
  game.declared-action: {values: [forces, spice, leaders], verbs: [ship, move, revive, bribe, give, permit], prompts: [shipment, revival]}
  board.sectors: {values: [forces, map-spice, storm], verbs: [ship, move, place]}
  board.territory-kinds: {values: [forces, spice], verbs: [send-worm]}
  board.strongholds: {values: [winners, spice]}
  board.occupy: {values: [winners, spice], verbs: [ship, move], reads-own: [forces]}
  components.forces: {values: [forces]}
  components.starred-forces-basic: {values: [forces, battle-winner], verbs: [plan, revive, place]}
  components.leaders: {values: [leaders]}
  components.traitor-deck: {values: [traitors], reads: [leaders]}
  components.spice-deck: {values: [spice-cards, map-spice, next-spice]}
  components.storm-deck: {values: [storm, next-storm]}
  components.treachery-deck: {values: [hand, auction-card]}

  # Set-up
  setup.decks: {values: [discards, spice-cards, map-spice, next-spice, auction-card]}
  setup.order: {prompts: [predict, keep-traitor, place]}
  setup.positions: {values: [order], prompts: [dial]}
  setup.prediction-timing: {values: [traitors], verbs: [predict], prompts: [predict, keep-traitor]}
  setup.traitor-pool: {values: [traitors], reads: [leaders]}
  setup.traitor-choice: {values: [traitors], sight: [traitors], verbs: [keep-traitor], prompts: [keep-traitor]}
  setup.traitor-own-leader: {values: [traitors], verbs: [keep-traitor]}
  setup.spice: {values: [spice]}
  setup.forces: {values: [forces]}
  setup.treachery: {values: [hand], sight: [hand]}
  setup.turn-marker: {values: [turn, phase]}
  setup.stages: {prompts: [predict, keep-traitor, place, keep-card]}
  setup.stages.who-may-act: {verbs: [predict, keep-traitor, place]}
  setup.stages.public: {sight: [prediction, traitors], prompts: [predict, keep-traitor, place]}
  setup.stage.prediction: {values: [prediction], verbs: [predict], prompts: [predict]}
  setup.stage.traitors: {values: [traitors], verbs: [keep-traitor], prompts: [keep-traitor]}
  setup.stage.forces: {values: [spice, forces], prompts: [place]}
  setup.stage.forces.fremen: {values: [forces], of: fremen, verbs: [place]}
  setup.stage.forces.bene-gesserit: {verbs: [place], prompts: [place]}
  setup.stages.completion: {values: [hand], prompts: [dial]}
  setup.no-deals: {verbs: [bribe]}
  decks.reshuffle: {values: [hand, discards, auction-card, spice-cards, map-spice, next-spice], reads: [discards]}

  # Storm
  storm.first-dialers: {verbs: [dial], prompts: [dial]}
  storm.first-dial: {values: [storm], sight: [storm], verbs: [dial]}
  storm.later-dial: {values: [storm], sight: [storm], verbs: [dial]}
  storm.later-dialers: {verbs: [dial], prompts: [dial], reads: [battle]}
  storm.deck: {values: [storm, next-storm], prompts: [dial]}
  storm.deck-replacement: {values: [storm, next-storm]}
  storm.direction: {values: [storm]}
  storm.card-window: {verbs: [weather-control, family-atomics], prompts: [storm-cards, weather-control]}
  storm.kills-forces: {values: [forces], reads: [storm, shield-wall]}
  storm.start-sector: {values: [forces, map-spice], reads: [storm]}
  storm.shelter: {values: [forces], reads: [storm, shield-wall]}
  storm.removes-spice: {values: [map-spice], reads: [storm]}
  storm.obstruction: {verbs: [ship, move, ride], reads: [storm]}
  storm.polar-sink: {values: [forces], verbs: [ship, move], reads: [storm]}
  storm.first-player: {values: [order], reads: [storm]}
  storm.order: {values: [order], reads: [storm]}

  # Spice Blow and Nexus
  spice-blow.draw: {values: [spice-cards, map-spice, next-spice]}
  spice-blow.territory: {values: [map-spice, spice-cards]}
  spice-blow.in-storm: {values: [map-spice, spice-cards], reads: [storm]}
  spice-blow.first-turn-worms: {values: [spice-cards, map-spice, forces, next-spice], prompts: [nexus]}
  spice-blow.worm-location: {values: [forces, map-spice], prompts: [ride], reads: [spice-cards]}
  spice-blow.worm-devours: {values: [forces, map-spice], reads: [spice-cards, allies]}
  spice-blow.worm-redraw: {values: [spice-cards, map-spice]}
  spice-blow.consecutive-worms: {values: [forces, map-spice, spice-cards], prompts: [ride, send-worm]}
  spice-blow.nexus: {prompts: [nexus], reads: [spice-cards]}
  spice-blow.devour-before-nexus: {values: [forces], prompts: [nexus]}
  spice-blow.double: {values: [spice-cards, map-spice, next-spice]}
  spice-blow.double-nexus: {values: [spice-cards, map-spice], prompts: [nexus, ride]}
  spice-blow.double-reshuffle: {values: [spice-cards, map-spice, next-spice]}

  # Alliances
  alliance.only-at-nexus: {values: [allies], verbs: [ally, break-alliance]}
  alliance.form: {values: [allies], verbs: [ally]}
  alliance.size: {values: [allies], verbs: [ally]}
  alliance.public: {sight: [allies]}
  alliance.break: {values: [allies], verbs: [break-alliance, ally]}
  alliance.no-battle: {values: [battle], verbs: [fight], prompts: [fight], reads: [allies]}
  alliance.abilities: {values: [spice, forces, hand, plans, battle-winner], sight: [plans, auction-card, next-spice, next-storm], verbs: [voice, prescience, call-traitor, give, give-card, revive-ally, trade, plan, ship, move, revive, bid], reads: [allies]}
  alliance.fund-bid: {values: [spice], verbs: [bid, permit], reads: [allies, spice]}
  alliance.fund-shipment: {values: [spice], verbs: [ship, permit], reads: [allies, spice]}
  alliance.fund-shipment-payee: {values: [spice], reads: [allies]}
  alliance.no-other-funding: {values: [spice], verbs: [bribe, give, plan, revive], reads: [allies]}
  alliance.no-pooling: {values: [spice, map-spice, battle-winner], verbs: [move, plan], reads: [allies, forces]}
  alliance.pass-through: {verbs: [move], reads: [allies, forces]}
  alliance.no-ending-together: {verbs: [move], reads: [allies, forces]}
  alliance.ship-through: {values: [forces], verbs: [ship, move, done], reads: [allies, forces]}
  alliance.separation-basic: {values: [forces], reads: [allies, forces, queue]}
  alliance.separation-advanced: {values: [forces], verbs: [move, ship], reads: [allies, forces]}
  alliance.advisors-exempt: {values: [forces], verbs: [move, ship, accompany], reads: [allies, forces]}
  alliance.variants: {values: [allies, winners, turn, phase], verbs: [ally]}

  # CHOAM Charity
  charity.claim: {values: [spice], verbs: [claim-charity]}
  charity.shows-spice: {sight: [spice]}
  charity.once: {values: [spice], verbs: [claim-charity]}
  charity.unordered: {values: [queue], verbs: [claim-charity], prompts: [charity]}
  charity.ordered: {values: [queue], verbs: [claim-charity], prompts: [charity], reads: [order]}
  charity.ignores-bribes: {values: [spice], verbs: [claim-charity]}
  charity-order.optional: {values: [queue], verbs: [claim-charity], prompts: [charity]}
  charity-order.claim-does-not-advance: {values: [queue], prompts: [charity]}
  charity-order.no-reopening: {values: [queue], verbs: [claim-charity], prompts: [charity]}
  charity-order.others-unchanged: {values: [spice], verbs: [claim-charity, bribe, karama, truthtrance, tleilaxu-ghola]}
  charity-order.truthtrance: {verbs: [answer, claim-charity, done]}

  # Bidding
  bidding.declare-hands: {sight: [hand]}
  bidding.hand-limit: {values: [hand, auction], verbs: [bid], prompts: [bid], reads: [hand]}
  bidding.full-hand-passes: {verbs: [bid], prompts: [bid], reads: [hand]}
  bidding.deal: {values: [auction, auction-card], prompts: [bid], reads: [hand]}
  bidding.one-at-a-time: {values: [auction, auction-card], sight: [auction-card]}
  bidding.first-opener: {prompts: [bid], reads: [order]}
  bidding.raise-or-pass: {values: [auction], verbs: [bid, pass], prompts: [bid], reads: [order]}
  bidding.reenter: {values: [auction], verbs: [bid], prompts: [bid]}
  bidding.sale: {values: [spice, hand, auction], sight: [hand], prompts: [bid], reads: [auction, auction-card]}
  bidding.bid-limit: {verbs: [bid]}
  bidding.next-opener: {prompts: [bid], reads: [order]}
  bidding.all-pass: {values: [auction, auction-card, hand], prompts: [bid]}
  bidding.end: {values: [auction], prompts: [bid]}

  # Revival
  revival.force-limit: {values: [forces], verbs: [revive]}
  revival.free: {values: [spice, forces], verbs: [revive]}
  revival.paid: {values: [spice]}
  revival.to-reserves: {values: [forces]}
  revival.unordered: {values: [queue], verbs: [revive], prompts: [revival], reads: [forces, leaders]}
  revival.ordered: {values: [queue], verbs: [revive], prompts: [revival], reads: [order, forces, leaders]}
  revival.leader-eligibility: {values: [leaders], verbs: [revive], reads-own: [leaders]}
  revival.leader-captured: {values: [leaders], verbs: [revive], reads: [leaders]}
  revival.leader-one-per-turn: {values: [leaders], verbs: [revive]}
  revival.leader-cost: {values: [spice], reads-own: [leaders]}
  revival.leader-still-traitor: {values: [leaders, battle-winner], verbs: [plan, call-traitor]}
  revival.leader-dead-again: {values: [leaders], verbs: [revive], reads-own: [leaders]}
  revival.starred-limit: {values: [forces], verbs: [revive, revive-ally, tleilaxu-ghola, special-karama]}
  revival.starred-cost: {values: [spice, forces], verbs: [revive, revive-ally]}

  # Shipment and Movement
  shipment.turn-order: {values: [queue], verbs: [ship, move], prompts: [shipment], reads: [order]}
  shipment.one: {values: [forces], verbs: [ship]}
  shipment.cost: {values: [spice]}
  shipment.payee: {values: [spice]}
  shipment.sector: {values: [forces], verbs: [ship]}
  shipment.not-into-storm: {verbs: [ship], reads: [storm]}
  shipment.stronghold-limit: {verbs: [ship], reads: [forces]}
  shipment.one-way: {verbs: [ship]}
  shipment.then-move: {verbs: [move]}
  movement.one-group: {values: [forces], verbs: [move]}
  movement.on-foot: {verbs: [move]}
  movement.ornithopters: {verbs: [move]}
  movement.ornithopters-on-arrival: {verbs: [move]}
  movement.ornithopters-shared-city: {verbs: [move], reads: [forces]}
  movement.ornithopters-under-storm: {verbs: [move], reads: [storm]}
  movement.sectors-free: {verbs: [move]}
  movement.end-sector: {values: [forces], verbs: [move]}
  movement.within-territory: {values: [forces], verbs: [move]}
  movement.gather-sectors: {values: [forces], verbs: [move]}
  movement.storm: {verbs: [move], reads: [storm]}
  movement.through-enemies: {verbs: [move], reads: [forces]}
  movement.stronghold-limit: {verbs: [move], reads: [forces]}

  # Battle
  battle.required: {values: [battle], verbs: [fight], prompts: [fight], reads: [forces, storm, allies]}
  battle.polar-sink: {values: [battle], verbs: [fight], prompts: [fight], reads: [forces]}
  battle.storm-separated: {values: [battle, forces], verbs: [fight], prompts: [fight], reads: [forces, storm]}
  battle.in-storm: {values: [battle, forces], verbs: [fight], prompts: [fight], reads: [forces, storm]}
  battle.one-side: {values: [forces], battlefield: true, verbs: [plan]}
  battle.aggressor: {values: [battle, queue, battle-winner], verbs: [fight], prompts: [fight], reads: [order]}
  battle.aggressor-chooses: {values: [battle], verbs: [fight], prompts: [fight]}
  battle.plan-secret: {values: [plans], sight: [plans], verbs: [plan], prompts: [plan]}
  battle.dial: {values: [plans], verbs: [plan]}
  battle.leader-required: {verbs: [plan]}
  battle.leader-one-territory: {verbs: [plan]}
  battle.no-leader-announced: {sight: [plans], verbs: [plan], reads-own: [leaders]}
  battle.no-leader-no-cards: {verbs: [plan]}
  battle.card-slots: {values: [plans], verbs: [plan]}
  battle.reveal: {sight: [plans], prompts: [call-traitor, late-cards]}
  battle.voice-before-prescience: {verbs: [voice, prescience], prompts: [voice, prescience]}
  battle.unfixed-elements: {verbs: [plan]}
  battle.weapon-kills: {values: [leaders], reads: [plans]}
  battle.total: {values: [battle-winner], reads: [plans, leaders]}
  battle.tie: {values: [battle-winner], reads: [order]}
  battle.killed-leaders: {values: [leaders]}
  battle.leader-bounty: {values: [spice], reads: [battle-winner, leaders]}
  battle.surviving-leaders: {values: [leaders]}
  battle.loser-forces: {values: [forces], battlefield: true, reads: [battle-winner]}
  battle.loser-cards: {values: [hand, discards], reads: [battle-winner, plans]}
  battle.winner-forces: {values: [forces, battle-winner], battlefield: true, verbs: [take-losses], reads: [battle-winner, plans]}
  battle.winner-cards: {values: [hand, discards], verbs: [discard], prompts: [discard], reads: [battle-winner, plans]}
  battle.traitor.call: {values: [battle-winner], sight: [traitors], verbs: [call-traitor], prompts: [call-traitor], reads: [traitors, plans]}
  battle.traitor.wins: {values: [battle-winner, forces, leaders], battlefield: true}
  battle.traitor.no-losses: {values: [forces, leaders, hand, discards], battlefield: true, reads: [battle-winner]}
  battle.traitor.leader-unused: {values: [leaders], reads: [battle-winner]}
  battle.traitor.bounty: {values: [spice, leaders], reads: [battle-winner, leaders]}
  battle.traitor.betrayed: {values: [forces, hand, discards], battlefield: true, reads: [battle-winner]}
  battle.traitor.both: {values: [battle-winner, forces, leaders, hand, discards, spice], battlefield: true}
  battle.traitor.reusable: {values: [traitors], verbs: [call-traitor]}
  battle.advanced.strength: {values: [battle-winner, forces], battlefield: true, verbs: [plan, take-losses]}
  battle.advanced.dial: {values: [plans], verbs: [plan]}
  battle.advanced.spice-in-plan: {sight: [plans], verbs: [plan]}
  battle.advanced.spice-paid: {values: [spice], reads: [plans]}
  battle.advanced.traitor-keeps-spice: {values: [spice], reads: [battle-winner]}
  battle.advanced.winner-losses: {values: [forces], battlefield: true, verbs: [take-losses], prompts: [battle-losses], reads: [battle-winner, plans]}

  # Spice Collection
  collection.same-sector: {values: [spice, map-spice], reads: [map-spice], reads-own: [forces]}
  collection.rate: {values: [spice, map-spice], reads: [map-spice], reads-own: [forces]}
  collection.remainder: {values: [spice, map-spice, forces], reads: [map-spice]}
  collection.stronghold-income: {values: [spice], reads-own: [forces]}

  # Mentat Pause and victory
  mentat.collect-bribes: {values: [spice]}
  mentat.next-turn: {values: [turn, phase]}
  victory.timing: {values: [winners, turn, phase]}
  victory.solo: {values: [winners, phase, turn], reads: [forces]}
  victory.alliance: {values: [winners, phase, turn], reads: [forces, allies]}
  victory.allied-three: {values: [winners, turn, phase], reads: [forces, allies]}
  victory.contested: {values: [winners, turn, phase], reads: [forces, storm]}
  victory.simultaneous: {values: [winners], reads: [forces]}
  victory.last-turn-order: {values: [winners]}
  victory.default-fremen: {values: [winners], reads: [forces]}
  victory.default-most-strongholds: {values: [winners], reads: [forces]}

  # Fewer than six players
  players.two: {values: [winners, turn, phase]}
  players.two-double-factions: {values: [winners, turn, phase, allies], verbs: [ally, break-alliance]}
  players.three: {values: [winners, turn, phase]}
  players.absent-factions: {values: [traitors, spice]}

  # Secrecy
  secrecy.private-holdings: {sight: [spice, hand, traitors]}
  secrecy.hand-size: {sight: [hand]}
  secrecy.public-state: {sight: [turn, phase, storm, order, allies, forces, map-spice, spice, leaders, shield-wall]}
  secrecy.public-events: {sight: [auction, discards, spice-cards, plans, battle-winner]}
  secrecy.hidden-from-all: {sight: [auction-card, next-storm, next-spice]}
  secrecy.sealed-choices: {sight: [storm, plans]}
  secrecy.discards: {sight: [discards]}
  secrecy.spice-discards: {sight: [spice-cards]}

  # Deals and bribes
  bribes.who: {values: [spice], verbs: [bribe]}
  bribes.escrow: {values: [spice]}
  bribes.not-in-mentat: {verbs: [bribe]}

  # Atreides
  atreides.start: {values: [spice, forces], of: atreides}
  atreides.leaders: {values: [leaders], of: atreides}
  atreides.see-auction-card: {sight: [auction-card], prompts: [cancel-see-auction-card]}
  atreides.see-spice-card: {sight: [next-spice], prompts: [cancel-see-spice-card]}
  atreides.prescience: {values: [plans], sight: [plans], verbs: [prescience, disclose], prompts: [prescience, disclose]}
  atreides.prescience.none-answer: {sight: [plans], verbs: [prescience, disclose], prompts: [prescience]}
  atreides.prescience.reanswer: {values: [plans], verbs: [disclose], prompts: [disclose]}
  atreides.ally.prescience: {sight: [plans], verbs: [prescience], prompts: [prescience], reads: [allies]}
  atreides.kwisatz-haderach.activation: {values: [kwisatz-haderach], reads: [battle-winner], reads-own: [forces]}
  atreides.kwisatz-haderach.secret-count: {sight: [kwisatz-haderach]}
  atreides.kwisatz-haderach.bonus: {values: [battle-winner, plans], verbs: [plan], reads: [kwisatz-haderach]}
  atreides.kwisatz-haderach.one-territory: {verbs: [plan]}
  atreides.kwisatz-haderach.loyalty: {values: [battle-winner], verbs: [call-traitor], prompts: [call-traitor]}
  atreides.kwisatz-haderach.death: {values: [kwisatz-haderach]}
  atreides.kwisatz-haderach.revival: {values: [kwisatz-haderach, spice], of: atreides, verbs: [revive, tleilaxu-ghola], reads: [kwisatz-haderach]}
  atreides.special-karama: {sight: [plans], verbs: [special-karama], prompts: [see-plan]}

  # Bene Gesserit
  bene-gesserit.start: {values: [spice, forces], of: bene-gesserit}
  bene-gesserit.leaders: {values: [leaders], of: bene-gesserit}
  bene-gesserit.prediction.choose: {values: [prediction], sight: [prediction], verbs: [predict]}
  bene-gesserit.prediction.win: {values: [winners], reads: [prediction]}
  bene-gesserit.prediction.not-special: {values: [winners], reads: [prediction]}
  bene-gesserit.spiritual-advisor: {values: [forces, spice], verbs: [accompany], prompts: [accompany]}
  bene-gesserit.spiritual-advisor.triggers: {values: [forces], of: bene-gesserit, verbs: [accompany], prompts: [accompany]}
  bene-gesserit.voice: {values: [plans], verbs: [voice], prompts: [voice]}
  bene-gesserit.voice.compliance: {verbs: [plan, disclose], reads: [plans]}
  bene-gesserit.ally.voice: {values: [plans], verbs: [voice], prompts: [voice], reads: [allies]}
  bene-gesserit.charity: {values: [spice], verbs: [claim-charity]}
  bene-gesserit.worthless-as-karama: {values: [hand, discards], verbs: [karama, special-karama, bid]}
  bene-gesserit.advisors.start: {values: [forces], of: bene-gesserit, verbs: [place], prompts: [place]}
  bene-gesserit.advisors.one-kind: {values: [forces], of: bene-gesserit, verbs: [move, ship, accompany]}
  bene-gesserit.advisors.polar-sink: {values: [forces], of: bene-gesserit}
  bene-gesserit.advisors.peaceful: {values: [battle], verbs: [accompany, become-fighters, fight, ship, move, ride], prompts: [fight], reads: [forces]}
  bene-gesserit.advisors.no-control: {values: [winners, turn, phase, spice], reads: [forces]}
  bene-gesserit.advisors.no-benefits: {values: [spice, map-spice], verbs: [move, family-atomics], reads: [forces]}
  bene-gesserit.advisors.vulnerable: {values: [forces], of: bene-gesserit}
  bene-gesserit.advisors.accompany: {values: [forces], of: bene-gesserit, verbs: [accompany]}
  bene-gesserit.advisors.fresh: {values: [forces], of: bene-gesserit, verbs: [become-fighters, move]}
  bene-gesserit.advisors.own-shipment: {values: [forces], of: bene-gesserit}
  bene-gesserit.advisors.cross-shipped: {values: [forces], of: bene-gesserit}
  bene-gesserit.advisors.matching: {values: [forces], of: bene-gesserit}
  bene-gesserit.advisors.matching.cancelled: {values: [forces, spice], verbs: [move, ship]}
  bene-gesserit.advisors.move-to-occupied: {values: [forces], of: bene-gesserit, verbs: [move], reads: [forces]}
  bene-gesserit.advisors.alone: {values: [forces], of: bene-gesserit, reads: [forces]}
  bene-gesserit.advisors.alone.across-storm: {values: [forces], of: bene-gesserit, reads: [forces, storm]}
  bene-gesserit.advisors.alone.cancellable: {values: [forces], of: bene-gesserit, prompts: [cancel-advisor-flip], reads: [forces]}
  bene-gesserit.advisors.alone.move-stands: {values: [forces], verbs: [move, done]}
  bene-gesserit.advisors.alone.several-groups: {values: [forces], of: bene-gesserit, prompts: [cancel-advisor-flip]}
  bene-gesserit.advisors.alone.other-causes: {values: [forces], prompts: [cancel-advisor-flip], reads: [forces]}
  bene-gesserit.advisors.alone.at-setup: {values: [forces], of: bene-gesserit, prompts: [cancel-advisor-flip]}
  bene-gesserit.advisors.held.lasts: {values: [forces], of: bene-gesserit, prompts: [cancel-advisor-flip]}
  bene-gesserit.advisors.held.ends: {values: [forces], of: bene-gesserit, prompts: [cancel-advisor-flip], reads: [forces]}
  bene-gesserit.advisors.held.moving: {values: [forces], of: bene-gesserit, prompts: [cancel-advisor-flip]}
  bene-gesserit.advisors.held.joining: {values: [forces], of: bene-gesserit}
  bene-gesserit.advisors.held.no-benefits: {values: [spice, map-spice, winners, turn, phase], verbs: [move], prompts: [fight], reads: [forces]}
  bene-gesserit.advisors.intrusion: {values: [forces], of: bene-gesserit, verbs: [become-advisors], prompts: [intrusion]}
  bene-gesserit.advisors.declare-battle: {values: [forces], of: bene-gesserit, verbs: [become-fighters]}
  bene-gesserit.advisors.flip-limits: {verbs: [become-fighters, move], reads: [storm, allies, forces]}

  # Emperor
  emperor.start: {values: [spice, forces], of: emperor}
  emperor.leaders: {values: [leaders], of: emperor}
  emperor.card-payments: {values: [spice], prompts: [cancel-card-payment], reads: [auction]}
  emperor.ally.gift: {values: [spice], verbs: [give], reads: [allies]}
  emperor.ally.funded-bid-basic: {values: [spice], reads: [allies]}
  emperor.ally.funded-bid-advanced: {values: [spice], reads: [allies]}
  emperor.ally.revival: {values: [spice, forces], verbs: [revive-ally], reads: [allies]}
  emperor.sardaukar: {values: [forces, battle-winner], verbs: [plan, take-losses]}
  emperor.sardaukar.against-fremen: {values: [forces, battle-winner], verbs: [plan, take-losses]}
  emperor.special-karama: {values: [forces, leaders, spice], of: emperor, verbs: [special-karama]}

  # Fremen
  fremen.start: {values: [spice, forces], of: fremen, verbs: [place]}
  fremen.leaders: {values: [leaders], of: fremen}
  fremen.revival: {values: [spice, forces], of: fremen, verbs: [revive]}
  fremen.shipment: {values: [forces, spice], verbs: [ship]}
  fremen.movement: {verbs: [move]}
  fremen.worm-immunity: {values: [forces, map-spice], prompts: [cancel-worm-immunity]}
  fremen.worm-ride: {values: [forces], verbs: [ride], prompts: [ride], reads: [forces, spice-cards]}
  fremen.worm-ride.again: {values: [forces], verbs: [ride], prompts: [ride]}
  fremen.worm-ride.limits: {verbs: [ride], reads: [storm, forces, allies]}
  fremen.special-victory: {values: [winners], reads: [forces]}
  fremen.ally.victory: {values: [winners], reads: [allies]}
  fremen.ally.worm-protection: {values: [forces], verbs: [permit, ride], reads: [allies]}
  fremen.ally.revival: {values: [spice, forces], verbs: [permit, revive], reads: [allies]}
  fremen.storm-foresight: {sight: [next-storm], prompts: [cancel-storm-foresight]}
  fremen.extra-worms: {values: [forces, map-spice], verbs: [send-worm], prompts: [send-worm, ride]}
  fremen.storm-losses: {values: [forces], verbs: [take-losses], prompts: [storm-losses], reads: [storm]}
  fremen.ship-into-storm: {values: [forces], of: fremen, verbs: [ship], reads: [storm]}
  fremen.fedaykin: {values: [forces, battle-winner], verbs: [plan, place, take-losses]}
  fremen.free-support: {values: [spice, battle-winner], verbs: [plan]}
  fremen.special-karama: {values: [forces, map-spice], verbs: [special-karama], prompts: [nexus, ride]}

  # Spacing Guild
  guild.start: {values: [spice, forces], of: guild}
  guild.leaders: {values: [leaders], of: guild}
  guild.shipment-payments: {values: [spice], prompts: [cancel-shipment-payment]}
  guild.half-price: {values: [spice], prompts: [cancel-half-price]}
  guild.cross-ship: {values: [forces, spice], verbs: [ship]}
  guild.ship-to-reserves: {values: [forces, spice], verbs: [ship]}
  guild.special-victory: {values: [winners], reads: [forces]}
  guild.ally.victory: {values: [winners], reads: [allies]}
  guild.ally.shipping: {values: [spice, forces], verbs: [ship], reads: [allies]}
  guild.ally.fremen-reserves: {values: [spice, forces], verbs: [ship], reads: [allies]}
  guild.any-order: {values: [queue], verbs: [take-turn, wait], prompts: [guild-timing, shipment]}
  guild.special-karama: {values: [forces, spice], verbs: [special-karama], prompts: [stop-shipment]}

  # Harkonnen
  harkonnen.start: {values: [spice, forces, hand], of: harkonnen}
  harkonnen.leaders: {values: [leaders], of: harkonnen}
  harkonnen.traitors: {values: [traitors], of: harkonnen, verbs: [call-traitor], prompts: [keep-traitor]}
  harkonnen.hand-limit: {values: [hand, auction], verbs: [bid, karama, special-karama, trade, give-card, distrans, semuta-drug], prompts: [bid], reads: [hand]}
  harkonnen.bonus-card: {values: [hand, auction-card], of: harkonnen, sight: [hand], prompts: [cancel-bonus-card], reads: [hand]}
  harkonnen.ally.traitor: {values: [battle-winner, spice], verbs: [call-traitor], prompts: [call-traitor], reads: [allies]}
  harkonnen.capture: {values: [leaders], verbs: [capture], prompts: [capture], reads: [battle-winner]}
  harkonnen.capture.execute: {values: [leaders, spice], sight: [leaders], verbs: [captive]}
  harkonnen.capture.execute.second-death: {values: [leaders], verbs: [revive]}
  harkonnen.capture.use-once: {values: [leaders], verbs: [captive]}
  harkonnen.capture.release: {values: [leaders], reads: [leaders]}
  harkonnen.capture.traitor: {values: [battle-winner], verbs: [call-traitor]}
  harkonnen.special-karama: {values: [hand], verbs: [special-karama, return-cards], prompts: [return-cards]}

  # Treachery cards
  card.discard-after-use: {values: [hand, discards]}
  card.projectile-weapons: {values: [leaders], reads: [plans]}
  card.poison-weapons: {values: [leaders], reads: [plans]}
  card.shield: {values: [leaders], reads: [plans]}
  card.snooper: {values: [leaders], reads: [plans]}
  card.lasgun: {values: [leaders], reads: [plans]}
  card.lasgun.explosion: {values: [battle-winner, leaders, forces, hand, discards, spice], reads: [plans]}
  card.lasgun.explosion-territory: {values: [forces, map-spice], reads: [plans]}
  card.lasgun.explosion-earlier-leaders: {values: [leaders]}
  card.cheap-hero: {values: [battle-winner, hand, discards], verbs: [plan]}
  card.worthless: {values: [hand, discards, leaders], verbs: [plan]}
  card.family-atomics.condition: {verbs: [family-atomics], reads: [storm]}
  card.family-atomics.blast: {values: [forces, hand, discards, shield-wall]}
  card.family-atomics.exposure: {values: [forces, shield-wall], reads: [storm]}
  card.weather-control: {values: [storm], verbs: [weather-control]}
  card.weather-control.with-atomics: {values: [storm], verbs: [weather-control, family-atomics]}
  card.hajr: {values: [forces], verbs: [hajr, move]}
  card.tleilaxu-ghola: {values: [forces, leaders, spice, kwisatz-haderach], verbs: [tleilaxu-ghola]}
  card.tleilaxu-ghola.same-phase: {values: [leaders], verbs: [plan]}
  card.truthtrance: {values: [truthtrance], verbs: [truthtrance, answer], prompts: [answer]}
  card.truthtrance.binding: {values: [hand, discards, spice, forces, leaders, battle, plans, battle-winner], sight: [plans], verbs: [answer, plan, ship, move, done, claim-charity, karama, special-karama, juice-of-sapho, residual-poison, portable-snooper, tleilaxu-ghola, truthtrance, disclose, bribe], prompts: [disclose]}
  card.truthtrance.unknown: {values: [truthtrance, hand, discards], verbs: [answer]}
  card.truthtrance.priority: {values: [truthtrance], prompts: [answer], reads: [order]}

  # Karama
  karama.one-purpose: {values: [hand, discards], verbs: [karama, special-karama]}
  karama.shipment: {values: [spice], verbs: [karama]}
  karama.purchase: {values: [hand, spice], verbs: [karama, bid]}
  karama.purchase.own-turn: {verbs: [karama]}
  karama.overbid: {values: [hand, discards], verbs: [bid]}
  karama.special: {values: [hand, discards], verbs: [special-karama]}
  karama.cancel: {values: [hand, discards, spice, forces, leaders, plans, battle-winner], sight: [plans], verbs: [karama, plan], prompts: [disclose]}
  karama.cancel.battle-deadline: {values: [hand, discards], verbs: [karama]}
  karama.cancel.revise-action: {verbs: [karama, ship, move, revive, plan, claim-charity], prompts: [shipment, revival]}
  karama.immune.victory: {values: [winners], verbs: [karama]}
  karama.immune.advantages: {values: [forces, hand, leaders, battle-winner, kwisatz-haderach], verbs: [karama]}
  karama.immune.start: {values: [spice, forces, hand, traitors, cache], verbs: [karama]}
  karama.immune.unlisted: {values: [spice, forces, leaders, hand, kwisatz-haderach, no-field, inflation], verbs: [karama]}
  karama.cancel.see-auction-card: {sight: [auction-card], verbs: [karama]}
  karama.cancel.see-spice-card: {sight: [next-spice], verbs: [karama]}
  karama.cancel.prescience: {sight: [plans], verbs: [karama, prescience, plan], prompts: [disclose]}
  karama.cancel.kwisatz-haderach: {values: [battle-winner, plans], verbs: [karama, plan, call-traitor]}
  karama.cancel.voice: {values: [plans], verbs: [karama, voice, plan]}
  karama.cancel.spiritual-advisor: {values: [forces], of: bene-gesserit, verbs: [karama, accompany]}
  karama.cancel.advisor-flip: {values: [forces], of: bene-gesserit, verbs: [karama]}
  karama.cancel.charity: {values: [spice], verbs: [karama]}
  karama.cancel.worthless-as-karama: {values: [hand, discards, spice, forces, leaders], sight: [auction-card, next-spice, next-storm, plans], verbs: [karama]}
  karama.cancel.card-payment: {values: [spice], verbs: [karama]}
  karama.cancel.emperor-gift: {values: [spice], verbs: [karama, give]}
  karama.cancel.emperor-revival: {values: [forces, spice], verbs: [karama, revive-ally]}
  karama.cancel.sardaukar: {values: [forces, battle-winner], verbs: [karama, plan]}
  karama.cancel.fremen-movement: {values: [forces], of: fremen, verbs: [karama, move]}
  karama.cancel.worm-immunity: {values: [forces], verbs: [karama, ride], prompts: [ride]}
  karama.cancel.fremen-ally-help: {values: [forces, spice], verbs: [karama, revive]}
  karama.cancel.storm-foresight: {values: [storm], sight: [next-storm], verbs: [karama]}
  karama.cancel.extra-worm: {values: [forces, map-spice], verbs: [karama, send-worm], prompts: [ride]}
  karama.cancel.storm-losses: {values: [forces], of: fremen, verbs: [karama, ship]}
  karama.cancel.fedaykin: {values: [forces, battle-winner], verbs: [karama, plan]}
  karama.cancel.free-support: {values: [spice, forces, battle-winner], verbs: [karama, plan]}
  karama.cancel.shipment-payment: {values: [spice], verbs: [karama]}
  karama.cancel.half-price: {values: [spice, forces], verbs: [karama, ship]}
  karama.cancel.special-shipment: {values: [forces, spice], verbs: [karama, ship]}
  karama.cancel.any-order: {values: [queue], verbs: [karama, take-turn, wait], prompts: [shipment, guild-timing]}
  karama.cancel.bonus-card: {values: [hand, auction-card], of: harkonnen, verbs: [karama]}
  karama.cancel.ally-traitor: {values: [battle-winner, leaders], verbs: [karama]}
  karama.cancel.capture: {values: [leaders], verbs: [karama], prompts: [captive]}
  karama-updated.richese-copy: {verbs: [karama, special-karama, bid]}

  # CHOAM
  choam.setup: {values: [spice, forces], of: choam}
  choam.leaders: {values: [leaders], of: choam}
  choam.revival: {values: [spice, forces], of: choam, verbs: [revive]}
  choam.opening-income: {values: [spice], of: choam, prompts: [cancel-choam-charity], reads: [inflation]}
  choam.pays-charity: {values: [spice]}
  choam.own-claim: {values: [spice], of: choam, verbs: [claim-charity]}
  choam.charity-shortfall: {values: [spice], sight: [spice]}
  choam.inflation.place: {values: [inflation], verbs: [inflation], prompts: [inflation]}
  choam.inflation.double: {values: [spice], reads: [inflation]}
  choam.inflation.cancel: {values: [spice], verbs: [claim-charity], reads: [inflation]}
  choam.inflation.flip: {values: [inflation]}
  choam.inflation.no-bribes: {verbs: [bribe], reads: [inflation]}
  choam.hand-limit: {values: [hand, auction], verbs: [bid, karama, special-karama, trade, give-card, distrans, semuta-drug], prompts: [bid], reads: [hand]}
  choam.sell-duplicates: {values: [spice, hand, discards], of: choam, verbs: [sell], prompts: [phase-end]}
  choam.duplicates-exact: {verbs: [sell]}
  choam.sell-worthless: {values: [spice, hand, discards], of: choam, verbs: [sell], prompts: [phase-end]}
  choam.worthless.effect-instead: {values: [spice, hand, discards], of: choam, verbs: [baliset, jubba-cloak, kull-wahad, kulon, la-la-la, trip-to-gamont]}
  choam.worthless.baliset: {values: [forces], verbs: [baliset, move, ship], prompts: [baliset]}
  choam.worthless.baliset-passing-through: {values: [forces], verbs: [move]}
  choam.worthless.jubba-cloak: {values: [forces, map-spice], verbs: [jubba-cloak], prompts: [jubba-cloak]}
  choam.worthless.kull-wahad: {values: [spice, hand, discards, forces], verbs: [kull-wahad, karama, special-karama, bid], prompts: [kull-wahad]}
  choam.worthless.kull-wahad-card-kept: {values: [hand, discards], verbs: [karama, special-karama]}
  choam.worthless.kulon: {verbs: [kulon, move]}
  choam.worthless.la-la-la: {values: [spice], verbs: [la-la-la, revive]}
  choam.worthless.trip-to-gamont: {values: [forces], verbs: [trip-to-gamont]}
  choam.worthless.trip-to-gamont-storm: {values: [forces], verbs: [trip-to-gamont], reads: [storm]}
  choam.forces.income: {values: [spice], prompts: [cancel-choam-forces], reads: [plans]}
  choam.forces.own-spice: {values: [spice], reads: [plans]}
  choam.forces.traitor: {values: [spice], reads: [battle-winner]}
  choam.auditor.setup: {values: [leaders, traitors], verbs: [plan]}
  choam.auditor.audit: {values: [audit], sight: [audit], verbs: [audit], prompts: [audit], reads: [leaders]}
  choam.auditor.used-cards-excluded: {values: [audit, spice], reads: [hand]}
  choam.auditor.buy-off: {values: [spice, audit], verbs: [buy-off-audit], prompts: [buy-off-audit], reads: [audit]}
  choam.auditor.revival: {values: [leaders, spice], of: choam, verbs: [revive]}
  choam.auditor.immunities: {values: [leaders], verbs: [tleilaxu-ghola, capture, revive], prompts: [capture]}
  choam.special-karama: {values: [spice, hand, discards], of: choam, verbs: [special-karama]}
  choam.alliance.trade: {values: [hand], verbs: [trade], reads: [allies]}
  choam.alliance.pay-for-forces: {values: [spice], verbs: [plan], reads: [allies]}
  choam.karama.charity: {values: [spice], verbs: [karama]}
  choam.karama.treachery: {values: [spice, hand, discards, forces], verbs: [karama, sell, baliset, jubba-cloak, kull-wahad, kulon, la-la-la, trip-to-gamont, move]}
  choam.karama.revival: {values: [spice, forces], of: choam, verbs: [karama, revive]}
  choam.karama.inflation: {values: [inflation], verbs: [karama, inflation]}
  choam.karama.forces: {values: [spice], verbs: [karama]}
  choam.karama.auditor: {values: [audit, spice], verbs: [karama], prompts: [buy-off-audit]}
  choam.karama.trade: {values: [hand], verbs: [trade, karama]}
  choam.karama.pay-for-forces: {values: [spice], verbs: [plan, disclose, karama]}

  # Richese
  richese.setup: {values: [spice, forces], of: richese}
  richese.leaders: {values: [leaders], of: richese}
  richese.fremen-victory: {values: [winners], reads: [forces]}
  richese.cache.contents: {values: [cache, hand], sight: [cache], verbs: [offer]}
  richese.cache.one-per-round: {values: [cache, auction], verbs: [offer], prompts: [cache-auction, offer]}
  richese.cache.first-or-last: {values: [auction, auction-card], verbs: [cache-auction], prompts: [cache-auction, offer]}
  richese.cache.reveal: {values: [auction-card], sight: [auction-card], verbs: [offer]}
  richese.cache.last-still-held: {values: [auction, auction-card], prompts: [offer]}
  richese.cache.payment: {values: [spice], reads: [auction]}
  richese.cache.ally-contribution: {values: [spice], reads: [allies]}
  richese.cache.unbid: {values: [hand, cache], verbs: [unsold], prompts: [unsold]}
  richese.cache.no-karama: {verbs: [karama, bid]}
  richese.cache.discards: {values: [discards, cache, hand, auction-card]}
  richese.cache.no-auction: {values: [auction], prompts: [offer, bid]}
  richese.cache.harkonnen-bonus: {values: [hand, auction-card], of: harkonnen, reads-own: [hand]}
  richese.once-around.order: {values: [queue], verbs: [offer], prompts: [bid]}
  richese.once-around.one-bid: {values: [auction, queue, hand, spice], verbs: [bid, pass], prompts: [bid]}
  richese.once-around.richese-outbids: {values: [auction, hand], verbs: [bid]}
  richese.silent.sealed: {values: [auction], sight: [auction], verbs: [bid, pass], prompts: [bid]}
  richese.silent.winner: {values: [hand, spice, auction], reads: [auction, order]}
  richese.silent.funds-locked: {verbs: [bid, bribe, permit, give, nullentropy-box, special-karama]}
  richese.black-market.offer: {values: [auction, auction-card], verbs: [black-market], prompts: [black-market]}
  richese.black-market.face-down: {sight: [auction-card]}
  richese.black-market.unsold: {values: [hand, auction], prompts: [bid, offer, unsold]}
  richese.black-market.sold: {values: [spice, hand, auction], prompts: [bid, offer]}
  richese.black-market.resume: {prompts: [bid], reads: [order]}
  richese.black-market.self-bid: {values: [spice, hand, auction], verbs: [bid], prompts: [bid]}
  richese.no-field.ship: {values: [no-field, forces, spice], sight: [no-field], verbs: [ship]}
  richese.no-field.counts-as-one: {values: [no-field, spice, map-spice, winners, turn, phase], verbs: [move, ship, fight], prompts: [fight], reads: [no-field]}
  richese.no-field.one-on-planet: {verbs: [ship], reads: [no-field]}
  richese.no-field.no-repeat: {values: [no-field], sight: [no-field], verbs: [ship, permit]}
  richese.no-field.reveal-voluntary: {values: [no-field, forces, spice], verbs: [reveal-no-field]}
  richese.no-field.materialize: {values: [no-field, forces], reads: [no-field]}
  richese.no-field.storm-worm: {values: [no-field, forces], of: richese, reads: [storm]}
  richese.no-field.explosion: {values: [no-field, forces], of: richese}
  richese.no-field.atomics: {values: [no-field, forces], of: richese}
  richese.no-field.battle: {values: [no-field, forces], of: richese, sight: [no-field], verbs: [plan]}
  richese.no-field.zero-fights: {values: [battle-winner, leaders], verbs: [plan, fight]}
  richese.no-field.prescience: {verbs: [prescience], reads: [no-field]}
  richese.no-field.trip-to-gamont: {values: [no-field, forces, hand, discards], verbs: [trip-to-gamont]}
  richese.alliance.no-field: {values: [no-field, forces], verbs: [ship, permit], reads: [allies]}
  richese.alliance.no-field-reveal-first: {values: [no-field, forces], verbs: [ship]}
  richese.alliance.no-field-price: {values: [spice]}
  richese.alliance.no-field-not-fremen: {verbs: [ship, permit]}
  richese.alliance.gift: {values: [hand], sight: [hand], verbs: [give-card], reads: [allies]}
  richese.special-karama: {values: [hand, spice, cache], sight: [hand], verbs: [special-karama]}
  richese.karama.cache-auction: {values: [cache, auction], verbs: [karama, offer], prompts: [offer, cache-auction]}
  richese.karama.no-field: {values: [no-field, forces, spice], verbs: [karama, ship]}
  richese.karama.black-market: {values: [hand, auction], verbs: [karama, black-market]}
  richese.karama.gift: {values: [hand], verbs: [karama, give-card]}
  richese.karama.emperor-payment: {values: [spice], verbs: [karama]}

  # Juice of Sapho
  juice-of-sapho.one-mode: {values: [hand, discards], verbs: [juice-of-sapho]}
  juice-of-sapho.scope: {values: [queue, battle, battle-winner], verbs: [juice-of-sapho], prompts: [bid, shipment, revival, charity, fight]}
  juice-of-sapho.storm-order-unchanged: {values: [order, storm, queue], prompts: [bid, shipment, revival, charity, fight]}
  juice-of-sapho.no-extra-action: {values: [queue, auction, spice, forces], verbs: [juice-of-sapho], prompts: [bid, shipment, revival, charity]}
  juice-of-sapho.among-remaining: {values: [queue], verbs: [juice-of-sapho], prompts: [bid, shipment, revival, charity, fight]}
  juice-of-sapho.no-op-refused: {verbs: [juice-of-sapho]}
  juice-of-sapho.needs-turn-order: {verbs: [juice-of-sapho]}
  juice-of-sapho.clean-boundary: {verbs: [juice-of-sapho]}
  juice-of-sapho.must-be-free: {verbs: [juice-of-sapho]}
  juice-of-sapho.secrecy: {sight: [queue, discards, hand, auction-card, auction, plans], prompts: [aggressor]}
  juice-of-sapho.started-turn-protected: {values: [queue], verbs: [juice-of-sapho], prompts: [shipment, revival, charity]}
  juice-of-sapho.own-turn-suspended: {values: [queue], verbs: [juice-of-sapho], prompts: [shipment, revival, charity]}
  juice-of-sapho.reuse: {values: [queue, battle, battle-winner], verbs: [juice-of-sapho]}
  juice-of-sapho.persists: {values: [queue, battle, battle-winner], verbs: [juice-of-sapho]}
  juice-of-sapho.semuta-after: {values: [queue, battle, battle-winner], verbs: [semuta-drug], prompts: [semuta-drug]}
  juice-of-sapho.charity: {values: [queue], verbs: [juice-of-sapho], prompts: [charity]}
  juice-of-sapho.revival: {values: [queue], verbs: [juice-of-sapho], prompts: [revival]}
  juice-of-sapho.truthtrance: {values: [truthtrance], verbs: [juice-of-sapho], prompts: [answer]}
  juice-of-sapho.movement: {values: [queue], verbs: [juice-of-sapho], prompts: [shipment]}
  juice-of-sapho.last.after-guild: {values: [queue], verbs: [wait, take-turn], prompts: [shipment, guild-timing]}
  juice-of-sapho.first.guild-may-precede: {values: [queue], verbs: [wait, take-turn], prompts: [shipment, guild-timing]}
  juice-of-sapho.guild-choice-stands: {values: [queue], verbs: [juice-of-sapho, wait, take-turn], prompts: [shipment, guild-timing]}
  juice-of-sapho.allies-actual-order: {values: [forces], reads: [queue]}
  juice-of-sapho.once-around.last: {values: [queue], verbs: [juice-of-sapho], prompts: [bid]}
  juice-of-sapho.once-around.first: {values: [queue], verbs: [juice-of-sapho], prompts: [bid]}
  juice-of-sapho.ordinary-auction: {values: [auction], verbs: [juice-of-sapho], prompts: [bid]}
  juice-of-sapho.ordinary-auction.no-purchase-right: {values: [auction, hand], verbs: [bid], prompts: [bid]}
  juice-of-sapho.bidding-phase: {verbs: [juice-of-sapho], prompts: [bid]}
  juice-of-sapho.next-opener-unchanged: {prompts: [bid]}
  juice-of-sapho.lots-not-reordered: {values: [auction, auction-card], verbs: [juice-of-sapho], prompts: [offer]}
  juice-of-sapho.silent: {verbs: [juice-of-sapho]}
  juice-of-sapho.frees-hand-slot: {verbs: [juice-of-sapho, bid], prompts: [bid]}
  juice-of-sapho.aggressor: {values: [battle, battle-winner], verbs: [juice-of-sapho]}
  juice-of-sapho.aggressor.nothing-else-changes: {values: [battle, plans, battle-winner], verbs: [plan]}
  juice-of-sapho.aggressor.window: {verbs: [juice-of-sapho], prompts: [aggressor]}
  juice-of-sapho.not-a-plan-card: {values: [hand, discards], verbs: [plan]}
  juice-of-sapho.battle-order: {values: [queue], verbs: [juice-of-sapho, fight], prompts: [fight]}
  juice-of-sapho.battle-order.not-aggressor: {values: [battle, battle-winner]}

  # The other CHOAM & Richese cards
  choam-richese.deck: {values: [hand, auction-card]}
  poison-tooth.effect: {values: [leaders], verbs: [poison-tooth], prompts: [late-cards], reads: [plans]}
  poison-tooth.discard: {values: [hand, discards]}
  artillery-strike.effect: {values: [leaders, battle-winner, spice], reads: [plans]}
  artillery-strike.discard: {values: [hand, discards]}
  choam-richese.voice-by-name: {verbs: [voice, plan]}
  semuta-drug.take: {values: [hand, discards], verbs: [semuta-drug], prompts: [semuta-drug]}
  semuta-drug.several: {values: [hand, discards], verbs: [semuta-drug], prompts: [semuta-drug]}
  semuta-drug.effect-stands: {values: [hand, discards, spice, forces, storm], verbs: [semuta-drug], prompts: [semuta-drug]}
  semuta-drug.secrecy: {sight: [hand, discards], prompts: [semuta-drug]}
  nullentropy-box.search: {values: [hand, spice, discards], sight: [hand, discards], verbs: [nullentropy-box, take-card], prompts: [take-card]}
  nullentropy-box.not-itself: {verbs: [take-card]}
  nullentropy-box.shuffle: {values: [discards]}
  nullentropy-box.must-take: {values: [hand], verbs: [nullentropy-box, take-card], prompts: [take-card]}
  stone-burner.choice: {values: [leaders, battle-winner], verbs: [stone-burner], prompts: [stone-burner]}
  stone-burner.undialed-wins: {values: [battle-winner], verbs: [undialed], prompts: [undialed], reads: [forces, plans, battle]}
  stone-burner.losses: {values: [forces, spice, kwisatz-haderach], battlefield: true, reads: [battle-winner]}
  stone-burner.traitor-first: {values: [battle-winner, leaders], prompts: [stone-burner]}
  mirror-weapon.copies: {values: [leaders, battle-winner], reads: [plans]}
  mirror-weapon.copy-first: {values: [leaders], prompts: [stone-burner, late-cards]}
  mirror-weapon.identity: {verbs: [plan, disclose, answer]}
  portable-snooper.defense: {values: [leaders], verbs: [plan]}
  portable-snooper.late: {values: [leaders, plans], verbs: [portable-snooper], prompts: [late-cards]}
  portable-snooper.voice: {verbs: [portable-snooper, plan], reads: [plans]}
  richese-cards.discarded-after-battle: {values: [hand, discards]}
  residual-poison.kill: {values: [leaders, spice], verbs: [residual-poison]}
  residual-poison.available: {values: [leaders], verbs: [residual-poison], reads: [leaders]}
  distrans.give: {values: [hand, discards], sight: [hand], verbs: [distrans]}
  distrans.timing: {verbs: [distrans]}
  ornithopter.three-territories: {verbs: [ornithopter, move]}
  ornithopter.two-groups: {verbs: [ornithopter, move]}

  # Ixians
  ixians.setup: {values: [spice, forces], of: ixians}
  ixians.leaders: {values: [leaders], of: ixians}
  ixians.draft: {values: [hand], sight: [hand], verbs: [keep-card], prompts: [keep-card]}
  ixians.draft.harkonnen-basic: {values: [hand], sight: [hand], verbs: [keep-card]}
  ixians.draft.harkonnen-advanced: {values: [hand], verbs: [keep-card]}
  ixians.bidding.look: {values: [hand], sight: [hand], verbs: [put-back], prompts: [put-back], reads: [hand]}
  ixians.bidding.put-back: {values: [hand, auction, auction-card], verbs: [put-back], prompts: [put-back]}
  ixians.bidding.shuffle: {values: [hand, auction-card], sight: [auction-card]}
  ixians.bidding.richese: {values: [hand, auction], sight: [auction-card], prompts: [put-back, offer]}
  ixians.technology: {values: [hand, auction-card], verbs: [technology], prompts: [technology], reads-own: [hand]}
  ixians.technology.not-a-purchase: {values: [spice, hand, auction-card], sight: [hand, auction-card], prompts: [bid]}
  ixians.ally.replace-card: {values: [hand, discards, spice], sight: [hand], verbs: [replace-card], prompts: [replace-card], reads: [allies]}
  ixians.ally.harkonnen: {values: [hand], of: harkonnen, verbs: [replace-card], prompts: [replace-card, cancel-bonus-card], reads: [allies]}
  ixians.cyborgs.strength: {values: [forces, battle-winner], verbs: [plan, take-losses]}
  ixians.suboids.strength: {values: [forces, battle-winner], verbs: [plan, take-losses, karama]}
  ixians.dial-basic: {values: [forces], of: ixians, verbs: [plan, disclose, take-losses]}
  ixians.suboids.replace-cyborgs: {values: [forces], of: ixians, verbs: [replace-cyborgs], prompts: [replace-cyborgs], reads: [battle-winner]}
  ixians.suboids.replace-limits: {values: [forces, spice], verbs: [replace-cyborgs], prompts: [replace-cyborgs], reads: [battle-winner]}
  ixians.forces.one-token: {values: [spice, forces, winners], verbs: [ship, move, revive]}
  ixians.cyborgs.movement: {verbs: [move]}
  ixians.cyborgs.collection: {values: [spice, map-spice], of: ixians, reads-own: [forces]}
  ixians.revival: {values: [spice, forces], verbs: [revive]}
  ixians.revival.no-cyborg-limit: {values: [forces], of: ixians, verbs: [revive, revive-ally, tleilaxu-ghola]}
  ixians.revival.emperor: {values: [spice], verbs: [revive-ally], reads: [allies]}
  ixians.karama.bidding: {values: [hand, auction, auction-card], verbs: [karama, put-back], prompts: [put-back]}
  ixians.karama.technology: {values: [hand, auction-card], sight: [auction-card], verbs: [karama, technology], prompts: [technology]}
  ixians.karama.ally-card: {values: [hand, discards], verbs: [karama, replace-card]}
  ixians.karama.movement: {values: [forces], of: ixians, verbs: [karama, move]}
  ixians.karama.cyborgs: {values: [forces, battle-winner], verbs: [karama, plan, take-losses], prompts: [cancel-ixian-cyborgs]}
  ixians.karama.suboids: {values: [forces], of: ixians, verbs: [karama, replace-cyborgs]}
  richese.cache.ixian-ally: {values: [hand, discards], verbs: [replace-card], prompts: [replace-card], reads: [allies]}
  richese.cache.ixian-technology: {verbs: [technology], prompts: [technology]}

  # The Hidden Mobile Stronghold
  mobile-stronghold.place: {values: [mobile-stronghold], verbs: [place-stronghold], prompts: [place-stronghold]}
  mobile-stronghold.territory: {values: [forces, battle], sight: [mobile-stronghold, forces], verbs: [move, fight, plan, become-advisors], prompts: [fight, intrusion], reads: [mobile-stronghold]}
  mobile-stronghold.stronghold: {values: [winners, phase, turn, spice, map-spice], verbs: [ship, move, ride], reads: [forces]}
  mobile-stronghold.shelter: {values: [forces], reads: [mobile-stronghold, storm]}
  mobile-stronghold.under-storm: {values: [battle], verbs: [ship, move, ride, fight, become-fighters], prompts: [fight], reads: [mobile-stronghold, storm]}
  mobile-stronghold.explosions: {values: [forces, map-spice, mobile-stronghold]}
  mobile-stronghold.atomics-condition: {verbs: [family-atomics], reads: [mobile-stronghold, forces]}
  mobile-stronghold.ship: {values: [forces, spice], verbs: [ship]}
  mobile-stronghold.enter: {values: [forces], verbs: [move], reads: [mobile-stronghold]}
  mobile-stronghold.worm-ride: {values: [forces], verbs: [ride]}
  mobile-stronghold.advisors: {values: [forces], of: bene-gesserit, verbs: [accompany, place], prompts: [accompany]}
  mobile-stronghold.move: {values: [mobile-stronghold], verbs: [move-stronghold, special-karama], prompts: [move-stronghold], reads: [forces]}
  mobile-stronghold.move.storm: {verbs: [move-stronghold, special-karama], reads: [storm]}
  mobile-stronghold.move.passengers: {values: [forces, mobile-stronghold], verbs: [move-stronghold, special-karama, move, become-advisors], prompts: [intrusion]}
  mobile-stronghold.collect: {values: [spice, map-spice], of: ixians, reads: [forces, mobile-stronghold]}
  mobile-stronghold.collect.only-moving: {values: [spice, map-spice], verbs: [move-stronghold], reads: [mobile-stronghold]}
  ixians.special-karama: {values: [mobile-stronghold, spice, map-spice], of: ixians, verbs: [special-karama], reads: [forces]}
  ixians.sapho: {values: [queue], verbs: [juice-of-sapho]}
  ixians.karama.stronghold: {values: [mobile-stronghold, spice, map-spice], of: ixians, verbs: [karama, move-stronghold], prompts: [cancel-ixian-stronghold]}
  ixians.karama.immune: {values: [hand, mobile-stronghold, forces, spice], verbs: [karama]}

  # Face Dancers and Zoal
  tleilaxu.setup: {values: [spice, forces], of: tleilaxu}
  tleilaxu.leaders: {values: [leaders], of: tleilaxu}
  tleilaxu.no-traitors: {values: [traitors], of: tleilaxu, verbs: [keep-traitor, call-traitor, answer], prompts: [keep-traitor]}
  face-dancers.draw: {values: [face-dancers], sight: [face-dancers], reads: [traitors]}
  face-dancers.reveal: {values: [face-dancers], sight: [face-dancers], verbs: [face-dance], prompts: [face-dance], reads: [battle-winner, plans, face-dancers]}
  face-dancers.winner-only: {verbs: [face-dance], prompts: [face-dance], reads: [battle-winner, plans]}
  face-dancers.win-stands: {values: [battle-winner, forces, hand, discards, spice, leaders, tech-tokens, audit], verbs: [face-dance, juice-of-sapho], prompts: [face-dance]}
  face-dancers.leader-dies: {values: [leaders, spice], reads: [plans]}
  face-dancers.forces-go-home: {values: [forces, kwisatz-haderach], battlefield: true, reads: [battle-winner, storm]}
  face-dancers.replace: {values: [forces, spice], of: tleilaxu, verbs: [face-dance], reads: [forces, storm]}
  face-dancers.not-with-ally: {values: [forces], of: tleilaxu, verbs: [face-dance], reads: [allies, forces]}
  face-dancers.not-a-shipment: {values: [forces, spice], verbs: [face-dance, accompany, become-advisors], prompts: [accompany, intrusion, stop-shipment]}
  face-dancers.later-battles: {values: [battle, queue], verbs: [fight], prompts: [fight], reads: [forces]}
  face-dancers.kwisatz-haderach: {values: [leaders, kwisatz-haderach], verbs: [face-dance], reads: [plans]}
  face-dancers.revealed-stay: {values: [face-dancers], sight: [face-dancers], verbs: [face-dance, exchange-face-dancer]}
  face-dancers.new-set: {values: [face-dancers], sight: [face-dancers], reads: [face-dancers, traitors]}
  face-dancers.exchange: {values: [face-dancers], sight: [face-dancers], verbs: [exchange-face-dancer], prompts: [exchange-face-dancer]}
  tleilaxu.zoal.strength: {values: [battle-winner], reads: [plans]}
  tleilaxu.zoal.bounty: {values: [spice], reads: [battle-winner, plans, leaders]}
  tleilaxu.zoal.revival: {values: [spice], of: tleilaxu, verbs: [revive]}
  tleilaxu.karama.face-dancers: {values: [face-dancers], sight: [face-dancers], verbs: [karama, exchange-face-dancer], prompts: [cancel-tleilaxu-face-dancer]}
  cheap-hero-traitor.call: {values: [traitors, battle-winner, spice], verbs: [keep-traitor, call-traitor], reads: [traitors, plans]}
  cheap-hero-traitor.face-dancer: {values: [face-dancers, leaders], verbs: [face-dance], reads: [battle-winner, plans]}

  # The Tleilaxu's revivals
  tleilaxu.revival.no-limit: {values: [forces], of: tleilaxu, verbs: [revive]}
  tleilaxu.revival.half-price: {values: [spice], of: tleilaxu, verbs: [revive]}
  tleilaxu.revival.own-leaders: {values: [leaders], of: tleilaxu, verbs: [revive]}
  tleilaxu.revival.payments: {values: [spice], of: tleilaxu, prompts: [cancel-tleilaxu-payment]}
  tleilaxu.revival.emperor: {values: [spice], reads: [allies]}
  tleilaxu.income.free-revival: {values: [spice], of: tleilaxu, prompts: [cancel-tleilaxu-income]}
  tleilaxu.income.ghola-card: {values: [spice], of: tleilaxu, prompts: [cancel-tleilaxu-income]}
  tleilaxu.limit.raise: {values: [revival-terms, forces], verbs: [raise-limit, revive]}
  tleilaxu.limit.fremen: {values: [spice, forces], of: fremen, verbs: [revive]}
  tleilaxu.limit.starred: {values: [forces], verbs: [revive], reads: [revival-terms]}
  tleilaxu.early-revival: {values: [revival-terms, leaders, spice], sight: [revival-terms], verbs: [offer-revival, revive]}
  tleilaxu.early-revival.only-early: {verbs: [offer-revival], reads: [leaders, kwisatz-haderach]}
  tleilaxu.early-revival.one-a-turn: {values: [leaders], verbs: [revive]}
  tleilaxu.revival.out-of-turn: {values: [queue], verbs: [raise-limit, offer-revival, permit, revive], prompts: [revival], reads: [queue]}
  tleilaxu.ally.half-price: {values: [spice], verbs: [permit, revive], reads: [allies]}
  tleilaxu.ally.pays-itself: {values: [spice], verbs: [revive, revive-ally], reads: [allies]}
  tleilaxu.gholas.revive: {values: [leaders, spice], verbs: [revive], reads: [leaders]}
  tleilaxu.gholas.which: {values: [leaders], verbs: [revive, tleilaxu-ghola], reads: [leaders]}
  tleilaxu.gholas.use: {values: [leaders, battle-winner], sight: [leaders], verbs: [plan, call-traitor]}
  tleilaxu.gholas.owner: {values: [leaders], verbs: [plan, revive, offer-revival, tleilaxu-ghola], reads: [leaders]}
  tleilaxu.gholas.death: {values: [leaders], verbs: [revive, offer-revival]}
  tleilaxu.gholas.capture: {values: [leaders], verbs: [capture]}
  tleilaxu.sees-executed: {sight: [leaders]}
  tleilaxu.special-karama: {values: [forces, leaders, spice], verbs: [special-karama, revive, revive-ally], prompts: [stop-revival]}
  tleilaxu.special-karama.cards: {values: [forces, leaders], verbs: [tleilaxu-ghola, special-karama]}
  tleilaxu.karama.limit: {values: [forces], verbs: [karama, revive], prompts: [cancel-tleilaxu-limit]}
  tleilaxu.karama.price: {values: [spice], verbs: [karama, revive], prompts: [cancel-tleilaxu-price]}
  tleilaxu.karama.payment: {values: [spice], of: tleilaxu, verbs: [karama], prompts: [cancel-tleilaxu-payment]}
  tleilaxu.karama.income: {values: [spice], of: tleilaxu, verbs: [karama], prompts: [cancel-tleilaxu-income]}
  tleilaxu.karama.early-revival: {values: [leaders, spice], verbs: [karama, revive, offer-revival], prompts: [cancel-tleilaxu-early-revival]}
  tleilaxu.karama.ghola: {values: [leaders, spice], verbs: [karama, revive], prompts: [cancel-ghola]}

  # The Ixians & Tleilaxu cards: in battle
  ix-tleilaxu.plain-cards: {values: [leaders, hand, discards, spice], verbs: [plan, karama, sell], reads: [plans]}
  ix-tleilaxu.winner-keeps: {values: [hand, discards], verbs: [discard], reads: [battle-winner]}
  poison-blade.effect: {values: [leaders], reads: [plans]}
  shield-snooper.effect: {values: [leaders], reads: [plans]}
  shield-snooper.is-a-shield: {values: [leaders, battle-winner, forces], reads: [plans]}
  weirding-way.roles: {values: [leaders], verbs: [plan], reads: [plans]}
  weirding-way.not-a-shield: {values: [leaders, battle-winner, forces], reads: [plans]}
  chemistry.roles: {values: [leaders], verbs: [plan], reads: [plans]}
  chemistry.poison-tooth: {values: [leaders], reads: [plans]}
  ix-tleilaxu.second-role: {values: [leaders], verbs: [plan, disclose]}
  ix-tleilaxu.prescience: {values: [plans], sight: [plans], verbs: [disclose, plan], reads-own: [hand]}
  ix-tleilaxu.voice.kinds: {verbs: [plan, disclose], reads: [plans]}
  ix-tleilaxu.voice.forbid: {verbs: [plan, disclose], reads: [plans]}
  ix-tleilaxu.voice.demand: {verbs: [plan, disclose], reads: [plans], reads-own: [hand]}
  ix-tleilaxu.voice.by-name: {verbs: [voice, plan, disclose], reads: [plans]}
  ix-tleilaxu.mirror-weapon: {values: [leaders], verbs: [plan], reads: [plans]}

  # The Ixians & Tleilaxu cards: outside battle
  ix-tleilaxu.deck: {values: [hand, auction-card]}
  ix-tleilaxu.other-decks: {values: [spice-cards, next-spice, traitors, face-dancers]}
  amal.effect: {values: [spice, hand, discards], verbs: [amal]}
  amal.timing: {values: [spice], verbs: [amal]}
  harvester.effect: {values: [map-spice, hand, discards], verbs: [harvester], prompts: [harvester]}
  harvester.one-blow: {values: [map-spice], verbs: [harvester], prompts: [harvester], reads: [storm]}
  thumper.effect: {values: [forces, map-spice, hand, discards], verbs: [thumper], prompts: [thumper, nexus, ride], reads: [spice-cards]}
  thumper.no-card: {values: [spice-cards, next-spice, map-spice]}
  thumper.next-worm: {values: [forces, map-spice], verbs: [send-worm, ride], prompts: [send-worm, ride]}
  thumper.first-turn: {values: [hand, discards, map-spice], verbs: [thumper], prompts: [nexus]}
  sandtrout.ends-alliances: {values: [allies, spice-cards], prompts: [nexus]}
  sandtrout.waits: {values: [spice-cards, map-spice]}
  sandtrout.stops-worm: {values: [spice-cards, map-spice, forces], verbs: [ride, send-worm], prompts: [nexus, ride, send-worm]}
  sandtrout.doubles: {values: [map-spice], reads: [spice-cards, storm]}
  sandtrout.second-worm: {values: [forces, map-spice], verbs: [ride, send-worm], prompts: [nexus, ride, send-worm], reads: [spice-cards]}
  sandtrout.called-worms: {values: [spice-cards, map-spice, forces], prompts: [nexus, ride]}
  kull-wahad.window: {verbs: [kull-wahad], prompts: [kull-wahad]}
  kull-wahad.no-overbid: {verbs: [bid], reads-own: [spice, hand]}

  # Tech Tokens
  tech-tokens.module: {values: [tech-tokens], sight: [tech-tokens], verbs: [take-token]}
  tech-tokens.first-owners: {values: [tech-tokens]}
  tech-tokens.unowned: {values: [tech-tokens], reads: [order]}
  tech-tokens.take: {values: [tech-tokens], verbs: [take-token], prompts: [take-token], reads: [battle-winner]}
  tech-tokens.stay: {values: [tech-tokens], verbs: [take-token], prompts: [take-token]}
  tech-tokens.income: {values: [tech-tokens, spice], reads: [tech-tokens]}
  tech-tokens.income.at-phase-end: {values: [tech-tokens, spice]}
  tech-tokens.axlotl-tanks: {values: [tech-tokens, spice]}
  tech-tokens.heighliners: {values: [tech-tokens, spice]}
  tech-tokens.heighliners.not-triggered: {values: [tech-tokens, spice]}
  tech-tokens.spice-production: {values: [tech-tokens, spice]}
  tech-tokens.spice-production.unchanged: {values: [tech-tokens, spice]}
  tech-tokens.no-karama: {values: [tech-tokens, spice], verbs: [karama]}
  tech-tokens.stronghold: {values: [winners, phase, turn], reads: [tech-tokens]}
  tech-tokens.most-strongholds: {values: [winners], reads: [forces, tech-tokens]}
