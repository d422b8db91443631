layout = 配置
layout-usual = 標準
layout-own = 自作
covered = 下のカード
face-up = 表向き
face-down = 裏向き
kings = キング
kings-wrap = つなぐ
kings-stop = つながない
kings-dead = 行き止まり
kings-wrap-note = キングとエースがつながります
kings-stop-note = キングとエースはつながりません
kings-dead-note = キングの上には何も出せません
scoring = 得点方式
scoring-peaks = ピークス
scoring-golf = ゴルフ
scoring-golf-peaks = ゴルフピークス
scoring-strokes = 打数
scoring-hogue = ホーグ
scoring-arcade = アーケード
scoring-peaks-note = 長い連鎖ほど高得点。勝ちは常に負けより上位
scoring-golf-note = 勝つとボーナス。ジョーカーと「戻す」は減点
scoring-golf-peaks-note = ゴルフと同じで、連鎖の得点が2倍
scoring-strokes-note = 残り1枚につき1打。少ないほど好成績
scoring-hogue-note = 考案者の方式。峰で加点、めくると減点
scoring-arcade-note = 長い連鎖と峰で大量得点

changed-hole = 「{ $hole }」の配置
changed-layout = { $count }枚の自作配置
changed-face-up = 表向き
changed-face-down = 裏向き
changed-kings =
    { $kings ->
        [wrap] KとAをつなぐ
        [stop] KとAをつながない
       *[dead] Kで行き止まり
    }
changed-scoring = { $scoring }方式
changes = ハウスルール：{ $changes }
game-and-changes = { $variant }（{ $changes }）

more-options = 詳細設定
reset = リセット
reset-label = ハウスルールをリセット
