finish-title = このゲームを終了しますか？
finish-warning = 場にまだ{ $count }枚残っています。ゲームは負けとなり、今のスコアで確定します。
finish-yes = 終了
finish-no = 続ける

page-title = { $game } · Longrun
site-name = Longrun
door-friends = 友だち
door-dailies = デイリー
door-rules = ルール
door-menu = メニュー
house-subtitle = ハウスルール · { $subtitle }
dismiss = 閉じる
score = スコア
strokes = 打数
run = 連鎖
next-card = 次の1枚
time = タイム
waiting = 送信中…

new = 新規
hint = ヒント
joker = ジョーカー
joker-used = 使用済み
undo = 戻す
redo = 進める
finish = このスコアで終了

play-ranks = { $ranks }を出せます
play-any = 手前のカードをどれでも出せます
draw-now = 出せるカードがありません。山札をタップ。
stuck = 出せるカードも山札もありません。
stuck-with-joker = 出せません。ジョーカーで続けられます。
stuck-with-undo = 出せません。戻すか、負けで終了します。
won = あなたの勝ちです。
lost = ゲーム終了です。

face-down = そのカードは裏向きです。上のカードを出すと表になります。
tapped-waste = それは台札です。この上に手前のカードを出します。
dropped-elsewhere = カードは台札の上で離すか、タップするだけで出せます。
no-such-rank = 手前に{ $rank }はありません。
nothing-to-redo = 進められる手はありません。
seeking-hint = ヒントを探しています…
no-hint-when-over = ゲームが終了しているので、ヒントはありません。

tableau = 場札、{ $count }枚
stock = めくる：山札は{ $count }枚
waste = 台札：{ $card }
waste-counts = 見えたカードの枚数を数字ごとに表示します
waste-empty = なし
waste-joker = ジョーカー
place =
    { $shape ->
        [columns] { $place }列目
       *[peaks] { $row }段目の{ $place }枚目
    }
slot =
    { $state ->
        [face-down] 裏向きのカード、{ place }
        [covered] { $card }、上にカードあり、{ place }
        [playable] { $card }、出せます、{ place }
       *[exposed] { $card }、{ place }
    }

said-played = { $card }を出しました。{ $run }連鎖。
said-turned = { $card }が表になりました。
said-drew = { $card }をめくりました。残り{ $stock }枚。
said-joker = ジョーカーを出しました。
said-undone =
    { $move ->
        [draw] めくったカードを戻しました。
        [joker] ジョーカーを戻しました。
       *[card] { $card }を戻しました。
    }
said-went-back = { $count }手戻しました。
said-moves = { $count }手進みました。
said-cleared =
    { $shape ->
        [peaks] { $number }番目のピラミッドを取りきりました。
        [drawn] { $number }番目のブロックを取りきりました。
       *[columns] { $number }列目を取りきりました。
    }
said-position = 場札{ $count }枚、山札{ $stock }枚。
said-waste = { waste }。
said-score = スコア{ $score }。
said-strokes = 打数{ $strokes }。
said-playable = 出せるカード：{ $cards }。
said-none-fits = 出せるカードはありません。

tutorial-step = 遊び方 { $step }/{ $steps }。
tutorial-play = 印のカードをタップ。{ $card }より1つ上か下の数字です。
tutorial-play-any = 印のカードをどれかタップして、連鎖を始めましょう。
tutorial-draw = { $card }の1つ上も下もありません。裏向きの山札をタップ。
tutorial-go-on = マークは問わず、出せる限り続けます。なくなったら山札をタップ。
tutorial-no-stock = マークは問わず続けます。山札はないので、先を読みましょう。
tutorial-goal = 連鎖が続くほど高得点。場札をすべて取れば勝ちです。
tutorial-goal-strokes = 場に残した1枚が1打です。場札をすべて取れば勝ちです。
tutorial-skip = スキップ
tutorial-done = OK
