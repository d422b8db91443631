play = 开始玩
dealing = 正在发牌…
clear = 清空
start = 选模板…
share-layout = 分享这个牌阵

begin = 点圆点放一张牌，点牌则移除。可放{ $fewest }到{ $most }张。
too-few = 已放{ $count }张，再放{ $more }张就能玩。
count = 已放{ $count }张（最多{ $most }张），牌堆剩{ $stock }张。
count-but-small = 已放{ $count }张（最多{ $most }张）。这样摆，牌在手机上会很小。
not-yet = 请先放至少{ $fewest }张牌。
full = 最多只能放{ $most }张。请先移除一张。
no-room = 那里放不下一整张牌。
cleared = 网格已清空。撤销可以找回你的牌。
nothing-to-clear = 网格已经是空的。
nothing-to-undo = 没有可撤销的改动。

grid = 你的牌阵
cell =
    { $state ->
        [card] 有牌，第{ $row }排第{ $column }列
        [0] 空位，第{ $row }排第{ $column }列
        [1] 牌的边缘，第{ $row }排第{ $column }列
       *[other] 两张牌之间，第{ $row }排第{ $column }列
    }
placed = 已在第{ $row }排第{ $column }列放一张牌。
removed = 已移除第{ $row }排第{ $column }列的牌。
moved = 已把牌移到第{ $row }排第{ $column }列。

odds = 难易程度
winnable = 有解比例
coach-wins = 教练胜率
share = { $percent }%
range = （{ $least }～{ $most }%）
odds-later = 牌阵能玩之后就会显示。
trying = 已试{ $deals }局，共{ $all }局…
tried =
    { $undecided ->
        [0] 根据{ $deals }个牌局估算，括号内是可能的范围。
       *[other] 根据{ $deals }个牌局估算，其中{ $undecided }个难以判定。
    }
said-odds = { $winnable }的牌局有解，教练的胜率是{ $coach }。

covering = 一张牌会被下一排与它重叠的牌压住。
limits = 网格宽{ $width }张牌，高{ $rows }排。屏幕较窄时可以左右滑动。
odds-mean = “有解”指知道每张牌且每步都走对时能赢。教练看到的和你一样多。
keys = 键盘：方向键每次移动半张牌，Enter放牌或移除。在牌的边缘按Enter可把那张牌挪过来。Ctrl+Z撤销。

start-title = 选一个牌阵作模板
games = 游戏
in-hand = 正在玩的
