game = 游戏
one-deal = 单局
nine-holes = 九洞
make-live = 竞赛
make-live-note = 大家同时玩同一个牌局，限时十分钟。
make-table = 同桌
make-table-note = 大家共玩一局，轮流出牌。
make-table-no-stock = 这个游戏没有牌堆，无法靠抽牌换人。
make-leisure = 约战
make-leisure-note = 你现在玩，朋友在一天之内玩同一个牌局。
make-live-round-note = 大家同时打相同的九个洞，限时半小时。
make-table-round-note = 九洞赛中，每位玩家各有各的牌。
make-leisure-round-note = 你现在玩，朋友在一天之内打相同的九个洞。
friends-expected = 约几位朋友
race-coach = 现在就和教练比
add-coach = 请教练入座
strength-gentle = 温和
strength-steady = 稳健
strength-sharp = 犀利
code-field = 有朋友的代码？
code-open = 打开
recent = 最近的对局
heading =
    { $kind ->
        [table] { $game }同桌游戏
        [leisure] { $game }约战
       *[live] { $game }竞赛
    }
heading-round =
    { $kind ->
        [leisure] { $course }约战
       *[live] { $course }九洞赛
    }
recent-match = { $heading }，{ $day }

invited = { $host }邀请你加入。
join = 入座
no-account = 无需账号。其他玩家会看到你的名字。
no-match = 找不到这场对局

invite-title = 邀请朋友
invite-text = 来和我一起玩Longrun吧：{ $heading }
invite-share = 分享链接
invite-picture = 本场对局链接的二维码
invite-steps = 也可以把代码念给朋友，让他们在 { $site } 的“和朋友玩”中输入。
invite-done = 开始玩
players = 玩家
tag-you = 你
tag-host = 房主
tag-coach = 电脑
tag-left = 已离开
remove = 移除
remove-named = 移除{ $name }
remove-title = 移除{ $name }？
remove-text = 对方将无法再加入这场对局。
start = 开始
waiting-for-host = 等待{ $host }开始。
take-over = 接任房主
starting-in = 开始倒计时
give-up-seat = 让出座位
leave-title = 让出你的座位？
leave-text = 其他人会继续。只要还有空位，你就可以通过链接回来。
leave-text-host = 下一位玩家将成为房主。只要还有空位，你就可以通过链接回来。

race-subtitle = 竞赛
race-subtitle-timed =
    { $kind ->
        [leisure] 约战 · { $time }
       *[live] 竞赛 · { $time }
    }
time-left = 还剩{ $time }
time-ends = { $time }结束
clock-runs = 仍在计时：{ $time }。
table-subtitle = 同桌
leave = 离开
standings = 排名
rivals = 其他玩家
progress = 剩{ $cards }张 · { $score }
progress-hole = 第{ $hole }洞 · { $score }
progress-cleared = 已清空 · { $score }
progress-finished = 已完成 · { $score }
finish-warning = 将以当前得分为准，你不能再继续这场竞赛。
waiting-for-rivals = 你已完成。等所有人完成后公布名次。
reconnecting = 正在重新连接，进度不会丢失。
your-turn = 轮到你了。
your-turn-title = 轮到你了 · Longrun
their-turn = 轮到{ $name }。
their-turn-after = 轮到{ $name }。上一步是{ $move }。
skip = 跳过
end-table-warning = 这会为同桌所有人结束本局。
table-won = 大家赢了，成绩是{ $score }。
table-lost = 游戏结束，成绩是{ $score }。

shared-win = 并列获胜
winner = { $name }获胜
column-place = 名次
column-player = 玩家
column-left = 剩余
hole-done = 完成
card-of = 查看谁的记分卡
column-score = 得分
column-wins = 胜场
par = 标杆
par-inexact = 已知最佳
graph = 每一步之后的得分
compare = 对比对象
parted-at-once = 你们第一步就不同：你选了{ $mine }，{ $name }选了{ $theirs }。
parted = 你和{ $name }的前{ $count }步相同。之后弃牌堆上是{ $waste }时，你选了{ $mine }，{ $name }选了{ $theirs }。
never-parted = 你和{ $name }的每一步都相同。
stopping = 结束
review-theirs = 复盘对方的游戏
rematch = 再来一局
rematch-ready = 新的一局已准备好。
rematch-join = 加入新的一局
