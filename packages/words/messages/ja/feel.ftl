medal = 連鎖

offer = 連鎖に合わせて音が上がります。音を出しますか？
offer-yes = はい
offer-no = いいえ

drawing = 出せるカードがないので、めくります…
drawn-already = 今、自動でめくったところです。
said-drawn = 自動でめくりました：{ $cards }。
