## Menus and commands

menu-file = 파일
menu-edit = 편집
menu-view = 보기
menu-help = 도움말
menu-export = 내보내기
menu-programmers = 프로그래머용
menu-theme = 테마
menu-language = 언어
command-new = 새로 만들기
command-open = 열기…
command-open-folder = 폴더 열기…
command-save = 저장
command-save-as = 다른 이름으로 저장…
command-export-sharing = 공유용 퍼즐 또는 팩…
command-export-page = 누구나 할 수 있는 웹 페이지…
command-export-judge = 백준 입력 형식으로 내보내기…
command-export-compact = 간단한 행으로 내보내기…
command-export-png = 보드를 PNG로…
command-export-gif = 게임을 움직이는 GIF로…
command-quit = 끝내기
command-puzzles = 퍼즐
command-design = 만들기
command-play = 플레이
command-switch = 만들기와 플레이 전환
command-undo = 실행 취소
command-redo = 다시 실행
command-copy-judge = 백준 입력 형식으로 복사
command-copy-compact = 간단한 행 형식으로 복사
command-design-copy = 사본을 만들기에서 열기
command-design-position = 이 상태에서 만들기
command-cursor = 커서 이동
command-activate = 커서 위치에 칠하기 또는 두기
command-dismiss = 닫기 또는 취소
command-theme-system = 시스템 설정 따르기
command-theme-light = 밝게
command-theme-dark = 어둡게
command-language-system = 시스템 설정 따르기
command-english = English
command-korean = 한국어
korean-without-font = Korean
command-zoom-in = 확대
command-zoom-out = 축소
command-zoom-reset = 실제 크기
command-motion = 애니메이션
command-rules = 규칙
command-keys = 단축키
command-colors = 색 브러시
command-eraser = 지우개
command-pencil = 연필
command-fill = 채우기
command-line = 선
command-rectangle = 사각형
command-select = 선택
command-pick = 스포이트
command-lock = 잠금
command-lock-all = 모두 잠금
command-mirror-off = 없음
command-left-right = 좌우
command-top-bottom = 상하
command-four-ways = 상하좌우
command-next-mirror = 다음 대칭
command-grow = 보드 키우기
command-shrink = 보드 줄이기
command-rotate = 회전
command-flip-left-right = 좌우 뒤집기
command-flip-top-bottom = 상하 뒤집기
command-swap = 브러시 색 맞바꾸기
with-color = { $number }번 색과
command-settle = 떨어뜨리기
command-clear = 모두 지우기
command-select-all = 모두 선택
command-cut = 잘라내기
command-copy = 복사
command-paste = 붙여넣기
command-delete = 삭제
command-generator = 생성…
command-set-goals = 별 목표 정하기
command-complete = 보드 완성하기
command-pin = 둔 수순 고정하기
command-unpin = 수순 고정 풀기
command-search-longer = 더 오래 찾기
command-remove-goals = 없애기
command-step = 한 수
command-run = 재생 또는 일시 정지
command-finish = 끝까지
command-classic = 클래식
command-best = 최선
command-stop = 탐색 멈추기
command-hint = 힌트
command-steps = 클래식 단계
command-idea = 아이디어 다시 보기
command-follow = 블록 따라가기
command-more = 자동 풀이 보기
command-enlarge = 수순 크게 보기
command-still-board = 보드를 돌리지 않기
command-restart = 처음부터
command-next = 다음
command-review = 복기
command-phase-back = 이전 단계
command-phase-forward = 다음 단계
command-numbers = 숫자와 행·열 번호
command-choose-program = 프로그램 고르기…
command-share = 코드로 공유
command-challenge = 도전장으로 공유
command-check = 내 풀이 검사…
command-sound = 소리
command-openings = 첫 수마다 결과 표시
command-add-puzzle = 퍼즐 추가
command-duplicate = 퍼즐 복제
command-remove-puzzle = 퍼즐 빼기
command-turn-pack = 이전 또는 다음 퍼즐
command-move-earlier = 앞으로 옮기기
command-move-later = 뒤로 옮기기
command-sort-pack = 난이도순 정렬
command-set-all-goals = 별 목표 모두 정하기
command-afresh = 새로 시작…
command-other-line = 이전 또는 다음 수순
command-watch-record = 내 기록 보기
command-watch-rival = 도전장의 수순 보기

## Everywhere

cancel = 취소
close = 닫기
dismiss = 확인
discard = 버리기
keep = 유지
later = 나중에
open = 열기
size = 크기
copied = 복사했습니다.
untitled = 제목 없음
seconds = { $seconds }초
minutes = { $minutes }분
hours = { $hours }시간
classic-score = 클래식 { $score }
cell-color = { $number }번 색
cell-rainbow = 무지개
cell-black = 검은색
cell-empty = 빈칸
cell-at = { $row }행 { $col }열: { $cell }
cursor-at = 커서. { $cell }
board-name = 보드, 가로세로 { $side }칸
stars-earned = 별 3개 중 { $stars }개
stars-and-crown = 별 3개 중 { $stars }개와 왕관
stars-and-first-try = 별 3개 중 { $stars }개, 첫 시도에 성공
difficulty-any = 무관
difficulty-easy = 쉬움
difficulty-medium = 보통
difficulty-hard = 어려움
difficulty-expert = 매우 어려움
job-failed = Shark School의 오류로 백그라운드 작업이 실패했습니다. 작업 내용은 그대로입니다. ({ $cause })
no-korean-font = This system has no Korean font. Install one, such as Nanum or Noto Sans CJK, and start Shark School again.
no-font-for-text = [needs a Korean font]
volume = 음량
sound-on = 소리를 켰습니다.
sound-off = 소리를 껐습니다.
step-down = { $name } 줄이기
step-up = { $name } 늘리기
place-in = { $name } · { $number }/{ $count }
puzzle-number = 퍼즐 { $number }
kind-score = 점수
kind-clear = 비우기
kind-color = 한 색
kind-group = 그룹
color-blocks =
    { $number ->
        [1] 주황 동그라미
        [2] 파란 세모
        [3] 노란 네모
        [4] 초록 마름모
        [5] 분홍 별
        [6] 남색 육각형
       *[7] 귤색 역세모
    }
aim-score = 최고 점수 내기
aim-clear = 보드 비우기
aim-color = { $blocks } 모두 없애기
aim-group = 한 번에 { $size }개 없애기
aim-within = { $moves }수 안에 { $aim }
move-count = { $moves }수
block-count = { $count }개
blocks-left = { $count }개 남음
blocks-short = { $count }개 모자람
rating = { $band } { $points }
weekday =
    { $number ->
        [0] 월요일
        [1] 화요일
        [2] 수요일
        [3] 목요일
        [4] 금요일
        [5] 토요일
       *[6] 일요일
    }
date = { $month }월 { $day }일
weekday-and-date = { $date } { $weekday }
check-page = 내 풀이 검사
making-puzzle = 퍼즐을 만드는 중…
short-date = { $month }월 { $day }일

## Files

dialog-open = 퍼즐 또는 팩 열기
dialog-folder = 폴더 열기
dialog-save = 파일 저장
dialog-is-open = 파일 대화 상자가 열려 있습니다
dialog-is-open-text = 대화 상자에서 파일을 고르세요. 대화 상자가 보이지 않으면 경로를 직접 입력할 수 있습니다.
dialog-before-quit = 그 대화 상자를 마치면 Shark School이 종료됩니다.
dialog-too-late = 그 대화 상자는 이 창에서 이미 취소되어 { $file }에는 아무 작업도 하지 않았습니다.
type-path = 경로 입력
no-file-chosen = 파일을 고르지 않았습니다. 대화 상자가 작동하지 않았다면 경로를 직접 입력할 수 있습니다.
prompt-text = 시스템의 파일 대화 상자 대신 경로를 직접 입력하세요.
prompt-path = 경로
saved = { $file } 파일을 저장했습니다.
exporting = { $file } 파일을 쓰는 중…
exported = { $file } 파일을 내보냈습니다.
unsaved-title = 변경 내용을 저장할까요?
unsaved-text = “{ $name }”에 저장하지 않은 변경 내용이 있습니다.
unsaved-reason = 만들기 화면에 다른 퍼즐이나 팩을 대신 열려고 합니다.
changed-title = 파일이 바뀌었습니다
changed-text = { $file } 파일을 연 뒤에 다른 곳에서 내용이 바뀌었습니다. 덮어쓰면 그 내용은 사라집니다.
overwrite = 덮어쓰기
replace-title = 파일을 바꿀까요?
replace-text = { $file } 파일이 이미 있습니다.
replace = 바꾸기
lose-puzzles-title = 파일의 퍼즐을 모두 바꿀까요?
lose-puzzles-text = { $file } 파일에는 퍼즐이 { $count }개 있습니다. 덮어쓰면 지금 저장하는 것만 남습니다.
lose-puzzles = 모두 바꾸기
lose-game-title = 파일에 있는 게임을 바꿀까요?
lose-game-text = { $file } 파일에는 내 것이 아닌 게임이 있습니다. 어느 쪽을 골라도 내 게임은 진행 기록에 남습니다.
keep-their-game = 그 게임 유지
lose-game = 내 게임으로 바꾸기
lose-old-game-title = 파일에 있는 게임 없이 저장할까요?
lose-old-game-text = { $file } 파일에는 내 것이 아닌 게임이 있습니다. 그 퍼즐을 바꾸거나 지웠으므로 게임을 남길 수 없습니다.
lose-old-game = 게임 없이 저장
lose-comments-title = 유지할 수 없는 주석이 있습니다
lose-comments-text = { $file } 파일의 다음 주석이 가리키던 내용이 없어졌습니다.
lose-comments = 주석 없이 저장
not-over-other-format = { $file } 파일은 다른 형식이어서 그대로 두었습니다. 다른 이름으로 저장하세요.
recovered-open = 지난번에 저장하지 않은 “{ $name }” 작업을 복구했습니다.
recovered-offer = 지난번에 저장하지 않은 “{ $name }” 작업을 복구할 수 있습니다.
discard-recovered-title = 복구한 작업을 버릴까요?
discard-recovered-text = 저장한 적이 없어 어느 파일에도 남아 있지 않습니다.
discard-for-good = 완전히 버리기
keep-recovered = 그대로 두기
kept-damaged = 진행 상황, 설정 또는 복구 파일이 손상되어 따로 보관했습니다: { $file }
kept-newer = 더 새로운 버전이 만든 진행 상황, 설정 또는 복구 파일을 따로 보관했습니다: { $file }
kept-taken-back = { $file }에 따로 보관해 두었던 진행 상황을 되찾았습니다.
answer-agrees = 적힌 답 { $stated }점은 클래식의 { $classic }점과 같습니다.
answer-differs = 적힌 답은 { $stated }점이지만 클래식은 { $classic }점입니다.
pasted-text = 붙여넣은 텍스트
pasted-too-many = 이 퍼즐 중 처음 { $count }개만 보관합니다. 모두 보관하려면 텍스트를 파일에 저장한 뒤 그 파일을 여세요.
at-line = { $line }번째 줄: { $cause }
fault-read = 읽을 수 없습니다: { $cause }
fault-write = 쓸 수 없습니다: { $cause }
fault-changed = 디스크의 파일이 바뀌어 그대로 두었습니다.
cause-not-text = 일반 텍스트가 아닙니다. 텍스트 파일이라면 UTF-8로 저장하세요.
cause-not-unicode = 퍼즐 파일과 팩은 유니코드여야 합니다. 텍스트 편집기에서 열어 UTF-8로 저장하세요.
cause-stray-text = 여기서 퍼즐이나 팩이 시작되지만 다른 텍스트나 터미널 색상 코드가 섞여 있습니다. 그 부분을 지우세요.
cause-not-rewritable = 내용 일부를 잃지 않고는 이 파일을 다시 쓸 수 없습니다.
cause-text-too-large = 보드 텍스트는 { $limit } MiB를 넘을 수 없습니다.
cause-puzzle-too-large = 퍼즐 파일은 { $limit } MiB를 넘을 수 없습니다.
cause-no-board = 보드를 찾지 못했습니다. 보드는 숫자나 1~7, *, #, 점으로 된 행입니다.
cause-side = 보드의 한 변은 1칸에서 { $limit }칸까지입니다.
cause-row-length = 이 행은 { $found }칸이지만 정사각형 보드가 되려면 { $side }칸이어야 합니다.
cause-missing-row = 보드가 { $found }행에서 끝나지만 정사각형이 되려면 { $side }행이 필요합니다.
cause-extra-row = 남는 행입니다. 한 변이 { $side }칸인 보드는 이 앞에서 끝납니다.
cause-not-square = 이 줄의 { $found }칸으로는 정사각형 보드를 만들 수 없습니다.
cause-unknown-cell = 알 수 없는 칸 “{ $cell }”. 색은 1~7, 무지개는 0 또는 *, 검은색은 -1 또는 #입니다.
cause-newer = 더 새로운 버전의 Shark School이 만든 파일입니다.
cause-version = “version”은 1, 2, 3 중 하나여야 하고, 팩에서는 2 이상이어야 합니다.
cause-too-long = “{ $field }” 항목이 최대 길이({ $limit })를 넘습니다.
cause-goals = “goals”는 작은 것부터 적은 점수 세 개여야 합니다.
warning-best-dropped = { $number }번째 수가 보드와 맞지 않아 최선의 수순을 뺐습니다.
warning-game-dropped = { $number }번째 수가 보드와 맞지 않아 저장된 게임을 뺐습니다.
warning-grid-left-out = { $line }번째 줄: 다른 보드와 달리 “N M” 줄이 없는 격자를 건너뛰었습니다.
warning-blank-column = { $line }번째 줄: 표 가장자리의 빈 열을 빈칸으로 읽었습니다.
dialog-program = 프로그램의 소스 파일 고르기
not-over-open-file = { $file } 파일은 지금 열려 있어 그대로 두었습니다. 다른 이름으로 내보내세요.
last-file-gone = 지난번에 열었던 파일을 읽을 수 없습니다. { $error }
quitting-title = 마무리하는 중
quitting-text = 파일을 다 쓰면 Shark School이 닫힙니다.
unwritten-title = 진행 상황이 저장되지 않았습니다
unwritten-text = 최근 게임, 기록 또는 설정을 저장하지 못했습니다. { $error }
remedy-room = 디스크 공간을 확보한 뒤 다시 시도하세요.
remedy-permission = 그 폴더에 쓰기를 허용한 뒤 다시 시도하세요.
remedy-other = 문제를 해결한 뒤 다시 시도하세요.
quit-anyway = 그래도 끝내기
cause-objective = “objective”는 Clear, 1~7번 색의 ClearColor, 또는 크기 2~1024의 Group이어야 합니다.
cause-move-limit = “move_limit”은 1 이상의 정수여야 합니다.
cause-needs-version-2 = “{ $field }” 항목에는 “version: 2”가 필요합니다.
cause-needs-version-3 = “{ $field }”에는 “version: 3”이 필요합니다.
cause-locked = “locked”는 보드처럼 정사각형을 이루는 행이어야 하며, 잠긴 칸은 x, 나머지는 점으로 씁니다.
cause-intended = “intended”는 [(0, 2), (3, 2)]와 같은 수의 목록이어야 합니다.
cause-empty-pack = 팩에는 퍼즐이 하나 이상 있어야 합니다.
cause-too-many-puzzles = 팩에는 퍼즐을 { $limit }개까지 넣을 수 있습니다.
cause-pack-too-large = 팩 파일은 { $limit } MiB를 넘을 수 없습니다.
cause-too-many-boards = 텍스트 하나에는 보드를 { $limit }개까지 넣을 수 있습니다.
cause-damaged-code = 코드가 손상되었거나 잘렸습니다. 전체를 다시 복사하세요.
warning-best-cut = 최선의 수순이 게임이 끝난 뒤에도 이어져 { $count }수에서 잘랐습니다.
warning-game-cut = 저장된 게임이 끝난 뒤에도 이어져 { $count }수에서 잘랐습니다.
warning-locks-resized = “locked”의 크기가 보드와 달라서 왼쪽 위에 맞춰 놓았습니다.
warning-intended-dropped = “intended”에 보드 밖의 수가 있어서 뺐습니다.
warning-intended-misfit = “intended”가 더는 퍼즐에 맞지 않습니다. { $number }번째 수를 둘 수 없습니다.
warning-board-left-out = { $line }번째 줄: 텍스트에 코드가 있어 보드를 건너뛰었습니다.
warning-list-left-out = { $line }번째 줄: 다른 보드와 모양이 다른 숫자 목록을 건너뛰었습니다.

## Design

heading-brush = 브러시
heading-tool = 도구
heading-mirror = 대칭 그리기
heading-board = 보드
heading-title = 제목
heading-author = 만든 사람
heading-notes = 메모
heading-goals = 별 목표
heading-generator = 생성기
heading-symmetry = 대칭
heading-difficulty = 난이도
heading-seed = 시드
flip-left-right = 뒤집기 ↔
flip-top-bottom = 뒤집기 ↕
test-puzzle = 이 퍼즐 해 보기
best-proved = 증명된 최고 점수
blank-board = 왼쪽 버튼으로 칠하고 오른쪽 버튼으로 지우거나, 보드를 붙여넣으세요. 풀이는 여기에 바로 나타납니다.
concern-no-move = 그룹이 없어 둘 수 있는 수가 없습니다.
concern-floating = 블록 { $count }개가 떠 있어 1라운드에 떨어집니다.
concern-stuck = 블록 { $count }개는 결코 없앨 수 없습니다.
outside-limits = 백준 21609번의 입력 제한을 벗어남: { $reasons }.
limit-side = 20칸을 넘는 변
limit-colors = 6번 이상의 색
limit-empty = 빈칸
goal-name = 별 { $stars }개의 목표
goals-stale = 별 목표를 정한 뒤에 퍼즐이 바뀌었습니다.
goals-unreached = 별 세 개에 닿는 수순이 알려져 있지 않습니다. 최고 점수는 { $best }점입니다.
colors = 색 수
another = 다른 퍼즐
use-board = 이 보드 쓰기
searching = 그런 퍼즐을 찾는 중…
none-found = 보드 { $count }개 중에 맞는 것이 없습니다. { $advice }
tab-puzzle = 퍼즐
tab-about = 정보
tab-pack = 팩
heading-objective = 목표
heading-by-limit = 수 제한별 풀이
heading-by-color = 색별 풀이
heading-by-size = 그룹 크기별 풀이
move-limit = 수 제한
no-limit = 없음
group-size = 그룹 크기
counting = 세는 중…
best-score = 최고 { $score }점
solutions =
    { $count ->
       *[other] 풀이 { $shown }개
    }
solutions-at-least =
    { $count ->
       *[other] 풀이 { $shown }개 이상
    }
solutions-none = 풀이 없음
solutions-none-found = 풀이를 찾지 못함
not-proved = 증명되지 않음
fewest-moves = 최소 { $moves }수
fewest-known = 찾은 최단 { $moves }수
classic-wins = 클래식으로 풀림
classic-fails = 클래식으로 안 풀림
was = 이전: { $solutions }
was-solved = 이전: { $solutions }, 최소 { $moves }수
was-score = 이전: 최고 { $score }점, { $solutions }
top-score =
    { $count ->
       *[other] { $score }점 · { $shown }판
    }
nearest-miss = 가장 가까운 실패: { $shortfall }
solution-name = 풀이 { $number }, { $moves }수
moves-skipped = 여기서 생략한 수: { $moves }
only-order-differs = 이 풀이들은 수의 순서만 다릅니다.
searching-longer = 더 오래 찾는 중…
show-more = { $count }개 더 보기
show-fewer = 줄여 보기
move-of = { $count }수 중 { $number }수
suggest-unique = 한 칸만 바꾸면 풀이가 하나
suggest-solvable = 한 칸만 바꾸면 풀 수 있음
suggest-restores = 한 칸만 바꾸면 내 수순이 이김
suggest-fewer = 한 칸만 바꾸면 다른 풀이가 줄어듦
suggest-harder = 한 칸만 바꾸면 더 어려움
cell-place = { $row }행 { $col }열
suggestion-name = { $place } 바꾸기: { $cell }
opening-wins =
    { $count ->
       *[other] 풀이 { $shown }
    }
opening-name = { $row }행 { $col }열의 첫 수: { $result }
opening-fails = 첫 수 { $group }: 실패. { $why }.
opening-no-win = 이기는 수순이 없음
lock-at = 잠김: { $row }행 { $col }열
idle-blocks = 풀이에 영향이 없는 블록: { $blocks }.
idle-black = 검은 블록 { $count }개
idle-rainbows = 무지개 { $count }개
pin = 고정
unpin = 고정 해제
line-none = 풀이를 클릭하면 내 수순으로 고정됩니다.
line-to-pin = 방금 둔 수를 내 수순으로 고정합니다.
line-checking = 내 수순을 확인하는 중…
line-wins = 내 수순은 { $ways }가지로 이깁니다. { $others }
line-loses = 내 수순은 이기지 못합니다. { $others }
line-breaks = 내 수순이 { $number }번째 수에서 끊깁니다. { $others }
line-unknown = 내 수순 뒤의 게임이 너무 많아 셀 수 없습니다.
others-none = 다른 풀이는 없습니다.
others-none-found = 다른 풀이는 찾지 못했습니다.
others-win =
    { $count ->
       *[other] 다른 풀이 { $shown }개.
    }
heading-gallery = 보드
gallery-board = 보드 { $number }: { $about }
gallery-short =
    { $count ->
        [0] 보드를 찾지 못했습니다.
       *[other] 더 찾지 못했습니다.
    } { $advice }
wishes = 조건
only-fair = 공정만
any-idea = 아무 아이디어
idea-to-use = 쓸 아이디어
use-block = 채울 블록: { $cell }
loosen-objective = 먼저 목표를 고르세요. 점수 퍼즐은 완성할 수 없습니다.
loosen-idea = 다른 아이디어를 고르거나 아이디어 조건을 없애 보세요.
loosen-difficulty = 다른 난이도를 고르거나 난이도 조건을 없애 보세요.
loosen-fairness = 공정하지 않은 보드도 허용해 보세요.
loosen-symmetry = 조건에서 대칭을 꺼 보세요.
loosen-line = 수순 고정을 풀거나 더 적은 수만 고정해 보세요.
loosen-limit = 수 제한을 { $moves }수로 바꿔 보세요.
loosen-blocks = 조건에서 블록 종류를 늘려 보세요.
loosen-locks = 잠금을 일부 풀거나, 수 제한을 바꾸거나, 보드를 줄여 보세요.
concern-met = 목표가 처음부터 또는 첫 수로 이루어집니다.
concern-cannot = 이룰 수 없는 목표입니다.
goals-few-tiers = 좋은 점수가 적어 별을 { $count }단계로만 나눌 수 있습니다.
goals-set = 퍼즐 { $count }개의 별 목표를 정했습니다. 문제없는 목표는 그대로입니다.
goals-progress = 목표를 정하는 중: { $total }개 중 { $done }개. Esc로 멈춥니다.
pack-invitation = 퍼즐을 하나 더 넣으면 팩이 되고, 별도의 파일로 저장됩니다.
share-pack = 내보내기…
check-pack = 검사하고 내보내기…
added-to-pack = 만들기의 “{ $name }”에 퍼즐 { $count }개를 넣었습니다.
none-made = 퍼즐을 만들지 못했습니다.
advice-smaller = 보드를 줄여 보세요.
advice-larger = 보드를 키워 보세요.
advice-fewer-moves = 수를 줄여 보세요.
advice-more-moves = 수를 늘려 보세요.
advice-fewer-colors = 색을 줄여 보세요.
advice-more-colors = 색을 늘려 보세요.
advice-more-colored = 검은색과 무지개 블록을 줄여 보세요.
advice-easier = 난이도를 낮춰 보세요.
advice-less-symmetry = 대칭을 바꿔 보세요.
advice-another-idea = 다른 아이디어를 골라 보세요.
advice-harder = 난이도를 높여 보세요.
rating-of = { $band } ({ $points }/100)
guesswork = 찍기
effort-about = 난이도는 틀린 수를 가려내려고 살펴야 하는 보드의 수로 정합니다. 수마다 { $steps }개입니다. 한 수에서 { $most }개를 넘으면 찍기입니다.
effort-unknown = 알려진 풀이가 없거나, 틀린 수가 너무 많아 다 따져 볼 수 없습니다.
fair = 공정
effort-steps = 수고: { $steps }
effort-too-large = 수고가 너무 커서 계산할 수 없습니다.
warning-and-more = { $warning } (외 { $count }건)

## Play

heading-auto = 자동 풀이
score-name = { $score }점
goals-name = 별 목표: { $one }, { $two }, { $three }
largest-group = 가장 큰 그룹
pale-part = 가장 큰 그룹 +{ $points }
pale-part-about = 막대의 옅은 부분은 지금 가장 큰 그룹을 없애면 더해지는 { $points }점입니다.
heading-after = 블록이 닿는 곳
move-order = 낙하 { $fall } 밀기 { $slide } 회전
move-order-still = 낙하 { $fall } 밀기 { $slide }
preview-prompt = 그룹을 가리키면 블록이 닿는 곳이 보입니다.
follow-prompt = 블록을 오른쪽 클릭하면 따라갑니다.
still-board-about = 그림이 돌지 않아 블록이 닿은 자리에 그대로 있습니다. 대신 중력이 화살표를 따라 보드 둘레를 돕니다.
by-author = 만든 사람: { $author }
spoken-round = { $round }라운드: 블록 { $blocks }개로 { $points }점. 합계 { $score }점.
spoken-end = { $round }라운드: 블록 { $blocks }개로 { $points }점. { $score }점으로 게임이 끝났습니다.
you = 나
timeline = 라운드별 점수
timeline-point = { $round }라운드: { $score }점. 이 수순은 { $total }점까지 갑니다.
run = 재생
pause = 일시 정지
speed = 속도
rounds-a-second = 초당 { $speed }라운드
thinking = 생각하는 중…
stop-with-time = 멈추기 · { $seconds }초 남음
plan-none = 최선은 먼저 탐색한 뒤 그 수순을 따라 둡니다.
plan-found = 여기서 현재 최고 { $score }, 상한 { $bound }
plan-proved = { $score }점, 여기서 최선임이 증명됨
hint-found = 여기서 적어도 { $score }점을 낼 수 있습니다. 힌트를 다시 누르면 표시된 그룹을 없앱니다.
hint-proved = 여기서 최대 { $score }점을 낼 수 있습니다. 힌트를 다시 누르면 표시된 그룹을 없앱니다.
game-over = 게임 끝
no-moves-left = 남은 그룹이 없습니다.
no-opening = 이 보드에는 그룹을 이루는 블록이 없습니다.
ending-record = 새 기록!
personal-best = 내 기록
best-known = 알려진 최고 점수
retry = 다시 하기
review-game = 이 게임 복기하기
reviewing = 더 좋은 수를 찾는 중…
reach-found = 그 전에는 적어도 { $score }점을 낼 수 있었습니다.
reach-proved = 그 전에는 { $score }점을 낼 수 있었습니다.
review-no-win = 이길 수 없는 퍼즐이라 어느 수도 실수가 아니었습니다.
review-perfect = 더 좋은 수는 없었습니다.
review-nothing-better = 더 좋은 수를 찾지 못했습니다.
try-again = 다시 시도
move-number = { $number }수
loss-exact = −{ $points }
loss-about = 약 −{ $points }
heading-groups = 클래식의 순서 ({ $count })
group-row = 크기 { $size }, 무지개 { $rainbows }
decided-alone = 그룹이 하나뿐입니다.
decided-size = 크기로 정해집니다: { $first }개 대 { $second }개.
decided-rainbows = 크기가 같아 무지개 수로 정해집니다: { $first }개 대 { $second }개.
decided-row = 크기와 무지개 수가 같아 기준 블록의 행으로 정해집니다: { $first }행 대 { $second }행.
decided-column = 크기, 무지개 수, 행이 같아 기준 블록의 열로 정해집니다: { $first }열 대 { $second }열.
numbers = 숫자
copy-phase = 텍스트로 복사
phase-start = 시작
phase-of-round = { $round }라운드 · { $phase }
phase-removed = 제거
phase-first-gravity = 중력
phase-rotated = 회전
phase-second-gravity = 다시 중력
tab-plan = 계획
heading-blocks = 남은 블록
moves-left = { $count }수 남음
round-number =
    { $round ->
        [0] 시작 전
       *[other] { $round }라운드
    }
lines-empty = 시도한 수순은 모두 여기에 남습니다.
moves-not-tried =
    { $count ->
        [0] 여기서 둘 수는 모두 두어 봄
       *[other] 여기서 안 둔 수 { $count }개
    }
others-not-tried = 안 둔 다른 수 { $count }개
lost-now = 여기서는 성공할 수 없습니다
lost-since = { $number }수부터 성공할 수 없습니다
take-back = 무르기
find-mistake = 실수 찾기
more = 더 보기
line-won = 성공!
line-name = 수순 { $number }, { $moves }수. { $ending }
to-beat = 도전 목표
won-in = { $moves }수
watch = 보기
watching-record = 내 기록: { $count }수 중 { $played }수
watching-rival = 퍼즐과 함께 온 게임: { $count }수 중 { $played }수
stop-watching = 내 게임으로
play-on = 여기서 이어 두기
target-win = 성공
target-score = 목표 점수({ $score }점)
target-best = 알려진 최고 점수({ $score }점)
track-yes = 아직 { $target }에 닿을 수 있습니다.
track-no = 여기서는 { $target }에 닿을 수 없습니다.
track-never = 이 퍼즐은 어떻게 두어도 성공할 수 없습니다.
track-unknown = 확실하지 않습니다. { $target }에 닿는 길을 찾지 못했습니다.
track-back =
    { $moves ->
        [0] 처음으로 돌아가기
       *[other] { $moves }수 뒤로 돌아가기
    }
hint-wins = 표시된 그룹부터 { $moves }수면 성공합니다. 힌트를 다시 누르면 그 수를 둡니다.
mark-title = 좋은 수를 표시할까요?
mark-yes = 표시하기
hint-title = 힌트를 볼까요?
hint-yes = 힌트 보기
help-text = 그 뒤에는 편집 > 새로 시작을 고를 때까지 이 퍼즐에서 별을 두 개까지만 받습니다.
heading-hints = 힌트
rung-idea = 아이디어
rung-fails = 안 되는 수
rung-move = 둘 수
next-hint = 다음 힌트
play-hint = 그 수 두기
why-not = { $label }는 왜?
wrong-move = { $label }: { $group }.
then-take = 그다음 { $group }:
show-replies = 이어지는 수 보기
hint-all-win = 여기서는 안 되는 수가 없습니다. 어느 수를 두어도 성공할 길이 있습니다.
hint-nothing-plain = 간단한 이유로 안 되는 수는 없습니다.
solver-title = 최선에게 맡길까요?
solver-text = 자동 풀이가 둔 게임은 별을 받지 못합니다. 그 수를 본 뒤에는 편집 > 새로 시작을 고를 때까지 별을 두 개까지만 받습니다.
solver-yes = 맡기기
afresh-title = 새로 시작할까요?
afresh-text = 이 퍼즐에서 시도한 수순과 받은 도움을 잊습니다. 별과 기록은 남습니다.
afresh-yes = 수순 지우기
standing-marked = 도움을 받아 별은 두 개까지입니다.
standing-solver = 자동 풀이가 둔 수가 있는 수순입니다.
standing-rival = 다른 사람의 수가 있는 수순입니다.
classic-about = 클래식은 원래 문제처럼 언제나 가장 큰 그룹을 없앱니다.
plan-wins = 여기서 찾은 가장 짧은 풀이: { $moves }수째 성공
plan-shortest = { $moves }수째 성공, 여기서 최단임이 증명됨
plan-no-win = 여기서는 성공할 수 없습니다.
plan-none-found = 여기서 성공하는 길을 찾지 못했습니다.
ending-solved = 성공!
ending-first-try = 첫 시도에 성공!
ending-moves = { $moves }수 만에
ending-perfect = 완벽한 게임!
ending-three = 훌륭해요!
ending-two = 잘했어요
ending-one = 좋은 출발
ending-next-star = 다음 별까지 { $points }점
ending-solver = 자동 풀이가 두어 별과 기록이 없습니다.
ending-rival = 다른 사람의 수가 있어 별과 기록이 없습니다.
ending-capped = 도움을 받아 별 두 개입니다. 편집 > 새로 시작으로 지울 수 있습니다.
rival-beaten = 도전 목표({ $result })를 넘었습니다!
rival-tied = 도전 목표({ $result })와 같습니다.
rival-ahead = 도전 목표({ $result })에 아직 못 미칩니다.
pack-complete = “{ $name }” 완료: { $count }개 중 { $done }개!
pack-end = “{ $name }”의 마지막 퍼즐입니다. { $count }개 중 { $done }개 완료.
pack-stars = 별
next-pack = 다음 팩
skip = 넘기기
skip-title = 이 퍼즐을 건너뛸까요?
skip-text = 건너뛰면 놓친 것으로 칩니다. 레이팅이 내려가고 연속 기록이 끝납니다. 퍼즐은 다시 풀기에 남습니다.
skip-yes = 건너뛰기
ends-first-try = 첫 시도도 여기서 끝납니다.
random-about = 원하는 대로
your-move = 내 수
played-move = 둔 수
heading-moves = 내가 둔 수
heading-other-moves = 수순
review-own = { $number }수에서 { $blocks } { $size }개를 없앴습니다.
review-other = { $number }수에서 { $blocks } { $size }개를 없앴습니다.
reach-win = 그 전에는 성공할 수 있었습니다.
review-look = 더 좋은 수를 찾아 보드에 두어 보세요.
review-marked = 표시된 그룹이 더 좋았습니다.
review-reveal = 더 좋은 수 보기
review-found = 바로 그 수예요!
review-choose = 살펴볼 수를 고르세요.
loss-win = 성공을 놓침
loss-win-maybe = 성공을 놓친 듯함
reason-unknown = 이 수가 실수였습니다.
classic-moved = 클래식이 둔 수라서 이 수순은 별을 받지 못합니다. 실행 취소로 되돌릴 수 있습니다.
shark-first-try = 누르기 전에 끝까지 생각했군요. 바로 그게 비결이에요!
shark-found = 틀린 길을 지우고 맞는 길을 찾았어요. 다음에는 미리 보기만으로 지워 보세요.
shark-helped = 풀었어요! 왜 되는지 한 번 더 보면 다음에는 혼자서도 보일 거예요.
shark-again = 길을 아직 기억하고 있네요.
shark-all-stars = 큰 그룹을 기다린 보람이 있었어요.
shark-more-points = 이 보드에는 점수가 더 있어요. 복기를 보면 어느 수에서 놓쳤는지 알 수 있어요.
shark-lone = 혼자 남은 블록은 무지개가 있어야 해요. 한 색을 없애기 전에 몇 개가 남는지 세어 보세요.
shark-colors = 색 하나에 적어도 한 수가 들어요. 색을 세고, 남은 수를 세어 보세요.
shark-too-few = 큰 그룹에 그 블록이 필요했어요. 쓰기 전에 색마다 세어 보세요.
shark-not-joined = 제때 만나지 못했어요. 블록을 오른쪽 클릭하고 미리 보기에서 어디에 닿는지 보세요.
shark-rule-out = 천천히요. 그룹마다 무엇이 남는지 따져 보세요. 대부분은 바로 안 되고, 몇 수만 남아요.
shark-color-gone = { $color } 블록이 다 없어졌어요. 나머지는 어떻게 해야 할까요?
shark-joined = 그 수로 { $size }개짜리 { $color } 그룹이 생겼어요. 지금 없앨까요, 더 키울까요?
thinking-time = 최선의 탐색 시간

## Puzzles

card-best = 기록 { $score }
card-started = { $size } · 진행 중
random-puzzle = 무작위 퍼즐
play-this = 이 퍼즐 풀기
recent-files = 최근 파일
folder-reading = 읽는 중…
folder-count = 퍼즐 { $count }개
unreadable = 읽을 수 없음
cards = 카드
solve-all = 모두 풀기
export-csv = CSV…
run-best = 최선 탐색
store-lines = 최선의 수순 저장
lines-stored = 퍼즐 { $count }개에 더 좋은 수순을 저장했습니다.
batch-estimate =
    { $count ->
        [0] 모두 끝났습니다.
       *[other] { $count }개, 최대 { $time }
    }
batch-progress = { $total }개 중 { $done }개 완료, 최대 { $time } 남음
column-file = 파일
proved = 증명됨
sort-by = { $column } 기준 정렬
back-home = 모든 퍼즐로
heading-yours = 내 퍼즐
heading-school = 학교
heading-more = 다른 퍼즐
today = 오늘 · { $weekday }
three-for-today = 오늘의 세 문제
lessons-first = 처음이라면 첫 수업부터 풀어 보세요.
daily-single = 오늘의 퍼즐
today-board = 오늘의 보드: { $name }
won-first-try = 첫 시도
won-in-tries = { $tries }번 만에
won-with-help = 도움받음
won-earlier = 성공
day-solved = { $count }개 중 { $solved }개 성공
days-about = 그날의 퍼즐 중 하나만 풀어도 연속 기록에 들어가고, 나중에 푼 날도 들어갑니다. 날짜를 오른쪽 클릭하면 퍼즐을 고를 수 있습니다.
streak =
    { $days ->
        [0] 하나를 풀면 연속 기록이 시작됩니다
       *[other] { $days }일 연속
    }.
past-days = 지난 퍼즐
endless = 끝없는 바다
endless-about = 레이팅 { $rating } · 최고 { $best }연속
endless-rating = 레이팅
endless-best-run = 첫 시도 최고 연속 성공
rating-and-run = 레이팅 { $rating } · { $run }연속, 최고 { $best }
rating-about = 레이팅은 900에서 시작하고, 높을수록 퍼즐이 어려워집니다. 퍼즐마다 첫 시도로만 움직입니다. 첫 시도는 성공, 실패, 건너뛰기, 또는 첫 실행 취소나 다시 시작, 도움으로 끝납니다. 미리 보기와 블록 따라가기는 자유입니다.
results = 내 성적
results-about = 아이디어별 첫 시도
show-results = 보기
heading-by-idea = 아이디어별
by-idea-about = 학교, 오늘의 퍼즐, 끝없는 바다에서 첫 시도에 성공한 횟수입니다. 한 번이라도 만난 아이디어가 나옵니다.
won-of = { $tried }번 중 { $won }번
missed-title = 다시 풀기
missed-count = 처음에 놓친 퍼즐 { $count }개
missed-about = 첫 시도에 놓친 퍼즐입니다. 새로 시작할 수 있게 색을 바꾸었습니다.
dive = 잠수
choose = 고르기
random-board = 무작위 보드
open-pack = 팩 열기…
or-paste = 또는 코드 붙여넣기
loose-puzzles = 낱개 퍼즐
moved = 옮겨졌거나 삭제됨
moved-about = { $path } 파일이 옮겨졌거나 삭제되었습니다. 새 위치에서 열면 별은 그대로 남아 있습니다.
unshelve = 목록에서 빼기
unshelve-about = 파일과 별은 그대로 남습니다.
unshelved = { $name } 항목을 목록에서 뺐습니다.
edit-in-design = 만들기에서 편집
add-to-pack = 팩에 넣기
add-count-to-pack = { $count }개 팩에 넣기
copy-error = 오류 복사
stars-of = 별 { $most }개 중 { $stars }개
files-unreadable = 읽을 수 없는 파일 { $count }개
card-stated = 적힌 답 { $stated } · 클래식 { $classic }
filter = 찾기
one-solution = 풀이 하나
select-row = { $name } 선택
column-ratio = 배율
column-solutions = 풀이 수
column-length = 길이
filter-shows = 조건에 맞는 퍼즐은 { $count }개입니다.

## Help

rules-round-title = 한 라운드
rules-round = 같은 색 블록이 둘 이상 맞닿은 그룹을 누르세요. 블록 B개는 B × B점입니다. 그러면 블록이 떨어지고, 보드가 반시계 방향으로 90도 돌고, 블록이 다시 떨어집니다. “떨어진 다음 왼쪽으로 밀린다”고 보고 그림만 나중에 돌려도 같습니다. 그룹이 없으면 게임이 끝납니다.
rules-take = 블록 8개: +64
rules-blocks-title = 무지개 블록과 검은색 블록
rules-blocks = 무지개는 어떤 색의 그룹에도 들어가며, 동시에 여러 그룹에 속할 수 있습니다. 무지개만으로는 그룹이 되지 않습니다. 검은색 블록은 없어지지도 떨어지지도 않아 다른 블록을 받쳐 줍니다.
rules-goal-title = 높은 점수를 내려면
rules-goal = 10개짜리 그룹 하나는 100점이지만 2개짜리 다섯은 20점입니다. 아낄 색을 정하고, 그 색이 모일 때까지 다른 색을 치운 뒤, 무지개와 함께 한 번에 없애세요. 별 세 개는 끈기 있게 하면 닿을 수 있고, 왕관은 알려진 최고 점수에 주어집니다. 실행 취소는 얼마든지 할 수 있습니다.
rules-solvers-title = 클래식과 최선
rules-solvers = 클래식은 백준 21609번의 규칙입니다. 가장 큰 그룹을 고르고, 같으면 무지개가 많은 것, 기준 블록의 행이 큰 것, 열이 큰 것 순입니다. 기준 블록은 그룹의 일반 블록 중 행이 가장 작고, 그중 열이 가장 작은 것입니다. 최선은 가장 높은 합계를 탐색합니다.
about = Shark School { $version }
keys-everywhere = 어디서나
keys-focus = Tab으로 메뉴와 버튼 사이를 옮기고, Space나 Enter로 누릅니다. Esc를 누르면 키가 보드로 돌아갑니다. Page Up과 Page Down으로 이 페이지를 넘깁니다.
rules-aims-title = 목표
rules-aims = 퍼즐은 보드 비우기, 한 색 없애기, 큰 그룹 한 번에 없애기 중 하나를 요구하며, 대개 수에 제한이 있습니다. 성공하면 별 세 개를 받습니다. 높은 점수가 목표인 퍼즐도 있습니다.
rules-help-title = 도움
rules-help = 시도한 수순은 모두 보드 아래에 남고, 누르면 어느 지점으로든 돌아갑니다. 실패하면 그 이유가 나오고, 복기는 실패를 부른 수를 찾아 줍니다. 힌트는 아이디어, 안 되는 수, 둘 수를 차례로 알려 주며, 그 뒤에는 별을 두 개까지 받습니다. 자동 풀이가 둔 게임은 별을 받지 못합니다.

## Sharing

share = 공유
share-result = 결과 공유
share-daily = Shark School, { $day }
challenge = 도전장 보내기
code-copied = 코드와 함께 복사했습니다. Shark School에 붙여넣으면 퍼즐이 열립니다.
share-untitled = Shark School 퍼즐: { $aim }.
share-titled = Shark School 퍼즐 “{ $title }”: { $aim }.
share-won = 저는 { $moves }수 만에 풀었어요. 도전해 보세요!
share-scored = 저는 { $score }점이에요. 도전해 보세요!
audit-title = 공유하기 전에
audit-running = 퍼즐을 검사하는 중…
export-anyway = 그대로 내보내기
flaw-no-move = 둘 수 있는 수가 없음
flaw-unsolvable = 풀 수 없음
flaw-no-win-found = 풀이를 찾지 못함
flaw-several-solutions = 풀이가 { $shown }개임
flaw-guesswork = 찍어야 풀림
flaw-missing-goals = 별 목표가 없음
flaw-stale-goals = 목표를 정한 뒤에 바뀜
flaw-impossible-goals = 별 세 개는 불가능함: 최고 { $best }점
flaw-unreached-goals = 별 세 개에 닿는 수순을 모름: 최고 { $best }점
flaw-duplicate = 퍼즐 { $number }번과 같음
picture-title = 그림 내보내기
picture-caption = 설명
caption-on = 제목, 목표, 점수
caption-off = 보드만
pixels = { $count } px
export-picture = 내보내기…
gif-of-win = 둔 수가 없어 성공하는 수순을 보여 줍니다.
gif-of-classic = 둔 수가 없어 클래식의 게임을 보여 줍니다.
gif-of-game = 내 게임을 { $moves }수까지 보여 줍니다.
