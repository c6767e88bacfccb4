# Why something that was typed or pasted cannot be taken as it is.

error-start-ambiguous =
    { $doubt ->
        [hour] 오전인지 오후인지 알 수 없습니다. 오전이나 오후를 붙이거나, 다음 중 하나를 입력해 주세요.
        [zone] 그 이름을 쓰는 시간대가 여럿입니다. 도시 이름을 적거나, 다음 중 하나를 입력해 주세요.
        [span] 시각인지, 지금부터 그만큼 뒤인지 알 수 없습니다. 다음 중 하나를 입력해 주세요.
       *[day] 어느 날인지 분명하지 않습니다. 3월 14일처럼 적거나, 다음 중 하나를 입력해 주세요.
    }
    { $first }
    { $second }
error-timezone-ambiguous =
    여러 시간대로 읽힐 수 있습니다: { $typed }
    가까운 대도시 이름이나 다음 중 하나를 입력해 주세요: { $zones }
error-clock-has-delay = 지연(딜레이) 방식은 쓸 수 없고, 한 수마다 시간을 더하는 방식만 됩니다. 가장 가까운 설정: { $nearest }
error-clock-has-stages = 여러 단계로 나뉜 제한 시간은 쓸 수 없습니다. 90+30(각자 90분, 한 수마다 30초 추가)처럼 입력해 주세요.
error-clock-in-seconds = 앞의 숫자는 분 단위입니다. 초 단위로 적었다면 이렇게 입력해 주세요: { $meant }
error-premove-misnumbered = 수 번호가 이 게임과 맞지 않습니다. (입력: { $typed }, 실제: { $expected }) 번호를 고치거나 빼고 입력해 주세요.
error-premove-move-or-line =
    본인의 수 하나로도, 상대의 수와 그 응수로도 읽힙니다.
    한 수라면 { $move }, 두 수라면 { $line }처럼 입력해 주세요.

error-diagram-has-no-evaluation = 실제 게임에서 나올 수 없는 배치여서 엔진이 평가할 수 없습니다. 양쪽에 킹이 하나씩 있고 기물 배치가 규칙에 맞아야 합니다.
