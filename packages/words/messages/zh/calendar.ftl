title = 日历
first-weekday = 1
month-before = 上个月
month-after = 下个月
day = { $day }：3项挑战完成{ $met }项，玩了{ $dailies }次每日牌局
legend = 圆点表示完成的挑战，星星表示玩过的每日牌局。无论何时玩，都计入当月的奖牌。任选一天吧。
medal =
    { $medal ->
        [bronze] { $month }铜牌
        [silver] { $month }银牌
        [gold] { $month }金牌
       *[none] { $month }的奖牌
    }
towards =
    { $medal ->
        [bronze] 已完成{ $count }项，满{ $needs }项得铜牌。
        [silver] 已完成{ $count }项，满{ $needs }项得银牌。
       *[gold] 已完成{ $count }项，满{ $needs }项得金牌。
    }
done = 已完成{ $count }项挑战和每日牌局。

making = 正在准备挑战…
begun = 进行中
dailies = 今天的每日牌局
past-dailies = 当天的每日牌局（不计排名）
played = 已玩

subtitle = { $level } · { $which }
goals = 目标
start-over = 重来
start-over-title = 重新开始这项挑战？
try-costs-nothing = 本次尝试将结束，不影响任何成绩。随时可以再试。
watching = 这是达成目标的一种走法。
only-watching = 正在演示。想自己玩，请选“再试一次”。
stop-watching = 返回我的尝试
day-met =
    { $count ->
        [1] 当天三项挑战，已完成一项。
        [2] 当天三项挑战，已完成两项。
       *[other] 当天三项挑战全部完成，真棒！
    }
next-challenge = 下一项挑战
share = 分享
