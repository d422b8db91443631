title = 破解残局
numbered = 残局 { DIGITS($number) }
daily = 每日残局
rules =
    { $kings ->
        [wrap] { $game }：K与A相连
       *[stop] { $game }：K与A不相连
    }
estimate = 估计难度
rating = 你的等级分

goal = 清空桌面。第一步只有一种走法能赢。
right-so-far = 目前都对，仍然能赢。
solved-first = 一次就解出来了。
solved-later = 解出来了。只有第一次尝试计入等级分。
missed = { $move }之后就赢不了了。
stranded = { $card }再也出不去。
best-leaves = 之后无论怎么走，至少会剩{ $count }张。
dead-end = 已无牌可出，还剩{ $count }张。
step-draw = 抽牌
way-to-win = 获胜走法：{ $line }。
way-begins = 获胜走法的开头：{ $line }。
stock-in-order =
    { $count ->
        [0] 牌堆已经没有牌了。
       *[other] 牌堆（按抽牌顺序）：{ $cards }。
    }

retry = 再试一次
solution = 答案

command = 今天的残局：所有的牌都亮出，只有一种走法能赢
best-way-on = 图中是此后按最佳走法走完的结果：{ $line }。
figure-estimate = 难度约 **{ $difficulty }**（估计）
figure-rating = 你的等级分 **{ $rating }**
figure-change = 本题{ SIGNED($change) }
tried-before = 这个残局计分的那次尝试，你已经用过了。
more-on-web = 更多残局
