practice-subtitle = { $deal } · 練習
seen-cards = 一度見たカードなので、このゲームは練習となり、成績に入りません。
seen-cards-elsewhere = { $variant }で一度見たカードなので、このゲームは練習となり、成績に入りません。
result = 結果
review = 振り返り
retry = やり直す
new-deal = 新しく配る
seeking-deal = 配札を探しています…

ask-retry = この配札を最初からやり直しますか？
ask-new-deal = ゲームを終了して、新しく配りますか？
ask-go-back = 戻って練習しますか？
ends-as-loss = プレイ中の{ $variant }（{ $deal }）は終了し、負けになります。
ends-practice = 練習中の{ $variant }（{ $deal }）は終了します。
go-back = 戻る

cannot-save = ブラウザーの保存領域がいっぱいか、使えない設定です。このまま遊べますが、ゲームが保存されないことがあります。
damaged-data = 保存データの一部が壊れていました。消去せず、別に保管してあります。
newer-data = 新しいバージョンのLongrunで保存されたデータがあります。そのまま残してあるので、更新すると使えます。
part-not-loaded = Longrunの一部を読み込めませんでした。オンラインのときに再読み込みしてください。ゲームは保存されています。
solver-not-loaded = 解析機能を読み込めませんでした。接続を確認して、もう一度お試しください。
no-winnable-deal = このルールでは勝てる配札がほとんどないため、ランダムに配りました。
deal-not-proved = 解析機能を読み込めなかったため、この配札は勝てないかもしれません。
