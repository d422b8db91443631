medal = 连出

offer = 连牌时可以响起渐高的旋律。打开声音吗？
offer-yes = 打开
offer-no = 不用

drawing = 无牌可出，正在替你抽牌…
drawn-already = 那张牌刚刚已替你抽了。
said-drawn = 已替你抽牌：{ $cards }。
