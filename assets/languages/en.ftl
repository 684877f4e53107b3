## Menus and commands

menu-file = File
menu-recent = Open recent
menu-edit = Edit
menu-view = View
menu-help = Help
menu-programmers = For programmers
menu-theme = Theme
menu-board = Board
menu-language = Language
command-new = New
command-open = Open…
command-open-folder = Open a folder…
command-save = Save
command-save-as = Save as…
command-revert = Revert to the file
command-share-dialog = Share…
command-export-judge = Export in Baekjoon's format…
command-export-compact = Export as compact rows…
command-quit = Quit
command-puzzles = Puzzles
command-design = Design
command-play = Play
command-switch = Switch Design and Play
command-undo = Undo
command-redo = Redo
command-copy-judge = Copy in Baekjoon's input format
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
command-full-screen = Full screen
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
command-lock = Lock
command-lock-all = Lock all
command-make = Make puzzles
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
command-clear = Erase all
command-select-all = Select all
command-cut = Cut
command-copy = Copy
command-paste = Paste
command-delete = Delete
command-set-goals = Set star goals
command-pin = Pin the moves played
command-unpin = Unpin the line
command-search-longer = Search longer
command-remove-goals = Remove
command-step = Step
command-run = Run or pause
command-finish = Finish
command-classic = Classic
command-best = Best
command-stop = Stop thinking, or go on
command-hint = Hint
command-steps = Classic’s steps
command-idea = Replay the idea
command-follow = Follow the block
command-more = Show the solvers
command-enlarge = Enlarge the lines
command-still-board = Keep the board still
command-board-by-aim = Still with an objective, turning for a score
command-turn-board = Turn the board
command-hold = Hold a preview
command-restart = Restart
command-next = Next
command-review = Review
command-analysis = Analysis
command-phase-back = Previous phase
command-phase-forward = Next phase
command-numbers = Numbers and indexes
command-choose-program = Choose a program…
command-share = Share as a code
command-challenge = Share as a challenge
command-check = Check my solution…
command-sound = Sound
command-openings = Results of each first move
command-add-puzzle = Add a puzzle
command-duplicate = Duplicate the puzzle
command-remove-puzzle = Remove the puzzle
command-turn-pack = Previous or next puzzle
command-move-earlier = Move earlier
command-move-later = Move later
command-sort-pack = Sort by difficulty
command-set-all-goals = Set all star goals
command-other-line = Older or newer line
command-watch-record = Watch my record
command-watch-rival = Watch the challenge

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
award-unsolved = Not solved
award-solved = Solved
award-first-try = Solved at the first try
difficulty-any = Any
difficulty-easy = Easy
difficulty-medium = Medium
difficulty-hard = Hard
difficulty-expert = Expert
job-failed = A background job failed, which is a bug in Shark School. Your work is not affected. ({ $cause })
no-korean-font = This system has no Korean font. Install one, such as Nanum or Noto Sans CJK, and start Shark School again.
no-font-for-text = [needs a Korean font]
volume = Volume
sound-on = Sound is on.
sound-off = Sound is off.
step-down = Lower: { $name }
step-up = Raise: { $name }
place-in = { $name } · { $number } of { $count }
puzzle-number = Puzzle { $number }
kind-score = Score
kind-clear = Clear
kind-color = Color
kind-group = Group
color-blocks =
    { $number ->
        [1] orange circles
        [2] blue triangles
        [3] yellow squares
        [4] green diamonds
        [5] pink crosses
        [6] navy hexagons
       *[7] amber wedges
    }
aim-score = Highest score
aim-clear = Clear the board
aim-color = Clear the { $blocks }
aim-group = Take { $size } at once
aim-any-score = Score as much as possible
aim-any-color = Clear one color
aim-any-group = Take a large group
aim-within =
    { $aim } in { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
move-count =
    { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
block-count = { $count } blocks
blocks-left =
    { $count ->
        [one] 1 block
       *[other] { $count } blocks
    } left
blocks-short =
    { $count ->
        [one] 1 block
       *[other] { $count } blocks
    } short
rating = { $band } { $points }
weekday =
    { $number ->
        [0] Monday
        [1] Tuesday
        [2] Wednesday
        [3] Thursday
        [4] Friday
        [5] Saturday
       *[6] Sunday
    }
date =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $day }
weekday-and-date = { $weekday }, { $date }
check-page = Check my solution
making-puzzle = Making the puzzle…
short-date =
    { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $day }

## Files

dialog-open = Open a puzzle or a pack
dialog-folder = Open a folder
dialog-save = Save a file
dialog-is-open = A file dialog is open
dialog-is-open-text = Choose the file there. If you cannot find the dialog, type the path here instead.
dialog-before-quit = Shark School quits when you have finished there.
dialog-too-late = That dialog had been canceled in this window, so nothing was done with { $file }.
type-path = Type the path
prompt-text = Type the path. The system's file dialog is not in use.
prompt-path = Path
saved = Saved { $file }.
exporting = Writing { $file }…
exported = Exported { $file }.
unsaved-title = Save your changes?
unsaved-text = “{ $name }” has changes that are not saved.
unsaved-reason = Another puzzle or pack is about to take its place in Design.
changed-title = The file has changed
changed-text = Something else has changed { $file } since you opened it. Overwriting it loses those changes.
reload = Reload
keep-mine = Keep mine
save-mine-as = Save mine as…
file-reloaded = Another program changed { $file }, so it was reloaded. Undo brings back what you had.
file-changed-too = Another program changed { $file }, and you have unsaved edits. If you reload, Undo brings your edits back.
file-damaged = { $file } has changed and cannot be reloaded. The editor keeps its own version. { $cause }
file-has-several = It now holds several boards.
file-gone = { $file } was moved or deleted. The editor keeps its own version.
design-keeps-edits = Design shows your unsaved edits. Open “{ $name }” instead?
overwrite = Overwrite
replace-title = Replace the file?
replace-text = { $file } already exists.
replace = Replace
lose-puzzles-title = Replace all its puzzles?
lose-puzzles-text = { $file } holds { $count } puzzles. Saving over it keeps only what you are saving now.
lose-puzzles = Replace them all
lose-game-title = Replace the game in the file?
lose-game-text = { $file } holds a game that is not one of yours. Your own game stays in your progress either way.
keep-their-game = Keep that game
lose-game = Replace with mine
lose-old-game-title = Save without the game in the file?
lose-old-game-text = { $file } holds a game that is not one of yours. You have changed or removed its puzzle, so the game cannot stay.
lose-old-game = Save without it
lose-comments-title = Some comments cannot be kept
lose-comments-text = These comments in { $file } are about something that you have removed:
lose-comments = Save without them
not-over-other-format = { $file } is in another format, and stays as it is. Save the puzzle under another name.
recovered-open = Recovered “{ $name }”, which was not saved when Shark School last closed.
recovered-offer = “{ $name }” was not saved when Shark School last closed, and can be recovered.
discard-recovered-title = Discard the recovered work?
discard-recovered-text = It was never saved, so it is in no file.
discard-for-good = Discard for good
keep-recovered = Keep it
kept-damaged = A file of progress, settings or unsaved work was damaged. It is kept as { $file }.
kept-newer = A newer release wrote a file of progress, settings or unsaved work. It is kept as { $file }.
kept-taken-back = The progress that had been set aside in { $file } is back.
answer-agrees = The text states { $stated }, and Classic scores { $classic } too.
answer-differs = The text states { $stated }, but Classic scores { $classic }.
pasted-text = Pasted text
pasted-too-many = Only the first { $count } of these puzzles are kept. To keep them all, put the text in a file and open that.
at-line = Line { $line }: { $cause }
fault-read = Cannot read it: { $cause }
fault-write = Cannot write it: { $cause }
fault-changed = It has changed on disk, and was left as it is.
cause-not-text = This is not plain text. If it is meant to be, save it as UTF-8.
cause-not-unicode = A puzzle file or a pack must be Unicode. Open it in a text editor and save it as UTF-8.
cause-stray-text = A puzzle or a pack starts here, but other text or a terminal's color codes are mixed with it. Remove them.
cause-not-rewritable = This file cannot be rewritten without losing some of its text.
cause-text-too-large = A text of boards may have at most { $limit } MiB.
cause-puzzle-too-large = A puzzle file may have at most { $limit } MiB.
cause-no-board = No board found. A board is rows of numbers, or of 1 to 7, *, # and dots.
cause-side = A board's side must be from 1 to { $limit }.
cause-row-length =
    This row has { $found ->
        [one] 1 cell
       *[other] { $found } cells
    }, but the square board needs { $side }.
cause-missing-row =
    The board ends after { $found ->
        [one] 1 row
       *[other] { $found } rows
    }, but needs { $side } to be square.
cause-extra-row = This is an extra row. A square board of side { $side } ends before it.
cause-not-square = This line has { $found } cells, which make no square board.
cause-unknown-cell = Unknown cell “{ $cell }”. Colors are 1 to 7, a rainbow is 0 or *, and black is -1 or #.
cause-newer = A newer release of Shark School made this file.
cause-version = “version” must be 1, 2 or 3, and at least 2 in a pack.
cause-too-long = “{ $field }” is longer than its limit of { $limit }.
cause-goals = “goals” must be three scores, each at least the one before.
warning-best-dropped = The best line was left out: its move { $number } does not fit the board.
warning-game-dropped = The saved game was left out: its move { $number } does not fit the board.
warning-grid-left-out = Line { $line }: a grid with no “N M” line was left out, as other boards have one.
warning-blank-column = Line { $line }: a blank column at the table's edge was read as empty cells.
dialog-program = Choose your program's source file
not-over-open-file = { $file } is the file that is open, and stays as it is. Export under another name.
last-file-gone = The file that was open last time cannot be read. { $error }
quitting-title = Finishing up
quitting-text = Shark School closes as soon as its files are written.
unwritten-title = Your progress is not saved
unwritten-text = Your latest games, records or settings could not be written. { $error }
remedy-room = Make room on the disk, and try again.
remedy-permission = Allow writing to that folder, and try again.
remedy-other = Try again once that is mended.
quit-anyway = Quit anyway
cause-objective = “objective” must be Clear, ClearColor with a color from 1 to 7, or Group with a size from 2 to 1024.
cause-move-limit = “move_limit” must be a whole number of at least 1.
cause-needs-version-2 = “{ $field }” needs “version: 2”.
cause-needs-version-3 = “{ $field }” needs “version: 3”.
cause-locked = “locked” must be a square of rows like the board's, with x for a locked cell and a dot for a free one.
cause-intended = “intended” must be a list of moves, such as [(0, 2), (3, 2)].
cause-empty-pack = A pack needs at least one puzzle.
cause-too-many-puzzles = A pack may have at most { $limit } puzzles.
cause-pack-too-large = A pack file may have at most { $limit } MiB.
cause-too-many-boards = A text may have at most { $limit } boards.
cause-damaged-code = This code is damaged or cut short. Copy the whole of it again.
warning-best-cut = The best line went on past the end of the game, and was cut after move { $count }.
warning-game-cut = The saved game went on past its end, and was cut after move { $count }.
warning-locks-resized = “locked” has another size than the board, and was laid on it from the top left.
warning-intended-dropped = “intended” has a move outside the board, and was left out.
warning-intended-misfit = “intended” no longer fits the puzzle: its move { $number } cannot be played.
warning-board-left-out = Line { $line }: a board was left out, as the text has codes.
warning-list-left-out = Line { $line }: a list of numbers was left out, as it is unlike the boards.

## Design

heading-brush = Brush
heading-tool = Tool
heading-mirror = Mirror
heading-board = Board
heading-title = Title
heading-author = Author
heading-notes = Notes
heading-goals = Star goals
heading-aim = The player must
aim-button = Aim: { $aim }
more-changes = More changes to the board
heading-symmetry = Symmetry
heading-difficulty = Difficulty
heading-seed = Seed
test-puzzle = Test this puzzle
best-proved = Best, proved
blank-board = Paint with the left button and erase with the right, or paste a board. Make turns a drawing into a puzzle, or makes one from nothing.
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
outside-limits = Not a valid input for Baekjoon 21609: { $reasons }.
limit-side = a side above 20
limit-colors = a color above 5
limit-empty = empty cells
goal-name = Goal for star { $stars }
goals-stale = The puzzle has changed since its star goals were set.
goals-unreached = No known line earns three stars. The best scores { $best }.
another = Another
searching = Searching…
none-found = None of { $count } boards fits. { $advice }
tab-puzzle = Puzzle
tab-solutions = Solutions
tab-make = Make
tab-about = About
tab-pack = Pack
heading-objective = Objective
heading-by-limit = Solutions by limit
heading-by-color = Solutions by color
heading-by-size = Solutions by size
move-limit = Move limit
no-limit = none
group-size = Group size
counting = Counting…
best-score = Best { $score }
no-move-to-make = No move yet
best-score-at-least = Best: at least { $score }
verdict-fair = { $band }, and fair
verdict-guesswork = { $band }, with guesswork
heading-top-scores = Top scores
solutions =
    { $shown } { $count ->
        [one] solution
       *[other] solutions
    }
solutions-at-least =
    At least { $shown } { $count ->
        [one] solution
       *[other] solutions
    }
solutions-none = No solution
solutions-none-found = No solution found
fewest-moves = Fewest moves: { $moves }
fewest-known = Shortest found: { $moves }
only-order-differs = These solutions differ only in the order of their moves.
searching-longer = Searching longer…
move-of = Move { $number } of { $count }
suggest-unique = One change makes it unique
suggest-solvable = One change makes it solvable
suggest-restores = One change makes your line win
suggest-fewer = One change removes other solutions
suggest-harder = One change makes it harder
cell-place = row { $row }, column { $col }
suggestion-name = Change { $place } to { $cell }
opening-name = Opening at row { $row }, column { $col }: { $result }
legend-totals = A tag is the best total after that first move. ≥ means at least.
legend-win = The tag marks the first move that wins.
legend-wins = A tag marks a first move that wins. ×2 means two solutions.
opening-fails = Opening with { $group } fails: { $why }.
opening-no-win = no win follows
lock-at = Locked: row { $row }, column { $col }
idle-blocks = No difference to the solutions: { $blocks }.
idle-black =
    { $count ->
        [one] 1 black block
       *[other] { $count } black blocks
    }
idle-rainbows =
    { $count ->
        [one] 1 rainbow
       *[other] { $count } rainbows
    }
pin = Pin
unpin = Unpin
pinned = pinned
pinned-move = Pinned move { $number }
line-none = Pin a solution, and every edit is checked against it.
line-checking = Checking your line…
line-wins =
    { $ways ->
        [one] Your line wins.
       *[other] Your line wins in { $ways } ways.
    } { $others }
line-loses = Your line does not win. { $others }
line-breaks = Your line breaks at move { $number }. { $others }
line-unknown = The games after your line are too many to count.
others-none = No other line wins.
others-none-found = No other win was found.
others-win =
    { $shown } { $count ->
        [one] other wins
       *[other] others win
    }.
gallery-board = Puzzle { $number }: { $about }
gallery-short =
    { $count ->
        [0] No board was found.
       *[other] No more were found.
    } { $advice }
wishes = Ask for…
show-cards = Show the puzzles
more-cards = Make others
around-drawing = Around my drawing
around-locks = Around the locked cells (Shift+K unlocks)
from-nothing = From nothing
aim-to-use = The aim to use
any-aim = Any aim
own-aim = This puzzle’s aim and limit
heading-free-blocks = Blocks (none: any)
card-clear = Clear all
card-color = Clear { $color }
card-group = Take { $size }
card-within = { $aim } in { $moves }
card-can-be-won = A win is known
only-fair = Only fair
with-walls = Walls
any-idea = Any idea
idea-to-use = The idea to use
use-block = Fill with: { $cell }
loosen-idea = Ask for another idea, or for any.
loosen-walls = Turn off Walls, or use a board of side 5 to 7.
loosen-difficulty = Ask for another difficulty, or for any.
loosen-fairness = Allow boards that are not fair.
loosen-symmetry = Turn off the symmetry, under Ask for.
loosen-line = Unpin your line, or pin fewer of its moves.
loosen-limit = Try a move limit of { $moves }.
loosen-blocks = Allow more kinds of block, under Ask for.
loosen-aim = Allow any aim, under Ask for.
loosen-locks = Unlock some cells, or try another move limit or a smaller board.
concern-met = The objective is met at the start, or by the first move.
concern-cannot = The objective cannot be met.
goals-few-tiers = Too few good scores for three tiers of stars: only { $count } can differ.
goals-set = Puzzles that got star goals: { $count }. Goals that were fine stay.
goals-progress = Setting goals: { $done } of { $total }. Esc stops.
pack-invitation = A second puzzle makes this a pack, which is saved as a file of its own.
added-to-pack =
    Added { $count ->
        [one] 1 puzzle
       *[other] { $count } puzzles
    } to “{ $name }” in Design.
none-made = The puzzle could not be made.
advice-smaller = Try a smaller board.
advice-larger = Try a larger board.
advice-fewer-moves = Try fewer moves.
advice-more-moves = Try more moves.
advice-fewer-colors = Try fewer colors.
advice-more-colors = Try more colors.
advice-more-colored = Try fewer black and rainbow blocks.
advice-easier = Try a lower difficulty.
advice-less-symmetry = Try another symmetry.
advice-another-idea = Try another idea.
advice-harder = Try a higher difficulty.
guesswork = guesswork
effort-about = Each bar shows how many boards a player must look at to rule out the wrong moves at that step. A bar above the line is guesswork.
effort-guess = Move { $number } can only be guessed.
effort-classic = Always taking the largest group wins.
effort-reasoned = Every move can be reasoned out.
fair = fair
effort-too-large = The effort is too large to work out.
warning-and-more = { $warning } (+{ $count } more)

## Play

heading-auto = Let it play
heading-analysis = Analysis
stop = Stop
go-on = Go on
thinking-for = Thinking for { $seconds } s
rests-no-gain = No gain for a minute
rests-stopped = Stopped
from-the-start = From the start
result-exactly = { $score } is the best
result-at-least = at least { $score }
result-shortest = the shortest win takes { $moves }
result-win = a win in at most { $moves }
result-no-win = there is no win
result-none-found = no win found
win-in = Win in { $moves }
win-within = Win in ≤{ $moves }
no-win = No win
no-win-found = No win?
line-row = Line { $number }: { $result }
line-row-pinned = Line { $number }: { $result }, pinned
light-group = Light line { $line }’s group of { $group }
heading-line = { $played ->
        [0] The line
       *[other] Best from here
    }
heading-total = Total
heading-great-groups = Largest groups
heading-result = Result
heading-moves = Moves
proved-from-here = Proved from here
heading-played = Played
line-move = Move { $number } of the line: { $group } { $value }
own-move = Move { $number } as played: { $group } { $value }
plan-scores-later = The lit blocks become one group of { $size }, at move { $number }, for { $points } points.
plan-scores-now = The lit group of { $size } is ready. Take it now, for { $points } points.
plan-wins-later = The lit blocks come together, and win at move { $number }.
plan-wins-now = The lit group wins now.
classic-agrees = Classic starts alike, but its greatest group is { $greatest }, and it ends with { $score }.
classic-differs = Classic takes { $size } now{ $spent ->
        [0] {""}
       *[other] , and so spends { $spent } of the lit blocks
    }. Its greatest group is { $greatest }, and it ends with { $score }.
cost-points = The move played, { $group }, cost { $points } points.
cost-about = The move played, { $group }, cost about { $points } points.
cost-longer = The move played, { $group }, makes the win longer by { $moves }.
cost-the-win = The move played, { $group }, lost the win.
cost-moves = slower
cost-win = loses
review-costliest = Move { $number } cost the most. Click it to see why.
review-nothing-plain = No single move was plainly a mistake.
review-flawless = No move lost anything.
review-spread = This line falls { $points } short of the best known, but no single move is plainly to blame. Compare it with Best’s plan, where the two part.
nearest-miss = Nearest miss: { $shortfall }
plan-no-win = There is no win from here.
score-name = Score { $score }
goals-name = Star goals: { $one }, { $two } and { $three }
largest-group = Largest group
pale-part = largest group +{ $points }
pale-part-about = The pale part of the bar is what the largest group on the board would add: { $points } points.
heading-after = Where they land
heading-before-turn = Before the turn
heading-held = After this move
heading-next = And the next
held-board = The board after the held move
held-prompt = Point at a group above, or use the arrow keys.
second-move = Then { $group }
play-held = Play it
let-go = Let go
twin-turning = The same game, turning
twin-still = The same game, still
move-order = fall { $fall } slide { $slide }
clock-move = In { $number }: fall { $fall }, then slide { $slide }
preview-prompt = Point at a group to see where the blocks land. Press and hold it to look one move further.
follow-prompt = Right-click a block to follow it.
still-board-about = The picture never turns, so every block stays where you saw it land. Gravity goes around the board instead, as the arrows show.
by-author = by { $author }
spoken-round = Round { $round }: { $blocks } blocks for { $points } points. Score { $score }.
spoken-end = Round { $round }: { $blocks } blocks for { $points } points. Game over with { $score }.
you = You
timeline = Score by round
timeline-point = Round { $round }: { $score }. This line reaches { $total }.
run = Run
pause = Pause
speed = Speed
rounds-a-second = { $speed } rounds/s
thinking = Thinking…
hint-found = At least { $score } is within reach from here. The marked group leads there.
hint-proved = { $score } is within reach from here, and no more. The marked group leads there.
game-over = Game over
no-moves-left = No group is left.
no-opening = This board has no two blocks that form a group.
ending-record = New record!
personal-best = Your record
best-known = Best known
retry = Retry
review-game = Review this game
reviewing = Looking for better moves…
review-no-win = This puzzle cannot be won, so no move was a mistake.
try-again = Try again
move-number = Move { $number }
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
heading-blocks = Blocks left
moves-left =
    { $count ->
        [0] No moves
        [one] 1 move
       *[other] { $count } moves
    } left
round-number =
    { $round ->
        [0] No move yet
       *[other] Round { $round }
    }
lines-empty = Every line that you try is kept here.
moves-not-tried =
    { $count ->
        [0] every move from here is tried
        [1] from here, 1 move not tried
       *[other] from here, { $count } moves not tried
    }
others-not-tried =
    { $count ->
        [1] 1 other move not tried
       *[other] { $count } other moves not tried
    }
lost-now = No win from here
lost-since = No win since move { $number }
take-back = Take it back
find-mistake = Find the mistake
more = More
line-won = Solved!
line-name = Line { $number }, moves: { $moves }. { $ending }
to-beat = Challenge
won-in =
    { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
watch = Watch
watching-record = Your record: move { $played } of { $count }
watching-rival = The game that came with this puzzle: move { $played } of { $count }
stop-watching = Back to my game
play-on = Play on from here
target-win = A win
target-score = A score of { $score }
target-best = The best score known, { $score },
track-yes = { $target } is still within reach.
track-no = { $target } is out of reach from here.
track-never = This puzzle cannot be won, however you play.
track-unknown = Not sure. { $target } may be out of reach: no way to it was found.
track-back =
    { $moves ->
        [0] Back to the start
       *[other] Back to after move { $moves }
    }
hint-wins =
    The marked group { $moves ->
        [one] wins
       *[other] starts a win in { $moves } moves
    }.
heading-hints = Hints
rung-idea = The idea
rung-fails = What fails
rung-move = The move
next-hint = Next hint
play-hint = Play that move
why-not = Why not { $label }
wrong-move = { $label } takes { $group }.
then-take = Then { $group }:
show-replies = Show what follows
hint-all-win = Nothing fails here: a win can be reached after every move.
hint-nothing-plain = No move fails here for a simple reason.
standing-solver = This line has a solver's moves.
standing-rival = This line has another player's moves.
ending-solved = Solved!
ending-first-try = At the first try!
ending-moves =
    in { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
ending-perfect = A perfect game!
ending-three = Brilliant!
ending-two = Well played
ending-one = A good start
ending-next-star = Points to the next star: { $points }
ending-solver = No record: the auto-solver made moves.
ending-rival = No record: it has another player’s moves.
bests-plan = The best game’s great group
replay = Replay
graduation-title = You have graduated!
graduation = That was the last chapter of Shark School. You solved { $done } of its { $count } puzzles, { $first } at the first try. Endless has walls too, and Design is where you set the questions.
first-try-at-stake = First try. Undo, Restart or help ends it. To look ahead, hold a group or press Q.
solver-ends-first-try = A solver’s move would end your first try. Press the key again to let it play.
classic-moved = Classic made that move, so this line earns no stars. Undo takes it back.
rival-beaten = You beat the challenge: { $result }!
rival-tied = You matched the challenge: { $result }.
rival-ahead = The challenge still stands: { $result }.
pack-complete = You have finished “{ $name }”: { $done } of { $count }!
pack-end = That was the last of “{ $name }”. Done: { $done } of { $count }.
next-pack = Next pack
skip = Skip
skip-title = Skip this puzzle?
skip-text = A skip counts as a miss: your rating falls, and your run ends. From tomorrow the puzzle waits under Try again.
skip-yes = Skip it
random-about = Made to order
played-move = Played
shark-rule-out = Ask what each group leaves behind. Most moves fail at once.

## Puzzles

card-best = Record { $score }
card-started = { $size } · started
random-puzzle = Random puzzle
play-this = Play this puzzle
recent-files = Recent files
folder-reading = Reading…
folder-count =
    { $count ->
        [0] No puzzles here yet
        [one] 1 puzzle
       *[other] { $count } puzzles
    }
unreadable = Cannot be read
cards = Cards
solve-all = Solve all
export-csv = CSV…
run-best = Run Best
store-lines = Save best lines
lines-stored = Puzzles that got a better line: { $count }.
batch-estimate =
    { $count ->
        [0] All are settled.
       *[other] { $count } to do, in at most { $time }
    }
batch-progress = { $done } of { $total } done, at most { $time } left
column-file = File
proved = Proved
sort-by = Sort by { $column }
back-home = Back to all puzzles
heading-yours = Yours
heading-school = School
heading-more = More puzzles
today = Today · { $weekday }
three-for-today = Three for today
lessons-first = New here? Take the lessons first.
way-to-design = Design a puzzle
way-to-design-about = From any drawing
draw = Draw
way-to-solve = Solve my own board…
solve-title = Solve a board
way-to-solve-about = Open or paste your own
school-done = Every chapter is done
heading-upper-school = Upper school: walls
practice = Practice
practice-idea = Practice: { $idea }
done-count = { $count } done
daily-single = Puzzle of the day
today-board = Today’s board: { $name }
won-first-try = First try
won-in-tries = { $tries } tries
won-with-help = With help
won-earlier = Solved
day-solved = { $solved } of { $count } solved
days-about = Any one of a day’s puzzles counts for the streak, and so does a day that you catch up on. Right-click a day to choose its puzzle.
streak =
    { $days ->
        [0] Solve one to start a streak
        [one] 1 day in a row
       *[other] { $days } days in a row
    }.
past-days = Past days
endless = Endless
endless-about = Rating { $rating } · best run { $best }
endless-rating = Rating
endless-best-run = Best run of first tries
rating-and-run = Rating { $rating } · run { $run }, best { $best }
rating-about = You start at 900, and the higher your rating, the harder the puzzles. Only the first try at each puzzle moves it. A first try ends with a win, a loss, a skip, or the first undo, restart or help. Previews and following a block are free.
results = Your results
results-about = First tries, idea by idea
show-results = Show
heading-by-idea = By idea
by-idea-about = How often you won at the first try, in the school, the daily puzzles and Endless.
won-of = { $won } of { $tried }
missed-title = Try again
missed-count = Missed at first: { $count }
missed-about = You missed these at the first try. Here they are in other colors, for a fresh start.
dive = Dive
choose = Choose
random-board = The random board
open-pack = Open a pack…
or-paste = or paste a code
loose-puzzles = Loose puzzles
moved = Moved or deleted
moved-about = { $path } has moved, or was deleted. Open it where it is now, and your stars are still there.
unshelve = Remove from Puzzles
unshelve-about = Its files and your stars stay.
unshelved = Removed { $name } from Puzzles.
edit-in-design = Edit in Design
add-to-pack = Add to a pack
add-count-to-pack = Add { $count } to a pack
copy-error = Copy the error
stars-of = { $stars } of { $most } stars
files-unreadable =
    { $count ->
        [one] 1 file
       *[other] { $count } files
    } cannot be read
card-stated = Stated { $stated } · Classic { $classic }
filter = Filter
one-solution = One solution
select-row = Select { $name }
column-ratio = Ratio
column-solutions = Solutions
column-length = Moves
filter-shows = The filters let { $count } through.

## Help

rules-round-title = A round
rules-round = Click a group of two or more touching blocks of one color. B blocks score B × B. Then the blocks fall, and then they slide: down and left at the first move, left and up at the second, and so on around the clock. In a score puzzle the picture turns after each move, so there they always fall down and slide left. The game ends when no group is left.
rules-take = 8 blocks: +64
rules-blocks-title = Rainbow and black blocks
rules-blocks = A rainbow joins a group of any color, and can be in several groups at once. Rainbows alone are no group. A black block is never removed and never falls, so other blocks rest on it.
rules-goal-title = Scoring well
rules-goal = One group of 10 scores 100, but five pairs score 20. So pick a color to save, clear the others until it gathers, and take it with the rainbows in one move. Three stars are within a patient player's reach. The crown is for the best known score.
rules-solvers-title = Classic and Best
rules-solvers = Classic is the rule of Baekjoon problem 21609: the largest group; on a tie the most rainbows, then the lowest reference block, then the rightmost. A group's reference block is its highest colored block, and of those the leftmost. Best searches for the highest total.
about = Shark School { $version }
keys-everywhere = Everywhere
keys-focus = Tab moves to the menus and controls, Space or Enter uses one, and Esc gives the keys back to the board. Page Up and Page Down scroll this page.
rules-aims-title = Objectives
rules-aims = A puzzle asks you to clear the board, to clear one color, or to take a large group at once, often in a few moves. The gravity clock above the board shows which way the blocks fall and slide at each. Other puzzles ask for a high score, and give stars.
rules-help-title = Help
rules-help = Previews are free: press and hold a group to look two moves ahead. Every line that you try stays under the board, and a click goes back to any place in it. A lost game says why, and Review finds the move that lost it. Hints give the idea, then what fails, then the move. A game that a solver plays earns nothing.

## Sharing

share = Share
way-code = Copy a code
way-code-about = For a friend who has Shark School. It is a short message to paste into a chat.
way-challenge = Copy a challenge
way-challenge-about = For a rival. It is the code with your game to beat.
way-challenge-closed = For a rival. First finish a game by your own moves, for them to beat.
way-page = Web page…
way-page-about = It plays in any browser. An iPhone needs a link: upload the page to a free host, such as itch.io.
way-file = File…
way-file-about = For another designer, or for a whole pack. It holds no solution.
way-png = Picture…
way-png-about = For a post or a printout. It shows the board.
way-gif = Animation…
way-gif-about = For onlookers. It is a GIF of a whole game, so it gives the moves away.
share-of-pack = The web page and the file hold the whole pack. The others hold this puzzle.
share-result = Share my result
share-daily = Shark School, { $day }
code-copied = Copied, with its code. Whoever pastes it into Shark School gets the puzzle.
share-untitled = A Shark School puzzle: { $aim }.
share-titled = “{ $title }”, a Shark School puzzle: { $aim }.
share-won =
    I won in { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }. Can you?
share-scored = I scored { $score }. Your turn!
audit-title = Before you share
audit-running = Checking every puzzle…
audit-clean = The check found no flaw.
flaw-no-move = has no move
flaw-unsolvable = cannot be won
flaw-no-win-found = no win was found
flaw-several-solutions = has { $shown } solutions
flaw-guesswork = needs guesswork
flaw-missing-goals = has no star goals
flaw-stale-goals = changed since its goals were set
flaw-impossible-goals = three stars are impossible: the best is { $best }
flaw-unreached-goals = no known line earns three stars: the best is { $best }
flaw-duplicate = is the same as puzzle { $number }
picture-title = Export a picture
animation-title = Export an animation
picture-caption = Caption
caption-on = Title, aim and score
caption-off = Board only
pixels = { $count } px
export-picture = Export…
gif-of-win = No move is played, so it shows a win.
gif-of-classic = No move is played, so it shows Classic's game.
gif-of-game = It shows your game, up to move { $moves }.
