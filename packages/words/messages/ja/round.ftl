introduction = 9つの配置を順に回ります。残したカード1枚が1打で、打数が少ないほど好成績です。
best = 自己ベスト：{ $best }
play = ラウンド開始
new = 新しいラウンド
with-friends = 友だちと
continue = { $hole }番ホールから続ける
continue-course = { $course }の{ $hole }番ホールから続ける

subtitle = ホール { $hole }/{ $holes } · { $remark }
practice = 練習
so-far = ここまで
scores = スコア
stuck = 出せるカードも山札もありません。
finish = このホールを終了
finish-title = このホールを終了しますか？
finish-text = スコアカードに{ $strokes }と記録され、このホールには戻れません。
hole-cleared = { $hole }番ホールをクリア：{ $strokes }
hole-finished = { $hole }番ホール終了：{ $strokes }
next-hole = 次のホール
back-to-table = ゲームに戻る

scorecard = スコアカード
everyone = 全員の打数
hole-number = { $hole }番ホールの打数
column-hole = ホール
column-par = パー
column-coach = コーチ
column-you = あなた
column-player = プレイヤー
column-total = 合計
at-most = ≤{ $strokes }
review-hole = { $hole }番ホール「{ $name }」を振り返る
legend = パーは、そのカードで可能な最高の結果です。コーチは、あなたと同じものだけを見て公平にプレイします。
legend-minus = ホールをクリアすると、残った山札1枚につき1打減ります。
legend-ring = 丸印は、コーチに勝ったかパーを取ったホールです。
legend-review = 終了したホールを選ぶと振り返れます。
share = このラウンドを共有
again = もう一度回る
give-up = 棄権
give-up-title = このラウンドを棄権しますか？
give-up-text = { $course }のラウンドは{ $hole }番ホールで終了し、続きはできません。
give-up-yes = 棄権する
given-up = このラウンドは棄権しました。
practice-note = 一度見たカードなので、このラウンドは練習となり、自己ベストにはなりません。
helped-note = ヒントを使ったラウンドは、自己ベストにはなりません。

strokes-unit = 打
marks-pending = コーチの打数とパーを計算中…
beat-coach = コーチに{ $by }差で勝ちました。
behind-coach =
    { $by ->
        [0] コーチと引き分けでした。
       *[other] コーチに{ $by }差で負けました。
    }
against-both = { $sentence }結果は{ $par }です。
best-alone = このコースの自己ベストです。次はこれを超えましょう。
best-stands = このコースの自己ベストは{ $best }です。
best-equalled = このコースの自己ベストに並びました。
best-beaten = このコースの自己ベスト更新です（これまでは{ $best }）。
this-week = 今週のラウンド
