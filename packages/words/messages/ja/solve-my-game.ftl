leave = 中断（カードは保存されます）
intro = ほかのアプリや本物のトランプで行き詰まりましたか？カードを入力すると、Longrunが手順を探します。
game = ゲーム
go-on = 入力したカードに戻る
enter-all = すべてのカードが分かる
enter-all-is = 勝てるかどうかと全手順を調べます
enter-seen = 表向きのカードだけ分かる
enter-seen-is = 1手ずつアドバイスします
paste = 盤面や局面を貼り付ける
paste-is = カードのテキストがある場合に
clear = 全消去
clear-title = これらのカードを消去しますか？
clear-text = 入力したカードとその後の手は消去され、元には戻せません。

paste-label = カードのテキスト
paste-help = マークは省略できます。出したカードは --、不明なカードは ?? と書きます。山札は枚数だけでもかまいません。
paste-use = このカードを使う
paste-use-as = { $variant }として読む
pasted-under-way = 途中のゲームで、山札は{ $count }枚です。

picture = あなたのカード
waste = 台札
stock-size = 山札の枚数
stock-count = 山札：{ $count }
place-waste = 台札の一番上
place-stock = 山札の{ $number }枚目
place-in-column = { $place }列目の{ $row }枚目
cell =
    { $state ->
        [blank] { $place }：未入力
        [unseen] { $place }：不明
        [gone] { $place }：出した
       *[known] { $place }：{ $rank }
    }

pad = カードの数字
unseen = 不明
gone = 出した
take-back = 取り消す
solve = 解く
advise = アドバイス
tap-rank = { $place }の数字をタップしてください。
counted = { $total }枚のうち{ $count }枚を入力。カードをタップすると変更できます。
last-card = 最後の1枚は{ $card }に決まります。
all-in = すべて入力できました。
seen-in = 山札の残りは{ $count }枚ですか？よければ「アドバイス」を押してください。
tap-to-change = カードをタップすると変更できます。
fifth = { $rank }が5枚目ですが、1組には4枚しかありません。
fifth-help = 赤いカードのうち間違っているものをタップするか、取り消してください。
fifth-seen = 5枚目の{ $rank }ですか？それなら赤いカードのどれかが間違いです。修正してください。
must-be-seen = このカードは表向きです。数字をタップしてください。
nothing-to-take-back = 取り消すものはありません。カードをタップすると変更できます。

edit = カードを修正
restart = 最初から
restart-title = 最初に戻りますか？
restart-text = 進めた手は消えます。見えたカードは覚えているので、同じ配札でもう一度試せます。
at-start = ここが最初の局面です。
working = この局面を解析中…
which-turned = { $place }は何でしたか？
which-drawn = めくったカードは何でしたか？
tap-its-rank = 数字をタップしてください。
do-play = { $place }の{ $rank }を出しましょう。
do-draw = 山札をめくりましょう。
do-draw-known = 山札をめくりましょう。{ $card }のはずです。
did-play = { $rank }を出した
did-draw = 山札をめくった
instead = 別の手を選んだ場合
instead-play = { $rank }なら：{ $chance }
instead-draw = めくるなら：{ $chance }
chance = { SHARE($chance) }
chance-tiny = 1%未満
chance-of-win = 勝つ確率：{ $chance }。
only-move = ほかの手はありません。
cannot-play = そのカードは今は出せません。
goal = 目標
goal-win = 最短で勝つ
next = 次の手
best =
    { $outcome ->
        [won] 最善なら{ $score }で勝てます。
       *[lost] 最善でも勝てず、{ $score }です。
    }
best-found =
    { $outcome ->
        [won] 見つかった中では、{ $score }での勝ちが最善です。
       *[lost] 見つかった中では、勝ちはなく{ $score }が最善です。
    }
shortest = 最短{ $count }手で勝てます。
some-win = { $count }手で勝てます。もっと短い手順もあるかもしれません。
unwinnable = このゲームは勝てません。
unwinnable-here = ここからは勝てません。
unwinnable-help = カードを確かめるか、最高スコアを見てみましょう。
undecided = 勝つ手順が見つからないまま、探索を打ち切りました。
see-best = 最高スコアを見る
cleared = すべて取りきりました。あなたの勝ちです！
stop = ここで終了しましょう。これ以上得になる手はありません。
stuck = もう手がありません。
all-moves = 全手順
points-from-here = 得点は、入力した局面から数えます。
