title = { $game }の遊び方

playing = 進め方
goal = 場の{ $count }枚をすべて取りきれば勝ちです。
play-a-card = 出せるのは、上に何も重なっていない「手前のカード」です。台札（表向きに重ねた札）の一番上より、数字が1つ上か下のものを出します。マークは関係ありません。
kings-wrap = エースの上にキング、キングの上にエースを出せます。
kings-stop = エースの上にキング、キングの上にエースは出せません。キングの上にクイーンは出せます。
kings-dead = キングの上には何も出せないので、連鎖はキングで終わります。エースの上にキングも出せません。
face-down = 裏向きのカードは、上のカードがなくなると表になります。
empty-waste = 最初は台札がなく、手前のカードをどれでも出せます。
stock = 山札をめくると新しいカードが台札になり、連鎖はそこで終わります。山札は{ $count }枚で、使えるのは一巡だけです。
no-stock = 山札はありません。最初から最後まで1回の連鎖でつなぎます。
joker = ジョーカーのあるゲームでは、ジョーカーを出すと連鎖が終わり、次に手前のカードをどれでも出せます。
example-run = 7の上に8、9、8と、上がっても下がっても連鎖できます。
example-waste = 台札

points = 得点
show-points = 得点表を見る
points-run = 連鎖中のカード
points-run-figures = { $run }…
points-left = 場に残ったカード1枚ごと
points-peaks = 1つ目、2つ目、3つ目の峰の頂上
points-group =
    { $shape ->
        [peaks] ピラミッドを取りきるごと
        [drawn] ブロックを取りきるごと
       *[columns] 1列を取りきるごと
    }
points-win = 勝利
points-stock = 勝ったときに残った山札1枚ごと
points-draw = 山札をめくる
points-joker = ジョーカーを出す
points-undo = 1手戻す
points-repeated-undo = 続けてもう1手戻す
fewest-strokes = 打数が少ないほど好成績です。
par = パーは、すべてのカードが分かっている場合に、その配札で可能な最高の結果です。
win-outranks = スコアにかかわらず、勝ちは常に負けより上位です。

other-game = ほかのゲームのルール
