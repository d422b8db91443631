course-garden = 花园
course-seaside = 海滨
course-castle = 城堡
summary-garden = 轻松：牌阵小，牌堆充足。
summary-seaside = 适中：通道狭窄，需要规划。
summary-castle = 困难：城墙厚，牌堆少，K的规则严。

hole-fence = 篱笆
hole-butterfly = 蝴蝶
hole-snail = 蜗牛
hole-tulip = 郁金香
hole-cherries = 樱桃
hole-toadstool = 蘑菇
hole-beehive = 蜂巢
hole-cottage = 小屋
hole-fir = 杉树

hole-anchor = 船锚
hole-ring = 救生圈
hole-sailboat = 帆船
hole-fish = 小鱼
hole-lighthouse = 灯塔
hole-starfish = 海星
hole-jellyfish = 水母
hole-crab = 螃蟹
hole-shell = 扇贝

hole-key = 钥匙
hole-crown = 王冠
hole-shield = 盾牌
hole-throne = 王座
hole-banners = 旌旗
hole-swords = 双剑
hole-goblet = 高脚杯
hole-tower = 高塔
hole-keep = 主堡
