card-wins = 出{ $card }：出完就赢了。
card-leads-to-win = 出{ $card }：这样走能赢。
card-leads-to-win-with-joker = 出{ $card }：之后用上百搭牌就能赢。
card-starts-long-run = 出{ $card }：后面还能接{ $count }张。
card-starts-run = 出{ $card }：后面能接{ $cards }。
card-clears-peak = 出{ $card }：能清空一座山峰。
card-clears-column = 出{ $card }：能清空一列。
card-uncovers = 出{ $card }：能让{ $cards }露出来。
card-turns-up =
    { $count ->
        [1] 出{ $card }：能翻开一张牌。
       *[2] 出{ $card }：能翻开两张牌。
    }
card-only = 出{ $card }：只有这张能出。
card-scores = 出{ $card }：能提高成绩。
card-promising = 出{ $card }：能出的牌里，这张最有希望。
draw-leads-to-win = 抽牌：这样走能赢。
draw-leads-to-win-with-joker = 抽牌：之后用上百搭牌就能赢。
draw-keeps = 抽牌：{ $cards }以后可能更有用，先留着。
draw-keeps-many = 抽牌：现在能出的牌以后可能更有用，先留着。
draw-nothing-fits = 抽牌：现在无牌可出。
draw-odds = 抽牌：现在无牌可出。{ $unseen }张未知的牌中，有{ $useful }张能让你接着出。
draw-sure = 抽牌：现在无牌可出。{ $unseen }张未知的牌，哪张都能让你接着出。
joker-leads-to-win = 出百搭牌：这样走能赢。
joker-leads-to-win-with-joker = 出百搭牌：之后再用一张就能赢。
joker-scores = 出百搭牌：虽然赢不了，但能提高成绩。
joker-only = 出百搭牌：无牌可出，牌堆也空了。
joker-promising = 出百搭牌：这样看来胜算最大。
joker-pays = 出百搭牌：这样看来对成绩最有利。

stop-before-draw = 就此结束吧：再抽牌多半得不偿失。
stop-before-joker = 就此结束吧：百搭牌不太可能提高成绩。
stop-without-move = 从这里起，怎么走都没有帮助。
