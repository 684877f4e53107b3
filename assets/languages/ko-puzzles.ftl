## First lessons

pack-lessons = 첫 수업
pack-lessons-about = 한 번에 하나씩 배우는 작은 보드.
title-bigger-is-better = 클수록 좋다
notes-bigger-is-better = 그룹이 클수록 점수가 훨씬 높으니, 파란 줄을 눌러 주황 블록을 하나로 이어 보세요.
title-the-turn = 회전
notes-the-turn = 한 수를 둘 때마다 블록이 떨어지고, 왼쪽으로 밀리고, 그다음 그림이 돌아요. 파란 기둥을 골라 빈틈이 어떻게 메워지는지 보세요.
title-meet-classic = 클래식을 소개합니다
notes-meet-classic = 클래식은 우리 반 로봇 학생이에요. 언제나 가장 큰 그룹부터 물어서, 여기서는 72점을 내요. 더 잘할 수 있어요. 80점이면 별을 받아요! 노란 블록 둘부터 없애 보세요.
title-black-blocks = 검은색 블록
notes-black-blocks = 검은색 블록은 떨어지지도 없어지지도 않지만, 보드와 함께 돌며 다른 블록을 받쳐요. 둘뿐인 초록 그룹을 없애면 파란 블록 다섯 개가 모여요.
title-rainbows = 무지개
notes-rainbows = 무지개는 어떤 색으로도 쓰이며 양옆의 블록을 이어 줘요. 둘 다 가장 큰 그룹을 위해 아껴 두세요.
title-one-rainbow-two-groups = 무지개 하나, 그룹 둘
notes-one-rainbow-two-groups = 이 무지개는 동시에 여러 그룹에 속하고, 먼저 없애는 그룹과 함께 사라져요. 가장 큰 그룹 말고 노란색에 주세요.
title-saving-up = 모아 두기
notes-saving-up = 좋은 사냥꾼은 기다릴 줄 알아요. 초록 블록 14개가 모두 이어질 때까지 건드리지 마세요. 먼저 무지개를 주황색에 써서 길을 터 주세요.
title-the-gravity-clock = 중력 시계
notes-the-gravity-clock = 이 보드는 가만히 있고 중력이 돌아요. 보드가 돌 때와 같은 게임이에요. 위의 칸 하나가 한 수이고, 낙하와 밀림의 방향을 보여 줘요. 가운데 두 블록부터 모두 없애 보세요.
title-clean-your-plate = 남김없이
notes-clean-your-plate = 이번에도 블록을 모두 없애야 해요. 블록 하나는 그룹이 아니니, 외톨이 주황 블록을 먼저 친구들에게 데려다주세요.
title-count-your-bites = 몇 입 남았을까
notes-count-your-bites = 세 수만 둘 수 있어요. 색이 세 가지니 한 색을 한입에 다 먹어야 해요. 가운데부터 시작하세요.
title-picky-eater = 편식
notes-picky-eater = 오늘은 노란색만 먹을래요. 나머지는 남겨도 돼요. 노란 블록 둘 사이에 있는 것을 없애 보세요.
title-open-wide = 입을 크게
notes-open-wide = 이번에는 한입에 블록 열 개를 먹으면 이겨요. 초록 블록이 딱 열 개니 하나도 미리 쓰면 안 돼요. 무엇이 초록을 갈라놓고 있을까요?

## Where will it land?

pack-slide = 어디에 떨어질까?
pack-slide-about = 블록은 떨어진 뒤 옆으로 밀려요. 어디에 멈추는지 내다보는 법을 배웁니다.
title-off-the-pier = 부두 낚시
notes-off-the-pier = 초록색 블록 두 개가 떨어져 있어요. 없앨 수 있는 것을 딛고 선 쪽은 어느 것일까요?
title-first-crumbs = 첫 부스러기
notes-first-crumbs = 떨어진 다음에는 모두 왼쪽으로 밀려요. 나머지가 어디에 멈추는지 미리 보세요.
title-side-dish = 곁들이
notes-side-dish = 떨어지기만 해서는 주황색 블록이 이어지지 않아요. 옆으로 밀리면서 만날 수 있어요.
title-three-of-a-kind = 세 가지 맛
notes-three-of-a-kind = 세 가지 색에 세 수니, 한 색씩 통째로 없애야 해요. 갈라진 색은 어디에 떨어질까요?
title-follow-that-fish = 저 물고기를 따라가
notes-follow-that-fish = 혼자 있는 초록색 블록을 눈여겨보고, 미리 보기마다 따라가 보세요.
title-three-streams = 세 갈래 물길
notes-three-streams = 초록색 블록이 모두 필요해요. 가로줄은 저마다 왼쪽으로 당겨져요.
title-far-corner = 먼 구석
notes-far-corner = 파란색 블록이 흩어져 있어요. 보드가 돌고 나면 떨어지는 방향도 달라져요.
title-drifting-in = 흘러들다
notes-drifting-in = 초록색 블록은 마지막까지 남겨 두고, 저마다 왼쪽으로 몇 칸 밀릴지 세어 보세요.
title-closing-the-gap = 틈 메우기
notes-closing-the-gap = 파란색 두 무리가 만나야 해요. 작게 물면 조금씩 움직여요.
title-mirage = 신기루
notes-mirage = 주황색이 가장 많이 이어지는 미리 보기가 늘 정답은 아니에요. 뒤에 남는 블록을 찾아보세요.
title-goldfish = 금붕어
notes-goldfish = 이 물고기를 코부터 꼬리까지 통째로 삼키세요. 코가 어디에 떨어질지부터 보세요.

## In the way

pack-separator = 가로막은 것
pack-separator-about = 한 색을 갈라놓은 것을 찾아 빼냅니다.
title-sandwich = 샌드위치
notes-sandwich = 노란색 블록 일곱 개가 모두 필요해요. 그 사이에 무엇이 있나요?
title-tipping-point = 기우는 순간
notes-tipping-point = 두 가지 색에 두 수예요. 한 덩이인 색은 하나뿐이에요.
title-comb = 빗
notes-comb = 통째인 색이 둘이라 어느 쪽이든 먼저 없앨 수 있어요. 어느 쪽이 셋째 색을 이어 줄까요?
title-thick-wall = 두꺼운 벽
notes-thick-wall = 파란색 블록을 갈라놓은 것이 하나가 아니에요. 순서가 중요해요.
title-trident = 삼지창
notes-trident = 아직 바깥에 있는 초록색 블록이 있어요. 무엇이 가로막고 있는지 보세요.
title-layer-cake = 겹겹 케이크
notes-layer-cake = 한 색이 사라지면 다음 색이 이어져요. 사슬이 어디서 시작하는지 찾아보세요.
title-rainy-day = 만일을 위해
notes-rainy-day = 여기서는 한 색을 두 번에 나누어도 돼요. 남는 한 수로 길을 여세요.
title-patient-angler = 느긋한 낚시꾼
notes-patient-angler = 파란색 블록과 무지개를 세어 보세요. 그 가운데 도중에 써도 되는 것은 하나뿐이에요.
title-load-bearing-wall = 내력벽
notes-load-bearing-wall = 주황색 블록 사이의 가장 큰 벽은 몇몇을 제자리에 받쳐 주기도 해요. 벌써 허물 때일까요?
title-dominoes = 도미노
notes-dominoes = 다섯 가지 색에 다섯 수예요. 통째인 색 가운데 어느 것이 다른 색을 풀어 주는지 매번 따져 보세요.
title-toadstool = 독버섯
notes-toadstool = 갓도 자루도 한 덩이예요. 저마다 무엇을 갈라놓고 있는지 보세요.

## Wait for me!

pack-straggler = 같이 가!
pack-straggler-about = 다 모인 것 같은 그룹도 블록 하나가 모자랄 수 있습니다.
title-latecomer = 지각생
notes-latecomer = 지금 초록색 그룹을 없애면 블록 하나가 짝 없이 남아요. 먼저 데려오세요.
title-head-count = 인원 점검
notes-head-count = 물기 전에 그 색 블록이 모두 그룹에 들어 있는지 확인하세요.
title-last-one-home = 마지막 귀가
notes-last-one-home = 노란색 블록 열 개는 준비됐는데 하나가 아직이에요. 찾아서 데려오세요.
title-somersault = 공중제비
notes-somersault = 파란색 블록은 네 개뿐이에요. 멀리 있는 하나는 갈 길이 멀어요.
title-roll-call = 출석 부르기
notes-roll-call = 두 색이 저마다 친구를 기다려요. 다 모일 때까지 둘 다 건드리지 마세요.
title-slow-snail = 느림보 달팽이
notes-slow-snail = 마지막 주황색 블록을 데려오는 데 세 수가 걸려요. 그동안 나머지가 흩어지지 않게 하세요.
title-small-fry = 잔챙이
notes-small-fry = 긴 주황색 그룹이 탐나지만 아직 다 모이지 않았어요.
title-near-miss = 아슬아슬
notes-near-miss = 마지막 분홍색 블록이 가까워 보여요. 함부로 데려오다가는 다른 블록을 놓쳐요.
title-school-trip = 소풍
notes-school-trip = 다섯 가지 색에 다섯 수니, 아무도 두고 가면 안 돼요.
title-lost-duckling = 길 잃은 아기 오리
notes-lost-duckling = 엄마 오리는 아기 없이는 안 가요. 연못을 알맞은 순서로 비워 주세요.

## Two bites

pack-two-bites = 두 입에 나누어
pack-two-bites-about = 제때 모을 수 없는 색도 있습니다. 남은 수를 세어 보고 나누어 먹습니다.
title-halves = 반반
notes-halves = 이 주황색 블록들은 이어지지 않고, 이을 필요도 없어요. 한쪽이 사라져도 흩어지지 않는 쪽은 어디일까요?
title-second-helping = 한 그릇 더
notes-second-helping = 두 가지 색에 세 수예요. 한 색은 두 번에 나누어도 돼요.
title-pitchfork = 쇠스랑
notes-pitchfork = 분홍색 블록은 세 덩이인데, 쓸 수 있는 것은 두 입이에요.
title-pairing-up = 짝 맞추기
notes-pairing-up = 분홍색 블록을 모두 이을 필요는 없어요. 외톨이만 남기지 마세요.
title-spare-move = 남는 한 수
notes-spare-move = 세 가지 색에 네 수예요. 남는 한 수는 가장 많이 이어 주는 곳에 쓰세요.
title-two-shores = 두 해안
notes-two-shores = 두 해안의 초록색 블록은 떨어져 있어도 돼요. 흩어진 블록마다 닿을 해안만 있으면 돼요.
title-wrong-half = 엉뚱한 반쪽
notes-wrong-half = 가장 많이 흩어진 색이 꼭 나누어 먹을 색은 아니에요.
title-patchwork = 조각보
notes-patchwork = 두 번 먹을 수 있는 색은 하나뿐이에요. 그 색을 하나만 남기는 수는 건너뛰세요.
title-mask = 가면
notes-mask = 네 가지 색에 다섯 수예요. 갈라진 색 가운데 어느 것에 남는 한 수를 쓸까요?
title-cherries = 체리
notes-cherries = 체리가 둘이니 두 입이에요. 그러면 다른 색은 모두 통째로 없애야 해요.

## Ledges

pack-ledge = 선반
pack-ledge-about = 검은색 블록은 떨어지지 않습니다. 떨어지는 블록을 받는 데 써 봅니다.
title-soft-landing = 사뿐한 착지
notes-soft-landing = 검은색 블록은 떨어지는 것을 멈춰 세워요. 맨 위의 노란색 블록을 받게 해 보세요.
title-two-pegs = 못 두 개
notes-two-pegs = 검은색 블록은 떨어지는 것도 밀리는 것도 막아요. 미리 보기에서 무엇이 제자리에 있는지 보세요.
title-top-shelf = 맨 위 선반
notes-top-shelf = 검은색 블록 뒤의 블록은 나머지를 따라가지 못해요. 그것부터 생각하세요.
title-breakwater = 방파제
notes-breakwater = 주황색 블록 다섯 개가 만나야 해요. 검은 벽이 몇 개를 잡아 두는 동안 나머지가 따라올 수 있어요.
title-hermit-crab = 소라게
notes-hermit-crab = 바위 때문에 노란색 블록이 다 이어지지는 않아요. 두 입에 먹을 계획을 세우세요.
title-funnel = 깔때기
notes-funnel = 분홍색 두 줄이 만나야 하는데, 어디서 만날지는 검은색 블록이 정해요.
title-high-and-dry = 오도 가도 못하고
notes-high-and-dry = 분홍색 블록이 모두 큰 그룹에 들어갈 필요는 없어요. 먼저 없애도 되는 것은 어느 것일까요?
title-rock-pool = 바위 웅덩이
notes-rock-pool = 남는 수는 하나예요. 바위에 기댄 블록을 잘 보세요.
title-mooring = 계류
notes-mooring = 남색 블록은 열여섯 개, 하나도 버릴 수 없어요. 바위가 잡아 주는 동안 둘레를 조금씩 갉아 보세요.
title-big-grin = 함박웃음
notes-big-grin = 턱 밑은 막힌 방이에요. 그곳의 수는 얼굴을 건드리지 않고 중력만 돌려요.

## Waiting moves

pack-waiting-move = 기다리는 수
pack-waiting-move-about = 어떤 수든 중력을 돌립니다. 때로는 회전만 있으면 됩니다.
title-marking-time = 제자리걸음
notes-marking-time = 물 곳은 맞는데 때가 아니에요. 아래쪽 방향만 바꾸는 수를 찾아보세요.
title-not-yet = 아직이야
notes-not-yet = 주황색 블록을 갈라놓은 것이 보이죠? 다른 방향으로 떨어지면 이어질까요?
title-slack-water = 멈춘 물살
notes-slack-water = 지금 초록색 벽을 없애면 분홍색 블록이 흩어져요. 중력을 한 번 돌려 보세요.
title-idle-fins = 한가한 지느러미
notes-idle-fins = 한 수는 블록이 한 번 더 떨어지고 밀리게 하는 데만 써요.
title-roundup = 몰이
notes-roundup = 주황색 블록이 모이려면 여러 번 돌아야 해요. 해가 없는 수를 남겨 두세요.
title-tea-break = 차 한 잔
notes-tea-break = 파란색 블록은 두 입에 먹어도 돼요. 그 사이에는 시간을 보내야 해요.
title-loud-silence = 요란한 침묵
notes-loud-silence = 기다리는 수가 꼭 작을 필요는 없어요. 얼마나 없애는지 말고 무엇을 움직이는지 보세요.
title-merry-go-round = 회전목마
notes-merry-go-round = 네 수면 보드가 한 바퀴 돌아요. 그동안 주황색 블록을 몰아 보세요.
title-long-watch = 긴 당직
notes-long-watch = 큰 주황색 그룹을 없애면 하나가 외톨이가 돼요. 더 좋은 자리에서 갈라질 때까지 기다리세요.
title-clock-face = 시계
notes-clock-face = 시계가 가게 두세요. 때가 되면 둘레의 분홍색 블록이 만나요.

## Whose rainbow?

pack-shared-rainbow = 누구의 무지개?
pack-shared-rainbow-about = 무지개는 먼저 없애는 그룹과 함께 사라집니다. 누구에게 필요한지 골라 봅니다.
title-mine-or-yours = 네 것 내 것
notes-mine-or-yours = 무지개가 두 그룹에 동시에 속해요. 무지개 덕분에 통째가 되는 색은 어느 쪽일까요?
title-borrowed-colors = 빌린 빛깔
notes-borrowed-colors = 무지개에 닿은 색이 여럿이에요. 어느 쪽을 고르면 무엇이 떨어지는지 보세요.
title-fair-share = 제 몫
notes-fair-share = 큰 그룹이 무지개를 탐내요. 그러면 무엇이 남을지 보세요.
title-two-hooks = 낚싯바늘 둘
notes-two-hooks = 주황색 블록은 넉넉해서 무지개가 없어도 돼요. 그럼 누구에게 줄까요?
title-one-each = 하나씩
notes-one-each = 무지개는 둘인데, 초록색에 둘 다 필요하지는 않아요.
title-crossed-lines = 엉킨 낚싯줄
notes-crossed-lines = 주황색 블록에는 무지개가 하나 필요해요. 다른 하나는 길을 여는 데 써도 돼요.
title-tug-of-war = 줄다리기
notes-tug-of-war = 커다란 주황색 그룹이 무지개 셋을 다 쥐고 있지만 아직 덜 모였어요. 셋이 다 필요하지는 않아요.
title-squeaky-wheel = 우는 아이
notes-squeaky-wheel = 여기서는 모든 색이 무지개를 원해요. 가장 작은 그룹이 가장 아쉬운 것은 아니에요.
title-crossroads = 갈림길
notes-crossroads = 다섯 가지 색에 다섯 수예요. 무지개로 한 색을 통째로 만들어 보세요.
title-family-dinner = 가족 식사
notes-family-dinner = 초록색 그룹은 무지개 둘을 다 가져도 블록 하나를 놓쳐요. 차례를 기다려야 해요.
title-butterfly = 나비
notes-butterfly = 두 날개가 모두 무지개를 잡고 있어요. 한쪽이 사라지면 무엇이 어디로 떨어질지 보세요.

## Save it for later

pack-saved-rainbow = 나중을 위해
pack-saved-rainbow-about = 지금 쓸 수 있는 무지개가 마지막에 필요할 수 있습니다.
title-piggy-bank = 돼지 저금통
notes-piggy-bank = 노란색 블록 하나는 무지개가 있어야만 없앨 수 있어요. 꼭 먼저 없애야 할까요?
title-shiny-lure = 반짝이는 루어
notes-shiny-lure = 월척에는 무지개 둘이 다 필요하지만, 노란색 블록이 모두 필요하지는 않아요.
title-best-for-last = 아껴 둔 한 입
notes-best-for-last = 주황색 블록 하나는 결국 멀리 떨어져요. 그 블록을 위해 무지개를 남겨 두세요.
title-chameleon = 카멜레온
notes-chameleon = 파란색 블록은 마지막에 무지개로 이어야 해요. 어느 무지개를 내줄 수 있을까요?
title-secret-bait = 비장의 미끼
notes-secret-bait = 노란색 블록이 다 이어지지는 않으니, 무지개 둘이 모두 필요해요.
title-table-for-two = 둘이 쓰는 식탁
notes-table-for-two = 두 무지개가 함께 갈 필요는 없어요. 하나는 다음 요리를 위해 남겨 두세요.
title-hidden-pearl = 숨은 진주
notes-hidden-pearl = 무지개를 지금 가져갈 수도 있지만, 나중의 그룹에 필요해요.
title-miser = 구두쇠
notes-miser = 아끼는 것이 늘 옳지는 않아요. 여기서는 하나를 써야 다른 하나가 제 몫을 해요.
title-hands-off = 손대지 마
notes-hands-off = 주황색 블록 전부와 무지개 둘이 필요해요. 그러면 둘 수 있는 수가 얼마 안 남아요.
title-rationing = 배급
notes-rationing = 무지개 셋, 색 다섯, 다섯 수예요. 무지개를 누구에게 줄지 정하세요.
title-candle = 촛불
notes-candle = 불꽃이 꼭 필요한 색에 닿을 때까지 꺼뜨리지 마세요.

## To the rescue

pack-rescue = 구출 작전
pack-rescue-about = 하나 남은 블록의 짝은 무지개뿐입니다. 둘을 만나게 해 줍니다.
title-castaway = 조난자
notes-castaway = 분홍색 블록은 하나뿐이라 무지개가 필요해요. 둘을 나란히 놓아 주세요.
title-message-in-a-bottle = 병 속의 편지
notes-message-in-a-bottle = 외톨이 주황색 블록과 무지개가 멀리 있어요. 큰 한 수면 둘 다 움직여요.
title-left-on-the-beach = 해변에 남아
notes-left-on-the-beach = 무지개가 닿을 수만 있다면, 첫입에 노란색 블록 하나를 남겨도 괜찮아요.
title-lifeline = 생명줄
notes-lifeline = 분홍색 그룹이 무지개를 가져가려 해요. 외톨이 노란색 블록에 먼저 필요해요.
title-coast-guard = 해안 경비대
notes-coast-guard = 노란색 블록이 두 무지개 사이에 홀로 있어요. 무지개가 휩쓸려 가기 전에 구해 주세요.
title-overboard = 물에 빠졌다
notes-overboard = 남색 블록 하나는 큰 그룹을 놓칠 거예요. 무지개를 도울 수 있는 자리에 두세요.
title-two-in-the-water = 물에 빠진 둘
notes-two-in-the-water = 주황색 블록은 당장 구할 수 있어요. 그러면 남색 블록은 누가 구하죠?
title-search-party = 수색대
notes-search-party = 블록이 하나뿐인 색을 찾아, 무지개 하나를 남겨 두세요.
title-deep-dive = 깊은 잠수
notes-deep-dive = 무지개만 남겨 두면 외톨이 파란색 블록은 기다릴 수 있어요. 다른 색도 도움이 필요해요.
title-night-rescue = 야간 구조
notes-night-rescue = 하나뿐인 초록색 블록이 무지개에 닿지 않아요. 무지개는 건드리지 말고 옮겨 보세요.
title-life-ring = 구명 튜브
notes-life-ring = 튜브 안에 누가 있는데 무지개에 닿을락 말락 해요. 배운 것을 모두 써 보세요!

## Trial and error

pack-trial-and-error = 시행착오
pack-trial-and-error-about = 풀이가 하나뿐인 예전 퍼즐. 두어 봐야만 알 수 있는 수가 많으니 마음껏 되돌리세요.
title-appetizer = 전채
title-turn-of-the-tide = 물때
title-sprat = 작은 청어
title-perch = 횃대
title-dessert-last = 후식은 나중에
title-lucky-charm = 행운의 부적
title-stepping-stone = 디딤돌
title-krill-first = 크릴 먼저
title-roll-over = 데구루루
title-little-nibble = 작게 한 입
title-mimic-octopus = 흉내문어
title-pilot-fish = 동갈방어
title-bycatch = 덤으로 잡힌 고기
title-cuttlefish = 갑오징어
title-lobster-pot = 통발
title-moray-den = 곰치 굴
title-bubble-net = 거품 그물
title-spin-cycle = 탈수
title-needle-in-the-sea = 바다에서 바늘 찾기
title-barrel-roll = 한 바퀴 구르기
title-washing-machine = 세탁기
title-minnow = 송사리
title-pearl-diver = 진주잡이
title-golden-hook = 황금 낚싯바늘
title-food-chain = 먹이 사슬
title-nest-egg = 비상금
title-cliffhanger = 벼랑 끝
title-barnacle = 따개비
title-loose-ends = 남은 매듭
title-cleaner-wrasse = 청소놀래기
title-swab-the-deck = 갑판 청소
title-red-herring = 미끼
title-stowaway = 밀항자
title-bait-ball = 정어리 떼
title-spotless = 티끌 하나 없이
title-reef-net = 산호초 그물
title-leviathan = 레비아탄
title-whirligig = 물맴이

## Shallows

pack-shallows = 얕은 바다
pack-shallows-about = 가장 큰 그룹이 함정인 작은 보드.
title-sailboat = 돛단배
title-low-tide = 썰물
title-ripples = 잔물결
title-sandbar = 모래톱
title-pebbles = 조약돌
title-driftwood = 떠내려온 나무
title-sunny-day = 맑은 날
title-starfish = 불가사리
title-scallop = 가리비
title-tide-pool = 조수 웅덩이
title-two-crabs = 게 두 마리
title-sea-glass = 바다 유리

## Reef

pack-reef = 산호초
pack-reef-about = 계획을 세울 차례입니다. 색 하나를 골라 길을 터 주세요.
title-seahorse = 해마
title-lagoon = 석호
title-jellyfish = 해파리
title-butterflyfish = 나비고기
title-undertow = 역류
title-manta = 쥐가오리
title-sand-dollar = 연잎성게
title-clownfish = 흰동가리
title-sea-urchin = 성게
title-anchor = 닻
title-kelp-forest = 다시마 숲
title-coral-garden = 산호 정원

## Deep water

pack-deep = 깊은 바다
pack-deep-about = 큰 한 수에 승부가 갈리는 긴 게임.
title-the-shark = 상어
title-lanternfish = 샛비늘치
title-shipwreck = 난파선
title-king-crab = 왕게
title-giant-squid = 대왕오징어
title-nautilus = 앵무조개
title-lighthouse = 등대
title-drop-off = 바닷속 절벽
title-cold-current = 한류
title-whale-fall = 고래의 무덤
title-the-trench = 해구
title-midnight-zone = 한밤의 바다

## Open ocean

pack-extras = 먼바다
pack-extras-about = 그래도 부족할 때를 위한 큰 보드.
title-gulf-stream = 멕시코 만류
title-maelstrom = 소용돌이
title-blue-whale = 대왕고래

## Examples

pack-examples = 예제
pack-examples-about = 백준 21609번의 예제와 saves 폴더의 다른 파일.
title-sample-1 = 예제 1
notes-sample-1 = 백준 21609번의 첫 번째 예제입니다. 클래식은 77점입니다.
title-sample-2 = 예제 2
notes-sample-2 = 백준 21609번의 두 번째 예제입니다. 클래식은 125점입니다.
title-sample-3 = 예제 3
notes-sample-3 = 백준 21609번의 세 번째 예제입니다. 클래식은 33점입니다.
title-shared-rainbows = 함께 쓰는 무지개
notes-shared-rainbows = 내 풀이를 시험하는 보드입니다. 클래식은 40점이고, 무지개를 한 그룹에만 넣는 프로그램은 44점을 냅니다.
title-twin-reefs = 쌍둥이 산호초
notes-twin-reefs = 무지개는 마지막까지 아껴 두세요.
title-open-sea = 난바다
notes-open-sea = 문제가 허용하는 가장 큰 보드입니다. 잘 둔 게임은 한 색을 아껴 두었다가 모읍니다.

## The big fish

pack-big-fish = 큰 물고기
pack-big-fish-about = 점수 게임. 색을 하나 골라 아껴 두었다가 한 입에 없애세요.
title-four-and-four = 넷과 넷
notes-four-and-four = 블록 B개는 B × B점이에요. 4개짜리 주황 그룹 둘은 32점이지만, 8개짜리 하나는 64점이에요. 먼저 이어 보세요.
title-take-a-census = 머릿수 세기
notes-take-a-census = 어느 색을 아껴야 할까요? 지금 가장 큰 그룹이 아니라, 색마다 블록이 모두 몇 개인지 세어 보세요.
title-double-cream = 덤 두 개
notes-double-cream = 무지개는 가장 큰 그룹에 붙을 때 가장 값져요. 파랑이 지금 둘 다 가질 수 있지만, 노랑이 더 커질 거예요.
title-small-change = 잔돈
notes-small-change = 내 색이라고 모든 블록을 기다릴 필요는 없어요. 파란 블록 둘을 버리면 나머지 열 개가 만나요.
title-toll-bridge = 통행료
notes-toll-bridge = 파랑을 아끼세요. 무지개 하나는 길을 내는 데 써야 하고, 다른 하나는 큰 그룹에 들어가요.
title-cash-in = 지금이 기회
notes-cash-in = 기다림을 멈출 때를 아세요. 파랑이 한 블록 모자랄 때 없애면, 바로 뒤에 주황이 준비돼요.
title-two-courses = 두 접시
notes-two-courses = 셋째 색을 희생하면 두 색을 모두 통째로 없앨 수 있어요. 어느 색을 써야 할까요?
title-the-one-that-got-away = 놓친 물고기
notes-the-one-that-got-away = 배운 것을 모두 쓰세요. 세고, 고르고, 무지개를 아끼세요. 크게 한 입 물기 전까지는 한참 뒤처져 보일 거예요.

## Practice

pack-practice = 연습 문제
pack-practice-about = 앞쪽 장들의 아이디어를 같은 순서로 더 연습하는 퍼즐. 대부분 잘 세어 보면 풀려요.

## Rooms and doors

pack-rooms = 방과 문
pack-rooms-about = 중력이 도는 동안 벽은 제자리에 있습니다. 움직이기 전에 시계를 읽으세요.
title-trapdoor = 바닥 문
notes-trapdoor = 주황색 블록 둘, 그리고 구멍이 하나뿐인 상자.
title-side-entrance = 옆문
notes-side-entrance = 분홍색 블록 다섯이 여기저기 흩어져 있습니다.
title-cork = 코르크 마개
notes-cork = 노란색 블록 하나는 병 속에, 다른 하나는 그 밑에 있습니다.
title-paperweight = 문진
notes-paperweight = 두 주황색 블록은 어디서 만날 수 있을까요?
title-room-service = 룸서비스
notes-room-service = 파란색 블록은 방 안에, 무지개는 밖에 있습니다.
title-false-ceiling = 가짜 천장
notes-false-ceiling = 초록색 블록 여섯이 모두 만나야 하는데 벽이 갈라놓고 있습니다.
title-parking-spot = 주차 자리
notes-parking-spot = 분홍색 블록은 둘, 구덩이로 들어가는 길은 하나뿐입니다.
title-over-the-hill = 언덕 너머
notes-over-the-hill = 구석에 있는 주황색 블록의 짝은 하나뿐이고 그 사이에는 파란색 언덕이 있습니다.

## Doorstops

pack-doorstops = 문받침
pack-doorstops-about = 길을 막는 그룹이 무언가를 받치고 있을지도 모릅니다.
title-three-high = 세 칸 높이
notes-three-high = 옆문은 낮은 곳에 있습니다. 올라가는 블록이 거기서 멈추려면 위에 무엇이 있어야 하는지 세어 보세요.
title-firm-ground = 단단한 땅
notes-firm-ground = 노란색 한 쌍은 준비되었지만 셋째는 벽 뒤에 있습니다.
title-parachute = 낙하산
notes-parachute = 두 주황색 블록은 어디서 닿을 수 있을까요? 거기서부터 거꾸로 생각해 보세요.
title-under-the-fence = 울타리 밑으로
notes-under-the-fence = 무지개가 지날 굴은 바닥에 있습니다. 중력이 위를 향할 때 무엇이 무지개를 눌러 둘까요?
title-cut-in-two = 둘로 자르기
notes-cut-in-two = 주황색 그룹은 복도를 막고 있지만 받침 노릇도 합니다. 일부만 없앨 수는 없을까요?
title-locksmith = 열쇠공
notes-locksmith = 분홍색 블록 하나가 터널에 있고, 외톨이 초록색 블록이 길을 막습니다.
title-lift-attendant = 승강기 안내원
notes-lift-attendant = 주황색 블록에는 무지개가 필요한데 노란색 그룹이 그것을 쥐고 있습니다.
title-let-it-lie = 손대지 마세요
notes-let-it-lie = 홀로 남은 분홍색 블록에는 무지개가 필요한데 노란색 그룹이 쥐고 있습니다. 무지개를 남기고 노란색 블록을 없앨 수 있을까요?

## Visitors

pack-visitors = 손님
pack-visitors-about = 끝내 나오지 못하는 블록도 있습니다.
title-visiting-hours = 면회 시간
notes-visiting-hours = 노란색 블록 셋은 자유롭고 하나는 갇혀 있습니다.
title-house-call = 왕진
notes-house-call = 바닥의 주황색 그룹은 준비되었지만 하나는 집에서 나오지 못합니다. 그렇다면요?
title-down-the-well = 우물 속으로
notes-down-the-well = 파란색 블록 하나가 우물 바닥에 갇혔습니다. 위층의 셋은 준비가 된 듯하지만, 누가 짝이 되어 줄까요?
title-over-the-wall = 담 넘기
notes-over-the-wall = 초록색 블록 셋은 바닥에, 하나는 마당 안에 있습니다.
title-middle-child = 둘째
notes-middle-child = 분홍색 블록 셋은 문 밑에, 하나는 안에 있습니다. 그룹이 꼭 붙어 다닐 필요는 없습니다.
title-travel-light = 가벼운 여행
notes-travel-light = 주황색 블록 넷 가운데 하나가 방에 갇혔습니다.
title-detour = 우회로
notes-detour = 분홍색 블록 넷은 오른쪽에, 하나는 주머니 깊숙이 있습니다.
title-lighthouse-keeper = 등대지기
notes-lighthouse-keeper = 꼭대기의 노란색 블록은 오랫동안 혼자였습니다.
title-accomplice = 공범
notes-accomplice = 주황색 블록 하나는 복도에, 다른 하나는 그 바닥 밑에 있습니다.

## Clockwork

pack-clockwork = 시계 장치
pack-clockwork-about = 모든 수가 중력을 돌리니, 그것만으로도 둘 가치가 있습니다.
title-snow-globe = 스노 글로브
notes-snow-globe = 유리구슬 밖에는 파란색 블록이 없습니다. 그러면 바깥의 블록은 어디에 쓸까요?
title-high-shelf = 맨 위 선반
notes-high-shelf = 바닥에는 초록색 한 쌍이 준비되었습니다. 나머지 둘은 떨어져 있습니다.
title-wishing-well = 소원의 우물
notes-wishing-well = 분홍색 블록 하나가 바닥 밑에 묻혔습니다. 거기로 내려가는 유일한 길은 어디일까요?
title-one-for-the-road = 길동무
notes-one-for-the-road = 주황색 블록 하나가 아래 복도에 있고 근처에는 아무도 없습니다.
title-engine-room = 기관실
notes-engine-room = 분홍색 블록은 모두 왼쪽에 있고 벽에는 문이 없습니다.
title-moat = 해자
notes-moat = 노란색 블록 하나는 성 안에, 다른 하나는 성벽 밖에 있습니다.
title-letter-from-home = 집에서 온 편지
notes-letter-from-home = 주황색 블록 넷은 벽 아래에, 하나는 벽 위에 있습니다.
title-full-house = 만원
notes-full-house = 파란색 블록 셋은 왼쪽에 포개져 있고 하나는 오른쪽에 혼자 있습니다.

## Final exams

pack-finals = 졸업 시험
pack-finals-about = 하나하나에 아이디어가 둘 이상 필요합니다.
title-stepladder = 발판 사다리
notes-stepladder = 초록색 블록 하나가 방에 있고, 하나뿐인 문은 왼쪽에 있습니다.
title-three-floors = 삼 층 집
notes-three-floors = 분홍색 블록 여섯이 세 층에 있습니다.
title-stay-behind = 남는 자
notes-stay-behind = 주황색 블록 넷은 당장 떠날 수 있지만 다섯째가 있습니다.
title-victory-lap = 한 바퀴 돌아서
notes-victory-lap = 두 분홍색 블록은 가깝지만 그 사이에 벽이 있습니다.
title-the-last-bus = 막차
notes-the-last-bus = 오른쪽의 노란색 블록들은 지금 떠날 수 있습니다. 그러면 누가 남을까요?
title-change-partners = 짝 바꾸기
notes-change-partners = 주황색 한 쌍은 준비되었고 나머지는 혼자입니다. 갇힌 블록에는 손님이 필요합니다. 누가 누구의 자리를 채울까요?
title-the-cellar-stairs = 지하실 계단
notes-the-cellar-stairs = 파란색 블록 넷은 서로 닿지 않습니다. 누가 누구와, 어느 길로 만날까요?
