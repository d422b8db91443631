layout = 牌阵
layout-usual = 标准
layout-own = 自制
covered = 被压住的牌
face-up = 正面朝上
face-down = 背面朝上
kings = K的规则
kings-wrap = 相连
kings-stop = 不相连
kings-dead = 封顶
kings-wrap-note = K与A相连
kings-stop-note = K与A不相连
kings-dead-note = K上不能接任何牌
scoring = 计分
scoring-peaks = 山峰
scoring-golf = 高尔夫
scoring-golf-peaks = 高尔夫山峰
scoring-strokes = 杆数
scoring-hogue = 霍格
scoring-arcade = 街机
scoring-peaks-note = 连牌越长分越高，赢总是排在输之前
scoring-golf-note = 获胜有奖励，百搭牌和撤销要扣分
scoring-golf-peaks-note = 同高尔夫，但连牌得分加倍
scoring-strokes-note = 每剩一张算一杆，越少越好
scoring-hogue-note = 发明者的算法：登顶加分，抽牌扣分
scoring-arcade-note = 长连牌和登顶都有高分

changed-hole = { $hole }牌阵
changed-layout = { $count }张的自制牌阵
changed-face-up = 正面朝上
changed-face-down = 背面朝上
changed-kings =
    { $kings ->
        [wrap] K与A相连
        [stop] K与A不相连
       *[dead] K封顶
    }
changed-scoring = { $scoring }计分
changes = 自定规则：{ $changes }
game-and-changes = { $variant }（{ $changes }）

more-options = 更多选项
reset = 重置
reset-label = 重置自定规则
