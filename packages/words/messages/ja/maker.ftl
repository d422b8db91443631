play = 遊ぶ
dealing = 配っています…
clear = 全消去
start = ひな形…
share-layout = この配置を共有

begin = 点をタップしてカードを置き、カードをタップして外します。{ $fewest }～{ $most }枚使えます。
too-few = 現在{ $count }枚。あと{ $more }枚置くと遊べます。
count = 現在{ $count }枚（最大{ $most }枚）。山札は{ $stock }枚になります。
count-but-small = 現在{ $count }枚（最大{ $most }枚）。この並べ方だと、スマートフォンではカードが小さくなります。
not-yet = まず{ $fewest }枚以上置いてください。
full = 置けるのは{ $most }枚までです。1枚外してから置いてください。
no-room = そこにはカードを置く余地がありません。
cleared = すべて消去しました。「戻す」で元に戻せます。
nothing-to-clear = 消去するカードはありません。
nothing-to-undo = 戻せる変更はありません。

grid = 自作の配置
cell =
    { $state ->
        [card] カード、{ $row }段目、{ $column }列目
        [0] 空き、{ $row }段目、{ $column }列目
        [1] カードの端、{ $row }段目、{ $column }列目
       *[other] 2枚のカードの間、{ $row }段目、{ $column }列目
    }
placed = { $row }段目の{ $column }列目にカードを置きました。
removed = { $row }段目の{ $column }列目のカードを外しました。
moved = カードを{ $row }段目の{ $column }列目に動かしました。

odds = 勝ちやすさ
winnable = 勝てる配札
coach-wins = コーチの勝率
share = { $percent }%
range = （{ $least }～{ $most }%）
odds-later = 遊べる配置になると表示されます。
trying = { $all }通りのうち{ $deals }通りを試しました…
tried =
    { $undecided ->
        [0] { $deals }通りの配札で試した結果です。かっこ内は推定範囲です。
       *[other] { $deals }通りの配札で試した結果です。うち{ $undecided }通りは判定できませんでした。
    }
said-odds = 勝てる配札は{ $winnable }、コーチの勝率は{ $coach }です。

covering = カードは、すぐ下の段から重なるカードにふさがれます。
limits = 幅はカード{ $width }枚分、高さは{ $rows }段です。狭い画面では横にスライドしてください。
odds-mean = 「勝てる配札」は、すべてのカードを知ったうえで最善を尽くした場合です。コーチには、あなたと同じものしか見えません。
keys = キーボード：矢印キーでカード半分ずつ移動し、Enterで置いたり外したりします。カードの端でEnterを押すと、そのカードがずれます。Ctrl+Zで戻せます。

start-title = ひな形を選ぶ
games = ゲーム
in-hand = プレイ中の配置
