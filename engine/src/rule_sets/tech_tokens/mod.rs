//! Tech Tokens: who has them, how they are won, and the stronghold that all three make.

mod income;
pub(crate) mod types;

use types::TokenStep;

use crate::prelude::*;

const FIRST_OWNERS: [(TechToken, Faction); 3] = [
    (TechToken::AxlotlTanks, Faction::Tleilaxu),
    (TechToken::Heighliners, Faction::Ixians),
    (TechToken::SpiceProduction, Faction::Fremen),
];

pub(super) const RULES: RuleSet =
    RuleSet { in_play: InPlay::Module(Module::TechTokens), cards: &[], abilities: &[], attach };

fn attach(hooks: &mut Hooks) {
    hooks.at.placement.add(5, |table| {
        table.apply(Rule::TechTokensModule);
        for (token, owner) in FIRST_OWNERS {
            let is_seated = table.is_seated(owner);
            table.tokens.held[owner].set(token, is_seated);
            table.apply_if(is_seated, Rule::TechTokensFirstOwners);
        }
    });
    hooks.at.phase_ends.add(4, |table| {
        if (table.turn, table.phase) == (1, Phase::Storm) {
            hand_out_the_unowned(table);
        }
    });
    hooks.at.spoils.add(15, |table| next!(table, TokenStep::Take));
    hooks.on.acting.add(70, |table, faction, action| {
        let shares_nothing = matches!(action, Action::Ally(_)) && !table.tokens.held[faction].is_empty();
        table.apply_if(shares_nothing, Rule::TechTokensStay);
    });
    hooks.amend.strongholds_held.add(20, count_the_set);
    hooks.amend.victors.add(10, prefer_the_most_strongholds);

    hooks.secrets.view_rules.add(|sight, rules| {
        rules.add(&[(true, "tech-income", Rule::TechTokensModule)]);
        for faction in sight.table.factions() {
            rules.add_for_faction(faction, &[(true, "tech-tokens", Rule::TechTokensModule)]);
        }
    });
    hooks.secrets.census.add_in_every_game(|table, _| count_the_tokens(table));
    income::attach(hooks);
}

fn holder_of(table: &Table, token: TechToken) -> Option<Faction> {
    table.factions().iter().find(|faction| table.tokens.held[*faction].contains(token))
}

fn count_the_tokens(table: &Table) -> Result<(), Breach> {
    let copies: usize = Faction::ALL.iter().map(|faction| table.tokens.held[*faction].len()).sum();
    let held = TechToken::ALL.iter().filter(|token| holder_of(table, **token).is_some()).count();
    ensure!(copies == held, "tech-tokens", "one is in two places, or with a faction that is not seated");
    let are_all_out = (table.turn, table.phase) > (1, Phase::Storm);
    let fits = match table.agreed.modules.contains(Module::TechTokens) {
        true => !are_all_out || held >= TechToken::ALL.len().min(table.factions().len()),
        false => held == 0 && !table.tokens.income.is_some(),
    };
    ensure!(fits, "tech-tokens", format!("{held} are held"));
    Ok(())
}

fn hand_out_the_unowned(table: &mut Table) {
    let unowned = Vec::from_iter(TechToken::ALL.iter().copied().filter(|token| holder_of(table, *token).is_none()));
    let mut takers = Vec::from_iter(table.order.each().filter(|faction| table.tokens.held[*faction].is_empty()));
    if takers.len() < unowned.len() {
        match table.ruling() {
            TechTokensTwoPlayers::LeftOut => {}
            TechTokensTwoPlayers::RoundAgain => takers.extend(table.order.first()),
        }
        table.assume(Question::TechTokensTwoPlayers);
    }
    table.apply_if(!unowned.is_empty(), Rule::TechTokensUnowned);
    let count = takers.len().min(unowned.len());
    let tokens = table.shuffle(
        (unowned, count),
        (Stream::Tokens, |deal| &mut deal.tech_tokens),
        Audience::Public,
        Draw::TechToken,
    );
    takers.into_iter().zip(tokens).for_each(|(faction, token)| table.tokens.held[faction].insert(token));
}

impl StepRules for TokenStep {
    fn asks(self, table: &Table) -> Option<Prompt> {
        let (winner, _) = spoils(table).filter(|(_, tokens)| self == Self::Take && !tokens.is_empty())?;
        PromptName::TakeToken.of(winner)
    }

    fn run(self, table: &mut Table) -> Option<()> {
        match (self, spoils(table)) {
            (Self::Collect, _) => income::collect(table)?,
            (Self::Take, Some((winner, tokens))) => match tokens.first() {
                Some(token) => take(table, winner, token)?,
                None => table.apply(Rule::TechTokensTake),
            },
            (Self::Take, None) => {
                let has_any = table.battle?.factions.iter().any(|faction| !table.tokens.held[*faction].is_empty());
                table.apply_if(has_any, Rule::TechTokensStay);
            }
        }
        Some(())
    }
}

/// The winner of the last battle, with the loser's tokens.
fn spoils(table: &Table) -> Option<(Faction, Set<TechToken>)> {
    let battle = table.battle.as_ref()?;
    battle.notes.winner.map(|winner| (winner, table.tokens.held[battle.opponent(winner)]))
}

fn take(table: &mut Table, winner: Faction, token: TechToken) -> Option<()> {
    let loser = holder_of(table, token)?;
    table.tokens.held[loser].remove(token);
    table.tokens.held[winner].insert(token);
    table.apply(Rule::TechTokensTake);
    table.note_immunity(Rule::TechTokensNoKarama);
    Some(())
}

pub(crate) const TAKE_TOKEN: VerbRules<TechToken> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Depending(|table, _, _| {
            let is_in_play = table.agreed.modules.contains(Module::TechTokens);
            vec![(true, Rule::TechTokensTake), (true, Rule::TechTokensStay), (!is_in_play, Rule::TechTokensModule)]
        }),
        Why::Only("one Tech Token is taken by the winner of a battle, straight after it, if the loser has any"),
    ),
    judge: |table, winner, &token| take_token(table, winner, token),
    options: Choices::All(|table, _| each(spoils(table).iter().flat_map(|(_, tokens)| *tokens).map(Action::TakeToken))),
    audience: Heard::ByAll,
    declares: Declares::Nothing,
};

fn take_token(table: &Table, winner: Faction, token: TechToken) -> Verdict {
    let is_the_losers = spoils(table).is_some_and(|(_, tokens)| tokens.contains(token));
    require!(is_the_losers, Rule::TechTokensTake => Rule::TechTokensStay, "the loser does not have {}", token.name());
    accept(move |table| {
        table.close_prompt();
        take(table, winner, token);
    })
}

fn count_the_set(table: &mut Table, side: Set<Faction>, strongholds: &mut u8) {
    let between_them: Set<TechToken> = side.iter().map(|faction| table.tokens.held[faction]).collect();
    let has_the_set = side.iter().any(|faction| table.tokens.held[faction].len() == TechToken::ALL.len());
    *strongholds += u8::from(has_the_set);
    table.apply_if(between_them.len() > 1, Rule::TechTokensStronghold);
}

/// Of two factions without allies that have both reached their target, one may count more strongholds.
fn prefer_the_most_strongholds(table: &mut Table, sides: &mut Vec<(Set<Faction>, u8)>) {
    let most = sides.iter().map(|(_, held)| *held).max();
    if sides.iter().any(|(side, _)| side.len() > 1) || sides.iter().all(|(_, held)| Some(*held) == most) {
        return;
    }
    match table.ruling() {
        UnequalSimultaneousVictory::Shared => table.assume(Question::UnequalSimultaneousVictory),
        UnequalSimultaneousVictory::MostStrongholds => {
            sides.retain(|(_, held)| Some(*held) == most);
            table.apply(Rule::TechTokensMostStrongholds);
        }
    }
}
