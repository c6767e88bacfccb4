# The traitor party.

party-lobby-traitor =
    {"**"}배신자 파티** · { $length }칸 · 방장: { $host }
    4~10명이 각자 엿본 길을 모아 함께 건넙니다. 그중 한 명은 팀을 떨어뜨리려는 배신자입니다.
traitor-title = **배신자 파티** · { $length }칸 · { $lives }
traitor-held = { $step }번 칸에서 { JOSA($row, "을/를") } 골라 무사히 건넜습니다.
traitor-fell = { $step }번 칸에서 { JOSA($row, "을/를") } 골랐다가 떨어져 목숨을 하나 잃었습니다.
traitor-tally =
    -# 투표 결과: U { $up }표, D { $down }표.{ $rule ->
        [claims] {" "}동률이라 더 많은 사람이 주장한 줄로 갔습니다.
        [toss] {" "}투표와 주장이 모두 동률이라 동전을 던져 정했습니다.
       *[votes] {""}
    }
traitor-claims = 주장: **{ $row }**
traitor-legend = -# 지금까지의 주장: O는 맞음, X는 틀림, -는 기권
traitor-ask-claim = **{ $step }번 칸** · 길을 엿본 뒤 안전한 줄을 주장해 주세요. 주장은 한꺼번에 공개됩니다. 마감: { $deadline }
traitor-ask-vote = **{ $step }번 칸** · 상의한 뒤 어느 줄로 갈지 투표해 주세요. 마감: { $deadline }
traitor-ask-accuse =
    { $crossed ->
        [yes] **다리를 건넜습니다!** 배신자는 누구였을까요?
       *[no] **목숨을 모두 잃었습니다.** 그래도 배신자를 찾아내면 팀이 이깁니다.
    } 의심 가는 사람의 번호를 눌러 주세요. 마감: { $deadline }
traitor-button-glimpse = 엿보기
traitor-button-claim = { $row } 주장
traitor-button-vote = { $row }에 투표
traitor-role-honest = 🙂 역할은 **팀원**입니다. 다리를 건너거나 배신자를 찾아내세요.
traitor-role-traitor = 😈 역할은 **배신자**입니다. 들키지 않고 팀을 떨어뜨리세요.
traitor-sees-honest = { $step }번 칸은 **{ $row }** 쪽이 안전해 보입니다. 엿본 길이 맞을 확률은 { $accuracy }%입니다.
traitor-sees-traitor = { $step }번 칸의 정답은 **{ $row }**입니다. 팀원이 엿본 길이 맞을 확률은 { $accuracy }%입니다.
traitor-choose-claim = 어느 줄이 안전하다고 주장할까요?
traitor-choose-vote = 어느 줄로 갈까요?
traitor-chose-claim = { JOSA($row, "을/를") } 주장했습니다. 모두가 주장하기 전까지는 바꿀 수 있습니다.
traitor-chose-vote = { $row }에 투표했습니다. 모두가 투표하기 전까지는 바꿀 수 있습니다.
traitor-see-channel = 건너기가 끝났습니다. 채널의 최근 파티 메시지를 확인해 주세요.
traitor-accused = 팀은 { $player } 님을 지목했습니다.
traitor-accused-nobody = 의견이 모이지 않아 아무도 지목하지 못했습니다.
traitor-accusations = 지목받은 횟수: { $tally }
traitor-accusations-tied = 최다 득표가 동률이면 아무도 지목하지 못한 것으로 칩니다.
traitor-unmasked = 배신자는 { $player } 님이었습니다.
traitor-team-crossed = 🎉 다리를 건넌 팀의 승리입니다.
traitor-team-caught = 🎉 다리는 건너지 못했지만 배신자를 찾아낸 팀의 승리입니다.
traitor-won = 😈 팀을 떨어뜨리고도 들키지 않은 배신자의 승리입니다.

word-traitor = 배신자

help-traitor =
    `/다리 파티`의 `방식`에서 배신자를 고릅니다. 4~10명이 목숨 몇 개를 나눠 쓰며 함께 건너는데, 그중 한 명은 배신자입니다.
    1. 칸마다 **엿보기**를 누릅니다. 팀원이 엿본 길은 가끔 틀리고, 배신자는 정답을 봅니다.
    2. 각자 `U`나 `D`를 주장하면 한꺼번에 공개됩니다.
    3. 상의한 뒤 투표합니다. 표가 많은 줄로 가고, 떨어지면 목숨을 하나 잃습니다. 동률이면 더 많은 사람이 주장한 줄로 가고, 그것도 같으면 동전을 던집니다.
    마지막에는 각자 한 명을 지목하고, 동률이면 아무도 지목되지 않습니다. 다리를 건너거나 배신자를 찾아내면 팀이 이기고, 둘 다 실패하면 배신자가 이깁니다.
    .title = 배신자 파티

error-not-a-suspect = 지목할 다른 참가자의 번호를 입력해 주세요: { $numbers }
