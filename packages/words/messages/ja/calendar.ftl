title = カレンダー
first-weekday = 7
month-before = 前の月
month-after = 次の月
day = { $day }：チャレンジ3つのうち{ $met }個達成、デイリー{ $dailies }回
legend = 丸は達成したチャレンジ、星は遊んだデイリーです。いつ遊んでも、その月のメダルに数えられます。好きな日を選んでください。
medal =
    { $medal ->
        [bronze] { $month }の銅メダル
        [silver] { $month }の銀メダル
        [gold] { $month }の金メダル
       *[none] { $month }のメダル
    }
towards =
    { $medal ->
        [bronze] { $count }個達成。{ $needs }個で銅メダルです。
        [silver] { $count }個達成。{ $needs }個で銀メダルです。
       *[gold] { $count }個達成。{ $needs }個で金メダルです。
    }
done = チャレンジとデイリーを{ $count }個達成しました。

making = チャレンジを準備中…
begun = 挑戦中
dailies = 今日のデイリー
past-dailies = この日のデイリー（順位なし）
played = プレイ済み

subtitle = { $level } · { $which }
goals = 目標
start-over = 最初から
start-over-title = このチャレンジを最初からやり直しますか？
try-costs-nothing = 今回の挑戦は終わりますが、成績には影響しません。いつでもやり直せます。
watching = 目標を達成する手順の一例です。
only-watching = お手本を表示中です。遊ぶには「もう一度」を選んでください。
stop-watching = 自分の挑戦に戻る
day-met =
    { $count ->
        [1] この日の3つのうち、1つ目を達成。
        [2] この日の3つのうち、2つを達成。
       *[other] この日の3つをすべて達成しました。お見事！
    }
next-challenge = 次のチャレンジ
share = 共有
