title = ここから勝とう
numbered = パズル { DIGITS($number) }
daily = 今日のパズル
rules =
    { $kings ->
        [wrap] { $game }：KとAはつながります
       *[stop] { $game }：KとAはつながりません
    }
estimate = 推定難易度
rating = あなたのレート

goal = 場札を取りきりましょう。勝てる初手は1つだけです。
right-so-far = ここまで正解。まだ勝てます。
solved-first = 一発で正解です。
solved-later = 正解です。レートに反映されるのは最初の挑戦だけです。
missed = { $move }のあとは、勝つ手順がありません。
stranded = { $card }がもう出せなくなります。
best-leaves = どう進めても、{ $count }枚以上残ります。
dead-end = もう出せるカードがなく、{ $count }枚残りました。
step-draw = めくる
way-to-win = 勝つ手順：{ $line }
way-begins = 勝つ手順の出だし：{ $line }
stock-in-order =
    { $count ->
        [0] 山札は残っていません。
       *[other] 山札（めくる順）：{ $cards }。
    }

retry = もう一度
solution = 答え

command = 今日のパズル（全カード公開、勝てる手は1つだけ）
best-way-on = 画像は、ここから最善を尽くした結果です：{ $line }
figure-estimate = 難易度 約**{ $difficulty }**（推定）
figure-rating = あなたのレート **{ $rating }**
figure-change = このパズルで{ SIGNED($change) }
tried-before = このパズルでは、レートに反映される挑戦は済んでいます。
more-on-web = ほかのパズル
