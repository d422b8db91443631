### Glossary. The player is 你. No space stands between Chinese and digits or Latin letters.
### tableau 桌面, stock 牌堆, waste 弃牌堆, free or exposed 露出, covered 被压住, rank 点数, suit 花色,
### play 出, draw 抽牌, turn up 翻开, clear 清空, peak 山峰, run 连牌 (as a verb, 连出), deal 牌局,
### winnable 有解, layout 牌阵, board 牌面, position 局面, row 排, column 列, line of text 行,
### par 标杆 (not golf's 标准杆, since it mostly counts points), stroke 杆, joker 百搭牌, hint 提示,
### undo 撤销, retry 重玩, review 复盘, coach 教练, solver 求解器, chance of a win 胜算, daily 每日牌局,
### challenge 挑战 (to a friend, 约战), puzzle 残局, match 对局, race 竞赛, table 同桌, course 球场,
### hole 洞, round 九洞赛, streak 连胜 (of days, 连续天数; in general, 连续纪录), statistics 战绩, link 关联.

rank =
    { $rank ->
        [1] A
        [2] 2
        [3] 3
        [4] 4
        [5] 5
        [6] 6
        [7] 7
        [8] 8
        [9] 9
        [10] 10
        [11] J
        [12] Q
       *[13] K
    }
any-of-rank =
    { $rank ->
        [1] A
        [11] J
        [12] Q
        [13] K
       *[other] { $rank }
    }
card =
    { $suit ->
        [C] 梅花{ rank }
        [D] 方块{ rank }
        [H] 红桃{ rank }
       *[S] 黑桃{ rank }
    }

variant-tripeaks = 三峰
variant-tripeaks-open = 明牌三峰
variant-golf = 高尔夫
variant-golf-tripeaks = 高尔夫三峰
variant-golf-relaxed = 休闲高尔夫
variant-golf-classic = 经典高尔夫
variant-black-hole = 黑洞
variant-all-in-a-row = 一气呵成
variant-golf-dead-king = K封顶高尔夫
variant-elevator = 电梯
game-with-house-rules = { $variant }（自定规则）

deal = 牌局 { DIGITS($deal) }
pasted-board = 粘贴的牌面
jokers =
    { $jokers ->
        [0] 无百搭牌
        [1] 一张百搭牌
       *[unlimited] 百搭牌不限
    }
options-with-undo = { jokers }，可撤销
options-without-undo = { jokers }，不可撤销
free = 不扣分

move-draw = 抽牌
move-joker = 百搭牌
move-undo = 撤销
move-resign = 认输

points = { $points }分
strokes = { $strokes }杆
over-par =
    { $strokes ->
        [0] 与标杆持平
       *[other] 比标杆多{ $strokes }杆
    }

score-cards = 打出的牌
score-left = 剩下的牌
score-peaks = 登顶的山峰
score-draws = 抽牌
score-groups =
    { $shape ->
        [peaks] 清空的金字塔
        [drawn] 清空的区块
       *[columns] 清空的列
    }
score-win = 获胜奖励
score-stock = 牌堆剩余
score-jokers = 百搭牌
score-undos = 撤销
