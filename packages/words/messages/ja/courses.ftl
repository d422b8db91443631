course-garden = 庭園
course-seaside = 海辺
course-castle = お城
summary-garden = 初級：配置は小さめで、山札はたっぷり。
summary-seaside = 中級：細い道が多く、先読みがものをいいます。
summary-castle = 上級：厚い壁、少ない山札、厳しいキング。

hole-fence = 木の柵
hole-butterfly = ちょうちょ
hole-snail = かたつむり
hole-tulip = チューリップ
hole-cherries = さくらんぼ
hole-toadstool = きのこ
hole-beehive = ハチの巣
hole-cottage = 小さな家
hole-fir = もみの木

hole-anchor = いかり
hole-ring = 浮き輪
hole-sailboat = ヨット
hole-fish = 魚
hole-lighthouse = 灯台
hole-starfish = ヒトデ
hole-jellyfish = クラゲ
hole-crab = カニ
hole-shell = ホタテ貝

hole-key = 鍵
hole-crown = 王冠
hole-shield = 盾
hole-throne = 玉座
hole-banners = 旗
hole-swords = 交差する剣
hole-goblet = 杯
hole-tower = 塔
hole-keep = 天守
