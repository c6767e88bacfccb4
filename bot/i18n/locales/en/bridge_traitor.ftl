# The traitor party.

party-lobby-traitor =
    {"**"}Traitor party** · { $length } steps · host { $host }
    For 4 to 10. You cross together on private glimpses, and one of you wants the team to fall.
traitor-title = **Traitor party** · { $length } steps · { $lives }
traitor-held = Step { $step }: the team took { $row }, and it held.
traitor-fell = Step { $step }: the team took { $row }, fell, and lost a life.
traitor-tally =
    -# Votes: U { $up }, D { $down }.{ $rule ->
        [claims] {" "}A tie goes to the row that more people claimed.
        [toss] {" "}The claims were tied too, so a coin was tossed.
       *[votes] {""}
    }
traitor-claims = claims **{ $row }**
traitor-legend = -# Claims so far: O was right, X was wrong, - was not made.
traitor-ask-claim = **Step { $step }.** Take your glimpse, and claim a row. All claims are shown together. Time runs out { $deadline }.
traitor-ask-vote = **Step { $step }.** Talk it over, then vote on the row to take. Time runs out { $deadline }.
traitor-ask-accuse =
    { $crossed ->
        [yes] **You are across!** Now, who was the traitor?
       *[no] **The last life is gone.** Name the traitor, and the team still wins.
    } Press their number. Time runs out { $deadline }.
traitor-button-glimpse = My glimpse
traitor-button-claim = Claim { $row }
traitor-button-vote = Vote { $row }
traitor-role-honest = 🙂 You are **honest**. Get the team across, or find the traitor.
traitor-role-traitor = 😈 You are the **traitor**. Make the team fall, and do not get caught.
traitor-sees-honest = At step { $step } you glimpse **{ $row }**. A glimpse is right { $accuracy }% of the time.
traitor-sees-traitor = At step { $step } the safe row is **{ $row }**. The others' glimpses are right { $accuracy }% of the time.
traitor-choose-claim = Which row will you claim?
traitor-choose-vote = Which row should the team take?
traitor-chose-claim = You claim { $row }. You can change that until everyone has claimed.
traitor-chose-vote = You vote for { $row }. You can change that until everyone has voted.
traitor-see-channel = The crossing is over. The rest is in the channel's newest party message.
traitor-accused = The team accused { $player }.
traitor-accused-nobody = The team agreed on no suspect.
traitor-accusations = Accusations: { $tally }
traitor-accusations-tied = The team agreed on no suspect: at a tie for the most accusations, nobody is accused.
traitor-unmasked = The traitor was { $player }.
traitor-team-crossed = 🎉 The team crossed, and wins.
traitor-team-caught = 🎉 The team fell, but caught the traitor, and wins.
traitor-won = 😈 The team fell, and the traitor got away. The traitor wins.

word-traitor = Traitor

help-traitor =
    `/bridge party mode:Traitor` is for 4 to 10. The team crosses together with a few shared lives, and one player is secretly the traitor.
    1. At each step, press **My glimpse**. An honest player's is usually right; the traitor sees the truth.
    2. Everyone claims `U` or `D`, and all claims are shown together.
    3. Talk, then vote. The team takes the row with the most votes, and a fall costs a life. A tie goes to the row that more people claimed, and then to a coin.
    At the end everyone accuses someone. The team wins by crossing, or by naming the traitor, and a tie names nobody. Otherwise the traitor wins.
    .title = Traitor party

error-not-a-suspect = Accuse another player by their number: { $numbers }
