intro = 山札も含め、すべてのカードが見えています。勝てる初手は1つだけで、最長の連鎖を始める手ではありません。
rated = 次のパズル
rated-is = あなたのレートに合わせて出題
daily-is =
    { $result ->
        [solved] 今日は正解済み。次は明日です
        [missed] 今日は挑戦済み。次は明日です
       *[untried] 今日はみんな同じ問題
    }
streak = 連続正解
streak-is =
    { $length ->
        [0] 間違えるまで、だんだん難しく
       *[other] { $length }問連続の続きから
    }
solved-count = 一発正解
solved-of = { $solved } / { $tried }
best-streak = 最多連続
first-try-counts =
    { $settled ->
        [true] レートに反映されるのは、各パズルの最初の挑戦だけです。
       *[false] 反映されるのは、各パズルの最初の挑戦だけです。レートは初めのうち大きく動き、しだいに落ち着きます。
    }
estimate-means = パズルの難易度は、プレイヤーの成績ではなく、考えられる手順から計算した推定値です。
share = このパズルを共有

finding = パズルを探しています…
in-a-row = 連続正解
streak-over = 今回の記録
waste = 台札
next-draw = めくる
later-draws = その後
draw-card = { $card }をめくる
later-cards = その後の山札：{ $cards }
drawn-in-order = 山札は左から順にめくります。
why = 理由を見る
replay = もう一度
next = 次へ
new-streak = 1問目から

reveal-title = 答えを見ますか？
reveal-rated = このパズルは、レートの計算では不正解になります。
reveal-streak = このパズルはレートの計算では不正解になり、連続正解も途切れます。
reveal-yes = 答えを見る
reveal-no = まだ考える
