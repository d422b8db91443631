leave = 离开，牌会保留
intro = 在别的软件里或用真牌玩时卡住了？把牌录入进来，Longrun帮你找解法。
game = 游戏
go-on = 返回我的牌
enter-all = 每张牌我都知道
enter-all-is = 告诉你能否获胜和每一步
enter-seen = 只看得到正面朝上的牌
enter-seen-is = 一步一步给你建议
paste = 粘贴牌面或局面
paste-is = 如果你有文本形式的牌
clear = 清空
clear-title = 清空这些牌？
clear-text = 录入的牌和之后的步骤将永久删除。

paste-label = 牌的文本
paste-help = 花色可以不写。已出的牌写 --，未知的牌写 ??。牌堆可以只写张数。
paste-use = 使用这些牌
paste-use-as = 按{ $variant }读取
pasted-under-way = 这是一局进行中的游戏，牌堆还有{ $count }张。

picture = 你的牌
waste = 弃牌堆
stock-size = 牌堆张数
stock-count = 牌堆：{ $count }
place-waste = 弃牌堆最上面一张
place-stock = 牌堆第{ $number }张
place-in-column = 第{ $place }列第{ $row }张
cell =
    { $state ->
        [blank] { $place }：待录入
        [unseen] { $place }：未知
        [gone] { $place }：已出
       *[known] { $place }：{ $rank }
    }

pad = 牌的点数
unseen = 未知
gone = 已出
take-back = 撤回
solve = 求解
advise = 给我建议
tap-rank = 请选择{ $place }的点数。
counted = 已录入{ $count }/{ $total }张。点任意一张可修改。
last-card = 最后一张只能是{ $card }。
all-in = 所有的牌都已录入。
seen-in = 牌堆是还剩{ $count }张吗？是的话就可以获取建议了。
tap-to-change = 点任意一张可修改。
fifth = 这是第五张{ $rank }，但一副牌只有四张。
fifth-help = 请点标红的牌中错的那张，或撤回。
fifth-seen = 第五张{ $rank }？那么标红的牌中有一张错了，请修改。
must-be-seen = 这张牌正面朝上，请选择它的点数。
nothing-to-take-back = 没有可撤回的。点一张牌可修改。

edit = 修改牌
restart = 重来
restart-title = 回到开头？
restart-text = 走过的步骤将清除。见过的牌仍会记住，方便再试同一个牌局。
at-start = 这就是你开始的地方。
working = 正在分析这个局面…
which-turned = { $place }翻开的是什么？
which-drawn = 你抽到了什么？
tap-its-rank = 请选择它的点数。
do-play = 出{ $place }的{ $rank }。
do-draw = 从牌堆抽牌。
do-draw-known = 抽牌，应该是{ $card }。
did-play = 我出了{ $rank }
did-draw = 我抽了牌
instead = 或选择你实际走的一步
instead-play = 或出{ $rank }：{ $chance }
instead-draw = 或抽牌：{ $chance }
chance = { SHARE($chance) }
chance-tiny = 不到1%
chance-of-win = 胜算：{ $chance }。
only-move = 没有别的走法。
cannot-play = 那张牌现在不能出。
goal = 目标
goal-win = 最快获胜
next = 下一步
best =
    { $outcome ->
        [won] 最好的结果是以{ $score }获胜。
       *[lost] 最好的结果是{ $score }，但赢不了。
    }
best-found =
    { $outcome ->
        [won] 目前找到的最好结果是以{ $score }获胜。
       *[lost] 目前找到的最好结果是{ $score }，没能获胜。
    }
shortest = 最少{ $count }步可以获胜。
some-win = { $count }步可以获胜，也许还能更少。
unwinnable = 这局无法获胜。
unwinnable-here = 从这里起已无法获胜。
unwinnable-help = 请核对牌，或查看最好成绩。
undecided = 还没找到获胜走法，搜索就停止了。
see-best = 查看最好成绩
cleared = 桌面清空，你赢了！
stop = 就此结束吧：再走也不会更好。
stuck = 已无路可走。
all-moves = 全部步骤
points-from-here = 得分从你录入的局面算起。
