## Colors and groups

color-name =
    { $number ->
        [1] 주황색
        [2] 파란색
        [3] 노란색
        [4] 초록색
        [5] 분홍색
        [6] 남색
       *[7] 귤색
    }
group-name =
    { $rainbows ->
        [0] { $color } { $count }개
       *[other] { $color } { $count }개 + 무지개 { $rainbows }개
    }

## Why a move is wrong, as a sentence

why-no-moves = 이기지 못한 채 마지막 수를 다 씁니다.
why-no-group = 없앨 그룹이 남지 않습니다.
why-colors = 색은 { $colors }가지인데 { $moves }수만 남습니다. 한 수에는 한 색만 없앨 수 있습니다.
why-lone = { $color } 블록이 하나만 남는데 무지개가 없습니다.
why-several-lone = 블록이 하나뿐인 색이 { $colors }가지 남는데 무지개는 { $rainbows }개입니다.
why-too-few = 어느 색도 블록이 모자랍니다. 가장 많은 { $color }도 많아야 { $most }개인데 { $needed }개가 필요합니다.
why-not-joined =
    { $joined ->
        [0] 한 수만 남는데 { $color }에는 없앨 그룹이 없습니다.
       *[other] 한 수만 남는데 { $color }은 필요한 { $needed }개 중 { $joined }개만 이어집니다.
    }
why-replies = 이어서 둘 수 있는 수는 { $count }가지이고, 모두 실패합니다.
why-deep = 이 수도 실패하지만, 국면 { $positions }개를 살펴야 알 수 있습니다.
why-ceiling =
    { $stars ->
        [0] 모든 색을 통째로 없애도 { $ceiling }점인데, 다른 수로는 { $needed }점에 닿습니다.
       *[other] 모든 색을 통째로 없애도 { $ceiling }점인데, 별 { $stars }개에는 { $needed }점이 필요합니다.
    }
why-spent-rainbow = { $size }개짜리 그룹에 필요한 무지개를 써 버립니다.
why-spent-color = { $size }개짜리 그룹에 필요한 { $color } 블록을 써 버립니다.
why-larger = { $size }개짜리 그룹을 없앨 수 있습니다.

## Why no game can meet an objective

obstacle-never-meet = 이 두 블록은 결코 만날 수 없습니다.
obstacle-stranded = 이 { $color } 블록은 다른 { $color } 블록이나 무지개를 결코 만날 수 없습니다.
obstacle-trapped =
    { $count ->
        [1] 이 블록은 결코 없앨 수 없습니다.
       *[other] 판이 어떻게 돌아도 이 블록 { $count }개를 모두 없앨 수는 없습니다.
    }
obstacle-too-few-moves = 없애야 할 블록은 적어도 { $count }개의 그룹으로 나뉘고, 그룹마다 한 수가 듭니다.
obstacle-too-few-together =
    { $count ->
        [0] 그룹이 결코 생길 수 없습니다.
        [1] 그룹이 결코 생길 수 없습니다.
       *[other] 어떤 그룹도 표시된 블록처럼 많아야 { $count }개까지만 모일 수 있습니다.
    }

## Why a move is wrong, in a few words

brief-no-moves = 남은 수 없음
brief-no-group = 그룹 없음
brief-colors = 색 { $colors }가지를 { $moves }수로는 못 없앰
brief-lone = { $color } 하나가 홀로 남음
brief-several-lone = 외톨이 { $colors }개, 무지개 { $rainbows }개
brief-too-few = 가장 많은 { $color }도 { $needed }개 중 { $most }개뿐
brief-not-joined =
    { $joined ->
        [0] 마지막 수: { $color } 그룹 없음
       *[other] 마지막 수: { $color } { $needed }개 중 { $joined }개만 이어짐
    }
brief-replies = 다음 수 { $count }가지 모두 실패
brief-forced = 이어서 { $group }뿐: { $why }
brief-deep = 한참 뒤에 실패 (국면 { $positions }개)

## Ideas

idea-sacrifice = 희생
idea-sacrifice-about = 이길 색의 블록 일부를 버려야 나머지가 이어집니다.
idea-rescue = 구출
idea-rescue-about = 하나 남은 블록을 무지개 곁으로 데려가야 합니다.
idea-ledge = 선반
idea-ledge-about = 어느 수에선가 검은색 블록이 다른 블록을 막아, 빈틈으로 더 떨어지거나 밀리지 않게 해야 합니다.
idea-saved-rainbow = 아껴 둔 무지개
idea-saved-rainbow-about = 일찍 쓸 수 있는 무지개가 나중의 그룹에 필요합니다.
idea-shared-rainbow = 함께 쓰는 무지개
idea-shared-rainbow-about = 무지개 하나가 두 그룹에 속합니다. 어느 쪽에 주느냐가 중요합니다.
idea-bridge = 다리
idea-bridge-about = 무지개가 같은 색 두 덩이 사이에 놓여야 합니다.
idea-waiting-move = 기다리는 수
idea-waiting-move-about = 한 수는 다른 블록이 한 번 더 떨어지고 밀리게 하려고만 둡니다.
idea-two-bites = 두 입
idea-two-bites-about = 한 색은 제때 모을 수 없어 두 번에 나누어 없애야 합니다.
idea-separator = 칸막이
idea-separator-about = 이 블록들 사이를 가로막은 그룹을 빼내야 합니다.
idea-straggler = 낙오자
idea-straggler-about = 없앨 수 있는 그룹이 블록 하나를 더 기다려야 합니다.
idea-bait = 미끼
idea-bait-about = 가장 큰 그룹은 미끼입니다. 작은 그룹이 먼저입니다.
idea-slide = 미끄럼
idea-slide-about = 어떤 블록들은 떨어진 뒤 옆으로 미끄러져야 만납니다.
idea-hole = 구멍 앞에 멈추기
idea-hole-about = 다른 블록들이 한 블록을 벽의 틈과 같은 줄에 정확히 세워야, 그 블록이 틈으로 밀려 들어갑니다.
idea-door = 문
idea-door-about = 블록이 벽의 틈을 지나야 하는데, 중력이 그쪽을 향할 때만 지날 수 있습니다.
idea-two-tanks = 두 수조
idea-two-tanks-about = 막힌 두 방이 중력을 함께 씁니다. 한 방의 수가 다른 방에 필요한 중력을 만들어 줍니다.
idea-spare-room = 여분의 방
idea-spare-room-about = 막힌 방에서 한 수를 두면, 다른 방은 건드리지 않고 중력만 돌릴 수 있습니다.

## The first hint

clue-only-color = 블록이 충분한 색은 { $color }뿐입니다.
clue-no-spare-move = 색이 { $colors }가지이고 남은 수도 그만큼이니, 색마다 한 번에 없애야 합니다.
clue-spare-move = 색이 { $colors }가지이고 { $moves }수가 남았으니, 두 번에 나눠 없앨 수 있는 색은 하나뿐입니다.
clue-needs-rainbow = 마지막 { $color } 블록은 무지개와 함께라야 없앨 수 있습니다.
clue-gather = 표시된 블록을 모아 { $size }개짜리 { $color } 그룹을 만드세요.
clue-plan = 밝은 블록들이 { $size }개짜리 그룹이 되어 { $points }점을 냅니다. 그 전에 둘 수: { $moves }.
clue-ready = { $moves ->
        [0] 표시된 { $size }개짜리 그룹이 남은 것 중 최선이고, 지금이 없앨 때입니다.
       *[other] 표시된 { $size }개짜리 그룹은 이미 이어져 있지만, 다른 수를 먼저 두어야 합니다.
    }
clue-wins-at-once = 지금 보드에 바로 성공하는 그룹이 있습니다.

## The command `explain`

explain-wins = 아직 이길 수 있습니다.
explain-wins-now = 이깁니다.
explain-loses = 집니다. { $why }
explain-unknown = 알 수 없습니다. 이 수 뒤의 게임이 너무 많아 다 살피지 못했습니다.
explain-ceiling = 모든 색을 통째로 없애도 { $ceiling }점입니다.
