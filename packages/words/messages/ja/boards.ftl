board-empty = 盤面が空です。
board-not-text = 盤面はテキストで指定してください。{ $given }は使えません。
board-too-long = 盤面のテキストは{ DIGITS($limit) }バイトまでです。
not-a-card = { DIGITS($line) }行目の{ $given }はカードではありません。7Hや10Sのように、数字とマークを書いてください。
not-a-rank = { DIGITS($line) }行目の{ $given }はカードの数字ではありません。7やQのように数字だけを書くか、すべてのカードにマークを付けてください。
no-positions = ゲーム途中の局面には、「解き方を調べる」かAPIの /v1/advice を使ってください。
unseen-card = { DIGITS($line) }行目に、不明なカードを表す{ $given }があります。裏向きのものも含め、すべてのカードが必要です。{ no-positions }
gone-card = { DIGITS($line) }行目に、出したカードを表す{ $given }があります。出したものも含め、すべてのカードが必要です。{ no-positions }
unseen-stock = { DIGITS($line) }行目には、山札のカードの代わりに{ $given }と書かれています。裏向きのものも含め、すべてのカードが必要です。{ no-positions }
wrong-count = { DIGITS($line) }行目に{ $count }とありますが、その後のカードの枚数と合いません。
card-twice-on-line = { $card }（{ $name }）が{ DIGITS($line) }行目に2回あります。
card-twice = { $card }（{ $name }）が{ DIGITS($first) }行目と{ DIGITS($line) }行目の両方にあります。
fifth-of-rank = { DIGITS($line) }行目に5枚目の{ $rank }がありますが、1組には4枚しかありません。
found-cards = { DIGITS($found) }枚
deck-size = この盤面のカードは{ found-cards }ですが、52枚必要です。上の段から順に並べ、台札、山札と続けてください。
fixed-waste = { $variant }は「Foundations: { $card }」で始まります。
pile-twice =
    { $pile ->
        [stock] { DIGITS($line) }行目に山札がもう一度書かれています。
       *[waste] { DIGITS($line) }行目に台札がもう一度書かれています。
    }
pile-missing =
    { $pile ->
        [stock] 山札がありません。「Talon:」で始まる行を加えてください。
       *[waste] 台札がありません。「Foundations:」で始まる行を加えてください。
    }
own-layout = 自作の配置
line-count = { $variant }は{ lines-wanted }
own-line-count = 自作の配置は{ lines-wanted }
lines-wanted =
    { $shape ->
        [rows] { $lines }段あり、1段を1行に書きます
       *[columns] { $lines }列あり、1列を1行に書きます
    }が、この盤面には{ DIGITS($found) }行あります。
line-length =
    { DIGITS($line) }行目のカードは{ found-cards }ですが、{ $variant }の{ $part ->
        [stock] 山札
        [waste] 台札
        [rows] { $place }段目
       *[columns] { $place }列目
    }{ $wanted ->
        [0] にカードはありません
       *[other] は{ $wanted }枚です
    }。
across-or-down =
    カードを横に読むのか縦に読むのか判別できません。{ $stock ->
        [0] { $variant }では、{ $lines }列を1列ずつ別の行に、手前のカードが最後になるように書いてください。
       *[other] { $variant }では、「Talon:」の行に山札{ $stock }枚、「Foundations:」の行に台札を書き、続けて{ $lines }列を1列ずつ別の行に、手前のカードが最後になるように書いてください。
    }

position-unseen = 局面を解くにはすべてのカードが必要ですが、{ found-cards }が不明です。代わりに「解き方を調べる」かAPIの /v1/advice でアドバイスを受けられます。
position-no-waste = { DIGITS($line) }行目には台札の一番上のカードを書いてください。
position-gone-under = { DIGITS($line) }行目の{ $place }枚目は、まだ上にカードがあるので、出したことにはできません。
position-exposed-unseen = { DIGITS($line) }行目の{ $place }枚目は、上にカードがなく表向きなので、不明にはできません。
position-short-line = { DIGITS($line) }行目には{ $wanted }枚のうち{ found-cards }しかありません。出したカードは --、不明なカードは ?? と書いてください。
position-long-stock = { DIGITS($line) }行目の山札は{ found-cards }ですが、山札は最大{ $wanted }枚です。
position-long-waste = { DIGITS($line) }行目の台札は{ found-cards }ですが、場札と山札から出たカードは最大{ $wanted }枚です。
position-too-few = この局面のカードは{ found-cards }ですが、上の段から順に{ $wanted }枚、続けて台札、山札（またはその枚数）が必要です。出したカードは -- と書いてください。

other-variant = この盤面は{ $variant }ではなく、{ $fits }のものです。{ $cause }
with-missing =
    { $more ->
        [0] { $cause }足りないカード：{ $named }。
       *[other] { $cause }足りないカード：{ $named }、ほか{ $more }枚。
    }
