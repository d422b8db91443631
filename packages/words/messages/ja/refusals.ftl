not-on-tableau = そのカードは、表向きの場札の中にありません。
covered = { $card }の上には、まだカードがあります。
does-not-fit = { $card }は{ $waste }の上に出せません。数字が1つ上か下のカードを出してください。
no-wrap = { $card }は{ $waste }の上に出せません。{ $variant }では、キングとエースはつながりません。
no-house-wrap = { $card }は{ $waste }の上に出せません。このハウスルールでは、キングとエースはつながりません。
dead-king = { $card }は{ $waste }の上に出せません。このゲームでは、キングの上には何も出せません。
stock-empty = 山札はもうありません。
no-joker = ジョーカーは残っていません。
joker-on-top = すでにジョーカーが出ています。手前のカードをどれでも出せます。
undo-off = このゲームでは手を戻せません。
nothing-to-undo = 戻せる手はありません。
game-over =
    { $status ->
        [won] このゲームは勝ちで終了しています。
       *[lost] このゲームは負けで終了しています。
    }
move-limit = 1ゲームは{ DIGITS($limit) }手までです。このゲームは終了するしかありません。
