not-your-game = 这是{ $name }的游戏。
not-offered = 这种游戏里不能这样做。
not-seated = 你还没有座位，请先加入。
not-host = 只有房主{ $name }才能这样做。
not-your-turn = 现在轮到{ $name }，对方抽牌后才换人。
own-turn = 现在正轮到你，抽牌后换下一位。
too-soon = 玩家两分钟没有操作才能跳过。
match-full = { $seats }个座位都已坐满。
too-few-players = 竞赛至少需要两位玩家。邀请一位朋友，或请教练入座吧。
not-started = 这场对局还没开始。
already-started = 这场对局已经开始。
match-over = 这场对局已经结束。
match-not-over = 这场对局还没结束。
unknown-seat = 这位玩家已经不在了。
removed = 房主已将你移出这场对局。
stale-version = 游戏已有新进展，这是当前的局面。
daily-closed = 这次每日牌局已截止。
unknown-match = 没有这个代码的对局。请核对，或要一个新代码：未结束的对局只保留30天。

coach-name =
    { $strength ->
        [gentle] 温和教练
        [sharp] 犀利教练
       *[steady] 稳健教练
    }
