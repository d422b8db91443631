verdict-won-cleanly = 你赢了，几乎没有失误。
verdict-won-despite-slips = 你赢了，虽有些小失误，好在牌运不错。
verdict-won-with-joker = 你借助百搭牌赢了。
verdict-lost-by-cards = 这局输在牌运，不怪你。
verdict-lost-by-both = 这局牌不好打，但走得更好仍有机会。
verdict-lost-by-play = 这局可惜了：走法的损失比牌运更大。
verdict-stopped-early = 你结束时还有获胜的机会。
verdict-unfinished = 这局还没有打完。

accuracy = 准确率
with-accuracy = { $verdict }准确率：{ SHARE($accuracy) }。
accuracy-means = “运气”是新牌给胜算带来的变化，“损失”是你的走法丢掉的胜算。“准确率”是在由你的选择决定的胜算中，你保住了多少，只按当时看得到的牌评判。完全照提示走可得100%。

moments = 值得再看看
no-moments = 你没有哪一步损失很大。
moment-move = 第{ $number }步
moment-yours = 你选的：{ $move }
moment-better = 更好的：{ $move }
moment-chances = { $better }更好：胜算为{ SHARE($betterChance) }，而{ $move }为{ SHARE($chance) }。
moment-chance = 胜算{ SHARE($chance) }
moment-open = 查看
starts-run = { $better }之后可以接{ $cards }。
longer-run =
    { $against ->
        [0] 从{ $better }开始能连出{ $count }张。
       *[other] 从{ $better }开始能连出{ $count }张，而{ $move }只能连出{ $against }张。
    }
turns-up-more =
    { $against ->
        [0] { $better }能翻开{ $count }张牌，而{ $move }一张也翻不开。
       *[other] { $better }能翻开{ $count }张牌，而{ $move }只能翻开{ $against }张。
    }
frees = { $better }能让{ $cards }露出来。
covers-more =
    { $against ->
        [0] { $better }压着别的牌，而{ $move }没有。
       *[other] { $better }压着{ $count }张牌，而{ $move }只压着{ $against }张。
    }
keeps-link = { $move }值得留着：桌面上有{ $count }张牌以后可以接它。
keeps-card =
    { $count ->
        [0] { $move }值得留给以后的连牌。
       *[other] { $move }不必急着出：它还能接在{ $count }张尚未出现的牌上。
    }
saves-draw = { $better }不用消耗牌堆就能清掉一张牌。

step-good = { $move }是个好选择。
step-close = { $move }和{ $better }差不多一样好。
step-forced = { $move }是唯一的走法。
step-tried = { $move }已撤销，不计在内。
step-informed = { $move }不作评判：撤销已让你看到了后面的牌。
step-joker = 百搭牌不作评判。
step-undo = 撤销了上一步。
step-resign = 你在这里结束了游戏。
step-unjudged = 本局太长，无法逐步评判。
luck-good = 新牌运气好：胜算升到了{ SHARE($chance) }。
luck-bad = 新牌运气差：胜算降到了{ SHARE($chance) }。

chance =
    { $jokers ->
        [left] 不用百搭牌的胜算
       *[none] 胜算
    }
chance-is = { $name }：{ SHARE($chance) }
graph-described = 开局为{ SHARE($first) }，最高达{ SHARE($highest) }，最后为{ SHARE($last) }。
key-luck = 运气
key-cost = 损失
graph-start = 开局
graph-end = 终局

progress = 已分析的步数
step-through = 逐步查看
all-known = 明牌分析
all-cards = 明牌
summary = 总结
stock-shown =
    { $count ->
        [0] 牌堆已空
       *[other] 待抽：
    }
stock-described = 牌堆，按抽牌顺序

coach-result =
    { $outcome ->
        [won] 教练赢了这个牌局，成绩是{ $score }。
       *[lost] 教练输了这个牌局，成绩是{ $score }。
    }
