won = 你赢了
lost = 游戏结束
cleared = 桌面已清空
cards-left = 还剩{ $count }张
longest-run = 最长连牌{ $run }张
share-of-par = 标杆的{ $share }
score = 得分
times = × { $count }
total = 合计
show-score = 查看得分

mark-you = 你
mark-coach = 教练
mark-par = 标杆
mark-won = 胜
mark-lost = 负
mark-best-found = 已知最佳
