not-on-tableau = 桌面上正面朝上的牌里没有这一张。
covered = { $card }还被压着。
does-not-fit = { $card }不能接在{ $waste }上：请出点数大1或小1的牌。
no-wrap = { $card }不能接在{ $waste }上：在{ $variant }中，K与A不相连。
no-house-wrap = { $card }不能接在{ $waste }上：按你的自定规则，K与A不相连。
dead-king = { $card }不能接在{ $waste }上：本局中K上不能接任何牌。
stock-empty = 牌堆已空。
no-joker = 没有百搭牌可用了。
joker-on-top = 最上面已经是百搭牌：可以出任何露出的牌。
undo-off = 本局不能撤销。
nothing-to-undo = 没有可撤销的步骤。
game-over =
    { $status ->
        [won] 本局已结束，结果是赢。
       *[lost] 本局已结束，结果是输。
    }
move-limit = 一局最多{ DIGITS($limit) }步。本局只能认输了。
