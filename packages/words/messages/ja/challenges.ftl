title = チャレンジ
level =
    { $level ->
        [easy] 初級
        [medium] 中級
       *[hard] 上級
    }
heading =
    { $level ->
        [easy] 初級チャレンジ
        [medium] 中級チャレンジ
       *[hard] 上級チャレンジ
    }
numbered = チャレンジ { DIGITS($number) }

goal-run = { $length }連鎖する
goal-runs = { $length }連鎖以上を{ $count }回つくる
goal-stock = 山札を{ $cards }枚残して勝つ
goal-first-peak =
    { $part ->
        [1] 左の峰を最初に取りきる
        [2] 中央の峰を最初に取りきる
       *[3] 右の峰を最初に取りきる
    }
goal-first-column =
    { $part ->
        [1] 左端の列を最初に取りきる
        [2] 2列目を最初に取りきる
        [3] 中央の列を最初に取りきる
        [4] 4列目を最初に取りきる
       *[5] 右端の列を最初に取りきる
    }
goal-sprint = 山札めくり{ $draws }回以内で{ $cards }枚出す
goal-rank =
    場の{ $rank ->
        [1] エース
        [2] 2
        [3] 3
        [4] 4
        [5] 5
        [6] 6
        [7] 7
        [8] 8
        [9] 9
        [10] 10
        [11] ジャック
        [12] クイーン
       *[13] キング
    }を{ $count }枚すべて出す
goal-coach = コーチのスコア{ $score }を上回る

progress =
    { $kind ->
        [run] 連鎖：{ $done } / { $target }
        [runs] 回数：{ $done } / { $target }
        [coach] スコア：{ $done }
        [rank] 出した枚数：{ $done } / { $target }
       *[other] 枚数：{ $done } / { $target }
    }
draws-left =
    { $count ->
        [0] もうめくれません
       *[other] あと{ $count }回めくれます
    }
met = チャレンジ達成
met-mark = 達成
missed = 今回は目標に届きません。
retry = もう一度
always-possible = どれもジョーカーなしで達成できます。何度でも戻したり、やり直したりできます。

command = 今日の3つのチャレンジで遊ぶ
way = 達成する手順の一例：{ $line }
show-way = お手本を見る
