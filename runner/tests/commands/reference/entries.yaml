# What the pages in docs/reference/ say of each verb, prompt and view path, beyond what the engine declares.
# After a change, run: DUNE_RULES_WRITE_DOCS=1 cargo test --test commands reference::
#
# An entry has these keys:
#   name      The verb, prompt or view path.
#   quotes    The rules whose words the entry gives. The others, from sources/decides.yaml, are only listed.
#   notes     The format's own rules about it, in Markdown. They are part of the contract. A note that several entries
#             share is written once with `&name`, and repeated with `*name`.
#   examples  Scenarios under scenarios/, each as FILE or FILE::BRANCH. Leave the key out to have some suggested.

verbs:
  - name: predict
    quotes: [bene-gesserit.prediction.choose]
    examples: ["17-bene-gesserit/prediction-names-a-rival-and-a-turn.yaml::the first turn"]
  - name: keep-traitor
    quotes: [setup.traitor-choice]
    notes:
      - &any-order >-
        The factions that are asked may answer in any order.
      - &cheap-hero-card >-
        `cheap-hero` serves as a leader wherever a traitor card is named.
    examples: ["02-setup/each-of-two-players-keeps-one-traitor.yaml"]
  - name: place
    quotes: [fremen.start, bene-gesserit.advisors.start]
    examples: ["19-fremen/fremen-start-on-the-planet.yaml"]
  - name: dial
    quotes: [storm.first-dial, storm.later-dial]
    notes:
      - *any-order
    examples: ["03-storm/later-dials-run-from-one-to-three.yaml::least"]
  - name: weather-control
    quotes: [card.weather-control]
    examples: ["22-cards/weather-control-sets-zero-to-ten.yaml::zero"]
  - name: family-atomics
    quotes: [card.family-atomics.condition, card.family-atomics.blast]
    examples: ["22-cards/atomics-need-a-force-at-the-wall.yaml::in the far sector of a neighbour"]
  - name: jubba-cloak
    quotes: [choam.worthless.jubba-cloak]
    examples: ["24-choam/jubba-cloak-covers-forces-where-the-storm-stops.yaml"]
  - name: take-losses
    quotes: [battle.advanced.winner-losses, fremen.storm-losses]
    notes:
      - &each-place >-
        At `storm-losses`, say `take-losses` once for each place where Fremen were caught. The places may come in any
        order.
      - &default-losses >-
        If the script does not say `take-losses`, the losses are the legal choice with the fewest elites, then the
        fewest tokens, taken from the lowest sector up.
    examples:
      - "10-battle/winner-chooses-losses-that-match-dial-and-spice.yaml::five ordinary forces"
      - "19-fremen/storm-kills-half-the-fremen.yaml::five tokens lose three, of their choice"
  - name: send-worm
    quotes: [fremen.extra-worms]
    examples: ["19-fremen/fremen-place-a-worm-that-follows-a-worm.yaml::onto a rival"]
  - name: ally
    quotes: [alliance.form]
    notes:
      - >-
        In an alliance of more than two, two groups join once every member of each has named a member of the other.
    examples: ["05-alliances/alliance-needs-both-to-agree-basic.yaml::the other agrees"]
  - name: break-alliance
    quotes: [alliance.break]
    notes:
      - >-
        In an alliance of more than two, it takes one member out.
    examples: ["05-alliances/either-member-may-break-and-ally-afresh-advanced.yaml::the Atreides break it"]
  - name: done
    notes:
      - &only-done >-
        Only `done` ends a faction's nexus, charity, revival or shipment turn.
      - &all-at-once >-
        In the Nexus, and in charity and revival of the Basic game, all factions are asked at once.
    examples: ["06-charity/claim-does-not-end-the-charity-turn.yaml"]
  - name: ride
    quotes: [fremen.worm-ride]
    notes:
      - &several-sectors >-
        To move or ride from several sectors, give `from: {PLACE: FORCES, ...}` and no `forces`.
      - &name-the-sector >-
        A `to` that names a territory of several sectors without one of them is refused (`shipment.sector`,
        `movement.end-sector`).
    examples: ["19-fremen/fremen-ride-to-any-kind-of-territory.yaml::beside a rival"]
  - name: claim-charity
    quotes: [charity.claim]
    notes:
      - >-
        A claim does not end the faction's charity turn. Only [`done`](verbs.md#done) does.
    examples: ["06-charity/charity-raises-a-poor-faction-to-two.yaml::one spice"]
  - name: black-market
    quotes: [richese.black-market.offer]
    examples: ["25-richese/black-market-card-is-sold-face-down.yaml"]
  - name: cache-auction
    quotes: [richese.cache.first-or-last]
    examples: ["25-richese/cache-auction-comes-first-or-last.yaml::first"]
  - name: offer
    quotes: [richese.cache.reveal]
    examples: ["14-secrecy/each-auction-card-is-seen-by-its-own-rule.yaml::a cache card"]
  - name: bid
    quotes: [bidding.raise-or-pass]
    notes:
      - &ally-part >-
        `ally` is the part of the price that the ally pays. The ally sets the most that may be drawn with
        [`permit`](verbs.md#permit).
      - &ally-left-out >-
        Where `ally` is left out of a bid or a shipment, the ally's offer covers what the faction's own spice does not.
      - &several-offers >-
        In an alliance of more than two, a permit serves every ally, and the `ally` part is drawn from the allies'
        offers in storm order.
      - >-
        A bid with `karama: true` pays with that card if it wins. A winning bid beyond the bidder's means does so
        unasked.
      - &gains-room >-
        A hand that gains room during an auction bids at its next turn in that auction.
      - &with-card >-
        `with: CARD` on a Karama action names the worthless card that the Bene Gesserit spend: `karama: {buy: true,
        with: kulon}`.
    examples: ["07-bidding/bid-must-beat-the-standing-bid.yaml"]
  - name: pass
    quotes: [bidding.raise-or-pass]
    notes:
      - >-
        In a Silent auction, `pass` bids 0.
    examples: ["07-bidding/card-is-sold-when-all-others-have-passed.yaml"]
  - name: unsold
    quotes: [richese.cache.unbid]
    examples: ["25-richese/unbid-cache-card-is-kept-or-removed.yaml::kept after once around"]
  - name: revive
    quotes: [revival.paid, revival.leader-cost]
    notes:
      - &revive-again >-
        A faction may say `revive` as often as the limits allow.
      - >-
        `leader` may be `kwisatz-haderach`.
      - &withdrawn >-
        A shipment, a move on foot or a revival whose ability is cancelled is withdrawn, and its player chooses again.
      - &ghola-or-offer >-
        The Tleilaxu take a ghola with `revive: {leader}`. Another faction accepts their offer with its own `revive:
        {leader}`.
      - &stopped-revival >-
        A revival that the Tleilaxu's special Karama stops is withdrawn, and the prompt at which it was made is open
        again.
    examples: ["08-revival/each-faction-has-its-own-free-revivals-basic.yaml"]
  - name: take-turn
    quotes: [guild.any-order]
    notes:
      - &waiting-guild >-
        A Guild that waits stays where `take-turn` can be said before each remaining turn. It gets its `shipment`
        decision when no other faction's turn is left, but for one that Juice of Sapho holds last.
    examples: ["20-guild/guild-takes-its-turn-when-it-likes.yaml::between two later factions"]
  - name: ship
    quotes: [shipment.one, shipment.cost]
    notes:
      - *name-the-sector
      - *ally-part
      - *ally-left-out
      - *several-offers
      - *withdrawn
      - >-
        `from` and `to: reserves` are Guild transport. Fremen who are allied to the Guild leave their own range with a
        plain `ship`.
      - &lent-token >-
        Richese lend the No-Field token to their ally with `permit: {no-field: N}`. The ally may add `forces` to its
        `ship`, to say which of its reserves the token brings. If that is left out, they are those with the fewest
        elites.
      - &after-ship >-
        After `ship` the windows come in this order: `stop-shipment`, the cancels of the shipment and its payment,
        `intrusion`, then `accompany`.
    examples: ["09-shipment/strongholds-cost-one-and-all-else-two.yaml::sand"]
  - name: move
    quotes: [movement.one-group, movement.on-foot]
    notes:
      - *several-sectors
      - *name-the-sector
      - *withdrawn
      - &baliset-withdraws >-
        A move that Baliset answers is withdrawn, and its player chooses again.
      - >-
        If `as` is left out, the group keeps its kind unless a rule changes it.
    examples:
      - "09-shipment/on-foot-a-group-crosses-one-border.yaml"
      - "09-shipment/group-gathers-from-several-sectors.yaml::a clear sky"
  - name: hajr
    quotes: [card.hajr]
    notes:
      - &then-move >-
        The card does not make the move: say [`move`](verbs.md#move) after it.
      - >-
        Hajr's move may go unused.
    examples: ["22-cards/hajr-gives-one-more-ordinary-move.yaml::the same group"]
  - name: ornithopter
    quotes: [ornithopter.three-territories, ornithopter.two-groups]
    notes:
      - *then-move
    examples: ["27-choam-richese-cards/ornithopter-card-flies-whole-garrison-one-two-or-three-territories-for-this-turn-only.yaml::one"]
  - name: kulon
    quotes: [choam.worthless.kulon]
    examples: ["24-choam/kulon-carries-whole-garrison-two-territories-in-turn-without-shipment.yaml"]
  - name: wait
    quotes: [guild.any-order]
    notes:
      - >-
        Only the Guild says it, in the Advanced game, at its place in storm order.
      - *waiting-guild
    examples: ["20-guild/guild-takes-its-turn-when-it-likes.yaml::last"]
  - name: become-advisors
    quotes: [bene-gesserit.advisors.intrusion]
    examples: ["17-bene-gesserit/fighters-may-yield-to-an-intruder.yaml::a cross-shipment"]
  - name: accompany
    quotes: [bene-gesserit.spiritual-advisor, bene-gesserit.advisors.accompany]
    examples: ["17-bene-gesserit/advisor-accompanies-into-a-full-stronghold.yaml"]
  - name: fight
    quotes: [battle.aggressor-chooses]
    notes:
      - >-
        With a battle on each side of the storm, `in: TERRITORY@SECTOR` picks the side. The territory alone means the
        lower sectors.
      - &fight-step >-
        [The step `fight: {in, between}`](file.md#fight-between-two-factions) has whichever of two factions is asked
        fight the other, so it holds wherever the storm is.
    examples: ["10-battle/aggressor-picks-the-next-territory.yaml::Carthag first"]
  - name: voice
    quotes: [bene-gesserit.voice]
    notes:
      - >-
        Give `must` or `must-not`, with [a kind of card](file.md#values). The Bene Gesserit say it, for their ally too.
    examples: ["17-bene-gesserit/voice-commands-poison-weapon.yaml::demanded"]
  - name: prescience
    quotes: [atreides.prescience]
    notes:
      - >-
        The Atreides say it, for their ally too.
    examples: ["16-atreides/prescience-serves-the-defender.yaml::in their city"]
  - name: disclose
    quotes: [atreides.prescience]
    examples: ["16-atreides/prescience-serves-the-defender.yaml::in their city"]
  - name: plan
    quotes: [battle.dial, battle.card-slots]
    notes:
      - *any-order
      - *ally-part
      - *several-offers
      - >-
        `dial` is strength. In the Advanced game it goes in halves.
      - >-
        `spice` includes the ally's part.
      - >-
        `leader` may be `cheap-hero`.
      - >-
        What a plan leaves out is none or 0.
      - &promised-card >-
        A promised card goes in the plan if the plan can hold it. A promised card whose last window goes by is played
        unasked.
      - >-
        The Ixians' `dial` goes in halves in both games.
      - &kinds-in-a-plan >-
        In a plan, and so for `voice` and `will-play`, a card is of the kinds of the role that it plays. For `holds` it
        is of those of its first role. A card's id means that card alone.
    examples: ["10-battle/half-a-point-wins-a-battle.yaml"]
  - name: portable-snooper
    quotes: [portable-snooper.late]
    notes:
      - &late-snooper >-
        `aggressor` takes `portable-snooper` only under the ruling `portable-snooper-deadline: until-result`, and is
        then the last chance for it.
    examples: ["27-choam-richese-cards/portable-snooper-is-added-after-the-reveal.yaml::beside a weapon"]
  - name: poison-tooth
    quotes: [poison-tooth.effect]
    examples: ["27-choam-richese-cards/poison-tooth-kills-both-leaders-if-used.yaml::used"]
  - name: stone-burner
    quotes: [stone-burner.choice]
    examples: ["27-choam-richese-cards/stone-burner-kills-or-ignores-both-leaders.yaml::ignore"]
  - name: undialed
    quotes: [stone-burner.undialed-wins]
    notes:
      - &secret-count >-
        The count is given in secret, under a Stone Burner, and only where it could change the winner.
      - &default-count >-
        If the script does not say `undialed`, the count is that of the losses that are taken without
        [`take-losses`](verbs.md#take-losses): the legal choice with the fewest elites, then the fewest tokens.
    examples: ["26-juice-of-sapho/undialed-count-is-asked-where-a-tie-could-turn.yaml"]
  - name: call-traitor
    quotes: [battle.traitor.call]
    notes:
      - &calls-in-any-order >-
        The factions that are named may call in any order.
    examples: ["10-battle/traitor-wins-outright-at-no-cost.yaml"]
  - name: discard
    quotes: [battle.winner-cards]
    notes:
      - &keeps >-
        If the script does not say `discard`, the winner keeps what it may.
    examples: ["10-battle/winner-keeps-or-discards-each-card.yaml::discards both"]
  - name: capture
    quotes: [harkonnen.capture]
    examples: ["21-harkonnen/winner-may-capture-a-leader.yaml::taken"]
  - name: captive
    quotes: [harkonnen.capture.execute, harkonnen.capture.use-once]
    examples: ["21-harkonnen/executed-captive-pays-two.yaml"]
  - name: audit
    quotes: [choam.auditor.audit]
    examples: ["24-choam/surviving-auditor-sees-two-cards.yaml::after winning"]
  - name: buy-off-audit
    quotes: [choam.auditor.buy-off]
    examples: ["24-choam/audit-is-bought-off-for-one-spice-a-card.yaml::one card"]
  - name: inflation
    quotes: [choam.inflation.place]
    examples: ["24-choam/inflation-is-placed-flipped-and-removed.yaml"]
  - name: sell
    quotes: [choam.sell-duplicates, choam.sell-worthless]
    examples: ["24-choam/choam-sells-at-the-end-of-the-first-storm.yaml"]
  - name: trade
    quotes: [choam.alliance.trade]
    notes:
      - &answered-trade >-
        The ally answers a `trade` with a `trade` of its own.
      - &cancelled-trade >-
        The window `cancel-choam-trade` follows the second `trade`. A cancelled `trade` bars another for the turn.
    examples: ["24-choam/choam-trades-only-once-it-has-an-ally.yaml"]
  - name: semuta-drug
    quotes: [semuta-drug.take]
    examples: ["27-choam-richese-cards/semuta-drug-takes-a-rivals-fresh-discard.yaml::taken"]
  - name: karama
    quotes: [karama.cancel, karama.shipment, karama.purchase]
    notes:
      - >-
        `cancel` is said straight after the ability is declared and before it takes effect, at the ability's own [cancel
        window](prompts.md#cancel-windows). The abilities are the names of those windows, without `cancel-`.
      - >-
        `karama: buy` is said at the prompt `bid`. `karama: {ship: FACTION}` is the any-time use.
      - *with-card
      - |-
        No window opens for what a Karama cannot stop. A cancel that no window takes is read as aimed at the last thing
        done, whichever ability it names, and is refused under that thing's immunity:
        - `karama.immune.victory` covers the prediction, a special victory, a special Karama power and the effect of a card.
        - `karama.immune.advantages` covers Fremen reserves, the Harkonnen hand limit, a traitor in the caller's own battle,
          the use of a captive, and the Kwisatz Haderach becoming available.
        - `karama.immune.start` covers whatever a faction gets or does in set-up.
        - `karama.immune.unlisted` covers a faction's own free revival, reviving the Kwisatz Haderach or the Auditor, a worm
          ride, the peace of advisors, CHOAM's hand limit, the turning of Inflation, Richese's takings at its auction, and
          revealing a No-Field token.
    examples:
      - "23-karama/cancel-hides-one-auction-card.yaml"
      - "23-karama/karama-halves-one-shipment.yaml::its player's own"
      - "23-karama/karama-buys-the-card-on-offer.yaml::outright, over a standing bid"
  - name: special-karama
    quotes: [karama.special]
    notes:
      - &stop-and-see >-
        `special-karama: {stop: FACTION}` is said by the Guild at `stop-shipment` and by the Tleilaxu at `stop-revival`,
        and `special-karama: {see: FACTION}` at `see-plan`. The verb's other uses need no prompt.
      - &richese-payments >-
        The window `cancel-card-payment` also follows Richese's special purchase and, in the Advanced game, any sale by
        Richese to its ally.
      - &brief-cancel >-
        The cancel window that `give-card` or Richese's `special-karama` opens is [brief](file.md#settling). An `expect`
        or an any-time verb lets it go by even while an `until` holds the game, unless an `until` or the `expect` names
        it as the prompt.
      - >-
        The Ixians say `special-karama: {route}` at their own `shipment` decision.
      - &a-route >-
        A route lists each place that the stronghold enters, in order, each adjoining the one before: `[wind-pass@14,
        plastic-basin@14]`.
      - &stop-whom >-
        The Tleilaxu's `stop` of a `revive-ally` may name the Emperor or the ally.
    examples:
      - "19-fremen/special-karama-calls-a-worm.yaml::it devours"
      - "20-guild/special-karama-stops-one-shipment.yaml"
  - name: answer
    quotes: [card.truthtrance, card.truthtrance.unknown]
    notes:
      - &together >-
        Truthtrances that are played before any of them is answered are played together.
      - &no-lies >-
        A false answer to `whether` is refused, and [a promise is enforced](verbs.md#commitments) while it can be kept.
      - >-
        `true` and `false` also serve for `yes` and `no`.
    examples: ["22-cards/truthtrance-may-be-put-to-ally.yaml"]
  - name: take-card
    quotes: [nullentropy-box.search]
    examples: ["27-choam-richese-cards/nullentropy-box-takes-any-discard-for-two-spice.yaml::with the last two spice"]
  - name: return-cards
    quotes: [harkonnen.special-karama]
    examples: ["21-harkonnen/special-karama-swaps-up-to-four-cards.yaml::one card"]
  - name: bribe
    quotes: [bribes.who, bribes.escrow]
    examples: ["15-bribes/bribe-waits-for-the-mentat-pause.yaml"]
  - name: permit
    quotes: [alliance.fund-bid, alliance.fund-shipment]
    notes:
      - *several-offers
      - *lent-token
      - >-
        It sets, until it is changed, the most that the ally may draw in one payment, and the Fremen's two favours. At
        first `spice` is 0, and `free-revival` and `worm-protection` are true.
      - >-
        The Tleilaxu's `revival-discount` is at first true.
    examples: ["05-alliances/ally-offer-raises-the-bid-limit.yaml::the whole offer"]
  - name: give
    quotes: [emperor.ally.gift]
    notes:
      - &receiver >-
        In an alliance of more than two, name the receiver with `to`.
      - &cancelled-gift >-
        A cancelled `give` or `give-card` bars another to that ally until the present or next auction, the ally's
        shipment turn or the ally's battle is over, or else until the phase is over.
    examples: ["18-emperor/only-an-allied-emperor-gives.yaml"]
  - name: revive-ally
    quotes: [emperor.ally.revival]
    notes:
      - *receiver
      - *stopped-revival
    examples: ["18-emperor/emperor-revives-three-more-for-the-ally-basic.yaml::all at once"]
  - name: become-fighters
    quotes: [bene-gesserit.advisors.declare-battle]
    examples: ["17-bene-gesserit/advisors-declare-battle-before-the-first-shipment.yaml::as Charity opens"]
  - name: tleilaxu-ghola
    quotes: [card.tleilaxu-ghola]
    examples: ["22-cards/ghola-revives-five-forces-or-one-leader.yaml::five forces"]
  - name: truthtrance
    quotes: [card.truthtrance]
    notes:
      - *together
      - >-
        `whether` is a fact or one promise alone. A fact is `traitor`, `holds` or `spice-at-least`, or `all`, `any` or
        `not` of facts, at most 16 deep. A promise is `will-play`, `will-claim-charity: true` or `will-ship-to`. `holds`
        and `will-play` take [a kind of card](file.md#values).
      - *no-lies
      - >-
        `will-play` is about this battle. It covers a card that is played by itself as well as one in a plan, until the
        battle's result. A worthless card that is played as a Karama counts as both a worthless card and a Karama.
      - *promised-card
      - >-
        A quoted `text:` in place of `whether:` is recorded and not checked. It has at most 1,000 characters.
      - >-
        `face-dancer: LEADER` is a fact too. It is true of an unrevealed Face Dancer.
      - *kinds-in-a-plan
    examples: ["22-cards/truthtrance-is-answered-openly-while-play-waits.yaml"]
  - name: juice-of-sapho
    quotes: [juice-of-sapho.one-mode]
    notes:
      - >-
        The scope `auction` is the auction of this card, and `bidding` is the whole phase. The mode `aggressor` takes
        the scope `battle`.
      - >-
        It is legal at anyone's turn in its scope, since a turn's own prompt is not pending business. It is also legal
        at `plan` and at [`aggressor`](prompts.md#aggressor), which is its last chance.
    examples: ["26-juice-of-sapho/sapho-ships-first-or-last.yaml::last"]
  - name: nullentropy-box
    quotes: [nullentropy-box.search]
    examples: ["27-choam-richese-cards/nullentropy-box-takes-any-discard-for-two-spice.yaml::a buried card"]
  - name: distrans
    quotes: [distrans.give, distrans.timing]
    examples: ["27-choam-richese-cards/distrans-gives-a-card-in-secret.yaml::the gift"]
  - name: residual-poison
    quotes: [residual-poison.kill]
    examples: ["27-choam-richese-cards/residual-poison-kills-a-leader-before-the-plans.yaml"]
  - name: reveal-no-field
    quotes: [richese.no-field.reveal-voluntary]
    examples: ["25-richese/token-is-revealed-after-richeses-move-or-turn.yaml::after its move"]
  - name: give-card
    quotes: [richese.alliance.gift]
    notes:
      - *brief-cancel
      - *receiver
      - *cancelled-gift
    examples: ["25-richese/richese-gives-its-ally-a-richese-card.yaml"]
  - name: baliset
    quotes: [choam.worthless.baliset]
    notes:
      - *baliset-withdraws
      - >-
        Like any any-time verb it lets open windows go by, but it stops at the window `baliset`, which lists it, and is
        played there.
    examples: ["24-choam/baliset-bars-stronghold-polar-sink-or-rock.yaml::rock"]
  - name: la-la-la
    quotes: [choam.worthless.la-la-la]
    examples: ["24-choam/la-la-la-is-played-on-the-rivals-revival-turn.yaml"]
  - name: trip-to-gamont
    quotes: [choam.worthless.trip-to-gamont]
    notes:
      - >-
        Name the piece with `forces: 1`, `forces: {elite: 1}` or `no-field: true`. If none is named, it is the first of
        those that is there.
    examples: ["24-choam/trip-to-gamont-sends-one-force-home.yaml::a rival's force"]
  - name: kull-wahad
    quotes: [choam.worthless.kull-wahad]
    notes:
      - &kull-wahad-withdraws >-
        The Karama action that it stops is withdrawn, and the prompt at which it was made is open again. A Karama
        against Kull Wahad is `cancel: choam-treachery`.
    examples: ["24-choam/kull-wahad-stops-a-karama-for-any-purpose.yaml::a purchase"]
  - name: keep-card
    quotes: [ixians.draft]
    examples: ["28-ixians/draft-is-the-last-choice-of-set-up.yaml::they do not choose twice"]
  - name: place-stronghold
    quotes: [mobile-stronghold.place]
    examples: ["28-ixians/stronghold-is-placed-once-after-the-first-storm.yaml::not twice"]
  - name: move-stronghold
    quotes: [mobile-stronghold.move, mobile-stronghold.collect]
    notes:
      - *a-route
    examples: ["28-ixians/stronghold-moves-once-before-each-later-storm.yaml::not a second time, though range is left"]
  - name: thumper
    quotes: [thumper.effect]
    examples: ["acceptance/ix-tleilaxu/thumper-calls-a-worm-without-a-card.yaml::turn 1"]
  - name: harvester
    quotes: [harvester.effect]
    examples: ["30-ix-tleilaxu-cards/harvester-doubles-a-blow-on-which-forces-stand-advanced.yaml"]
  - name: put-back
    quotes: [ixians.bidding.put-back]
    examples: ["28-ixians/ixians-must-put-back-one-of-the-cards-drawn.yaml::not a second card"]
  - name: technology
    quotes: [ixians.technology]
    notes:
      - >-
        Name the card from the Ixians' hand.
    examples: ["28-ixians/karama-on-the-look-leaves-technology.yaml"]
  - name: replace-card
    quotes: [ixians.ally.replace-card]
    examples: ["28-ixians/ally-does-not-draw-a-card-put-at-the-bottom.yaml"]
  - name: replace-cyborgs
    quotes: [ixians.suboids.replace-cyborgs]
    notes:
      - >-
        Suboids are taken from the lowest sector up, and each Cyborg stands where its Suboid stood.
    examples: ["28-ixians/defenders-exchange-suboids-in-advanced.yaml::supported"]
  - name: take-token
    quotes: [tech-tokens.take]
    notes:
      - &first-token >-
        If the script does not say `take-token`, the winner takes the alphabetically first.
    examples: ["31-tech-tokens/winner-chooses-one-token-of-several.yaml::not both"]
  - name: face-dance
    quotes: [face-dancers.reveal, face-dancers.replace]
    notes:
      - >-
        It reveals the card and makes the exchange. `forces` come from reserves, and `from: {PLACE: FORCES}` from the
        board. What is left out is none.
      - >-
        `to` is needed only if forces come and the two sides stood in more than one sector. It is then refused under
        `face-dancers.replace` if `to` is missing.
    examples: ["29-tleilaxu/face-dancer-replaces-nothing-when-the-winner-has-nothing-left.yaml"]
  - name: exchange-face-dancer
    quotes: [face-dancers.exchange]
    notes:
      - *cheap-hero-card
    examples: ["29-tleilaxu/cheap-hero-face-dancer-is-exchanged-like-any-other.yaml"]
  - name: amal
    quotes: [amal.effect, amal.timing]
    notes:
      - >-
        It is legal at a phase start.
    examples: ["30-ix-tleilaxu-cards/amal-is-refused-once-a-phase-is-under-way.yaml::a second time"]
  - name: raise-limit
    quotes: [tleilaxu.limit.raise]
    notes:
      - &not-once-done >-
        It is refused for a faction that is `done`.
    examples: ["29-tleilaxu/emperor-pays-the-tleilaxu-for-an-allys-extra-forces.yaml::raising the Emperor's limit does not raise the ally's"]
  - name: offer-revival
    quotes: [tleilaxu.early-revival]
    notes:
      - *ghola-or-offer
      - &one-offer >-
        A faction has one offer at most. A new one replaces it, and it lapses when that faction is `done`.
      - *not-once-done
      - >-
        An offer may be made that cannot be taken this turn. It is then the `revive` that is refused.
    examples: ["29-tleilaxu/early-revival-costs-the-price-named.yaml::more than the purse"]

# The page lists the prompts in this order, which is the order in which a game meets them.
prompts:
  - name: phase-start
    notes:
      - >-
        The phase start after the Mentat Pause's last window is the next turn's. So an any-time verb that is meant for
        that Pause needs an `until` before it.
    examples: ["01-game/nine-phases-run-in-order.yaml"]
  - name: predict
    examples: ["acceptance/advanced/prediction-comes-before-traitors.yaml"]
  - name: keep-traitor
    notes:
      - *any-order
    examples: ["02-setup/last-traitor-kept-opens-the-next-stage.yaml"]
  - name: place
    examples: ["02-setup/advisor-is-placed-after-the-fremen.yaml"]
  - name: keep-card
    examples: ["28-ixians/draft-waits-for-the-bene-gesserit-advisor.yaml"]
  - name: move-stronghold
    examples: ["28-ixians/stronghold-lets-an-ally-stand-outside.yaml::the ally does not move it"]
  - name: weather-control
    examples: ["03-storm/ruling-before-distance-known-puts-weather-control-before-the-storm-card.yaml::before the card"]
  - name: dial
    notes:
      - *any-order
    examples: ["03-storm/first-storm-is-dialed-from-both-sides-of-the-start.yaml"]
  - name: storm-cards
    examples: ["22-cards/weather-control-gives-each-distance-from-1-to-9.yaml::1 sector"]
  - name: jubba-cloak
    examples: ["24-choam/storm-pauses-for-jubba-cloak-only-over-choam.yaml::in the storm's path"]
  - name: storm-losses
    notes:
      - *each-place
      - *default-losses
    examples: ["19-fremen/storm-kills-half-the-fremen.yaml::five tokens lose three, of their choice"]
  - name: place-stronghold
    examples: ["28-ixians/stronghold-is-placed-once-after-the-first-storm.yaml::play waits for it"]
  - name: thumper
    examples: ["acceptance/ix-tleilaxu/thumper-calls-a-worm-without-a-card.yaml::turn 1"]
  - name: send-worm
    examples: ["19-fremen/fremen-place-a-worm-that-follows-a-worm.yaml::onto a rival"]
  - name: harvester
    examples: ["30-ix-tleilaxu-cards/harvester-doubles-a-blow-on-which-forces-stand-advanced.yaml"]
  - name: nexus
    notes:
      - *only-done
      - *all-at-once
    examples: ["openings/four-factions-meet-in-a-nexus-basic.yaml"]
  - name: ride
    examples: ["19-fremen/ride-may-end-beside-the-storm.yaml"]
  - name: charity
    notes:
      - *only-done
      - *all-at-once
    examples: ["06-charity/every-faction-gets-a-charity-turn.yaml"]
  - name: black-market
    examples: ["25-richese/black-market-card-is-sold-face-down.yaml"]
  - name: cache-auction
    examples: ["25-richese/cache-auction-comes-first-or-last.yaml::first"]
  - name: put-back
    examples: ["28-ixians/ixians-must-put-back-one-of-the-cards-drawn.yaml::no other faction puts one back"]
  - name: offer
    examples: ["14-secrecy/each-auction-card-is-seen-by-its-own-rule.yaml::a cache card"]
  - name: technology
    examples: ["28-ixians/karama-on-the-look-leaves-technology.yaml"]
  - name: bid
    notes:
      - *gains-room
      - >-
        The use of `karama` that it takes is `karama: buy`.
    examples: ["07-bidding/bids-go-round-in-storm-order.yaml"]
  - name: replace-card
    notes:
      - &after-a-sale >-
        After a sale the windows come in this order: `cancel-card-payment`, `replace-card`, `cancel-ixian-ally-card`,
        then `cancel-bonus-card`.
    examples: ["28-ixians/harkonnen-ally-gets-one-bonus-card-and-cannot-replace-it.yaml::by default the replacement comes first"]
  - name: unsold
    examples: ["25-richese/unbid-cache-card-is-kept-or-removed.yaml::kept after once around"]
  - name: revival
    notes:
      - *only-done
      - *all-at-once
      - *revive-again
      - *withdrawn
    examples: ["08-revival/every-faction-gets-a-revival-turn.yaml"]
  - name: stop-revival
    notes:
      - &after-revive >-
        After `revive` or `revive-ally` the windows come in this order: `stop-revival`; the cancels of the Fremen's, the
        Emperor's and CHOAM's abilities; those of `tleilaxu-limit`, `tleilaxu-early-revival`, `ghola` and
        `tleilaxu-price`. The pieces then return, and the cancels of `tleilaxu-payment` and `tleilaxu-income` follow.
      - *stopped-revival
      - *stop-whom
    examples: ["29-tleilaxu/special-karama-against-a-revival-is-the-tleilaxus-alone.yaml"]
  - name: guild-timing
    notes:
      - *waiting-guild
    examples: ["20-guild/guild-takes-its-turn-when-it-likes.yaml::between two later factions"]
  - name: shipment
    notes:
      - *only-done
      - *withdrawn
    examples: ["09-shipment/faction-with-no-spice-and-nothing-on-the-map-has-its-turn.yaml"]
  - name: baliset
    notes:
      - *baliset-withdraws
    examples: ["24-choam/move-waits-for-baliset-whether-or-not-choam-holds-it.yaml"]
  - name: stop-shipment
    notes:
      - *after-ship
      - *stop-and-see
    examples: ["20-guild/special-karama-stops-one-shipment.yaml"]
  - name: intrusion
    notes:
      - *after-ship
    examples: ["17-bene-gesserit/only-an-arrival-is-an-intrusion.yaml::a move in"]
  - name: accompany
    notes:
      - *after-ship
    examples: ["17-bene-gesserit/advisor-accompanies-into-a-full-stronghold.yaml"]
  - name: fight
    notes:
      - *fight-step
    examples: ["10-battle/two-factions-wait-for-an-earlier-factions-battle.yaml"]
  - name: voice
    examples: ["17-bene-gesserit/voice-commands-poison-weapon.yaml::forbidden"]
  - name: prescience
    examples: ["16-atreides/prescience-serves-the-defender.yaml::in their city"]
  - name: disclose
    examples: ["16-atreides/prescience-reaches-a-leaderless-opponent.yaml"]
  - name: see-plan
    notes:
      - *stop-and-see
      - &before-see-plan >-
        The cancel windows of `kwisatz-haderach`, `sardaukar`, `fedaykin`, `free-support`, `choam-support` and
        `ixian-cyborgs` come just before `see-plan`.
    examples: ["16-atreides/special-karama-shows-a-whole-plan.yaml"]
  - name: plan
    notes:
      - *any-order
    examples: ["10-battle/plans-are-sealed-and-shown-together.yaml::the defender commits first"]
  - name: late-cards
    examples: ["27-choam-richese-cards/portable-snooper-is-added-after-the-reveal.yaml::beside a weapon"]
  - name: stone-burner
    examples: ["27-choam-richese-cards/stone-burner-kills-or-ignores-both-leaders.yaml::ignore"]
  - name: undialed
    notes:
      - *secret-count
      - *default-count
    examples: ["27-choam-richese-cards/undialed-count-is-asked-only-where-it-could-decide.yaml::only the side with a choice is asked"]
  - name: call-traitor
    notes:
      - *calls-in-any-order
    examples: ["10-battle/traitor-calls-are-sealed.yaml"]
  - name: aggressor
    notes:
      - >-
        It is the last chance for [Juice of Sapho](verbs.md#juice-of-sapho), in games with Richese.
      - *late-snooper
    examples: ["26-juice-of-sapho/sapho-makes-the-defender-aggressor.yaml::at the last chance"]
  - name: battle-losses
    notes:
      - *default-losses
    examples: ["10-battle/winner-chooses-losses-that-match-dial-and-spice.yaml::five ordinary forces"]
  - name: replace-cyborgs
    examples: ["28-ixians/defenders-exchange-suboids-in-advanced.yaml::supported"]
  - name: discard
    notes:
      - *keeps
    examples: ["10-battle/winner-keeps-or-discards-each-card.yaml::discards both"]
  - name: take-token
    notes:
      - *first-token
    examples: ["31-tech-tokens/winner-takes-the-losers-token.yaml::nobody but the winner"]
  - name: capture
    examples: ["21-harkonnen/winner-may-capture-a-leader.yaml::taken"]
  - name: captive
    examples: ["21-harkonnen/execution-pays-two-for-the-weakest-leader.yaml"]
  - name: audit
    examples: ["24-choam/surviving-auditor-sees-two-cards.yaml::after winning"]
  - name: buy-off-audit
    examples: ["24-choam/audit-is-bought-off-for-one-spice-a-card.yaml::one card"]
  - name: face-dance
    examples: ["29-tleilaxu/face-dancer-comes-after-a-token-and-spice-won-at-any-cost.yaml"]
  - name: exchange-face-dancer
    examples: ["29-tleilaxu/cheap-hero-face-dancer-is-exchanged-like-any-other.yaml"]
  - name: inflation
    examples: ["24-choam/inflation-is-placed-flipped-and-removed.yaml"]
  - name: phase-end
    notes:
      - *answered-trade
    examples: ["24-choam/choam-sells-at-the-end-of-the-first-storm.yaml"]
  - name: semuta-drug
    examples: ["27-choam-richese-cards/play-pauses-after-a-discard-whoever-holds-semuta-drug.yaml"]
  - name: kull-wahad
    notes:
      - >-
        The window is [brief](file.md#settling). An `expect` or an any-time verb lets it go by even while an `until`
        holds the game, unless an `until` or the `expect` names it as the prompt.
      - *kull-wahad-withdraws
    examples: ["24-choam/karama-waits-for-kull-wahad-whether-or-not-choam-holds-it.yaml::a rival plays it"]
  - name: answer
    notes:
      - *together
    examples: ["22-cards/truthtrance-may-be-put-to-ally.yaml"]
  - name: take-card
    examples: ["27-choam-richese-cards/nullentropy-box-takes-any-discard-for-two-spice.yaml::with the last two spice"]
  - name: return-cards
    examples: ["21-harkonnen/special-karama-may-rob-the-ally.yaml"]
  - name: cancel-see-auction-card
    examples: ["23-karama/cancel-hides-one-auction-card.yaml"]
  - name: cancel-see-spice-card
    examples: ["23-karama/cancel-hides-the-spice-card-for-a-turn-basic.yaml"]
  - name: cancel-prescience
    examples: ["23-karama/cancel-silences-prescience-for-one-battle.yaml"]
  - name: cancel-kwisatz-haderach
    notes:
      - *before-see-plan
    examples: ["23-karama/kwisatz-haderach-is-cancelled-only-where-he-could-fight.yaml::in their own battle"]
  - name: cancel-voice
    examples: ["23-karama/cancel-silences-the-voice-for-the-ally-basic.yaml"]
  - name: cancel-spiritual-advisor
    examples: ["23-karama/cancel-stops-an-accompanying-advisor.yaml"]
  - name: cancel-advisor-flip
    examples: ["17-bene-gesserit/karama-holds-an-advisor-that-arrives-alone.yaml"]
  - name: cancel-charity
    examples: ["23-karama/cancel-denies-the-charity-just-claimed.yaml"]
  - name: cancel-worthless-as-karama
    examples: ["23-karama/cancel-wastes-the-worthless-card.yaml::a purchase"]
  - name: cancel-card-payment
    notes:
      - *richese-payments
      - *brief-cancel
    examples: ["23-karama/cancel-sends-one-card-price-to-the-bank.yaml"]
  - name: cancel-emperor-gift
    notes:
      - *cancelled-gift
    examples: ["23-karama/cancel-stops-one-gift-basic.yaml"]
  - name: cancel-emperor-revival
    examples: ["23-karama/cancel-stops-the-emperors-extra-revivals-basic.yaml"]
  - name: cancel-sardaukar
    notes:
      - *before-see-plan
    examples: ["23-karama/cancel-makes-sardaukar-ordinary.yaml"]
  - name: cancel-fremen-movement
    examples: ["23-karama/cancel-shortens-one-fremen-march.yaml"]
  - name: cancel-worm-immunity
    examples: ["23-karama/cancel-lets-the-worm-eat-the-fremen-basic.yaml"]
  - name: cancel-fremen-ally-help
    examples: ["23-karama/cancel-leaves-the-ally-its-own-free-revival-basic.yaml"]
  - name: cancel-storm-foresight
    examples: ["23-karama/cancel-hides-the-storm-card.yaml"]
  - name: cancel-extra-worm
    examples: ["23-karama/cancel-stops-one-extra-worm.yaml"]
  - name: cancel-storm-losses
    examples: ["23-karama/cancel-gives-the-storm-a-whole-group.yaml::one group"]
  - name: cancel-fedaykin
    notes:
      - *before-see-plan
    examples: ["23-karama/fedaykin-and-free-support-are-cancelled-apart.yaml::the Fedaykin"]
  - name: cancel-free-support
    notes:
      - *before-see-plan
    examples: ["23-karama/fedaykin-and-free-support-are-cancelled-apart.yaml::both"]
  - name: cancel-shipment-payment
    examples: ["23-karama/cancel-sends-one-fare-to-the-bank.yaml"]
  - name: cancel-half-price
    examples: ["23-karama/cancel-restores-the-full-price.yaml::a smaller shipment"]
  - name: cancel-special-shipment
    examples: ["23-karama/cancel-stops-guild-transport.yaml::across the map"]
  - name: cancel-any-order
    examples: ["23-karama/cancel-pins-the-guild-to-storm-order.yaml::going early"]
  - name: cancel-bonus-card
    examples: ["23-karama/cancel-stops-one-bonus-card.yaml"]
  - name: cancel-ally-traitor
    examples: ["23-karama/cancel-stops-a-traitor-called-for-the-ally-advanced.yaml::cancelled"]
  - name: cancel-capture
    examples: ["23-karama/cancel-stops-a-capture.yaml"]
  - name: cancel-choam-charity
    examples: ["24-choam/karama-denies-choam-its-income-for-one-turn.yaml"]
  - name: cancel-choam-treachery
    examples: ["24-choam/karama-stops-jubba-cloak.yaml"]
  - name: cancel-choam-revival
    examples: ["24-choam/karama-holds-choam-to-ordinary-revival.yaml::a fourth is refused"]
  - name: cancel-choam-inflation
    examples: ["24-choam/karama-delays-inflation.yaml"]
  - name: cancel-choam-forces
    examples: ["24-choam/karama-denies-choam-one-battles-share.yaml"]
  - name: cancel-choam-auditor
    examples: ["24-choam/karama-stops-the-audit.yaml"]
  - name: cancel-richese-cache-auction
    examples: ["25-richese/karama-stops-the-cache-auction.yaml"]
  - name: cancel-richese-no-field
    examples: ["25-richese/karama-stops-a-no-field-shipment.yaml::forces instead"]
  - name: cancel-richese-black-market
    examples: ["25-richese/karama-stops-the-black-market.yaml"]
  - name: cancel-choam-trade
    notes:
      - *cancelled-trade
    examples: ["24-choam/trade-is-open-to-a-karama-once-it-is-answered.yaml"]
  - name: cancel-richese-gift
    notes:
      - *brief-cancel
      - *cancelled-gift
    examples: ["25-richese/karama-stops-richeses-gift.yaml::the card waits behind the window"]
  - name: cancel-choam-support
    notes:
      - *before-see-plan
    examples: ["24-choam/karama-stops-choam-paying-for-its-allys-forces.yaml::the ally pays alone, whatever is offered afterwards"]
  - name: cancel-free-revival
    examples: ["23-karama/ruling-cancellable-takes-free-revival-for-one-turn.yaml::it pays for all three"]
  - name: cancel-special-revival
    examples: ["23-karama/ruling-cancellable-lets-a-karama-stop-the-auditors-revival.yaml"]
  - name: cancel-worm-ride
    examples: ["23-karama/ruling-cancellable-stops-one-worm.yaml"]
  - name: cancel-richese-takings
    examples: ["23-karama/ruling-cancellable-spares-a-forced-reveal.yaml::a Black Market sale"]
  - name: cancel-richese-reveal
    examples: ["23-karama/ruling-cancellable-lets-a-karama-stop-advantages-that-the-tables-leave-out.yaml::a reveal"]
  - name: cancel-ixian-bidding
    examples: ["28-ixians/karama-on-the-look-leaves-technology.yaml"]
  - name: cancel-ixian-technology
    examples: ["28-ixians/technology-is-unchanged-beside-an-ally.yaml::it stops the swap"]
  - name: cancel-ixian-ally-card
    notes:
      - *after-a-sale
    examples: ["28-ixians/karama-stops-one-replacement-of-a-card.yaml::the card is not shown while the Karama may come"]
  - name: cancel-ixian-stronghold
    examples: ["28-ixians/karama-of-the-ixians-ally-works-against-them.yaml::the stronghold"]
  - name: cancel-ixian-movement
    examples: ["28-ixians/karama-holds-one-cyborg-move-to-one-territory.yaml::no other group goes two instead"]
  - name: cancel-ixian-cyborgs
    notes:
      - *before-see-plan
    examples: ["28-ixians/two-karamas-weaken-defending-cyborgs-and-stop-their-exchange.yaml::the first alone"]
  - name: cancel-ixian-suboids
    examples: ["28-ixians/karama-stops-the-exchange-in-advanced-too.yaml"]
  - name: cancel-tleilaxu-limit
    notes:
      - *after-revive
      - &only-if-it-changes >-
        A cancel of a Tleilaxu revival ability opens only where it changes something. A price named in private is taken,
        for this, to be more than 0.
    examples: ["29-tleilaxu/karama-holds-revival-to-three.yaml::against the Tleilaxu"]
  - name: cancel-tleilaxu-early-revival
    notes:
      - *after-revive
      - *only-if-it-changes
    examples: ["29-tleilaxu/karama-stops-an-early-tleilaxu-leader.yaml::another leader"]
  - name: cancel-ghola
    notes:
      - *after-revive
      - *only-if-it-changes
    examples: ["29-tleilaxu/karama-stops-one-ghola.yaml::that leader on the next turn"]
  - name: cancel-tleilaxu-price
    notes:
      - *after-revive
      - *only-if-it-changes
    examples: ["29-tleilaxu/karama-stops-one-ghola.yaml::the price is cancelled instead"]
  - name: cancel-tleilaxu-payment
    notes:
      - *after-revive
      - *only-if-it-changes
      - >-
        While it is open the reviver has paid, and the Tleilaxu have not yet been paid.
    examples: ["acceptance/ix-tleilaxu/tleilaxu-are-paid-for-revivals-and-once-for-free-ones.yaml::the payment is cancelled"]
  - name: cancel-tleilaxu-income
    notes:
      - *after-revive
      - *only-if-it-changes
    examples: ["29-tleilaxu/karama-denies-the-tleilaxu-one-spice.yaml::the card"]
  - name: cancel-tleilaxu-face-dancer
    examples: ["29-tleilaxu/face-dancer-exchange-is-stopped-by-a-karama-for-one-turn.yaml::the card stays"]

paths:
  - name: turn
    examples: ["12-victory/a-turn-without-a-winner-leads-to-the-next.yaml"]
  - name: phase
    notes:
      - >-
        [The phases](file.md#phases) lists their names.
    examples: ["01-game/nine-phases-run-in-order.yaml"]
  - name: prompt
    examples: ["02-setup/set-up-opens-with-the-prediction.yaml"]
  - name: prompt.name
    examples: ["02-setup/fremen-are-asked-to-place-before-the-bene-gesserit.yaml"]
  - name: prompt.factions
    examples: ["03-storm/first-storm-is-dialed-from-both-sides-of-the-start.yaml"]
  - name: storm
    examples: ["03-storm/storm-order-skips-empty-circles.yaml"]
  - name: next-storm
    examples: ["19-fremen/fremen-foresee-each-storm.yaml"]
  - name: next-spice
    examples: ["16-atreides/atreides-see-the-next-spice-card-basic.yaml"]
  - name: order
    notes:
      - &ordered >-
        The lists of `order` and `queue` are compared in order. No other list is.
    examples: ["03-storm/storm-order-skips-empty-circles.yaml"]
  - name: queue
    notes:
      - *ordered
      - >-
        These are the turns of Advanced charity and revival, of shipment, of the choice of battles and of a Once Around
        auction, as they were and will be taken. It is `none` when no such turns are in progress.
      - &guild-in-queue >-
        A waiting Guild is listed as late as it can go.
    examples: ["08-revival/advanced-revival-goes-in-storm-order.yaml"]
  - name: queue.done
    notes:
      - *ordered
    examples: ["06-charity/claim-does-not-end-the-charity-turn.yaml"]
  - name: queue.current
    examples: ["08-revival/every-faction-gets-a-revival-turn.yaml"]
  - name: queue.waiting
    notes:
      - *ordered
      - *guild-in-queue
    examples: ["06-charity/charity-order-follows-each-storm.yaml"]
  - name: board
    notes:
      - &empty-place >-
        `board.PLACE.FACTION` and `board.PLACE.spice` are 0 where there are none. A territory without a sector sums its
        sectors.
      - &no-token >-
        `board.PLACE.FACTION` is that faction's forces there. A No-Field token is not counted among them.
    examples: ["16-atreides/atreides-start.yaml"]
  - name: board.PLACE.spice
    notes:
      - *empty-place
    examples: ["03-storm/storm-sweeps-spice-that-has-lain-for-turns.yaml"]
  - name: board.PLACE.FACTION
    notes:
      - *empty-place
      - *no-token
      - >-
        `board.hidden-mobile-stronghold.FACTION` has the forces inside, from set-up on. They are not counted in the
        territory at which it points.
    examples: ["20-guild/guild-starts-in-tueks-sietch.yaml"]
  - name: shield-wall
    examples: ["22-cards/atomics-need-a-force-at-the-wall.yaml::in the far sector of a neighbour"]
  - name: inflation
    examples: ["24-choam/inflation-is-placed-flipped-and-removed.yaml"]
  - name: discards
    examples: ["14-secrecy/spice-discards-are-open-basic.yaml"]
  - name: discards.treachery
    examples: ["27-choam-richese-cards/only-the-top-discard-is-seen.yaml"]
  - name: discards.size
    examples: ["27-choam-richese-cards/only-the-top-discard-is-seen.yaml"]
  - name: discards.spice-a
    examples: ["14-secrecy/spice-discards-are-open-basic.yaml"]
  - name: discards.spice-b
    examples: ["14-secrecy/spice-discards-are-open-advanced.yaml"]
  - name: discards.spice-cards
    examples: ["14-secrecy/spice-discards-are-open-basic.yaml"]
  - name: discards.treachery-cards
    examples: ["14-secrecy/ruling-open-pile-shows-every-treachery-discard.yaml"]
  - name: truthtrance
    examples: ["22-cards/truthtrance-is-answered-openly-while-play-waits.yaml"]
  - name: truthtrance.asker
    examples: ["22-cards/truthtrance-is-answered-openly-while-play-waits.yaml"]
  - name: truthtrance.asked
    examples: ["22-cards/truthtrance-is-answered-openly-while-play-waits.yaml"]
  - name: truthtrance.answer
    examples: ["22-cards/truthtrance-may-be-put-to-ally.yaml"]
  - name: auction
    notes:
      - >-
        It is `none` outside an auction, as at `put-back` and `technology`.
    examples: ["16-atreides/atreides-see-each-card-as-it-comes-up.yaml"]
  - name: auction.card
    notes:
      - >-
        The Ixians see it only when they put it in themselves.
    examples: ["16-atreides/atreides-see-each-card-as-it-comes-up.yaml"]
  - name: auction.bid
    examples: ["07-bidding/bid-must-beat-the-standing-bid.yaml"]
  - name: auction.bidder
    examples: ["07-bidding/bid-must-beat-the-standing-bid.yaml"]
  - name: auction.remaining
    examples: ["07-bidding/row-has-a-card-for-each-faction.yaml"]
  - name: battle
    examples: ["10-battle/aggressor-picks-the-next-territory.yaml::Carthag first"]
  - name: battle.in
    examples: ["10-battle/aggressor-picks-the-next-territory.yaml::Carthag first"]
  - name: battle.aggressor
    examples: ["10-battle/storm-decides-which-of-two-is-the-aggressor.yaml::the storm stops before the Atreides"]
  - name: battle.voice
    examples: ["17-bene-gesserit/voice-is-given-though-a-hand-is-empty.yaml::the opponent's hand is empty"]
  - name: battle.voice.must
    examples: ["17-bene-gesserit/voice-is-given-though-a-hand-is-empty.yaml::the opponent's hand is empty"]
  - name: battle.voice.must-not
    examples: ["17-bene-gesserit/voice-for-the-ally-is-an-alliance-ability.yaml::the ally's battle"]
  - name: battle.plans
    examples: ["14-secrecy/bystanders-see-plans-and-traitors.yaml"]
  - name: battle.plans.FACTION.leader
    notes:
      - >-
        A side that can field no leader shows `leader: none` to all.
    examples: ["10-battle/a-plan-needs-one-of-the-sides-own-leaders.yaml"]
  - name: battle.plans.FACTION.dial
    examples: ["14-secrecy/bystanders-see-plans-and-traitors.yaml"]
  - name: battle.plans.FACTION.spice
    examples: ["10-battle/support-is-secret-and-from-the-own-purse.yaml"]
  - name: battle.plans.FACTION.ally
    examples: ["24-choam/choam-pays-for-its-allys-forces.yaml::half of it"]
  - name: battle.plans.FACTION.weapon
    examples: ["10-battle/cheap-hero-carries-both-a-weapon-and-a-defense.yaml"]
  - name: battle.plans.FACTION.defense
    examples: ["10-battle/cheap-hero-carries-both-a-weapon-and-a-defense.yaml"]
  - name: battle.plans.FACTION.kwisatz-haderach
    examples: ["16-atreides/kwisatz-haderach-adds-two.yaml::enough for a tie"]
  - name: battle.winner
    examples: ["10-battle/half-a-point-wins-a-battle.yaml"]
  - name: battle.traitors
    examples: ["10-battle/traitor-call-is-optional-and-needs-the-card.yaml::called"]
  - name: battle.audit
    examples: ["24-choam/audited-faction-is-not-told-which-cards-were-seen.yaml"]
  - name: battle.watched
    examples: ["16-atreides/ruling-free-until-reveal-reopens-only-the-atreides-side.yaml::the ally is seen"]
  - name: winners
    examples: ["12-victory/without-guild-fremens-own-victory-comes-before-their-victory-by-default.yaml"]
  - name: victory
    examples: ["12-victory/without-guild-fremens-own-victory-comes-before-their-victory-by-default.yaml"]
  - name: mobile-stronghold
    notes:
      - >-
        It is `none` until the stronghold is placed.
    examples: ["28-ixians/stronghold-is-placed-anywhere-but-at-a-stronghold.yaml::rock, where the Fremen stand"]
  - name: sandtrout
    notes:
      - >-
        It is `waiting` or `none`. A waiting Sandtrout is not in `discards`.
    examples: ["30-ix-tleilaxu-cards/sandtrout-and-the-cheap-hero-traitor-come-with-the-cards.yaml"]
  - name: tech-income
    notes:
      - >-
        It is 0 when there is none.
    examples: ["31-tech-tokens/two-tokens-pay-two-each.yaml::a third faction's token still pays 1"]
  - name: factions
    examples: ["16-atreides/atreides-start.yaml"]
  - name: factions.FACTION.spice
    examples: ["14-secrecy/spice-cards-and-traitors-are-private.yaml"]
  - name: factions.FACTION.bribes
    examples: ["15-bribes/bribes-that-two-factions-pay-each-other-do-not-cancel-out.yaml"]
  - name: factions.FACTION.hand
    examples: ["14-secrecy/spice-cards-and-traitors-are-private.yaml"]
  - name: factions.FACTION.hand-size
    examples: ["07-bidding/hand-sizes-are-public-during-bidding.yaml"]
  - name: factions.FACTION.traitors
    notes:
      - &no-tleilaxu-traitors >-
        The Tleilaxu's `traitors` and `traitor-choices` are `[]`.
    examples: ["14-secrecy/spice-cards-and-traitors-are-private.yaml"]
  - name: factions.FACTION.traitor-choices
    examples: ["02-setup/traitor-deck-holds-only-seated-leaders.yaml"]
  - name: factions.FACTION.prediction
    examples: ["17-bene-gesserit/prediction-names-a-rival-and-a-turn.yaml::the first turn"]
  - name: factions.FACTION.prediction.faction
    examples: ["17-bene-gesserit/missed-prediction-stays-secret.yaml"]
  - name: factions.FACTION.prediction.turn
    examples: ["17-bene-gesserit/prediction-is-hidden-from-the-ally.yaml"]
  - name: factions.FACTION.reserves
    examples: ["24-choam/choam-starts-with-two-spice-and-twenty-reserves.yaml"]
  - name: factions.FACTION.tanks
    examples: ["08-revival/revived-forces-ship-the-same-turn.yaml"]
  - name: factions.FACTION.leaders
    notes:
      - &no-kwisatz-haderach >-
        Neither `leaders` nor `dead-leaders` has the Kwisatz Haderach.
      - &secret-captive >-
        While a captive is secret, third parties read `captives`, and its owner's `leaders`, `dead-leaders` and
        `face-down-leaders`, as `hidden`. A captive is secret until it is played, goes home or is killed in the open. An
        executed one is secret until it is revived.
    examples: ["17-bene-gesserit/bene-gesserit-start-with-one-force.yaml"]
  - name: factions.FACTION.dead-leaders
    notes:
      - *no-kwisatz-haderach
      - *secret-captive
      - >-
        The Tleilaxu see an executed captive in its owner's list. A dead ghola is in its first owner's, who sees it
        there even if it was executed.
      - >-
        While a captive taken from the Tleilaxu lies executed, third parties read as `hidden` the lists of every faction
        that a ghola of theirs came from.
    examples: ["14-secrecy/the-table-is-open-to-all.yaml"]
  - name: factions.FACTION.captives
    notes:
      - *secret-captive
    examples: ["21-harkonnen/defending-harkonnen-capture-from-a-cheap-hero.yaml"]
  - name: factions.FACTION.ally
    examples: ["openings/atreides-and-harkonnen-are-allies-basic.yaml"]
  - name: factions.FACTION.allies
    examples: ["05-alliances/two-offers-stand-where-three-may-ally.yaml"]
  - name: factions.FACTION.battle-losses
    notes:
      - &owner-alone >-
        Only that faction sees it.
    examples: ["16-atreides/count-of-losses-is-secret.yaml"]
  - name: factions.FACTION.kwisatz-haderach
    notes:
      - >-
        While he lives, only his owner sees it.
    examples: ["16-atreides/kwisatz-haderach-wakes-for-good.yaml"]
  - name: factions.FACTION.cache
    notes:
      - *owner-alone
    examples: ["25-richese/richese-starts-with-five-spice-and-a-cache.yaml"]
  - name: factions.FACTION.no-field
    examples: ["25-richese/no-field-is-seen-in-its-territory.yaml::a territory of one sector"]
  - name: factions.FACTION.no-field.at
    examples: ["25-richese/no-field-is-seen-in-its-territory.yaml::a territory of one sector"]
  - name: factions.FACTION.no-field.value
    examples: ["25-richese/richeses-ally-does-not-know-number-on-its-token.yaml"]
  - name: factions.FACTION.last-no-field
    examples: ["25-richese/same-no-field-is-not-used-twice-running.yaml"]
  - name: factions.FACTION.storm-dial
    notes:
      - *owner-alone
    examples: ["14-secrecy/storm-dial-is-sealed.yaml"]
  - name: factions.FACTION.sealed-bid
    notes:
      - *owner-alone
    examples: ["25-richese/silent-bids-are-sealed.yaml"]
  - name: factions.FACTION.may
    notes:
      - *owner-alone
    examples: ["07-bidding/faction-that-cannot-raise-may-only-pass.yaml"]
  - name: factions.FACTION.shown-bid
    notes:
      - &shown-to-all >-
        It is public. When there is nothing of the kind to show, it is `none`.
    examples: ["25-richese/silent-bids-are-shown-only-once-all-are-in.yaml::a second silent auction replaces them"]
  - name: factions.FACTION.face-down-leaders
    notes:
      - *secret-captive
      - >-
        They are those of `dead-leaders` that were executed, or have died more than once.
    examples: ["21-harkonnen/executed-captive-lies-face-down.yaml::executed"]
  - name: factions.FACTION.shown-spice
    notes:
      - *shown-to-all
    examples: ["06-charity/ordinary-claim-shows-the-spice-held.yaml::claimed"]
  - name: factions.FACTION.tech-tokens
    examples: ["acceptance/ix-tleilaxu/heighliners-pays-once-at-the-end-of-the-phase.yaml::the fremen and the guild"]
  - name: factions.FACTION.card-choices
    notes:
      - *owner-alone
      - >-
        At any other prompt it is `[]`.
      - >-
        With a `seed`, the cards of the draft that the seed picked for rivals are listed by id, since their order would
        tell who gets which.
    examples: ["28-ixians/draft-waits-for-the-bene-gesserit-advisor.yaml"]
  - name: factions.FACTION.face-dancers
    notes:
      - *owner-alone
      - *no-tleilaxu-traitors
    examples: ["29-tleilaxu/start-has-no-choice-of-traitors-for-harkonnen-and-tleilaxu.yaml"]
  - name: factions.FACTION.revealed-face-dancers
    examples: ["29-tleilaxu/face-dancers-lie-face-up-while-one-is-unrevealed.yaml::exchanging the last one brings no new set"]
  - name: factions.FACTION.gholas
    notes:
      - >-
        A ghola is in no `leaders` list. This one is hidden whenever its holder's `leaders` is.
    examples: ["29-tleilaxu/ghola-is-never-the-kwisatz-haderach.yaml"]
  - name: factions.FACTION.revival-limit
    notes:
      - >-
        It is 5 or `none`.
    examples: ["29-tleilaxu/favours-granted-as-revival-opens-hold-for-the-phase.yaml::limit"]
  - name: factions.FACTION.revival-offer
    notes:
      - >-
        Only that faction and the Tleilaxu see it.
      - *one-offer
    examples: ["29-tleilaxu/early-revival-offer-is-for-one-leader-and-one-turn.yaml::an offer for another leader replaces it"]
  - name: factions.FACTION.revival-offer.leader
    examples: ["29-tleilaxu/early-revival-offer-is-for-one-leader-and-one-turn.yaml::an offer for another leader replaces it"]
  - name: factions.FACTION.revival-offer.spice
    examples: ["29-tleilaxu/early-revival-offer-is-for-one-leader-and-one-turn.yaml::an offer for another leader replaces it"]

# The options that change which prompt opens, when, or what it takes. Each is told in the entries that it lists, too.
rulings:
  - question: any-time-after-a-declaration
    option: not-once-declared
    says: >-
      While a declared action waits, an any-time advantage is taken only at a window that lists it.
  - question: breaking-a-commitment
    option: lapses
    says: >-
      No promised card is played unasked.
    verbs: [truthtrance]
  - question: weather-control-timing
    option: before-distance-known
    says: >-
      `weather-control` opens before `dial` or the storm card, from turn 2. `storm-cards` takes only `family-atomics`.
    verbs: [weather-control]
    prompts: [weather-control, storm-cards]
  - question: charity-order
    option: unordered
    says: >-
      `charity` asks all factions at once in Advanced too.
    verbs: [claim-charity, done]
    prompts: [charity]
  - question: prebattle-sequence
    option: free-until-reveal
    says: >-
      After each `plan`, and when a plan is withdrawn, the windows `voice`, `prescience` and `see-plan` open again for
      whichever is untried.
    verbs: [voice, prescience, special-karama, plan]
    prompts: [voice, prescience, see-plan]
  - question: traitor-call-order
    option: aggressor-first
    says: >-
      Both sides use the one `call-traitor` window, and a call for the defender ends the aggressor's chance.
      `cancel-ally-traitor` comes straight after the Harkonnen's call, and `call-traitor` then goes on.
    verbs: [call-traitor]
    prompts: [call-traitor, cancel-ally-traitor]
  - question: ally-traitor-cancel-time
    option: before-reveal
    says: >-
      `cancel-ally-traitor` opens before `see-plan` in each battle of the Harkonnen's ally, and none follows the call.
    verbs: [call-traitor]
    prompts: [cancel-ally-traitor]
  - question: advisors-alone-timing
    option: before-battle-only
    says: >-
      For advisors left alone from the Battle phase on, `cancel-advisor-flip` comes as the next Storm phase opens.
    prompts: [cancel-advisor-flip]
  - question: lone-advisors-other-causes
    option: moves-only
    says: >-
      `cancel-advisor-flip` opens for lone advisors only after a move.
    prompts: [cancel-advisor-flip]
  - question: cross-shipped-advisors
    option: as-fighters
    says: >-
      No `cancel-advisor-flip` opens for advisors who are cross-shipped to where they have no forces.
    verbs: [ship]
    prompts: [cancel-advisor-flip]
  - question: cancelled-move-as-fighters
    option: move-withdrawn
    says: >-
      `cancel-advisor-flip` comes before a `move` with `as: fighters` is made.
    verbs: [move]
    prompts: [cancel-advisor-flip]
  - question: polar-sink-stance
    option: as-elsewhere
    says: >-
      `intrusion` opens for the Polar Sink too.
    verbs: [become-advisors]
    prompts: [intrusion]
  - question: extra-worm-scope
    option: any-after-first
    says: >-
      `send-worm` also opens for the first worm on pile B, if pile A had one.
    verbs: [send-worm]
    prompts: [send-worm]
  - question: ally-cross-shipment-payee
    option: to-bank
    says: >-
      No `cancel-shipment-payment` opens for the fare that this option sends to the bank, such as that of a
      cross-shipment by the Guild's ally.
    verbs: [ship]
    prompts: [cancel-shipment-payment]
  - question: guild-stop-settlement
    option: spice-forfeited
    says: >-
      `cancel-shipment-payment` follows the Guild's stop of a shipment, for a fare due to the Guild. Any-time verbs are
      refused until it is paid.
    verbs: [special-karama]
    prompts: [stop-shipment, cancel-shipment-payment]
  - question: harkonnen-swap-size
    option: whole-hand
    says: >-
      The `take` of the Harkonnen's `special-karama` must be the size of the hand.
    verbs: [special-karama]
  - question: karama-unlisted-advantages
    option: cancellable
    says: >-
      A `cancel-` window opens for `free-revival`, `special-revival` (the Kwisatz Haderach or the Auditor), `worm-ride`,
      `richese-takings` and `richese-reveal` (a No-Field token).
    verbs: [karama, revive, ride, reveal-no-field]
    prompts: [cancel-free-revival, cancel-special-revival, cancel-worm-ride, cancel-richese-takings, cancel-richese-reveal]
  - question: karama-purchase-out-of-turn
    option: any-turn
    says: >-
      Any faction's `bid` prompt takes `karama: buy`, though it does not name the buyer.
    verbs: [karama]
    prompts: [bid]
  - question: inflation-in-basic
    option: advanced-only
    says: >-
      `inflation` still opens in Basic, and its verb is refused.
    verbs: [inflation]
    prompts: [inflation]
  - question: baliset-scope
    option: whoever-moves
    says: >-
      `baliset` still needs another faction as `against`; which one makes no difference.
    verbs: [baliset]
  - question: baliset-timing
    option: ahead-only
    says: >-
      No `baliset` window opens.
    verbs: [baliset]
    prompts: [baliset]
  - question: kull-wahad-availability
    option: added-with-choam
    says: >-
      `kull-wahad` opens in any game with CHOAM, whatever its decks. Without `seed`, open chance draws the added card last.
    verbs: [kull-wahad, karama]
    prompts: [kull-wahad]
  - question: kull-wahad-counter
    option: no-counter
    says: >-
      No `cancel-choam-treachery` follows `kull-wahad`.
    verbs: [kull-wahad]
    prompts: [cancel-choam-treachery]
  - question: auditor-as-traitor
    option: no-audit
    says: >-
      No `audit` opens after the Auditor is called as a traitor.
    verbs: [audit]
    prompts: [audit]
  - question: auditor-timing
    option: payment-then-karama
    says: >-
      `buy-off-audit` comes before `cancel-choam-auditor`.
    verbs: [audit, buy-off-audit]
    prompts: [buy-off-audit, cancel-choam-auditor]
  - question: auditor-cards-known
    option: opponent-too
    says: >-
      The audited faction sees `battle.audit` too.
    verbs: [audit]
    paths: [battle.audit]
  - question: sapho-aggressor-deadline
    option: before-plans
    says: >-
      `aggressor` still opens, and Juice of Sapho is refused there.
    verbs: [juice-of-sapho]
    prompts: [aggressor]
  - question: stone-burner-mixed-forces
    option: fixed-in-plan
    says: >-
      `plan` takes `undialed`, and no `undialed` window opens.
    verbs: [plan, undialed]
    prompts: [undialed]
  - question: stone-burner-versus-tooth
    option: storm-order
    says: >-
      A Poison Tooth that is earlier in storm order is used at the `late-cards` window before `stone-burner`.
    verbs: [poison-tooth, stone-burner]
    prompts: [late-cards, stone-burner]
  - question: portable-snooper-deadline
    option: until-result
    says: >-
      `aggressor` takes `portable-snooper` too.
    verbs: [portable-snooper]
    prompts: [aggressor]
  - question: ixian-look-and-cache-auction
    option: cache-first
    says: >-
      A cache card that is announced as first is sold before `cancel-ixian-bidding` and `put-back`.
    prompts: [put-back, offer, cancel-ixian-bidding]
  - question: ixian-ally-harkonnen-bonus
    option: bonus-first
    says: >-
      `cancel-bonus-card` and the bonus card come before `replace-card`.
    verbs: [replace-card]
    prompts: [replace-card, cancel-bonus-card]
  - question: cyborg-karama-in-advanced
    option: both-games
    says: >-
      `cancel-ixian-cyborgs` opens in Advanced too.
    prompts: [cancel-ixian-cyborgs]
  - question: mobile-stronghold-standing
    option: may-stand
    says: >-
      `move-stronghold: {route: []}` stays and takes spice.
    verbs: [move-stronghold]
  - question: thumper-pile
    option: either-pile
    says: >-
      In Advanced, `thumper` opens again before pile B.
    verbs: [thumper]
    prompts: [thumper]
  - question: early-revival-secrecy
    option: public
    says: >-
      In Revival, everyone sees `revival-offer`.
    verbs: [offer-revival]
    paths: [factions.FACTION.revival-offer]
