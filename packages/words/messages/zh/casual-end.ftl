par-pending = 正在计算标杆…
par-failed = 未能算出标杆。
par-not-exact = 这个牌局目前找到的最好成绩是{ $score }。
par-is-a-win = 这个牌局有解。标杆（获胜时的最好成绩）是{ $score }。
par = 标杆（这个牌局的最好成绩）是{ $score }。
not-counted = 重玩和练习不计入战绩。
helped = 本局借助了帮助：计入战绩和连胜，但不刷新得分、连牌和用时纪录。
share = 分享
