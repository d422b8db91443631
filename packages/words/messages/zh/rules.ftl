title = { $game }怎么玩

playing = 玩法
goal = 清空全部{ $count }张牌即获胜。
play-a-card = 没被压住的牌叫露出的牌。从中选一张打到弃牌堆（正面朝上的那一叠）上，点数要比最上面那张大1或小1，花色不限。
kings-wrap = K可以接在A上，A也可以接在K上。
kings-stop = K不能接在A上，A也不能接在K上。Q可以接在K上。
kings-dead = K上不能接任何牌，所以连牌到K为止。K也不能接在A上。
face-down = 背面朝上的牌一露出就会翻开。
empty-waste = 弃牌堆开局时是空的，可以出任何露出的牌。
stock = 从牌堆抽牌可以换一张新牌，连牌也随之中断。牌堆共{ $count }张，只能抽一遍。
no-stock = 没有牌堆：整局要一口气连到底。
joker = 如果本局有百搭牌，打出它会中断连牌，之后可以接任何露出的牌。
example-run = 在7上连出8、9、8，可升也可降。
example-waste = 弃牌堆

points = 计分
show-points = 查看计分
points-run = 连牌中的各张牌
points-run-figures = { $run }……
points-left = 桌面上每剩一张牌
points-peaks = 登上第一、第二、第三座峰顶
points-group =
    { $shape ->
        [peaks] 每清空一座金字塔
        [drawn] 每清空一个区块
       *[columns] 每清空一列
    }
points-win = 获胜
points-stock = 获胜时牌堆每剩一张
points-draw = 抽一次牌
points-joker = 用一张百搭牌
points-undo = 撤销一次
points-repeated-undo = 紧接着再撤销一次
fewest-strokes = 杆数越少越好。
par = 标杆是在知道每张牌的情况下，这个牌局能达到的最好成绩。
win-outranks = 无论得分多少，赢总是排在输之前。

other-game = 其他游戏的规则
