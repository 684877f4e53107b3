## Lessons

title-bigger-is-better = 클수록 좋다
notes-bigger-is-better = 그룹을 누르면 크기의 제곱만큼 점수를 얻습니다. 파란 줄을 먼저 없애 주황 블록을 하나로 이어 보세요.
title-the-turn = 회전
notes-the-turn = 한 수를 둘 때마다 보드가 왼쪽으로 돌고 블록이 다시 떨어집니다. 파란 기둥을 가리켜 빈틈이 어떻게 되는지 보세요.
title-black-blocks = 검은색 블록
notes-black-blocks = 검은색 블록은 떨어지지도 없어지지도 않아 다른 블록을 받칩니다. 한 색이 미끄러져 모일 때까지 보드를 돌려 보세요.
title-rainbows = 무지개
notes-rainbows = 무지개는 어떤 색으로도 쓰이며 양옆의 블록을 이어 줍니다. 둘 다 가장 큰 그룹을 위해 아껴 두세요.
title-one-rainbow-two-groups = 무지개 하나, 그룹 둘
notes-one-rainbow-two-groups = 이 무지개는 동시에 여러 그룹에 속하고, 먼저 없애는 그룹과 함께 사라집니다. 지금 가장 큰 그룹에 주지 마세요.
title-saving-up = 모아 두기
notes-saving-up = 초록 블록과 무지개는 두고 나머지를 치우세요. 마지막 한 수로 모두 없앨 때까지 점수는 낮게 머뭅니다.

## Shallows

title-tide-pool = 조수 웅덩이
title-sandbar = 모래톱
title-driftwood = 떠내려온 나무
title-pebbles = 조약돌
title-scallop = 가리비
title-starfish = 불가사리
title-two-crabs = 게 두 마리
title-ripples = 잔물결
title-sea-glass = 바다 유리
title-low-tide = 썰물
title-sunny-day = 맑은 날
title-sailboat = 돛단배

## Reef

title-lagoon = 석호
title-sea-urchin = 성게
title-butterflyfish = 나비고기
title-kelp-forest = 다시마 숲
title-seahorse = 해마
title-sand-dollar = 연잎성게
title-anchor = 닻
title-jellyfish = 해파리
title-clownfish = 흰동가리
title-coral-garden = 산호 정원
title-manta = 쥐가오리
title-undertow = 역류

## Deep water

title-drop-off = 바닷속 절벽
title-lanternfish = 샛비늘치
title-nautilus = 앵무조개
title-cold-current = 한류
title-shipwreck = 난파선
title-giant-squid = 대왕오징어
title-king-crab = 왕게
title-lighthouse = 등대
title-whale-fall = 고래의 무덤
title-the-trench = 해구
title-midnight-zone = 한밤의 바다
title-the-shark = 상어

## Open ocean

title-gulf-stream = 멕시코 만류
title-maelstrom = 소용돌이
title-blue-whale = 대왕고래

## Examples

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
notes-open-sea = 문제가 허용하는 가장 큰 보드입니다. 최선에게 맡기고 한 색이 모이는 모습을 보세요.
