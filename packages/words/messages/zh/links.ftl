title = 这个链接打不开
advice = 可能在复制时被截断或改动了。
back = 返回我的游戏

too-long = 链接太长，不可能是一局游戏。
no-variant = 链接没有说明是哪种游戏。
no-deal = 链接里有步骤，却没有对应的牌局。
bad-date = 链接里的日期必须真实存在，格式如2026-12-25。
bad-course = 链接里的“course”必须是garden、seaside、castle之一。
bad-round = 链接里的“round”必须是不小于1的整数。
bad-jokers = 链接里的“jokers”必须是0、1、unlimited之一。
bad-facedown = 链接里的“facedown”必须是on、true、off、false之一。
bad-undo = 链接里的“undo”必须是on、true、off、false之一。
