verdict-won-cleanly = ほとんどミスのない勝ちでした。
verdict-won-despite-slips = 少しミスはありましたが、カードに恵まれて勝ちました。
verdict-won-with-joker = ジョーカーの力を借りて勝ちました。
verdict-lost-by-cards = 今回の負けはカードのせいで、あなたのせいではありません。
verdict-lost-by-both = 厳しいカードでしたが、手の選び方しだいでチャンスはありました。
verdict-lost-by-play = 惜しいゲームでした。運よりも手の選び方が響きました。
verdict-stopped-early = まだ勝つ見込みがあるうちに終了しました。
verdict-unfinished = このゲームは最後までプレイされていません。

accuracy = 正確さ
with-accuracy = { $verdict }正確さ：{ SHARE($accuracy) }。
accuracy-means = 「運」は新しいカードによる勝つ確率の変化、「損」は選んだ手で失った確率です。「正確さ」は、選び方で左右される確率をどれだけ守れたかを、見えていたカードだけで判定したものです。ヒントどおりに進めると100%になります。

moments = 見直したい場面
no-moments = 大きく損をした手はありません。
moment-move = { $number }手目
moment-yours = あなた：{ $move }
moment-better = おすすめ：{ $move }
moment-chances = { $better }のほうがよい手でした。勝つ確率は{ SHARE($betterChance) }で、{ $move }では{ SHARE($chance) }です。
moment-chance = 勝つ確率{ SHARE($chance) }
moment-open = 見る
starts-run = { $better }のあと、{ $cards }と続けられます。
longer-run =
    { $against ->
        [0] { $better }なら{ $count }連鎖できます。
       *[other] { $better }なら{ $count }連鎖できますが、{ $move }では{ $against }連鎖だけです。
    }
turns-up-more =
    { $against ->
        [0] { $better }なら{ $count }枚が表になりますが、{ $move }では1枚も表になりません。
       *[other] { $better }なら{ $count }枚が表になりますが、{ $move }では{ $against }枚だけです。
    }
frees = { $better }なら{ $cards }が手前になります。
covers-more =
    { $against ->
        [0] { $better }はほかのカードをふさいでいますが、{ $move }はふさいでいません。
       *[other] { $better }は{ $count }枚をふさいでいますが、{ $move }は{ $against }枚だけです。
    }
keeps-link = { $move }は残す価値がありました。あとで続けられるカードが場に{ $count }枚あります。
keeps-card =
    { $count ->
        [0] { $move }は、あとの連鎖のために残す価値がありました。
       *[other] { $move }は後回しにできました。まだ見えていない{ $count }枚の上にも出せます。
    }
saves-draw = { $better }なら、山札を使わずに1枚減らせます。

step-good = { $move }はよい手でした。
step-close = { $move }は、{ $better }とほぼ互角の手でした。
step-forced = { $move }が唯一の手でした。
step-tried = { $move }は戻したので、数えません。
step-informed = 手を戻して先のカードが分かっていたため、{ $move }は評価しません。
step-joker = ジョーカーは評価しません。
step-undo = 直前の手を戻しました。
step-resign = ここで終了しました。
step-unjudged = ゲームが長いため、すべての手は評価できません。
luck-good = 新しいカードに恵まれ、勝つ確率が{ SHARE($chance) }に上がりました。
luck-bad = 新しいカードに恵まれず、勝つ確率が{ SHARE($chance) }に下がりました。

chance =
    { $jokers ->
        [left] ジョーカーなしで勝つ確率
       *[none] 勝つ確率
    }
chance-is = { $name }：{ SHARE($chance) }
graph-described = 最初は{ SHARE($first) }、最高で{ SHARE($highest) }、最後は{ SHARE($last) }でした。
key-luck = 運
key-cost = 損
graph-start = 開始
graph-end = 終了

progress = 解析した手
step-through = 1手ずつ見る
all-known = 全カード公開
all-cards = 全カード
summary = まとめ
stock-shown =
    { $count ->
        [0] 山札はありません
       *[other] 山札：
    }
stock-described = 山札（めくる順）

coach-result =
    { $outcome ->
        [won] コーチはこの配札に{ $score }で勝ちました。
       *[lost] コーチはこの配札に{ $score }で負けました。
    }
