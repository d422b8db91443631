daily-share-title = Longrun每日{ $game }，{ $date }
daily-share-won = 以{ $score }分获胜
daily-share-finished = 以{ $score }分结束
daily-share = 分享成绩

daily-dialog-title = 每日牌局
daily-choice = 每天一局，保证有解，人人相同
daily-day-before = 前一天
daily-day-after = 后一天
daily-date = 日期
daily-streak = 连续天数
daily-par = 标杆
daily-next = 下一局
daily-won-of-par = 以{ $score }分获胜 · 标杆的{ SHARE($share) }
daily-finished-of-par = 以{ $score }分结束 · 标杆的{ SHARE($share) }
daily-others-work = 其他游戏不需要服务器也能玩。

daily-times-open = 这是{ $date }的每日牌局。下一局于当地时间{ $weekday }{ $time }开始。
daily-times-finishing = 这是{ $date }的每日牌局，于当地时间{ $weekday }{ $time }截止。
daily-times-too-late = { $date }的每日牌局已来不及参加，已开始的玩家还在继续。当地时间{ $time }起可以玩，但不计排名。
daily-times-closed = { $date }的每日牌局已截止。仍然可以玩，但不计排名。

daily-title = 每日{ $game }
daily-one-attempt = 只有一次机会，按“开始”即算参加。不计时，中途可以离开再回来。
daily-play = 开始今天的牌局
daily-continue = 继续今天的牌局
daily-finish-yesterday = 完成昨天的牌局
daily-go-to-today = 前往今天的牌局
daily-play-unranked = 玩这一局（不计排名）
daily-dealing = 正在发牌…
daily-review = 复盘本局
daily-moves-kept = 你走的每一步都已保存。服务器一恢复就会发送，并打开游戏。
daily-will-retry = 本页会自动重试。

daily-subtitle = 每日牌局 · { $date }
daily-leave = 离开
daily-leave-note = 已保存
daily-ranks = 排名
daily-finish-warning = 这次每日牌局只有一次机会。本局将就此结束，得分会登上排行榜。
daily-leaderboard = 排行榜
daily-play-on = 继续玩
daily-par-later = 标杆、教练的得分和复盘将在{ $weekday }{ $time }截止后公布。
daily-par-ready = 这次每日牌局已截止，可以复盘了。
daily-review-later = 每日牌局在{ $weekday }{ $time }截止后才能复盘。

daily-nobody-yet = 还没有人完成这次每日牌局。
daily-nobody = 没有人完成这次每日牌局。
daily-place = 名次
daily-players = { $count }位玩家
daily-score = 得分
daily-you = （你）
daily-won = 胜
