won = あなたの勝ち
lost = ゲーム終了
cleared = すべて取りきりました
cards-left = 残り{ $count }枚
longest-run = 最長{ $run }連鎖
share-of-par = パーの{ $share }
score = スコア
times = × { $count }
total = 合計
show-score = スコアを見る

mark-you = あなた
mark-coach = コーチ
mark-par = パー
mark-won = 勝ち
mark-lost = 負け
mark-best-found = 暫定
