practice-subtitle = { $deal } · 练习
seen-cards = 你见过这些牌，所以本局算作练习，不计入战绩。
seen-cards-elsewhere = 你在{ $variant }中见过这些牌，所以本局算作练习，不计入战绩。
result = 结果
review = 复盘
retry = 重玩
new-deal = 新牌局
seeking-deal = 正在寻找牌局…

ask-retry = 重新开始这个牌局？
ask-new-deal = 结束本局，重新发牌？
ask-go-back = 退回去练习？
ends-as-loss = 正在玩的{ $variant }（{ $deal }）将结束，并记为输。
ends-practice = 正在练习的{ $variant }（{ $deal }）将结束。
go-back = 退回

cannot-save = 浏览器的存储空间已满或被禁用。可以继续玩，但游戏可能无法保存。
damaged-data = 部分存档已损坏，已另行保留，没有删除。
newer-data = 部分数据由新版Longrun保存，已原样保留，更新后即可使用。
part-not-loaded = Longrun有部分内容未能加载。请联网后刷新，游戏已保存。
solver-not-loaded = 求解器未能加载。请检查网络后重试。
no-winnable-deal = 这套规则下几乎没有有解的牌局，所以随机发了一局。
deal-not-proved = 求解器未能加载，这个牌局不一定有解。
