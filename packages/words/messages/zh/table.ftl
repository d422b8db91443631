finish-title = 结束本局？
finish-warning = 桌面上还有{ $count }张牌。本局将记为输，得分保留。
finish-yes = 结束
finish-no = 继续玩

page-title = { $game } · Longrun
site-name = Longrun
door-friends = 朋友
door-dailies = 每日
door-rules = 规则
door-menu = 菜单
house-subtitle = 自定规则 · { $subtitle }
dismiss = 关闭
score = 得分
strokes = 杆数
run = 连牌
next-card = 下一张
time = 用时
waiting = 正在发送…

new = 新局
hint = 提示
joker = 百搭牌
joker-used = 已用
undo = 撤销
redo = 重做
finish = 结束并保留得分

play-ranks = 可以出{ $ranks }
play-any = 可以出任何露出的牌
draw-now = 无牌可出，点牌堆抽一张。
stuck = 无牌可出，也无牌可抽。
stuck-with-joker = 无牌可出，用百搭牌可以继续。
stuck-with-undo = 无牌可出。可以撤销，或认输结束本局。
won = 你赢了。
lost = 游戏结束。

face-down = 这张牌背面朝上，压着它的牌出完后就会翻开。
tapped-waste = 这是弃牌堆，把露出的牌打到它上面。
dropped-elsewhere = 把牌拖到弃牌堆上，或直接点一下，就能出牌。
no-such-rank = 露出的牌里没有{ $rank }。
nothing-to-redo = 没有可重做的步骤。
seeking-hint = 正在寻找提示…
no-hint-when-over = 游戏已结束，没有可提示的了。

tableau = 桌面，{ $count }张牌
stock = 抽牌：牌堆有{ $count }张
waste = 弃牌堆：{ $card }
waste-counts = 显示每种点数已出现几张
waste-empty = 空
waste-joker = 百搭牌
place =
    { $shape ->
        [columns] 第{ $place }列
       *[peaks] 第{ $row }排第{ $place }张
    }
slot =
    { $state ->
        [face-down] 暗牌，{ place }
        [covered] { $card }，被压住，{ place }
        [playable] { $card }，可以出，{ place }
       *[exposed] { $card }，{ place }
    }

said-played = 出了{ $card }，连牌{ $run }张。
said-turned = 翻开了{ $card }。
said-drew = 抽到{ $card }，还剩{ $stock }张。
said-joker = 出了百搭牌。
said-undone =
    { $move ->
        [draw] 已撤销抽牌。
        [joker] 已收回百搭牌。
       *[card] 已收回{ $card }。
    }
said-went-back = 退回了{ $count }步。
said-moves = 走了{ $count }步。
said-cleared =
    { $shape ->
        [peaks] 第{ $number }座金字塔已清空。
        [drawn] 第{ $number }个区块已清空。
       *[columns] 第{ $number }列已清空。
    }
said-position = 桌面{ $count }张，牌堆{ $stock }张。
said-waste = { waste }。
said-score = 得分{ $score }。
said-strokes = 杆数{ $strokes }。
said-playable = 可以出：{ $cards }。
said-none-fits = 无牌可出。

tutorial-step = 教程{ $step }/{ $steps }。
tutorial-play = 点一张有标记的牌。它的点数比{ $card }大1或小1。
tutorial-play-any = 点任意一张有标记的牌，开始连牌。
tutorial-draw = 没有比{ $card }大1或小1的牌。点一下背面朝上的牌堆。
tutorial-go-on = 能出就接着出，花色不限。出不了就点牌堆。
tutorial-no-stock = 接着出，花色不限。没有牌堆，所以要多想几步。
tutorial-goal = 连牌中每张都比前一张得分高。清空桌面即获胜。
tutorial-goal-strokes = 桌面上每剩一张牌算一杆。清空桌面即获胜。
tutorial-skip = 跳过
tutorial-done = 知道了
