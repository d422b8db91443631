intro = 所有的牌都已亮出，包括牌堆。第一步只有一种走法能赢，而且不是连牌最长的那一种。
rated = 下一个残局
rated-is = 按你的等级分挑选
daily-is =
    { $result ->
        [solved] 今天已解出，明天有新的
        [missed] 今天已试过，明天有新的
       *[untried] 今天人人都是这一题
    }
streak = 连续闯关
streak-is =
    { $length ->
        [0] 越来越难，错一次即结束
       *[other] 已连过{ $length }关，继续
    }
solved-count = 一次解出
solved-of = { $solved } / { $tried }
best-streak = 最多连过
first-try-counts =
    { $settled ->
        [true] 每个残局只有第一次尝试计入等级分。
       *[false] 每个残局只计第一次尝试。等级分起初变化较快，之后会趋于稳定。
    }
estimate-means = 残局的难度是根据各种走法估算的，并非来自玩家的成绩。
share = 分享这个残局

finding = 正在寻找残局…
in-a-row = 连过
streak-over = 本次连过
waste = 弃牌堆
next-draw = 抽牌
later-draws = 之后
draw-card = 抽出{ $card }
later-cards = 牌堆中之后的牌：{ $cards }
drawn-in-order = 牌堆从左到右依次抽取。
why = 查看原因
replay = 再玩一次
next = 下一个
new-streak = 重新闯关

reveal-title = 查看答案？
reveal-rated = 这个残局将按未解出计入等级分。
reveal-streak = 这个残局将按未解出计入等级分，连续闯关也会结束。
reveal-yes = 查看
reveal-no = 再想想
