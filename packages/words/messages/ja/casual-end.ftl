par-pending = パーを計算中…
par-failed = パーを計算できませんでした。
par-not-exact = この配札で見つかった最高スコアは{ $score }です。
par-is-a-win = この配札は勝てます。勝ったときの最高の結果（パー）は{ $score }です。
par = この配札での最高の結果（パー）は{ $score }です。
not-counted = やり直しと練習は成績に入りません。
helped = 手助けありのゲームです。成績と連勝には数えますが、スコア・連鎖・タイムの記録にはなりません。
share = 共有
