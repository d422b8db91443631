introduction = 依次打九个牌阵。每剩一张牌算一杆，杆数最少者获胜。
best = 个人最佳：{ $best }
play = 打一轮
new = 新一轮
with-friends = 和朋友玩
continue = 从第{ $hole }洞继续
continue-course = 继续{ $course }第{ $hole }洞

subtitle = 第{ $hole }/{ $holes }洞 · { $remark }
practice = 练习
so-far = 累计
scores = 成绩
stuck = 无牌可出，牌堆也用完了。
finish = 结束本洞
finish-title = 结束本洞？
finish-text = 记分卡将记为{ $strokes }，之后不能再回到本洞。
hole-cleared = 第{ $hole }洞已清空：{ $strokes }。
hole-finished = 第{ $hole }洞结束：{ $strokes }。
next-hole = 下一洞
back-to-table = 返回牌桌

scorecard = 记分卡
everyone = 所有人的杆数
hole-number = 第{ $hole }洞的杆数
column-hole = 球洞
column-par = 标杆
column-coach = 教练
column-you = 你
column-player = 玩家
column-total = 合计
at-most = ≤{ $strokes }
review-hole = 复盘第{ $hole }洞：{ $name }
legend = 标杆是这些牌能打出的最好成绩。教练公平比赛，看到的和你一样多。
legend-minus = 清空一个洞后，牌堆每剩一张就减一杆。
legend-ring = 圆圈表示你赢了教练或达到了标杆。
legend-review = 选择已打完的洞即可复盘。
share = 分享这一轮
again = 再打一次
give-up = 放弃
give-up-title = 放弃这一轮？
give-up-text = 这轮{ $course }九洞赛将在第{ $hole }洞结束，无法再继续。
give-up-yes = 放弃本轮
given-up = 你放弃了这一轮。
practice-note = 你见过这些牌，所以本轮算作练习，不刷新个人最佳。
helped-note = 用了提示，本轮不刷新个人最佳。

strokes-unit = 杆
marks-pending = 正在计算教练的杆数和标杆…
beat-coach = 你赢了教练{ $by }。
behind-coach =
    { $by ->
        [0] 你和教练打平了。
       *[other] 教练赢了你{ $by }。
    }
against-both = { $sentence }你的成绩{ $par }。
best-alone = 这是你在本球场的最佳成绩，下次争取超过它。
best-stands = 你在本球场的最佳成绩是{ $best }。
best-equalled = 追平了你在本球场的最佳成绩。
best-beaten = 刷新了你在本球场的最佳成绩，之前是{ $best }。
this-week = 本周九洞赛
