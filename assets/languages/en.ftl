## Menus and commands

menu-file = File
menu-edit = Edit
menu-view = View
menu-help = Help
menu-export = Export
menu-theme = Theme
menu-language = Language
command-new = New
command-open = Open…
command-open-folder = Open a folder…
command-save = Save
command-save-as = Save as…
command-export-sharing = Puzzle for sharing…
command-export-judge = The problem's format…
command-export-compact = Compact rows…
command-export-png = Board as PNG…
command-export-gif = Game as animated GIF…
command-quit = Quit
command-puzzles = Puzzles
command-design = Design
command-play = Play
command-switch = Switch Design and Play
command-undo = Undo
command-redo = Redo
command-copy-judge = Copy in the problem's format
command-copy-compact = Copy as compact rows
command-design-copy = Open a copy in Design
command-design-position = Design from this position
command-cursor = Move the cursor
command-activate = Paint or play at the cursor
command-dismiss = Close or cancel
command-theme-system = Same as the system
command-theme-light = Light
command-theme-dark = Dark
command-language-system = Same as the system
command-english = English
command-korean = 한국어
korean-without-font = Korean
command-zoom-in = Zoom in
command-zoom-out = Zoom out
command-zoom-reset = Actual size
command-motion = Motion
command-rules = Rules
command-keys = Keys
command-colors = Color brushes
command-eraser = Eraser
command-pencil = Pencil
command-fill = Fill
command-line = Line
command-rectangle = Rectangle
command-select = Select
command-pick = Pick
command-mirror-off = Off
command-left-right = Left-right
command-top-bottom = Top-bottom
command-four-ways = Four ways
command-next-mirror = Next mirror
command-grow = Larger board
command-shrink = Smaller board
command-rotate = Rotate
command-flip-left-right = Flip left-right
command-flip-top-bottom = Flip top-bottom
command-swap = Swap the brush's color
with-color = With color { $number }
command-settle = Settle
command-clear = Clear
command-select-all = Select all
command-cut = Cut
command-copy = Copy
command-paste = Paste
command-delete = Delete
command-generator = Generate…
command-set-goals = Set star goals
command-remove-goals = Remove
command-step = Step
command-run = Play or pause
command-finish = Finish
command-classic = Classic
command-best = Best
command-stop = Stop thinking
command-hint = Hint
command-restart = Restart
command-next = Next
command-explain = Explain
command-review = Review
command-phase-back = Previous phase
command-phase-forward = Next phase
command-numbers = Numbers and indexes

## Everywhere

cancel = Cancel
close = Close
dismiss = Dismiss
discard = Discard
keep = Keep
later = Later
open = Open
size = Size
copied = Copied.
untitled = Untitled
seconds = { $seconds } s
minutes = { $minutes } min
hours = { $hours } h
classic-score = Classic { $score }
cell-color = Color { $number }
cell-rainbow = Rainbow
cell-black = Black
cell-empty = Empty
cell-at = Row { $row }, column { $col }: { $cell }
cursor-at = Cursor. { $cell }
board-name = Board, { $side } by { $side }
stars-earned = { $stars } of 3 stars
stars-and-crown = { $stars } of 3 stars, and the crown
difficulty-any = Any
difficulty-easy = Easy
difficulty-medium = Medium
difficulty-hard = Hard
difficulty-expert = Expert
job-failed = A background job failed, which is a bug in Shark School. Your work is not affected. ({ $cause })
no-korean-font = This system has no Korean font. Install one, such as Nanum or Noto Sans CJK, and start Shark School again.
no-font-for-text = [needs a Korean font]

## Files

dialog-open = Open a puzzle
dialog-folder = Open a folder
dialog-save = Save a file
dialog-is-open = A file dialog is already open.
prompt-text = This system has no file dialog (a desktop portal or zenity), so type the path.
prompt-path = Path
saved = Saved { $file }.
exporting = Writing { $file }…
exported = Exported { $file }.
unsaved-title = Save your changes?
unsaved-text = “{ $name }” has changes that are not saved.
changed-title = The file has changed
changed-text = Something else has changed { $file } since you opened it. Overwriting it loses those changes.
overwrite = Overwrite
replace-title = Replace the file?
replace-text = { $file } already exists.
replace = Replace
not-over-other-format = { $file } is in another format, and stays as it is. Save the puzzle under another name.
recovered-open = Recovered “{ $name }”, which was not saved when Shark School last closed.
recovered-offer = “{ $name }” was not saved when Shark School last closed, and can be recovered.
kept-damaged = A file of progress, settings or unsaved work was damaged. It is kept as { $file }.
kept-newer = A newer release wrote a file of progress, settings or unsaved work. It is kept as { $file }.
chooser-title = Choose one of { $count } boards
chooser-board = Line { $line } · { $size }
chooser-stated = Stated { $stated } · Classic { $classic }
answer-agrees = The text states { $stated }, and Classic scores { $classic } too.
answer-differs = The text states { $stated }, but Classic scores { $classic }.
pasted-text = Pasted text
at-line = Line { $line }: { $cause }
fault-read = Cannot read it: { $cause }
fault-write = Cannot write it: { $cause }
fault-changed = It has changed on disk, and was left as it is.
cause-not-text = This is not text in UTF-8, UTF-16 or CP949.
cause-text-too-large = A text of boards may have at most { $limit } MiB.
cause-puzzle-too-large = A puzzle file may have at most { $limit } MiB.
cause-no-board = No board found. A board is rows of numbers, or of 1 to 7, *, # and dots.
cause-side = A board's side must be from 1 to { $limit }.
cause-row-length = This row has { $found } cells, but the square board needs { $side }.
cause-missing-row = The board ends after { $found } rows, but needs { $side } to be square.
cause-extra-row = This is an extra row. A square board of side { $side } ends before it.
cause-not-square = This line has { $found } cells, which make no square board.
cause-unknown-cell = Unknown cell “{ $cell }”. Colors are 1 to 7, a rainbow is 0 or *, and black is -1 or #.
cause-newer = A newer release of Shark School made this file.
cause-version = “version” must be 1.
cause-too-long = “{ $field }” is longer than its limit of { $limit }.
cause-goals = “goals” must be three scores, each at least the one before.
warning-best-dropped = The best line was left out: its move { $number } does not fit the board.
warning-game-dropped = The saved game was left out: its move { $number } does not fit the board.
warning-grid-left-out = Line { $line }: a grid with no “N M” line was left out, as other boards have one.
warning-blank-column = Line { $line }: a blank column at the table's edge was read as empty cells.

## Design

heading-brush = Brush
heading-tool = Tool
heading-mirror = Mirror
heading-board = Board
heading-title = Title
heading-author = Author
heading-notes = Notes
heading-analysis = Analysis, live
heading-goals = Star goals
heading-generator = Generator
heading-symmetry = Symmetry
heading-difficulty = Difficulty
heading-seed = Seed
flip-left-right = Flip ↔
flip-top-bottom = Flip ↕
test-puzzle = Test this puzzle
random-play = Random play
best-found = Best found
best-proved = Best, proved
blank-board = Paint with the left button and erase with the right, or paste a board. Scores appear here as you go.
analyzing = analyzing…
openings =
    { $count ->
        [one] 1 opening move
       *[other] { $count } opening moves
    } · { $difficulty }
concern-no-move = No legal move: no two blocks form a group.
concern-floating =
    { $count ->
        [one] 1 block floats, and falls
       *[other] { $count } blocks float, and fall
    } in round 1.
concern-stuck =
    { $count ->
        [one] 1 block
       *[other] { $count } blocks
    } can never be removed.
outside-limits = Outside the original problem's limits: { $reasons }.
limit-side = a side above 20
limit-colors = a color above 5
limit-empty = empty cells
goal-name = Goal for star { $stars }
goals-stale = The board has changed since these goals were set.
goals-unreached = No known line earns three stars. The best scores { $best }.
colors = Colors
another = Another
use-board = Use this board
searching = Looking for a board of that difficulty…
none-found = None of { $count } boards had that difficulty. Larger boards are harder, and smaller ones easier.

## Play

heading-score = Score · round { $round }
heading-after = After this move
heading-auto = Auto-solver
score-name = Score { $score }
goals-name = Star goals: { $one }, { $two } and { $three }
largest-group = largest group +{ $points }
preview-prompt = Point at a group to see the board after its move.
by-author = by { $author }
spoken-round = Round { $round }: { $blocks } blocks for { $points } points. Score { $score }.
spoken-end = Round { $round }: { $blocks } blocks for { $points } points. Game over with { $score }.
you = You
timeline = Score by round
timeline-point = Round { $round }: { $score }
run = Play
pause = Pause
speed = Speed
rounds-a-second = { $speed } rounds/s
thinking = Thinking…
stop-with-time = Stop · { $seconds } s left
plan-none = Best thinks for this long before it moves.
plan-found = Best so far { $score }, at most { $bound }
plan-proved = { $score }, proved best
hint-found = At least { $score } is still within reach. Hint again plays this group.
hint-proved = { $score } is still within reach, and no more. Hint again plays this group.
assisted = Assisted
assist-title = Play with help?
assist-text = A game with help earns no stars and sets no record. Restart clears the mark.
assist-yes = Use help
well-played = Well played!
game-over = Game over
no-moves-left = No group is left.
no-opening = This board has no two blocks that form a group.
ending-assisted = Assisted, so it sets no record
ending-record = New personal best!
personal-best = Your best
best-known = Best known
retry = Retry
review-game = Review this game
reviewing = Looking for better moves…
reach-found = After round { $round }, at least { $score } was within reach.
reach-proved = After round { $round }, { $score } was within reach.
review-better = The marked group keeps that. Your move left { $after }.
review-perfect = None. This game is proved best.
review-nothing-better = No better move was found.
try-again = Try again from here
heading-worst = Costliest moves
heading-reach = Within reach after
move-number = Move { $number }
at-least = at least { $score }
loss-exact = −{ $points }
loss-about = about −{ $points }
heading-groups = Classic's order ({ $count })
group-row = Size { $size }, rainbows { $rainbows }
decided-alone = There is only one group.
decided-size = Size decides: { $first } blocks against { $second }.
decided-rainbows = The sizes tie, so rainbows decide: { $first } against { $second }.
decided-row = Sizes and rainbows tie, so the reference block's row decides: { $first } against { $second }.
decided-column = Sizes, rainbows and rows tie, so the reference block's column decides: { $first } against { $second }.
numbers = Numbers
copy-phase = Copy as text
phase-start = The start
phase-of-round = Round { $round } · { $phase }
phase-removed = Removed
phase-first-gravity = Gravity
phase-rotated = Rotated
phase-second-gravity = Gravity again

## Puzzles

pack-lessons = First lessons
pack-lessons-about = Six small boards that each teach one thing.
pack-shallows = Shallows
pack-shallows-about = Small boards where the largest group is a trap.
pack-reef = Reef
pack-reef-about = Room to plan. Choose a color, and clear the way for it.
pack-deep = Deep water
pack-deep-about = Long games that turn on one great move.
pack-extras = Open ocean
pack-extras-about = Large boards, for when the packs are not enough.
pack-examples = Examples
pack-examples-about = The samples of Baekjoon problem 21609, and the other files in the saves folder.
card-best = { $size } · best { $score }
card-started = { $size } · started
random-puzzle = Random puzzle
random-about = A new board with its own star goals. Larger boards are harder.
play-this = Play this puzzle
recent-files = Recent files
folder-reading = Reading…
folder-count =
    { $count ->
        [0] No puzzles here yet.
        [one] 1 puzzle
       *[other] { $count } puzzles
    }
folder-count-unreadable = Puzzles: { $count }. Files that cannot be read: { $bad }.
unreadable = Cannot be read
cards = Cards
solve-all = Solve all
export-csv = Export CSV…
run-best = Run Best
store-lines = Store lines in files
lines-stored = Files that got a better line: { $count }.
batch-estimate = Time for each board. The { $count } not yet proved take at most { $time }.
batch-progress = { $done } of { $total } done, at most { $time } left
column-file = File
column-bound = Bound
proved = proved
sort-by = Sort by { $column }

## Help

rules-round-title = A round
rules-round = Click a group of two or more touching blocks of one color. B blocks score B × B. Then the blocks fall, the board turns a quarter to the left, and they fall again. The game ends when no group is left.
rules-take = 8 blocks: +64
rules-blocks-title = Rainbow and black blocks
rules-blocks = A rainbow joins a group of any color, and can be in several groups at once. Rainbows alone are no group. A black block is never removed and never falls, so other blocks rest on it.
rules-goal-title = Scoring well
rules-goal = One group of 10 scores 100, but five pairs score 20. So pick a color to save, clear the others until it gathers, and take it with the rainbows in one move. Three stars are within a patient player's reach. The crown is for the best known score. Undo is free.
rules-solvers-title = Classic and Best
rules-solvers = Classic is the rule of Baekjoon problem 21609: the largest group; on a tie the most rainbows, then the lowest reference block, then the rightmost. A group's reference block is its highest colored block, and of those the leftmost. Best searches for the highest total.
about = Shark School { $version }
keys-everywhere = Everywhere
keys-focus = Tab moves to the menus and controls, Space or Enter uses one, and Esc gives the keys back to the board. Page Up and Page Down scroll this page.
