/// <summary>The view of this turn's latest battle, which the engine forgets as soon as it is over.</summary>
class LastBattle(Game game)
{
    BattleInitiated battle;
    int turn;
    Dictionary<string, object> shown;

    public object View => turn == game.CurrentTurn ? shown : null;

    public void Update()
    {
        if (game.CurrentBattle == null)
        {
            return;
        }
        if (battle != game.CurrentBattle)
        {
            battle = game.CurrentBattle;
            turn = game.CurrentTurn;
            shown = new() { ["audit"] = Array.Empty<string>() };
        }

        // Once it has resolved a battle, the engine drops what set the aggressor and the worth of tokens.
        if (game.CurrentPhase != Phase.BattleReport)
        {
            shown["in"] = Id(battle.Territory);
            shown["aggressor"] = Id(battle.Aggressor);
            shown["voice"] = game.CurrentVoice is { } voice ? VoiceView(voice) : null;
            shown["plans"] = new[] { battle.Aggressor, battle.Defender }.ToDictionary(side => Id(side), PlanView);
        }
        if (game.History[^1] is Audited)
        {
            shown["audit"] = game.AuditedCards.ConvertAll(Id);
        }
        shown["winner"] = Id(game.BattleWinner);
        shown["traitors"] = Traitor(game.AggressorTraitorAction, game.DefenderPlan)
            .Concat(Traitor(game.DefenderTraitorAction, game.AggressorPlan));
    }

    static string[] Traitor(TreacheryCalled call, Battle against) =>
        call is { TraitorCalled: true } ? [Id(against.Hero)] : [];

    Dictionary<string, string> VoiceView(Voice voice) =>
        new() { [voice.Must ? "must" : "must-not"] = Kinds.First(kind => Voiced(game, kind.Value) == voice.Type).Key };

    Dictionary<string, object> PlanView(Faction side) => battle.PlanOf(side) is not { } plan ? null : new()
    {
        ["leader"] = Id(plan.Hero),
        ["dial"] = plan.Dial(game, battle.OpponentOf(side).Faction),
        ["spice"] = plan.Cost(game),
        ["ally"] = plan.AllyContributionAmount,
        ["weapon"] = Id(plan.Weapon),
        ["defense"] = Id(plan.Defense),
        ["kwisatz-haderach"] = plan.Messiah,
    };
}
