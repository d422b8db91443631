card-wins = { $card }を出しましょう。これで勝ちです。
card-leads-to-win = { $card }を出しましょう。そこから勝てます。
card-leads-to-win-with-joker = { $card }を出しましょう。あとでジョーカーを使えば勝てます。
card-starts-long-run = { $card }を出しましょう。さらに{ $count }枚続きます。
card-starts-run = { $card }を出しましょう。{ $cards }と続きます。
card-clears-peak = { $card }を出しましょう。峰を1つ取りきれます。
card-clears-column = { $card }を出しましょう。1列を取りきれます。
card-uncovers = { $card }を出しましょう。{ $cards }が手前になります。
card-turns-up =
    { $count ->
        [1] { $card }を出しましょう。1枚が表になります。
       *[2] { $card }を出しましょう。2枚が表になります。
    }
card-only = { $card }を出しましょう。出せるのはこれだけです。
card-scores = { $card }を出しましょう。スコアがよくなります。
card-promising = { $card }を出しましょう。出せる中で一番有望です。
draw-leads-to-win = 山札をめくりましょう。そこから勝てます。
draw-leads-to-win-with-joker = 山札をめくりましょう。あとでジョーカーを使えば勝てます。
draw-keeps = 山札をめくりましょう。{ $cards }は、残しておくほうが役立ちそうです。
draw-keeps-many = 山札をめくりましょう。今出せるカードは、残しておくほうが役立ちそうです。
draw-nothing-fits = 出せるカードがないので、山札をめくりましょう。
draw-odds = 出せるカードがないので、めくりましょう。未確認の{ $unseen }枚のうち{ $useful }枚なら次につながります。
draw-sure = 出せるカードがないので、めくりましょう。未確認の{ $unseen }枚のどれが来ても次につながります。
joker-leads-to-win = ジョーカーを出しましょう。そこから勝てます。
joker-leads-to-win-with-joker = ジョーカーを出しましょう。あとでもう1枚使えば勝てます。
joker-scores = ジョーカーを出しましょう。勝てませんが、スコアはよくなります。
joker-only = ジョーカーを出しましょう。出せるカードも山札もありません。
joker-promising = ジョーカーを出しましょう。勝つ見込みが一番高そうです。
joker-pays = ジョーカーを出しましょう。スコアには一番よさそうです。

stop-before-draw = ここで終了しましょう。めくると、得点より減点が多くなりそうです。
stop-before-joker = ここで終了しましょう。ジョーカーを使っても結果はよくならないでしょう。
stop-without-move = ここから役に立つ手はありません。
