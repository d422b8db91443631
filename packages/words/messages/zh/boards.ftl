board-empty = 牌面是空的。
board-not-text = 牌面应为文本，不能是{ $given }。
board-too-long = 牌面文本最多{ DIGITS($limit) }字节。
not-a-card = 第{ DIGITS($line) }行的{ $given }不是一张牌。请写出点数和花色，如7H或10S。
not-a-rank = 第{ DIGITS($line) }行的{ $given }不是点数。请只写点数，如7或Q，或给每张牌都写上花色。
no-positions = 玩到一半的局面请交给“帮我解牌”，或API的 /v1/advice。
unseen-card = 第{ DIGITS($line) }行用{ $given }表示未知的牌，但每张牌都要写出，包括暗牌。{ no-positions }
gone-card = 第{ DIGITS($line) }行用{ $given }表示已出的牌，但每张牌都要写出，包括已出的。{ no-positions }
unseen-stock = 第{ DIGITS($line) }行用{ $given }代替了牌堆里的牌，但每张牌都要写出，包括暗牌。{ no-positions }
wrong-count = 第{ DIGITS($line) }行写的是{ $count }，与后面的牌数不符。
card-twice-on-line = { $card }（{ $name }）在第{ DIGITS($line) }行出现了两次。
card-twice = { $card }（{ $name }）出现了两次，分别在第{ DIGITS($first) }行和第{ DIGITS($line) }行。
fifth-of-rank = 第{ DIGITS($line) }行出现了第五张{ $rank }，但一副牌只有四张。
found-cards = { DIGITS($found) }张牌
deck-size = 这个牌面有{ found-cards }，但一局需要52张：先从上到下写各排，再写弃牌堆，最后写牌堆。
fixed-waste = { $variant }以“Foundations: { $card }”开局。
pile-twice =
    { $pile ->
        [stock] 第{ DIGITS($line) }行重复给出了牌堆。
       *[waste] 第{ DIGITS($line) }行重复给出了弃牌堆。
    }
pile-missing =
    { $pile ->
        [stock] 缺少牌堆：请添加以“Talon:”开头的一行。
       *[waste] 缺少弃牌堆：请添加以“Foundations:”开头的一行。
    }
own-layout = 你的牌阵
line-count = { $variant }有{ lines-wanted }
own-line-count = 你的牌阵有{ lines-wanted }
lines-wanted =
    { $shape ->
        [rows] { $lines }排，每排写一行
       *[columns] { $lines }列，每列写一行
    }，但这个牌面有{ DIGITS($found) }行。
line-length =
    第{ DIGITS($line) }行有{ found-cards }，但{ $variant }的{ $part ->
        [stock] 牌堆
        [waste] 弃牌堆
        [rows] 第{ $place }排
       *[columns] 第{ $place }列
    }{ $wanted ->
        [0] 没有牌
       *[other] 应有{ $wanted }张
    }。
across-or-down =
    无法判断这些牌该横着读还是竖着读。{ $stock ->
        [0] { $variant }共{ $lines }列，请每列写一行，露出的牌写在最后。
       *[other] 对于{ $variant }，请在“Talon:”一行写牌堆的{ $stock }张牌，在“Foundations:”一行写弃牌堆的牌，再把{ $lines }列各写一行，露出的牌写在最后。
    }

position-unseen = 求解局面需要知道每张牌，但这里有{ found-cards }未知。可以改用“帮我解牌”或API的 /v1/advice 获取建议。
position-no-waste = 第{ DIGITS($line) }行必须给出弃牌堆最上面的牌。
position-gone-under = 第{ DIGITS($line) }行第{ $place }张牌不可能已出：它还被压着。
position-exposed-unseen = 第{ DIGITS($line) }行第{ $place }张牌不可能未知：它没被压着，应是正面朝上。
position-short-line = 第{ DIGITS($line) }行只有{ found-cards }，应有{ $wanted }张。已出的牌请写 --，未知的牌请写 ??。
position-long-stock = 第{ DIGITS($line) }行给牌堆写了{ found-cards }，但牌堆最多{ $wanted }张。
position-long-waste = 第{ DIGITS($line) }行给弃牌堆写了{ found-cards }，但离开桌面和牌堆的最多只有{ $wanted }张。
position-too-few = 这个局面有{ found-cards }，但需要先从上到下写各排的{ $wanted }张，再写弃牌堆，最后写牌堆或其张数。已出的牌请写 --。

other-variant = 这个牌面适用于{ $fits }，而不是{ $variant }。{ $cause }
with-missing =
    { $more ->
        [0] { $cause }缺少：{ $named }。
       *[other] { $cause }缺少：{ $named }，另有{ $more }张。
    }
