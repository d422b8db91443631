daily-share-title = Longrun デイリー { $game }（{ $date }）
daily-share-won = { $score }点で勝ち
daily-share-finished = { $score }点で終了
daily-share = 結果を共有

daily-dialog-title = デイリー
daily-choice = 1日1回、みんな同じ、勝てる配札
daily-day-before = 前の日
daily-day-after = 次の日
daily-date = 日付
daily-streak = 連続日数
daily-par = パー
daily-next = 次の配札
daily-won-of-par = { $score }点で勝ち · パーの{ SHARE($share) }
daily-finished-of-par = { $score }点で終了 · パーの{ SHARE($share) }
daily-others-work = ほかのゲームはサーバーなしで遊べます。

daily-times-open = { $date }のデイリーです。次回は現地時間で{ $weekday }の{ $time }に始まります。
daily-times-finishing = { $date }のデイリーです。現地時間で{ $weekday }の{ $time }に締め切ります。
daily-times-too-late = { $date }のデイリーは受付を終えましたが、まだプレイ中の人がいます。現地時間の{ $time }から、順位なしで遊べます。
daily-times-closed = { $date }のデイリーは締め切りました。同じ配札を順位なしで遊べます。

daily-title = デイリー { $game }
daily-one-attempt = 挑戦は1回だけで、「遊ぶ」を押すと始まります。時間は計らず、中断してもあとで続けられます。
daily-play = 今日のデイリーで遊ぶ
daily-continue = 今日のデイリーを続ける
daily-finish-yesterday = 昨日のデイリーを続ける
daily-go-to-today = 今日のデイリーへ
daily-play-unranked = この配札で遊ぶ（順位なし）
daily-dealing = 配っています…
daily-review = ゲームを振り返る
daily-moves-kept = 進めた手は保存されています。サーバーにつながりしだい送信され、ゲームが開きます。
daily-will-retry = 自動で再接続します。

daily-subtitle = デイリー · { $date }
daily-leave = 中断
daily-leave-note = 保存済み
daily-ranks = 順位
daily-finish-warning = このデイリーに挑戦できるのは今回だけです。ここで終了し、スコアがランキングに載ります。
daily-leaderboard = ランキング
daily-play-on = 続ける
daily-par-later = パー、コーチのスコア、振り返りは、{ $weekday }の{ $time }の締め切り後に見られます。
daily-par-ready = このデイリーは締め切られたので、振り返りができます。
daily-review-later = デイリーの振り返りは、{ $weekday }の{ $time }の締め切り後にできます。

daily-nobody-yet = このデイリーを終えた人はまだいません。
daily-nobody = このデイリーを終えた人はいませんでした。
daily-place = 順位
daily-players = { $count }人
daily-score = スコア
daily-you = （あなた）
daily-won = 勝ち
