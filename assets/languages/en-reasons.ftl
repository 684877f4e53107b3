## Colors and groups

color-name =
    { $number ->
        [1] orange
        [2] blue
        [3] yellow
        [4] green
        [5] pink
        [6] navy
       *[7] amber
    }
group-name =
    { $rainbows ->
        [0] { $count } { $color }
        [1] { $count } { $color } + rainbow
       *[other] { $count } { $color } + { $rainbows } rainbows
    }

## Why a move is wrong, as a sentence

why-no-moves = This uses up the last move without a win.
why-no-group = This leaves no group to take.
why-colors =
    { $moves ->
        [1] This leaves { $colors } colors and one move, and a move takes only one color.
       *[other] This leaves { $colors } colors and { $moves } moves, and a move takes only one color.
    }
why-lone = This leaves one { $color } block and no rainbow.
why-several-lone =
    { $rainbows ->
        [0] This leaves { $colors } colors with one block each, and no rainbow.
        [1] This leaves { $colors } colors with one block each, and only one rainbow.
       *[other] This leaves { $colors } colors with one block each, and only { $rainbows } rainbows.
    }
why-too-few = This leaves no color with enough blocks. The group needs { $needed }, and even the commonest color, { $color }, makes at most { $most }.
why-not-joined =
    { $joined ->
        [0] This leaves one move, and { $color } has no group to take.
       *[other] This leaves one move, and { $color } joins only { $joined } of the { $needed } blocks needed.
    }
why-replies =
    { $count ->
        [1] This leaves only one move to try, and it fails:
       *[other] This leaves { $count } moves to try, and each of them fails:
    }
why-deep = This fails too, but it takes { $positions } positions to see that.
why-ceiling =
    { $stars ->
        [0] Even with every color whole, this ends at { $ceiling }, and another move reaches { $needed }.
        [1] Even with every color whole, this ends at { $ceiling }, and a star needs { $needed }.
        [2] Even with every color whole, this ends at { $ceiling }, and two stars need { $needed }.
       *[other] Even with every color whole, this ends at { $ceiling }, and three stars need { $needed }.
    }
why-spent-rainbow = A group of { $size } needs a rainbow that this move spends.
why-spent-color = This spends { $color } blocks that a group of { $size } needs.
why-larger = A group of { $size } is there to take.

## Why no game can meet an objective

obstacle-never-meet = These two blocks can never meet.
obstacle-stranded = This { $color } block can never meet another { $color } block or a rainbow.
obstacle-trapped =
    { $count ->
        [1] This block can never be taken.
        [2] These two blocks can never both be taken, however the board turns.
       *[other] These { $count } blocks can never all be taken, however the board turns.
    }
obstacle-too-few-moves =
    { $count ->
        [1] It takes another move.
       *[other] The blocks that must go make at least { $count } separate groups, and each takes a move.
    }
obstacle-too-few-together =
    { $count ->
        [0] No group can ever form.
        [1] No group can ever form.
       *[other] No group can ever have more than { $count } blocks, such as these.
    }

## Why a move is wrong, in a few words

brief-no-moves = out of moves
brief-no-group = no group is left
brief-colors =
    { $moves ->
        [1] { $colors } colors cannot go in one move
       *[other] { $colors } colors cannot go in { $moves } moves
    }
brief-lone = one { $color } is alone
brief-several-lone = { $colors } blocks are alone, rainbows: { $rainbows }
brief-too-few = no color makes { $needed }; { $color } makes { $most }
brief-not-joined =
    { $joined ->
        [0] last move: { $color } has no group
       *[other] last move: { $color } joins only { $joined } of { $needed }
    }
brief-replies =
    { $count ->
        [2] both next moves fail
       *[other] all { $count } next moves fail
    }
brief-forced = then only { $group }: { $why }
brief-deep = fails much later ({ $positions } positions)

## Ideas

idea-sacrifice = The sacrifice
idea-sacrifice-about = Some blocks of the winning color have to be given up, so that the rest can join.
idea-rescue = The rescue
idea-rescue-about = The last block of a color has to be brought to a rainbow.
idea-ledge = The ledge
idea-ledge-about = At some move, a black block has to stop another block from falling or sliding on into a gap.
idea-saved-rainbow = The saved rainbow
idea-saved-rainbow-about = A rainbow that could be taken early is needed by a later group.
idea-shared-rainbow = The shared rainbow
idea-shared-rainbow-about = A rainbow is in two groups at once, and it matters which of them gets it.
idea-bridge = The bridge
idea-bridge-about = A rainbow has to come to lie between two pieces of one color.
idea-waiting-move = The waiting move
idea-waiting-move-about = One move is played only so that the other blocks fall and slide once more.
idea-two-bites = Two bites
idea-two-bites-about = One color cannot be joined in time, and has to go in two moves.
idea-separator = The separator
idea-separator-about = Another group keeps these blocks apart, and has to be taken out from between them.
idea-straggler = The straggler
idea-straggler-about = A group that could be taken has to wait for one more block.
idea-bait = The bait
idea-bait-about = The largest group is bait. A smaller one has to go first.
idea-slide = The slide
idea-slide-about = Some blocks meet only when they slide sideways after the fall.
idea-hole = Over the hole
idea-hole-about = Other blocks have to stop one block exactly in line with a gap in the wall, so that it slides through.
idea-door = The door
idea-door-about = A block has to pass a gap in the wall, and can do so only while gravity points through it.
idea-two-tanks = Two tanks
idea-two-tanks-about = Two sealed rooms share one gravity, and each needs the turns that the other’s moves give.
idea-spare-room = The spare room
idea-spare-room-about = A move in one sealed room turns gravity for another, and disturbs nothing there.

## The first hint

clue-only-color = Only { $color } has enough blocks.
clue-no-spare-move = There are { $colors } colors and as many moves, so each color must go in one piece.
clue-spare-move = There are { $colors } colors and { $moves } moves, so only one color may go in two pieces.
clue-needs-rainbow = The last { $color } block can only go with a rainbow.
clue-gather = Bring the marked blocks together, as one { $color } group of { $size }.
clue-plan = The lit blocks become one group of { $size }, for { $points } points. Moves to make first: { $moves }.
clue-ready = { $moves ->
        [0] The marked group of { $size } is the best that is left, and its time has come.
       *[other] The marked group of { $size } is whole already, but other moves have to come first.
    }
clue-wins-at-once = One of the groups on the board wins at once.

## The command `explain`

explain-wins = A win is still within reach.
explain-wins-now = Wins.
explain-loses = Loses. { $why }
explain-unknown = Not known. There are too many games after this move to look through.
explain-ceiling = Even with every color whole, this ends at { $ceiling }.
