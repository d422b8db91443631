title = 見えたカード
summary =
    { $count ->
        [0] すべてのカードが見えました。
       *[other] 未確認のカードはあと{ $count }枚です。
    }
seen = { $count }枚
rank = { $rank }：台札に{ $waste }枚、場に{ $tableau }枚、未確認{ $unseen }枚。
key-waste = 台札
key-tableau = 場札
key-unseen = 未確認
