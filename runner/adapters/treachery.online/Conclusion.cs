/// <summary>
/// The winner's choices after a battle. A script makes them in a window each, and the engine takes them in one event,
/// which comes after an audit or a capture.
/// </summary>
class Conclusion(Table table)
{
    readonly Game game = table.Game;
    readonly HashSet<string> closed = [];
    List<TreacheryCard> discards = [];
    int cyborgs;
    TechToken? token;

    /// <summary>Whether the engine has yet to show a choice that is made, or the losses that wait for one.</summary>
    public bool HoldsSomething => IsDue && (discards.Count > 0 || token != null || HasCyborgsAtStake);

    /// <summary>Whether the engine waits only for its event.</summary>
    public bool IsReady => game.CurrentPhase == Phase.BattleConclusion && closed.Contains("discard");

    bool IsDue => game.BattleWinner is not (null or Faction.None)
        && game.CurrentPhase is Phase.AvoidingAudit or Phase.CaptureDecision or Phase.BattleConclusion;

    bool HasCyborgsAtStake => game.GreySpecialForceLossesToTake > 0;

    List<TechToken> TokensAtStake => game.GetPlayer(game.BattleLoser).TechTokens;

    /// <summary>The next window that would be lost if the engine's own pause were named for it.</summary>
    public Prompt Window()
    {
        if (!IsDue)
        {
            return null;
        }
        List<string> windows = HasCyborgsAtStake ? ["replace-cyborgs"] : [];
        windows.AddRange(TokensAtStake.Count > 0 ? ["discard", "take-token"] : []);
        var name = windows.Except(closed).FirstOrDefault();
        return name == null ? null : new Prompt(name, [game.BattleWinner.Value], () => closed.Add(name));
    }

    public void ReplaceCyborgs(Act act)
    {
        Say(act, new BattleConcluded(game, act.Faction) { SpecialForceLossesReplaced = (int)act.Args });
        cyborgs = (int)act.Args;
    }

    public void Discard(Act act)
    {
        Say(act, new BattleConcluded(game, act.Faction) { DiscardedCards = act.Cards(act.Args) });
        closed.Add("replace-cyborgs");
        discards = act.Cards(act.Args);
    }

    public void TakeToken(Act act)
    {
        Say(act, new BattleConcluded(game, act.Faction) { StolenToken = Tokens[act.Word] });
        closed.UnionWith(["replace-cyborgs", "discard"]);
        token = Tokens[act.Word];
    }

    public void Play(Faction winner, bool killCaptive = false)
    {
        table.CheckTiming(new BattleConcluded(game, winner));
        table.Play(new BattleConcluded(game, winner)
        {
            SpecialForceLossesReplaced = cyborgs,
            DiscardedCards = discards,
            StolenToken = token ?? TokensAtStake.OrderBy(Id).FirstOrDefault(),
            Kill = killCaptive,
        });
        (cyborgs, discards, token) = (0, [], null);
        closed.Clear();
    }

    /// <summary>Has the engine judge one part of the event, and closes that part's window.</summary>
    void Say(Act act, BattleConcluded part)
    {
        if (!IsDue || game.BattleWinner != act.Faction)
        {
            table.CheckTiming(part);
        }
        table.CheckArguments(part);
        if (!closed.Add(act.Verb))
        {
            throw new Unsupported("the engine takes all of the winner's choices at once, and has not had them");
        }
    }
}
