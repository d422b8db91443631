title = 挑战
level =
    { $level ->
        [easy] 简单
        [medium] 中等
       *[hard] 困难
    }
heading =
    { $level ->
        [easy] 简单挑战
        [medium] 中等挑战
       *[hard] 困难挑战
    }
numbered = 挑战 { DIGITS($number) }

goal-run = 连出{ $length }张
goal-runs = 打出{ $count }次至少{ $length }张的连牌
goal-stock = 获胜时牌堆还剩{ $cards }张
goal-first-peak =
    { $part ->
        [1] 先清空左边的山峰
        [2] 先清空中间的山峰
       *[3] 先清空右边的山峰
    }
goal-first-column =
    { $part ->
        [1] 先清空最左一列
        [2] 先清空第二列
        [3] 先清空中间一列
        [4] 先清空第四列
       *[5] 先清空最右一列
    }
goal-sprint = 最多抽牌{ $draws }次，打出{ $cards }张
goal-rank =
    打出桌面上全部{ $count }张{ $rank ->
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
goal-coach = 超过教练的成绩：{ $score }

progress =
    { $kind ->
        [run] 连牌：{ $done } / { $target }
        [runs] 次数：{ $done } / { $target }
        [coach] 得分：{ $done }
        [rank] 已出：{ $done } / { $target }
       *[other] 张数：{ $done } / { $target }
    }
draws-left =
    { $count ->
        [0] 不能再抽牌
       *[other] 还可抽{ $count }次
    }
met = 挑战成功
met-mark = 已完成
missed = 这次已无法达成目标。
retry = 再试一次
always-possible = 每项挑战不用百搭牌都能完成。撤销和重试不限次数。

command = 玩今天的三项挑战
way = 一种走法：{ $line }
show-way = 查看走法
