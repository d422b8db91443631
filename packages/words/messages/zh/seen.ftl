title = 记牌器
summary =
    { $count ->
        [0] 所有的牌都出现过了。
       *[other] 还有{ $count }张牌没出现。
    }
seen = 已见{ $count }
rank = { $rank }：弃牌堆{ $waste }张，桌面{ $tableau }张，未出现{ $unseen }张。
key-waste = 在弃牌堆
key-tableau = 在桌面上
key-unseen = 还没出现
