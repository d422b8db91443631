subject-draw = 抽牌
subject-joker = 出百搭牌
subject-undo = 撤销
subject-resign = 结束游戏

lost-win =
    { $jokers ->
        [left] { $move }这一步错失了不用百搭牌获胜的机会。
       *[none] { $move }这一步错失了胜机。
    }
lost-win-for-now =
    { $jokers ->
        [left] { $move }这一步暂时错失了不用百搭牌获胜的机会。
       *[none] { $move }这一步暂时错失了胜机。
    }
lost-win-with-joker = { $move }这一步之后，用百搭牌也赢不了了。
regained-win =
    { $jokers ->
        [left] 撤销找回了不用百搭牌获胜的机会。
       *[none] 撤销找回了胜机。
    }
gave-up-points = { $move }这一步损失了{ $amount }。
gave-up-at-least = { $move }这一步至少损失了{ $amount }。
gave-up-nothing = { $move }这一步没有损失。
gave-up-nothing-found = 求解器没有发现{ $move }这一步有损失。
kept-win = 选{ $move }就能保住胜机。
was-better = { $move }更好。
hidden = 不过这取决于当时看不到的牌。

cleared = 桌面已清空。
ended = 本局到此结束。
unfinished = 本局只进行到这里。
unwinnable =
    { $jokers ->
        [left] 不用百搭牌，这个牌局本就无解。
       *[none] 这个牌局本就无解。
    }

comes-next = 下一步是{ $move }。
stop-is-best = 就此结束是最好的选择。
stop-is-best-found = 求解器没有找到比就此结束更好的走法。

subtitle = 复盘 · { $deal }
at-move = 第{ $move }/{ $moves }步 · { $score }
at-end = 终局 · { $score }
at-best-line = 最佳走法 { $shown }/{ $moves } · { $score }
at-winning-line = 获胜走法 { $shown }/{ $moves } · { $score }

reach-unknown = 仍可达到：…
reach = 仍可达到：{ $score }
reach-at-least = 仍可达到：{ $score }或更好
reach-no-win = 仍可达到：{ $score }，但赢不了
reach-final = 最终成绩：{ $score }
reach-winning-line =
    { $jokers ->
        [left] 不用百搭牌获胜：{ $score }
       *[none] 这样获胜：{ $score }
    }
with-par = { $reach } · 标杆{ $par }
mark-lost = 错失胜机
mark-joker-needed = 需用百搭
slider = 步数
slider-value = 已走{ $move }步，共{ $moves }步。{ $caption }

step-back = 上一步
step-forward = 下一步
play = 播放
pause = 暂停
best-line = 最佳走法
show-how = 查看走法
as-played = 实际走法
take-over = 接着玩
done = 完成
studying = 正在分析本局…
seeking-line = 正在寻找最佳走法…
over-here = 本局到这里已经结束。请先退回到前面的某一步。
